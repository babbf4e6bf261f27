// Package words has the phrases that several of Monopoly's screens use.
package words

import (
	"cmp"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/monopoly/bot"
	"github.com/quartet/quartet/tui"
)

// Action names an action as a verb, such as "buy" or "bid $50".
func Action(p *monopoly.Position, a monopoly.Action) string {
	board := Board(p)
	square := board.Name(a.Square)
	switch a.Kind {
	case monopoly.Bid:
		return tui.Say("bid %s", board.Amount(a.Amount))
	case monopoly.Want:
		return tui.Say("ask for %d", a.Count)
	case monopoly.Offer:
		return tui.Say("offer %[2]s to %[1]s for %[3]s", Name(p, a.Trade.With), Bundle(board, a.Trade.Give), Bundle(board, a.Trade.Get))
	}
	return map[monopoly.ActionKind]string{
		monopoly.Roll: tui.Say("roll"), monopoly.EndTurn: tui.Say("end the turn"), monopoly.PayFine: tui.Say("pay the fine"),
		monopoly.UseCard: tui.Say("use a jail card"), monopoly.Buy: tui.Say("buy"), monopoly.Decline: tui.Say("decline"),
		monopoly.Pass: tui.Say("pass"), monopoly.Accept: tui.Say("accept the offer"), monopoly.PayDebt: tui.Say("pay the debt"),
		monopoly.GoBankrupt: tui.Say("go bankrupt"), monopoly.Resign: tui.Say("resign"),
		monopoly.Build: tui.Say("build on %s", square), monopoly.Sell: tui.Say("sell a building on %s", square),
		monopoly.Mortgage: tui.Say("mortgage %s", square), monopoly.Lift: tui.Say("lift the mortgage on %s", square),
		monopoly.MoveTo: tui.Say("go to %s", square), monopoly.Throw: tui.Say("throw the dice"),
	}[a.Kind]
}

// Bundle lists what is on one side of a trade.
func Bundle(board *monopoly.Board, b monopoly.Bundle) string {
	var things []string
	for deed := range b.Deeds.All {
		things = append(things, board.Name(deed))
	}
	if b.Cards != 0 {
		things = append(things, JailCards(b.Cards))
	}
	if b.Cash != 0 {
		things = append(things, board.Amount(b.Cash))
	}
	return cmp.Or(tui.Listed(things), tui.Say("nothing"))
}

// JailCards counts jail cards.
func JailCards(cards monopoly.Cards) string {
	return tui.SayCount(cards.Count(), "%d jail card", "%d jail cards")
}

// NotYet says what must be decided before anything else can be done.
func NotYet(d monopoly.Decision) string {
	return cmp.Or(map[monopoly.DecisionKind]string{
		monopoly.ToPay: tui.Say("Not until the debt is paid."), monopoly.ToBuy: tui.Say("Not until the deed is bought or declined."),
		monopoly.ToAnswer: tui.Say("Not until the offer is answered."), monopoly.ToBid: tui.Say("Not until the auction is over."),
		monopoly.ToLift: tui.Say("Not until the mortgage is decided."), monopoly.ToMove: tui.Say("Not until the square is chosen."),
		monopoly.ToThrow: tui.Say("Not until the dice are typed in."),
	}[d.Kind], tui.Say("Not until the shortage is settled."))
}

// Reason is what a computer player gives as the reason for its choice.
func Reason(board *monopoly.Board, choice bot.Choice) string {
	why, amount := choice.Motive()
	return why.Sentence(tui.Say, board.Amount(amount), board.Name(choice.Action.Square))
}

// ChanceChange writes two chances of winning, such as "25% → 31%".
func ChanceChange(before, after float64) string {
	return tui.Say("%.0f%% → %.0f%%", 100*before, 100*after)
}

// Status lists whether a player is in jail, holds jail cards or is a computer.
func Status(p *monopoly.Position, seat monopoly.Seat) (facts []string) {
	if p.InJail(seat) {
		facts = append(facts, tui.Say("in jail"))
	}
	if cards := p.JailCards(seat); cards != 0 {
		facts = append(facts, JailCards(cards))
	}
	if skill := p.Player(seat).Skill; skill != monopoly.Person {
		facts = append(facts, tui.Say("%s computer", tui.Say(string(skill))))
	}
	return facts
}

// HowWon says how a finished game was won.
func HowWon(p *monopoly.Position) string {
	if p.Playing().Count() > 1 {
		return tui.Say("richest at the end")
	}
	return tui.Say("last one standing")
}

package question

import (
	"cmp"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/monopoly/ui/internal/command"
	"github.com/quartet/quartet/monopoly/ui/internal/panel"
	"github.com/quartet/quartet/monopoly/ui/internal/trade"
	"github.com/quartet/quartet/monopoly/ui/internal/words"
	"github.com/quartet/quartet/tui"
)

// prompt is the headline and the buttons of a decision.
type prompt struct {
	text    string
	buttons panel.Buttons
	// focus is the button that is lit at first.
	focus int
}

// prompter makes the prompt for one decision.
type prompter struct {
	p *monopoly.Position
	monopoly.Decision
	name string // of the player who must decide
}

func (m *Model) prompt() prompt {
	d := m.p.Decision()
	q := prompter{m.p, d, words.Name(m.p, d.Seat)}
	if m.typingDice() {
		return m.toThrow(q.name)
	}
	switch d.Kind {
	case monopoly.ToRoll:
		return q.toRoll()
	case monopoly.ToMove:
		return q.toMove()
	case monopoly.ToEndTurn:
		text := tui.Say("%s: anything more this turn?", q.name)
		if m.EndsItself {
			text = tui.Say("%s: the turn ends by itself", q.name)
		} else if q.canBuild() {
			text = tui.Say("%s: you can build, in Manage", q.name)
		}
		return betweenRolls(text, q.button(tui.Say("End turn"), command.EndTurn, monopoly.EndTurn))
	case monopoly.ToBuy:
		return q.toBuy()
	case monopoly.ToBid, monopoly.ToBidForBuilding:
		return q.toBid(cmp.Or(m.typed, d.Amount))
	case monopoly.ToPay:
		return q.toPay()
	case monopoly.ToAnswer:
		return q.toAnswer()
	case monopoly.ToLift:
		return prompt{text: tui.Say("%s: lift the mortgage now, at no more interest?", q.name), buttons: panel.Buttons{
			panel.Button(q.pay(d.Amount), command.Pay, panel.Apply{{Kind: monopoly.Lift, Seat: d.Seat, Square: d.Square}}),
			q.button(tui.Say("Keep it mortgaged"), command.KeepMortgage, monopoly.Decline), raiseButton(),
		}}
	case monopoly.ToWant:
		return q.toWant()
	case monopoly.ToPlace:
		text := byShortage(m.p, tui.Say("%s: where does your house go?", q.name), tui.Say("%s: where does your hotel go?", q.name))
		return prompt{text: text, buttons: panel.Buttons{panel.Button(tui.Say("Choose a street"), command.ChooseStreet, panel.Run(command.Manage))}}
	}
	text := tui.Say("%s wins!", q.name)
	if m.p.Winners().Count() > 1 {
		text = tui.Say("%s shares the win", q.name)
	}
	return prompt{text: text, buttons: panel.Buttons{panel.Button(tui.Say("Final standings"), command.Standings, panel.ShowStandings{})}}
}

// button takes an action that needs nothing but the player who must decide.
func (q prompter) button(label string, cmd tui.Command, kind monopoly.ActionKind) tui.Choice {
	return panel.Button(label, cmd, panel.Apply{{Kind: kind, Seat: q.Seat}})
}

func (q prompter) amount(amount monopoly.Money) string { return words.Board(q.p).Amount(amount) }

func (q prompter) pay(amount monopoly.Money) string { return tui.Say("Pay %s", q.amount(amount)) }

// opens is a button for one of the table's commands.
func opens(label string, cmd tui.Command) tui.Choice { return panel.Button(label, cmd, panel.Run(cmd)) }

func raiseButton() tui.Choice { return opens(tui.Say("Raise money"), command.Manage) }

func betweenRolls(text string, first ...tui.Choice) prompt {
	return prompt{text: text, buttons: append(first, opens(tui.Say("Manage"), command.Manage), opens(tui.Say("Trade"), command.Trade))}
}

func (q prompter) canBuild() bool {
	for deed := range q.p.Deeds(q.Seat).All {
		if q.p.Check(monopoly.Action{Kind: monopoly.Build, Seat: q.Seat, Square: deed}) == nil {
			return true
		}
	}
	return false
}

func (q prompter) toRoll() prompt {
	roll := q.button(tui.Say("Roll"), command.Roll, monopoly.Roll)
	switch {
	case q.p.InJail(q.Seat):
		ways := panel.Buttons{roll, q.button(q.pay(q.p.Board().Fine()), command.Pay, monopoly.PayFine)}
		if q.p.JailCards(q.Seat) != 0 {
			ways = append(ways, q.button(tui.Say("Use a card"), command.UseCard, monopoly.UseCard))
		}
		return betweenRolls(tui.SayCount(q.p.ThrowsLeft(q.Seat),
			"%[2]s is in jail: %[1]d roll left for a double", "%[2]s is in jail: %[1]d rolls left for a double", q.name), ways...)
	case q.p.Doubles() == monopoly.JailDoubles-1:
		return betweenRolls(tui.Say("%s: roll again. A third double means jail", q.name), roll)
	case q.p.Doubles() > 0:
		return betweenRolls(tui.Say("%s: a double, so roll again", q.name), roll)
	case q.p.Options().RealDice:
		return betweenRolls(tui.Say("%s: your roll. Type in the dice", q.name), roll)
	}
	return betweenRolls(tui.Say("%s: your roll", q.name), roll)
}

func (q prompter) toMove() prompt {
	if q.p.SpeedFace() != monopoly.Bus {
		choose := opens(tui.Say("Choose a square"), command.ChooseSquare)
		return prompt{text: tui.Say("%s: a triple! Go to any square", q.name), buttons: panel.Buttons{choose}}
	}
	ask := prompt{text: tui.Say("%s: how far by bus?", q.name)}
	for _, stop := range q.p.Destinations() {
		move := panel.Apply{{Kind: monopoly.MoveTo, Seat: q.Seat, Square: stop}}
		ask.buttons = append(ask.buttons, tui.Choice{Label: tui.Number(q.p.At(q.Seat).StepsTo(stop)), Answer: move})
	}
	return ask
}

func (q prompter) toBuy() prompt {
	buttons := panel.Buttons{
		q.button(tui.Say("Buy for %s", q.amount(q.Amount)), command.Buy, monopoly.Buy), q.button(tui.Say("Auction"), command.Auction, monopoly.Decline),
	}
	if q.p.Options().HouseRules.Has(monopoly.NoAuctions) {
		buttons[1] = q.button(tui.Say("Decline"), command.Decline, monopoly.Decline)
	}
	set := q.Square.Set().Deeds()
	switch held, short := (q.p.Deeds(q.Seat) & set).Count(), q.Amount-q.p.Cash(q.Seat); {
	case short > 0:
		return prompt{tui.Say("%s is %s short of this deed's price", q.name, q.amount(short)), append(buttons, raiseButton()), 1}
	case held == set.Count()-1:
		return prompt{tui.Say("%s: buy this deed? It completes your set", q.name), buttons, 0}
	case held > 0:
		return prompt{tui.Say("%s: buy this deed? You hold %d of the %d", q.name, held, set.Count()), buttons, 0}
	}
	return prompt{tui.Say("%s: buy this deed?", q.name), buttons, 0}
}

// quickRaises has amounts for the default board.
var quickRaises = []struct {
	by  monopoly.Money
	cmd tui.Command
}{{10, command.Raise10}, {50, command.Raise50}, {100, command.Raise100}}

// toBid is for the auctions of deeds and of scarce buildings.
func (q prompter) toBid(amount monopoly.Money) prompt {
	_, high, _ := q.p.Bidding()
	bid := func(label string, cmd tui.Command, amount monopoly.Money) tui.Choice {
		return panel.Button(label, cmd, panel.Apply{{Kind: monopoly.Bid, Seat: q.Seat, Amount: amount}})
	}
	ask := prompt{text: tui.Say("%s: bid, or pass for good?", q.name), buttons: panel.Buttons{bid(tui.Say("Bid %s", q.amount(amount)), command.Bid, amount)}}
	for _, raise := range quickRaises {
		if raised := high + q.p.Board().Scaled(raise.by); raised <= q.p.MostBid(q.Seat) {
			ask.buttons, ask.focus = append(ask.buttons, bid(q.amount(raised), raise.cmd, raised)), 1
		}
	}
	ask.buttons = append(ask.buttons, q.button(tui.Say("Pass"), command.Pass, monopoly.Pass))
	if q.Amount > q.p.MostBid(q.Seat) {
		ask.text, ask.focus = tui.Say("%s lacks the cash to bid higher", q.name), len(ask.buttons)-1
		if q.LetsRaise(q.Seat) {
			ask.buttons = append(ask.buttons, raiseButton())
		}
	}
	return ask
}

func (q prompter) toPay() prompt {
	ask := prompt{text: tui.Say("%[1]s owes %[3]s to %[2]s", q.name, words.Name(q.p, q.Other), q.amount(q.Amount))}
	switch deal := opens(tui.Say("Trade"), command.Trade); {
	case q.p.Cash(q.Seat) >= q.Amount:
		ask.buttons = panel.Buttons{q.button(q.pay(q.Amount), command.Pay, monopoly.PayDebt), opens(tui.Say("Manage"), command.Manage)}
	case q.p.Raisable(q.Seat) >= q.Amount:
		ask.buttons = panel.Buttons{raiseButton(), deal, panel.Button(tui.Say("Resign"), command.GiveUp, panel.Leave{Kind: monopoly.Resign, Seat: q.Seat})}
	default:
		ask.buttons = panel.Buttons{panel.Button(tui.Say("Go bankrupt"), command.GoBankrupt, panel.Leave{Kind: monopoly.GoBankrupt, Seat: q.Seat}), deal}
	}
	return ask
}

func (q prompter) toAnswer() prompt {
	text := tui.Say("%s: an offer from %s", q.name, words.Name(q.p, q.Other))
	if _, _, counters := q.p.Offer(); counters > 0 {
		text = tui.Say("%s: a counter-offer from %s", q.name, words.Name(q.p, q.Other))
	}
	return prompt{text: text, focus: 1, buttons: panel.Buttons{
		panel.Button(tui.Say("Accept"), command.Accept, trade.Accept(q.p)), q.button(tui.Say("Decline"), command.Decline, monopoly.Decline),
		panel.Button(tui.Say("Counter"), command.Counter, panel.Run(command.Trade)),
	}}
}

func (q prompter) toWant() prompt {
	ask := prompt{text: byShortage(q.p, tui.Say("%s: how many houses would you buy now?", q.name), tui.Say("%s: how many hotels would you buy now?", q.name))}
	for count, most := q.p.WantRange(q.Seat); count <= most; count++ {
		ask.buttons = append(ask.buttons, tui.Choice{Label: tui.Number(count), Answer: panel.Apply{{Kind: monopoly.Want, Seat: q.Seat, Count: count}}})
	}
	return ask
}

// byShortage picks the sentence for the kind of building that the bank is short of.
func byShortage(p *monopoly.Position, forHouses, forHotels string) string {
	if hotels, _, _ := p.Shortage(); hotels {
		return forHotels
	}
	return forHouses
}

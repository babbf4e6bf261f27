package ui

import (
	"fmt"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/tui"
)

var plainPhrases = map[monopoly.ActionKind]string{
	monopoly.Roll: "roll", monopoly.EndTurn: "end the turn", monopoly.PayFine: "pay the fine",
	monopoly.UseCard: "use a jail card", monopoly.Buy: "buy", monopoly.Decline: "decline", monopoly.Pass: "pass",
	monopoly.Accept: "accept the offer", monopoly.PayDebt: "pay the debt",
	monopoly.GoBankrupt: "go bankrupt", monopoly.Resign: "resign",
}

var squarePhrases = map[monopoly.ActionKind]string{
	monopoly.Build: "build on", monopoly.Sell: "sell a building on",
	monopoly.Mortgage: "mortgage", monopoly.Lift: "lift the mortgage on",
}

// phrase words an action so that it can follow "to".
func phrase(p *monopoly.Position, a monopoly.Action) string {
	switch a.Kind {
	case monopoly.Bid:
		return "bid " + a.Amount.String()
	case monopoly.Want:
		return fmt.Sprint("ask for ", a.Count)
	case monopoly.Offer:
		return fmt.Sprintf("offer %s %s for %s", p.Name(a.Trade.With), bundleWords(a.Trade.Give), bundleWords(a.Trade.Get))
	}
	if words, ok := squarePhrases[a.Kind]; ok {
		return words + " " + a.Square.String()
	}
	return plainPhrases[a.Kind]
}

func bundleWords(b monopoly.Bundle) string {
	var things []string
	for deed := range b.Deeds.All {
		things = append(things, deed.String())
	}
	if b.Cards != 0 {
		things = append(things, tui.Counted(b.Cards.Count(), "jail card"))
	}
	if b.Cash != 0 {
		things = append(things, b.Cash.String())
	}
	if len(things) == 0 {
		return "nothing"
	}
	return tui.Listed(things)
}

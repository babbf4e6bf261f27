package ui

import (
	"fmt"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/monopoly/ui/internal/paint"
	"github.com/quartet/quartet/tui"
)

func (t *table) toPay(d monopoly.Decision) question {
	p := t.position()
	q := question{text: fmt.Sprintf(" owes %s %v", p.Name(d.Other), d.Amount)}
	q.draw = func(body tui.Canvas) {
		card, rest := beside(body)
		drawDebt(card, p, d)
		drawLog(rest, p, t.scene.log)
	}
	raise, trade := t.raiseButton(), choice{"Trade", keyTrade, t.trade}
	switch {
	case p.Cash(d.Seat) >= d.Amount:
		q.choices = choices{t.choice("Pay "+d.Amount.String(), keyPay, monopoly.PayDebt), {"Manage", keyManage, t.manage}}
	case p.Raisable(d.Seat) >= d.Amount:
		q.choices = choices{raise, trade, {"Resign", tui.Bind("resign", "g"), func() tui.Next { return t.resign(d.Seat) }}}
	default:
		q.choices = choices{{"Go bankrupt", tui.Bind("go bankrupt", "b"), func() tui.Next { return t.goBankrupt(d) }}, trade}
	}
	return q
}

func (t *table) raiseButton() choice { return choice{"Raise money", keyManage, t.manage} }

var keyPay = tui.Bind("pay the debt", "p")

func drawDebt(c tui.Canvas, p *monopoly.Position, d monopoly.Decision) {
	cash, raisable := p.Cash(d.Seat), p.Raisable(d.Seat)
	card := paint.NewCard(c, paint.Paper, bands[monopoly.Red], "DEBT")
	card.Skip(1)
	card.Entry("Owed", d.Amount.String(), false)
	card.Entry("Cash", cash.String(), false)
	card.Rule()
	card.Entry("Still to find", max(0, d.Amount-cash).String(), true)
	card.Entry("Can be raised", (raisable - cash).String(), false)
	switch {
	case cash >= d.Amount:
		printText(card, "That is enough to pay.")
	case raisable >= d.Amount:
		printText(card, "Sell buildings, mortgage deeds or make a trade.")
	default:
		printText(card, "Selling and mortgaging fall short. Only a trade could cover it.")
	}
}

func (t *table) goBankrupt(d monopoly.Decision) tui.Next {
	return t.confirmLeaving("Go bankrupt?", "Go bankrupt", monopoly.Action{Kind: monopoly.GoBankrupt, Seat: d.Seat})
}

func (t *table) resign(seat monopoly.Seat) tui.Next {
	return t.confirmLeaving("Resign?", "Resign", monopoly.Action{Kind: monopoly.Resign, Seat: seat})
}

func (t *table) confirmLeaving(title, yes string, leave monopoly.Action) tui.Next {
	p := t.position()
	if p.Check(leave) != nil {
		return t.refuse(notYet(p.Decision()))
	}
	heir := monopoly.Bank
	if d := p.Decision(); d.Kind == monopoly.ToPay {
		heir = d.Other
	}
	text := fmt.Sprintf("%s leaves the game, and %s takes all that is left.", p.Name(leave.Seat), p.Name(heir))
	return tui.Confirm(title, text, yes, errand(func() tui.Next {
		t.panel = nil
		return t.act(leave)
	}))
}

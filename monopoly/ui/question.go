package ui

import (
	"fmt"

	"github.com/charmbracelet/bubbles/key"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/tui"
)

// question is how the table puts the game's open decision.
type question struct {
	seat monopoly.Seat
	// text follows the player's name in the headline.
	text    string
	draw    func(body tui.Canvas)
	choices choices
	// focus is the choice that is lit at first.
	focus       int
	takesAmount bool
}

func (t *table) question() question {
	d := t.position().Decision()
	var q question
	switch d.Kind {
	case monopoly.ToRoll:
		q = t.toRoll(d)
	case monopoly.ToEndTurn:
		q = t.betweenRolls(": anything more this turn?", t.choice("End turn", tui.Bind("end the turn", "e"), monopoly.EndTurn))
	case monopoly.ToBuy:
		q = t.toBuy(d)
	case monopoly.ToBid, monopoly.ToBidForBuilding:
		q = t.toBid(d)
	case monopoly.ToPay:
		q = t.toPay(d)
	case monopoly.ToAnswer:
		q = t.toAnswer(d)
	case monopoly.ToLift:
		q = t.toLift(d)
	case monopoly.ToWant:
		q = t.toWant(d)
	case monopoly.ToPlace:
		q = t.toPlace(d)
	case monopoly.Over:
		return t.toLeave()
	}
	q.seat = d.Seat
	return q
}

// subject is the square that the open decision is about, or else where its player stands.
func (t *table) subject() monopoly.Square {
	p := t.position()
	switch d := p.Decision(); d.Kind {
	case monopoly.ToBuy, monopoly.ToBid, monopoly.ToLift:
		return d.Square
	default:
		return p.At(p.Turn())
	}
}

// choice is a button for an action that needs nothing but the player who must decide.
func (t *table) choice(label string, k key.Binding, kind monopoly.ActionKind) choice {
	return t.choiceOf(label, k, monopoly.Action{Kind: kind, Seat: t.position().Decision().Seat})
}

func (t *table) choiceOf(label string, k key.Binding, action monopoly.Action) choice {
	return choice{label, k, func() tui.Next { return t.act(action) }}
}

func (t *table) betweenRolls(text string, first ...choice) question {
	return question{text: text, draw: t.drawTurn, choices: append(first, choice{"Manage", keyManage, t.manage}, choice{"Trade", keyTrade, t.trade})}
}

var keyRoll = tui.Bind("roll", "r")

func (t *table) toRoll(d monopoly.Decision) question {
	p := t.position()
	switch {
	case p.InJail(d.Seat):
		ways := choices{
			t.choice("Roll", tui.Bind("roll for a double", "r"), monopoly.Roll),
			t.choice("Pay "+monopoly.Fine.String(), tui.Bind("pay the fine", "p"), monopoly.PayFine),
		}
		if p.JailCards(d.Seat) != 0 {
			ways = append(ways, t.choice("Use a card", tui.Bind("use a jail card", "c"), monopoly.UseCard))
		}
		return t.betweenRolls(fmt.Sprintf(" is in jail: %s left for a double", tui.Counted(p.ThrowsLeft(d.Seat), "roll")), ways...)
	case p.Doubles() == monopoly.JailDoubles-1:
		return t.betweenRolls(": roll again. A third double means jail", t.choice("Roll", keyRoll, monopoly.Roll))
	case p.Doubles() > 0:
		return t.betweenRolls(": a double, so roll again", t.choice("Roll", keyRoll, monopoly.Roll))
	}
	return t.betweenRolls(": your roll", t.choice("Roll", keyRoll, monopoly.Roll))
}

// withDeed draws a deed beside the log.
func (t *table) withDeed(deed monopoly.Square) func(tui.Canvas) {
	return func(body tui.Canvas) {
		card, rest := beside(body)
		drawDeed(card, t.position(), deed)
		drawLog(rest, t.position(), t.scene.log)
	}
}

func (t *table) toBuy(d monopoly.Decision) question {
	p := t.position()
	decline := t.choice("Auction", tui.Bind("put it up for auction", "a"), monopoly.Decline)
	if p.Options().HouseRules.Has(monopoly.NoAuctions) {
		decline = t.choice("Decline", tui.Bind("decline", "d"), monopoly.Decline)
	}
	q := question{text: ": buy this deed?", draw: t.withDeed(d.Square), choices: choices{
		t.choice("Buy for "+d.Amount.String(), tui.Bind("buy", "b"), monopoly.Buy), decline,
	}}
	set := d.Square.Set().Deeds()
	switch held := (p.Deeds(d.Seat) & set).Count(); {
	case p.Cash(d.Seat) < d.Amount:
		q.text, q.focus = fmt.Sprintf(" is %v short of this deed's price", d.Amount-p.Cash(d.Seat)), 1
		q.choices = append(q.choices, t.raiseButton())
	case held == set.Count()-1:
		q.text += " It completes your set"
	case held > 0:
		q.text += fmt.Sprintf(" You hold %d of the %d", held, set.Count())
	}
	return q
}

func (t *table) toLift(d monopoly.Decision) question {
	return question{text: ": lift the mortgage now, at no more interest?", draw: t.withDeed(d.Square), choices: choices{
		t.choiceOf("Pay "+d.Amount.String(), tui.Bind("lift the mortgage", "p"), monopoly.Action{Kind: monopoly.Lift, Seat: d.Seat, Square: d.Square}),
		t.choice("Keep it mortgaged", tui.Bind("keep it mortgaged", "k"), monopoly.Decline),
		t.raiseButton(),
	}}
}

func (t *table) toLeave() question {
	p := t.position()
	q := question{seat: p.Standings()[0], text: " wins!", draw: t.drawTurn, choices: choices{
		{"Final standings", tui.Bind("final standings", "f"), func() tui.Next { return tui.Replace(newEnding(t.config, t.game)).Guarded() }},
	}}
	if p.Winners().Count() > 1 {
		q.text = " shares the win"
	}
	return q
}

package ui

import (
	"fmt"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/tui"
)

// trader puts an offer together. Side 0 is who offers, and side 1 the partner.
type trader struct {
	table *table
	deal  deal
	// side and row place the cursor. The row after the last is the Offer button.
	side, row int
	// typing is whether the last key was part of an amount. A digit after any other starts a new one.
	typing bool
}

// deal is a trade as two sides, each with what it gives.
type deal struct {
	seats [2]monopoly.Seat
	gives [2]monopoly.Bundle
}

func dealOf(from monopoly.Seat, trade monopoly.Trade) deal {
	return deal{[2]monopoly.Seat{from, trade.With}, [2]monopoly.Bundle{trade.Give, trade.Get}}
}

func (d deal) offer() monopoly.Action {
	return monopoly.Action{Kind: monopoly.Offer, Seat: d.seats[0], Trade: monopoly.Trade{With: d.seats[1], Give: d.gives[0], Get: d.gives[1]}}
}

// trade opens an offer: an empty one, or the open one to counter.
func (t *table) trade() tui.Next {
	if err := t.takeKeyboard(); err != nil {
		return t.refuse(err)
	}
	p, r := t.position(), &trader{table: t}
	switch d := p.Decision(); {
	case d.Kind == monopoly.ToAnswer:
		open, from, _ := p.Offer()
		r.deal = dealOf(d.Seat, open.Reversed(from))
		if open.Give.Cash > 0 {
			r.side = 1
		}
	case d.BetweenRolls() || d.Kind == monopoly.ToPay:
		r.begin(t.holder(), t.holder())
	default:
		return t.refuse(notYet(d))
	}
	return t.open(r)
}

// begin starts afresh, with the first partner who sits after another player.
func (r *trader) begin(from, after monopoly.Seat) {
	seats := slices.Collect(r.table.position().Playing().All)
	with := after
	for with == after || with == from {
		if with = seats[wrap(slices.Index(seats, with)+1, len(seats))]; len(seats) == 2 && with != from {
			break
		}
	}
	r.deal, r.side, r.row = deal{seats: [2]monopoly.Seat{from, with}}, 0, 0
}

// goods lists what a side could give, each thing as a bundle. The first is empty, and stands for cash.
func (r *trader) goods(side int) []monopoly.Bundle {
	p, seat := r.table.position(), r.deal.seats[side]
	goods := []monopoly.Bundle{{}}
	for _, deed := range bySet(p.Deeds(seat)) {
		goods = append(goods, monopoly.Bundle{Deeds: monopoly.DeedsOf(deed)})
	}
	for _, deck := range []monopoly.Deck{monopoly.Chance, monopoly.Chest} {
		if p.JailCards(seat).Has(deck) {
			goods = append(goods, monopoly.Bundle{Cards: deck.Card()})
		}
	}
	return goods
}

func (r *trader) onButton() bool { return r.row >= len(r.goods(r.side)) }

func (r *trader) square() monopoly.Square {
	if r.onButton() || r.goods(r.side)[r.row].Deeds == 0 {
		return monopoly.NoSquare
	}
	return r.goods(r.side)[r.row].Deeds.First()
}

func (r *trader) pick(square monopoly.Square) {
	for side := range r.deal.seats {
		if row := slices.Index(r.goods(side), monopoly.Bundle{Deeds: monopoly.DeedsOf(square)}); row >= 0 {
			r.choose(side, row)
		}
	}
}

// choose puts a thing into the deal, or takes it out.
func (r *trader) choose(side, row int) tui.Next {
	r.side, r.row, r.typing = side, row, false
	thing := r.goods(side)[row]
	if !r.table.position().Tradable(r.deal.seats[side]).HasAll(thing.Deeds) {
		return r.table.refuse(monopoly.ErrSetHasBuildings)
	}
	r.deal.gives[side].Deeds ^= thing.Deeds
	r.deal.gives[side].Cards ^= thing.Cards
	return tui.Stay()
}

// cashStep is what + and - add and take away.
const cashStep monopoly.Money = 10

var (
	keyMoreCash = tui.Bind("more cash", "+", "=")
	keyLessCash = tui.Bind("less cash", "-")
)

func (r *trader) addCash(side int, amount monopoly.Money) tui.Next {
	r.side, r.row, r.typing = side, 0, false
	cash := &r.deal.gives[side].Cash
	*cash = max(0, min(*cash+amount, r.table.position().Cash(r.deal.seats[side])))
	return tui.Stay()
}

func (r *trader) offer() tui.Next {
	p := r.table.position()
	for side, seat := range r.deal.seats {
		if r.deal.gives[side].Cash > p.Cash(seat) {
			return r.table.refuse(fmt.Errorf("%s has only %v", p.Name(seat), p.Cash(seat)))
		}
	}
	return r.table.act(r.deal.offer())
}

func (r *trader) choices() choices {
	t, from, with := r.table, r.deal.seats[0], r.deal.seats[1]
	cs := choices{{"Offer", tui.Bind("offer", "o"), r.offer}}
	d := t.position().Decision()
	if d.Kind != monopoly.ToAnswer && t.position().Playing().Count() > 2 {
		cs = append(cs, choice{"Next partner", tui.Bind("next partner", "n"), func() tui.Next {
			r.begin(from, with)
			return tui.Stay()
		}})
	}
	if d.BetweenRolls() && len(t.people()) > 1 {
		cs = append(cs, choice{"Change who offers", tui.Bind("change who offers", "tab"), func() tui.Next {
			r.begin(t.nextPerson(from), t.nextPerson(from))
			return tui.Stay()
		}})
	}
	return append(cs, choice{"Cancel", tui.Bind("cancel", "c"), t.closePanel})
}

func (r *trader) keys() []key.Binding {
	keys := []key.Binding{tui.Legend("←↑↓→", "move"), tui.Bind("pick", "enter", " "), tui.Legend("0-9", "cash")}
	return append(append(keys, r.choices().keys()...), keyMoreCash, keyLessCash)
}

func (r *trader) update(msg tea.Msg) tui.Next {
	if r.typeCash(msg) {
		return tui.Stay()
	}
	if c, ok := r.choices().chosen(msg); ok {
		return c.do()
	}
	switch step := verticalStep(msg); {
	case step != 0:
		r.row = wrap(r.row+step, len(r.goods(r.side))+1)
	case tui.Pressed(msg, tui.KeyLeft):
		r.cross(0)
	case tui.Pressed(msg, tui.KeyRight):
		r.cross(1)
	case tui.Pressed(msg, keyMoreCash):
		return r.addCash(r.side, cashStep)
	case tui.Pressed(msg, keyLessCash):
		return r.addCash(r.side, -cashStep)
	case tui.Pressed(msg, tui.KeyChoose) && r.onButton():
		return r.offer()
	case tui.Pressed(msg, tui.KeyChoose):
		return r.choose(r.side, r.row)
	}
	return tui.Stay()
}

func (r *trader) typeCash(msg tea.Msg) bool {
	press, ok := msg.(tea.KeyMsg)
	if !ok {
		return false
	}
	cash := r.deal.gives[r.side].Cash
	if !r.typing && press.Type != tea.KeyBackspace {
		cash = 0
	}
	if r.typing = typeInto(&cash, press); r.typing {
		r.deal.gives[r.side].Cash, r.row = cash, 0
	}
	return r.typing
}

func (r *trader) cross(side int) { r.side, r.row = side, min(r.row, len(r.goods(side))-1) }

func (t *table) toAnswer(d monopoly.Decision) question {
	p := t.position()
	open, from, counters := p.Offer()
	text := ": an offer from "
	if counters > 0 {
		text = ": a counter-offer from "
	}
	return question{
		text: text + p.Name(d.Other), focus: 1,
		draw: func(body tui.Canvas) { drawOffer(body, p, dealOf(d.Seat, open.Reversed(from))) },
		choices: choices{
			t.choice("Accept", tui.Bind("accept", "a"), monopoly.Accept),
			t.choice("Decline", tui.Bind("decline", "d"), monopoly.Decline),
			{"Counter", tui.Bind("make a counter-offer", "c"), t.trade},
		},
	}
}

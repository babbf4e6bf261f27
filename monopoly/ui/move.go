package ui

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/charmbracelet/bubbles/key"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/tui"
)

// move is one thing that might be done with a deed.
type move struct {
	label   string
	key     key.Binding
	actions []monopoly.Action
	// cash is what it brings in, or with a minus costs.
	cash    monopoly.Money
	outcome string
	refusal error
}

// The places of the moves.
const (
	buildMove = iota
	raiseMove
	sellMove
	mortgageMove
)

func (m *manager) moves(deed monopoly.Square) []move {
	p := m.table.position()
	single := func(label, k string, kind monopoly.ActionKind, cash monopoly.Money, outcome string) move {
		action := monopoly.Action{Kind: kind, Seat: m.seat, Square: deed}
		return move{label, tui.Bind(strings.ToLower(label), k), []monopoly.Action{action}, cash, outcome, p.Check(action)}
	}
	build := single("Build", "b", monopoly.Build, 0, "")
	if build.refusal == nil {
		build.cash, build.outcome = -deed.HouseCost(), rentChange(p, deed, p.NextLevel(deed))
		if d := p.Decision(); d.Kind == monopoly.ToPlace {
			build.cash -= d.Amount
		}
	}
	sell := single("Sell", "s", monopoly.Sell, 0, "")
	if sell.refusal == nil {
		sell.cash, sell.outcome = saleTerms(p, deed)
	}
	mortgage := single("Mortgage", "g", monopoly.Mortgage, deed.Loan(), "No rent until it is lifted")
	if p.Mortgaged().Has(deed) {
		mortgage = single("Lift", "l", monopoly.Lift, -p.LiftCost(deed), "Rent is "+rentFigure(deed, p.RentAt(deed, 0, 1))+" again")
	}
	moves := []move{buildMove: build, raiseMove: m.raise(deed), sellMove: sell, mortgageMove: mortgage}
	for i, each := range moves {
		if errors.Is(each.refusal, monopoly.ErrNotNow) || errors.Is(each.refusal, monopoly.ErrNotYours) {
			moves[i].refusal = notYet(p.Decision())
		}
	}
	return moves
}

func (m *manager) raise(deed monopoly.Square) move {
	p := m.table.position()
	builds, cost, refusal := p.RaiseSet(m.seat, deed.Set())
	raise := move{label: "Whole set", key: tui.Bind("build on the whole set", "w"), actions: builds, cash: -cost, refusal: refusal}
	if refusal == nil {
		dearest := builds[0].Square
		raise.outcome = fmt.Sprintf("%d more; top rent %v", len(builds), p.RentAt(dearest, p.NextLevel(dearest), 0))
	}
	return raise
}

func rentChange(p *monopoly.Position, street monopoly.Square, level monopoly.Level) string {
	return fmt.Sprintf("Rent %v → %v", p.RentAt(street, p.Level(street), 0), p.RentAt(street, level, 0))
}

func saleTerms(p *monopoly.Position, street monopoly.Square) (monopoly.Money, string) {
	value, collapses := p.SaleValue(street)
	if collapses {
		return value, "The bank lacks the houses, so the whole set comes down"
	}
	return value, rentChange(p, street, p.PreviousLevel(street))
}

var unsettled = map[monopoly.DecisionKind]string{
	monopoly.ToPay: "the debt is paid", monopoly.ToBuy: "the deed is sold", monopoly.ToAnswer: "the offer is answered",
	monopoly.ToBid: "the auction is over", monopoly.ToLift: "the mortgage is decided",
}

// notYet says what must be settled before anything else can be done.
func notYet(d monopoly.Decision) error {
	return errors.New("not until " + cmp.Or(unsettled[d.Kind], "the shortage is settled"))
}

// detail is what comes of the move, or why it cannot be made.
func (m move) detail() string {
	if m.refusal != nil {
		return tui.Sentence(m.refusal)
	}
	return m.outcome
}

// drawMoves gives each move an equal share of c, unless the words of one need more.
func drawMoves(c tui.Canvas, moves []move, focus int) {
	const indent = 2
	text := c.Sub(indent, 0, c.Width()-indent, c.Height())
	needed := 0
	for _, m := range moves {
		needed += 1 + len(tui.Wrap(m.detail(), text.Width()))
	}
	y := 0
	for i, m := range moves {
		label, detail := tui.Strong, tui.Plain
		switch {
		case m.refusal != nil:
			label, detail = tui.Muted, tui.Muted
		case m.cash < 0:
			c.Right(y, tui.Bad.Of("pay "+(-m.cash).String()))
		default:
			c.Right(y, tui.Good.Of("get "+m.cash.String()))
		}
		if i == focus {
			c.Text(0, y, "▸", tui.Ink(c.Accent()).Bold())
		}
		text.Text(0, y, m.label, label)
		end := text.Paragraph(y+1, m.detail(), detail)
		c.Sub(0, y, c.Width(), end-y).OnClick(tui.Press(m.key.Keys()[0]))
		needed -= end - y
		y = max(end, min((i+1)*(c.Height()/len(moves)), c.Height()-needed))
	}
}

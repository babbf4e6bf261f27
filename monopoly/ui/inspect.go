package ui

import (
	"fmt"
	"math"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/monopoly/odds"
	"github.com/quartet/quartet/tui"
)

// inspector walks a cursor round the board, and shows the deed under it.
type inspector struct {
	table *table
	at    monopoly.Square
}

func (t *table) inspect(square monopoly.Square) tui.Next { return t.open(&inspector{t, square}) }

func (n *inspector) square() monopoly.Square { return n.at }

func (n *inspector) keys() []key.Binding {
	return []key.Binding{tui.Legend("←↑↓→", "move round the board"), keyOdds}
}

func (n *inspector) update(msg tea.Msg) tui.Next {
	const perSide = monopoly.Squares / 4
	// The way forward along each side of the board, from GO.
	forward := []key.Binding{tui.KeyLeft, tui.KeyUp, tui.KeyRight, tui.KeyDown}
	side, behind := int(n.at)/perSide, int(n.at.Ahead(-1))/perSide
	switch {
	case tui.Pressed(msg, keyOdds):
		return n.table.toggleOdds()
	case tui.Pressed(msg, tui.KeyChoose, tui.Bind("close", "v")):
		return n.table.closePanel()
	case tui.Pressed(msg, forward[side]):
		n.at = n.at.Ahead(1)
	case tui.Pressed(msg, forward[(behind+2)%4]):
		n.at = n.at.Ahead(-1)
	case tui.Pressed(msg, forward[(side+1)%4]): // straight across the middle
		n.at = n.at.Ahead(3*perSide - 2*(int(n.at)%perSide))
	default:
		if _, wheel := msg.(tea.MouseMsg); wheel {
			n.at = n.at.Ahead(verticalStep(msg))
		}
	}
	return tui.Stay()
}

func (n *inspector) view(c tui.Canvas) {
	p := n.table.position()
	headline, body, buttons := frame(c)
	card, facts := beside(body)
	switch owner := p.Owner(n.at); {
	case !n.at.IsDeed():
		headline.Text(0, 0, n.at.String(), tui.Strong)
		drawPlace(card, p, n.at, false)
	case owner == monopoly.Bank:
		headline.Line(0, 0, tui.Strong.Of(n.at.String()), tui.Plain.Of(" is for sale"))
		drawDeed(card, p, n.at)
	default:
		drawHeadline(headline, p, owner, " owns "+n.at.String())
		drawDeed(card, p, n.at)
	}
	y := 0
	if n.at.IsDeed() {
		y = drawSet(facts, p, n.at.Set()) + 1
	}
	facts.Heading(y, "Odds")
	facts.Paragraph(y+1, oddsWords(p, n.at), tui.Plain)
	choices{n.table.doneButton()}.view(buttons, 0)
}

// drawSet says who holds each deed of a set, and returns the line after that.
func drawSet(c tui.Canvas, p *monopoly.Position, set monopoly.Set) int {
	const badge = 4
	c.Heading(0, tui.UpperFirst(set.String()))
	y := 1
	for deed := range set.Deeds().All {
		drawDeedLine(c.Sub(0, y, c.Width()-badge, 1), p, deed, tui.Plain)
		if owner := p.Owner(deed); owner != monopoly.Bank {
			c.Right(y, pieceOf(p, owner).Badge(c))
		}
		y++
	}
	return y
}

func oddsWords(p *monopoly.Position, square monopoly.Square) string {
	words := fmt.Sprintf("%.1f%% of all rolls end here.", landingPercent(square))
	if !square.IsDeed() {
		return words
	}
	words += fmt.Sprintf("\nExpected rent: $%.2f a round.", odds.ExpectedRent(p, square))
	if rounds, ok := odds.Payback(p, square); ok && !math.IsInf(rounds, 0) {
		next := "With the set, a house"
		if p.Level(square) > 0 {
			next = "The next building"
		}
		words += fmt.Sprintf("\n%s pays back in %s.", next, tui.Counted(int(math.Ceil(rounds)), "round"))
	}
	return words
}

package ui

import (
	"slices"
	"strings"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/tui"
)

// drawPortfolios shows everyone's deeds beside a large board: by name while they all fit, and then set by set.
func (t *table) drawPortfolios(c tui.Canvas) {
	const perPlayer = 3 // a name, a line of facts and a gap
	p, sold := t.position(), 0
	for seat := range p.Playing().All {
		sold += p.Deeds(seat).Count()
	}
	draw := drawPips
	if sold+perPlayer*p.Playing().Count()-1 <= c.Height() {
		draw = drawNames
	}
	y := 0
	for seat := range p.Playing().All {
		facts := slices.Insert(standing(p, seat), 0, "worth "+p.Wealth(seat).String())
		drawSeatLine(c.Row(y), p, seat)
		c.Text(0, y+1, fitFacts(facts, c.Width()), tui.Muted)
		height := perPlayer + draw(c.Below(y+2), p, p.Deeds(seat))
		c.Sub(0, y, c.Width(), height).OnClick(errand(func() tui.Next { return t.showHoldings(seat) }))
		y += height
	}
}

// fitFacts joins as many of the facts as fit.
func fitFacts(facts []string, width int) string {
	for len(facts) > 1 && tui.Width(strings.Join(facts, ", ")) > width {
		facts = facts[:len(facts)-1]
	}
	return strings.Join(facts, ", ")
}

// drawNames lists deeds, and returns the number of lines that it took.
func drawNames(c tui.Canvas, p *monopoly.Position, deeds monopoly.Deeds) int {
	for y, deed := range bySet(deeds) {
		drawDeedLine(c.Row(y), p, deed, tui.Plain)
	}
	return deeds.Count()
}

// drawPips shows how much of each set the deeds make, and returns the number of lines that it took.
func drawPips(c tui.Canvas, _ *monopoly.Position, deeds monopoly.Deeds) int {
	const cellWidth = 8
	columns, cells := (c.Width()+1)/cellWidth, 0
	for _, set := range monopoly.Sets() {
		if held := (deeds & set.Deeds()).Count(); held > 0 {
			missing := strings.Repeat("○", set.Deeds().Count()-held)
			c.Line(cells%columns*cellWidth, cells/columns, swatch(set), tui.Plain.Of(" "+strings.Repeat("●", held)), tui.Muted.Of(missing))
			cells++
		}
	}
	return (cells + columns - 1) / columns
}

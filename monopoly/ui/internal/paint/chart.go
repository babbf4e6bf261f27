package paint

import (
	"math"
	"slices"

	"github.com/quartet/quartet/tui"
)

// Series is one player's wealth or chance, at the start and after each round.
type Series struct {
	Piece  Piece
	Values []int
	// Skipped is the number of rounds before the first value.
	Skipped int
}

const (
	axisWidth  = 9
	floorUnits = 10 // the axis starts at a multiple of this many units
	markEvery  = 12 // columns between the marks that tell the lines apart without colour
)

// Chart draws series of equal length as lines over the rounds, the last on top. The axis
// goes up in multiples of unit, and amount writes its labels.
func Chart(c tui.Canvas, series []Series, unit int, amount func(int) Forms) {
	plot := plotArea(c)
	least, most := math.MaxInt, 1
	for _, s := range series {
		least, most = min(least, slices.Min(s.Values)), max(most, slices.Max(s.Values))
	}
	floor := max(least, 0) / (floorUnits * unit) * (floorUnits * unit)
	step := (max(most-floor, 1) + plot.Height() - 2) / (plot.Height() - 1)
	step = (step + unit - 1) / unit * unit
	for y := range plot.Height() {
		c.Text(axisWidth-1, y, "│", tui.Muted)
		if above := plot.Height() - 1 - y; above%2 == 0 {
			c.Sub(0, y, axisWidth, 1).Right(0, tui.Muted.Of(amount(floor+above*step).Within(axisWidth-2)+" ┤"))
		}
	}
	labels := c.Sub(axisWidth, plot.Height(), plot.Width(), 1)
	first, skipped := tui.Say("start"), series[0].Skipped
	if skipped > 0 {
		first = tui.Say("round %d", skipped+1)
	}
	labels.Text(0, 0, first, tui.Muted)
	labels.Right(0, tui.Muted.Of(tui.Say("round %d", skipped+len(series[0].Values)-1)))
	for i, s := range series {
		s.draw(plot, floor, step, i*markEvery/len(series))
	}
}

func plotArea(c tui.Canvas) tui.Canvas {
	return c.Sub(axisWidth, 0, c.Width()-axisWidth-1, c.Height()-1)
}

// MarkRound draws an upright line through the middle of a round. Draw the [Chart] of the series over it.
func MarkRound(c tui.Canvas, s Series, round int) {
	plot, rounds := plotArea(c), max(len(s.Values)-1, 1)
	x := (2*min(round-s.Skipped, rounds) - 1) * (plot.Width() - 1) / (2 * rounds)
	plot.Sub(x, 0, 1, plot.Height()).Fill(':', tui.Ink(c.Accent()).Bold())
}

func (s Series) draw(plot tui.Canvas, floor, step, firstMark int) {
	ink := tui.Ink(s.Piece.Color)
	last := plot.Width() - 1
	rowAt := func(x int) int { return plot.Height() - 1 - (s.at(x, last)-floor+step/2)/step }
	for x := range last {
		from, to := rowAt(x), rowAt(x+1)
		for y := min(from, to); y < max(from, to); y++ {
			plot.Text(x, y, "│", ink)
		}
		switch {
		case to < from:
			plot.Text(x, from, "╯", ink)
			plot.Text(x, to, "╭", ink)
		case to > from:
			plot.Text(x, from, "╮", ink)
			plot.Text(x, to, "╰", ink)
		case x%markEvery == firstMark:
			plot.Text(x, from, s.Piece.Mark(plot), ink.Bold())
		default:
			plot.Text(x, from, "─", ink)
		}
	}
	plot.Line(last, rowAt(last), s.Piece.solid().Of(s.Piece.Mark(plot)))
}

// at is the value at column x of those up to last, between the two rounds nearest to it.
func (s Series) at(x, last int) int {
	scaled := x * (len(s.Values) - 1)
	round, part := scaled/last, scaled%last
	if part == 0 {
		return s.Values[round]
	}
	return s.Values[round] + (s.Values[round+1]-s.Values[round])*part/last
}

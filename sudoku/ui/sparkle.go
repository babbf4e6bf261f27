package ui

import (
	"slices"
	"time"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/tui"
)

// A sparkle's front moves one cell a beat, and crosses the board in about this long.
const (
	unitSparkle = 400 * time.Millisecond
	winSparkle  = 900 * time.Millisecond
)

var (
	unitColours = []tui.Color{tui.Green, tui.Green}
	winColours  = []tui.Color{tui.Pink, tui.Orange, tui.Gold, tui.Green, tui.Sky, tui.Purple}
)

// sparkle is a wave of colour that spreads from a cell. The zero sparkle is over.
type sparkle struct {
	layout  *sudoku.Layout
	from    sudoku.Cell
	cells   []sudoku.Cell // nil for the whole board
	colours []tui.Color
	beat    time.Duration
	age     time.Duration
	life    time.Duration
}

func newSparkle(layout *sudoku.Layout, from sudoku.Cell, cells []sudoku.Cell, colours []tui.Color, crossing time.Duration) sparkle {
	s := sparkle{layout: layout, from: from, cells: cells, colours: colours, beat: crossing / time.Duration(layout.Size())}
	furthest := 0
	for cell := range sudoku.Cell(layout.CellCount()) {
		if s.covers(cell) {
			furthest = max(furthest, s.distance(cell))
		}
	}
	s.life = time.Duration(furthest+len(colours)) * s.beat
	return s
}

func (s *sparkle) running() bool { return s.age < s.life }

func (s *sparkle) covers(cell sudoku.Cell) bool {
	return s.cells == nil || slices.Contains(s.cells, cell)
}

func (s *sparkle) distance(cell sudoku.Cell) int {
	down, across := s.layout.RowOf(cell)-s.layout.RowOf(s.from), s.layout.ColumnOf(cell)-s.layout.ColumnOf(s.from)
	return max(down, -down) + max(across, -across)
}

func (s *sparkle) wake() time.Duration {
	if !s.running() {
		return tui.Never
	}
	return s.beat - s.age%s.beat
}

// colourAt is the colour of the wave at a cell, if it is there now.
func (s *sparkle) colourAt(cell sudoku.Cell) (tui.Color, bool) {
	if !s.running() || !s.covers(cell) {
		return 0, false
	}
	behind := int(s.age/s.beat) - s.distance(cell)
	if behind < 0 || behind >= len(s.colours) {
		return 0, false
	}
	return s.colours[behind], true
}

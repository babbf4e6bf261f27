package game

import (
	"context"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/solver"
)

// Verdict is the answer of a check.
type Verdict uint8

// The verdicts.
const (
	Unfinished Verdict = iota // right so far
	Mistaken
	Correct
)

// checkNodes bounds the search behind a check of an ambiguous puzzle, so that it answers at once.
const checkNodes = 2_000

// Check judges the entries.
func (g *Game) Check() Verdict {
	switch {
	case g.won:
		return Correct
	case len(g.Mistakes()) > 0:
		return Mistaken
	case g.setup.Ambiguous && g.complete(context.Background(), g.digits).Outcome == solver.None:
		return Mistaken
	}
	return Unfinished
}

func (g *Game) complete(ctx context.Context, digits sudoku.Grid) solver.Result {
	return new(solver.Solver).SolveWithin(ctx, sudoku.Puzzle{Layout: g.Layout(), Givens: digits}, checkNodes)
}

// Clashes returns the rules that the board breaks.
func (g *Game) Clashes() []sudoku.Clash { return g.Layout().Clashes(g.digits) }

// Mistakes returns the entries that differ from the solution, in reading
// order. Where there are several solutions, it returns those that break a rule.
func (g *Game) Mistakes() []sudoku.Cell {
	wrong := func(cell sudoku.Cell) bool { return g.digits[cell] != g.setup.Solution[cell] }
	if g.setup.Ambiguous {
		clashing := ClashingCells(g.Clashes())
		wrong = func(cell sudoku.Cell) bool { return clashing[cell] }
	}
	var mistakes []sudoku.Cell
	for cell := range sudoku.Cell(len(g.digits)) {
		if g.digits[cell] != sudoku.Empty && !g.Given(cell) && wrong(cell) {
			mistakes = append(mistakes, cell)
		}
	}
	return mistakes
}

// ClashingCells returns the set of the cells in any of the clashes.
func ClashingCells(clashes []sudoku.Clash) map[sudoku.Cell]bool {
	cells := map[sudoku.Cell]bool{}
	for _, clash := range clashes {
		for _, cell := range clash.Cells {
			cells[cell] = true
		}
	}
	return cells
}

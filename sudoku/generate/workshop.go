package generate

import (
	"context"
	"math/bits"
	"math/rand/v2"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/solver"
	"github.com/quartet/quartet/sudoku/teacher"
)

// workshop holds what the attempts at one order share.
type workshop struct {
	order    Order
	goal     goal
	random   *rand.Rand
	solver   solver.Solver
	standard *sudoku.Layout // the order's board, before it has regions or cages of its own
	layout   *sudoku.Layout // the one that position is for
	position *teacher.Position
	solution sudoku.Grid
	pattern  pattern
	// work counts the calls of the solver and the teacher, each by about what it costs.
	work, budget int
}

func (w *workshop) attempt(ctx context.Context) (Made, bool) {
	const setUp = 400
	w.work += setUp
	solution, ok := w.fill(ctx)
	if !ok {
		return Made{}, false
	}
	layout, ok := w.shape(solution)
	if !ok {
		return Made{}, false
	}
	puzzle := sudoku.Puzzle{Layout: layout, Givens: solution.Clone()}
	if layout != w.layout {
		w.layout, w.position = layout, teacher.NewPosition(puzzle)
		w.position.Unique = true
	}
	w.solution = solution
	if w.goal.technique != nil && !w.order.Variants.Has(sudoku.Killer) { // cages would fill a pattern's room
		w.pattern = planter{layout, solution, w.random}.plant(*w.goal.technique)
	}
	return Made{puzzle, solution}, w.dig(ctx, puzzle)
}

// fill returns a random solution of the standard board.
func (w *workshop) fill(ctx context.Context) (sudoku.Grid, bool) {
	const maxGuesses = 20_000
	if w.standard == nil {
		w.standard, _ = sudoku.NewLayout(sudoku.StandardSpec(w.order.Size, w.order.Variants)) // the size has been checked
	}
	return w.solver.Fill(ctx, sudoku.Puzzle{Layout: w.standard, Givens: w.standard.NewGrid()}, w.random, maxGuesses)
}

// shape gives the board the regions and cages that the order asks for, such that solution still solves it.
func (w *workshop) shape(solution sudoku.Grid) (*sudoku.Layout, bool) {
	variants := w.order.Variants
	if variants&(sudoku.Jigsaw|sudoku.Killer) == 0 {
		return w.standard, true
	}
	spec := w.standard.Spec()
	if variants.Has(sudoku.Jigsaw) && !warp(w.standard, spec.Regions, solution, w.random) {
		return nil, false
	}
	if variants.Has(sudoku.Killer) {
		spec.Cages = growCages(w.standard, solution, w.order.Level, w.random)
	}
	layout, err := sudoku.NewLayout(spec)
	return layout, err == nil && layout.Variants().Has(variants&sudoku.Jigsaw)
}

// spent reports whether the search is to end.
func (w *workshop) spent(ctx context.Context) bool { return w.work > w.budget || ctx.Err() != nil }

// outcome is Unknown for a puzzle that is not soon settled.
func (w *workshop) outcome(ctx context.Context, puzzle sudoku.Puzzle) solver.Outcome {
	const maxGuesses = 100
	result := w.solver.SolveWithin(ctx, puzzle, maxGuesses)
	w.work += (1 + result.Nodes) * len(puzzle.Givens) / 8
	return result.Outcome
}

// advance reports whether a toolkit takes the position as far as the wanted cells, or with none listed to its end.
func (w *workshop) advance(ctx context.Context, kit teacher.Toolkit, wanted ...sudoku.Cell) bool {
	techniques := bits.OnesCount64(uint64(kit))
	w.work += techniques * techniques * w.order.Size / 9
	return w.position.Advance(ctx, kit, wanted...)
}

// refills reports whether a toolkit finds the digits of cells that were just
// emptied. If so it solves the whole puzzle, since it did while they were given.
func (w *workshop) refills(ctx context.Context, givens sudoku.Grid, kit teacher.Toolkit, cells []sudoku.Cell) bool {
	w.position.Reset(givens)
	return w.advance(ctx, kit, cells...)
}

package generate

import (
	"context"
	"math/bits"
	"math/rand/v2"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/solver"
	"github.com/quartet/quartet/sudoku/teacher"
)

// generator holds what the attempts at one order share.
type generator struct {
	order    Order
	goal     goal
	random   *rand.Rand
	solver   solver.Solver
	standard *sudoku.Layout // the order's board, before it has regions or cages of its own
	layout   *sudoku.Layout // the layout of position
	position *teacher.Position
	solution sudoku.Grid
	pattern  pattern
	// work estimates the cost of the calls to the solver and the teacher so far.
	work, budget int
}

func (g *generator) attempt(ctx context.Context) (Made, bool) {
	const setUp = 400
	g.work += setUp
	if g.order.Variants.Rules() != 0 {
		return g.attemptWithRules(ctx)
	}
	solution, ok := g.fill(ctx)
	if !ok {
		return Made{}, false
	}
	if g.withoutGivens() {
		return g.attemptKiller(ctx, solution)
	}
	layout, ok := g.makeLayout(solution)
	if !ok {
		return Made{}, false
	}
	puzzle := sudoku.Puzzle{Layout: layout, Givens: solution.Clone()}
	if layout != g.layout {
		g.layout, g.position = layout, teacher.NewPosition(puzzle)
		g.position.Unique = true
	}
	g.solution = solution
	if g.goal.technique != nil && !g.order.Variants.Has(sudoku.Killer) { // cages would solve the cells that a pattern keeps empty
		g.pattern = patternBuilder{layout, solution, g.random}.build(*g.goal.technique)
	}
	return Made{puzzle, solution}, g.removeGivens(ctx, puzzle)
}

// fill returns a random solution of the standard board.
func (g *generator) fill(ctx context.Context) (sudoku.Grid, bool) {
	const maxGuesses = 20_000
	if g.standard == nil {
		size, variants := g.order.Size, g.order.Variants
		g.standard, _ = layoutWith(sudoku.StandardSpec(size, variants), boardClues(size, variants)) // the size has been checked
	}
	return g.solver.Fill(ctx, sudoku.Puzzle{Layout: g.standard, Givens: g.standard.NewGrid()}, g.random, maxGuesses)
}

// makeLayout gives the board the regions and cages that the order asks for, such that solution still solves it.
func (g *generator) makeLayout(solution sudoku.Grid) (*sudoku.Layout, bool) {
	variants := g.order.Variants
	if variants&(sudoku.Jigsaw|sudoku.Killer) == 0 {
		return g.standard, true
	}
	spec := g.standard.Spec()
	if variants.Has(sudoku.Jigsaw) && !shuffleRegions(g.standard, spec.Regions, solution, g.random) {
		return nil, false
	}
	switch {
	case needsLinesAsCages(g.order) && g.goal.technique == nil:
		spec.Cages = linesAsCages(g.standard, g.random)
	case variants.Has(sudoku.Killer):
		spec.Cages = growCages(g.standard, solution, g.cageSizesForGoal(), g.random)
	}
	layout, err := sudoku.NewLayout(spec)
	return layout, err == nil && layout.Variants().Has(variants&sudoku.Jigsaw)
}

// mustStop reports whether the search is cancelled or has used up its budget.
func (g *generator) mustStop(ctx context.Context) bool { return g.work > g.budget || ctx.Err() != nil }

// outcome solves a puzzle, and gives Unknown if that takes too many guesses.
func (g *generator) outcome(ctx context.Context, puzzle sudoku.Puzzle) solver.Outcome {
	const maxGuesses = 100
	result := g.solver.SolveWithin(ctx, puzzle, maxGuesses)
	g.work += (1 + result.Nodes) * len(puzzle.Givens) / 8
	return result.Outcome
}

// advance reports whether a toolkit fills the wanted cells of the position, or all its cells if none are listed.
func (g *generator) advance(ctx context.Context, kit teacher.Toolkit, wanted ...sudoku.Cell) bool {
	g.countAdvance(kit)
	return g.position.Advance(ctx, kit, wanted...)
}

func (g *generator) countAdvance(kit teacher.Toolkit) {
	techniques := bits.OnesCount64(uint64(kit & teacher.Everything))
	g.work += techniques * techniques * g.order.Size / 9
}

// solvesAgain reports whether a toolkit finds the digits of cells that were just emptied. If so it
// solves the whole puzzle, since it did while they were given.
func (g *generator) solvesAgain(ctx context.Context, givens sudoku.Grid, kit teacher.Toolkit, cells []sudoku.Cell) bool {
	g.position.Reset(givens)
	return g.advance(ctx, kit, cells...)
}

package generate

import (
	"cmp"
	"context"
	"slices"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/solver"
	"github.com/quartet/quartet/sudoku/teacher"
)

// hole is givens that go together: a cell, or a cell and its mirror image.
type hole []sudoku.Cell

// dig removes givens from a full puzzle, and reports whether it came to the goal.
func (w *workshop) dig(ctx context.Context, puzzle sudoku.Puzzle) bool {
	many, fewest := teacher.ManyGivens(puzzle.Layout), 0
	if w.goal.easy {
		fewest = many
	}
	left := w.digRough(ctx, puzzle, w.holes(puzzle), fewest)
	if w.goal.allowed != 0 && !w.digFurther(ctx, puzzle, left) {
		return false
	}
	if givens := puzzle.Givens.Filled(); w.goal.easy && givens > many+1 || !w.goal.easy && givens >= many {
		return false
	}
	return w.goal.shows(ctx, puzzle)
}

// holes lists every given, in the order in which to try them. From 9x9 up they
// pair off through the centre, as in a newspaper. Small boards and rare
// techniques cannot afford that, and killers keep too few givens to show it.
func (w *workshop) holes(puzzle sudoku.Puzzle) (holes []hole) {
	symmetric := w.order.Size >= 9 && w.goal.technique == nil && !w.order.Variants.Has(sudoku.Killer)
	last := sudoku.Cell(len(puzzle.Givens) - 1)
	for cell := range last + 1 {
		switch mirror := last - cell; {
		case !symmetric || mirror == cell:
			holes = append(holes, hole{cell})
		case mirror > cell:
			holes = append(holes, hole{cell, mirror})
		}
	}
	w.random.Shuffle(len(holes), func(i, j int) { holes[i], holes[j] = holes[j], holes[i] })
	if w.goal.technique != nil {
		first := w.room(puzzle, *w.goal.technique)
		slices.SortStableFunc(holes, func(a, b hole) int { return cmp.Compare(first[b[0]], first[a[0]]) })
	}
	return holes
}

// room marks with 1 the cells to empty first for a technique that needs space:
// a whole unit for the larger subsets, and a whole digit for the larger fish.
func (w *workshop) room(puzzle sudoku.Puzzle, technique teacher.Technique) []int {
	first := make([]int, len(puzzle.Givens))
	switch units := puzzle.Layout.Units(); technique {
	case teacher.HiddenTriple, teacher.NakedQuad, teacher.HiddenQuad:
		for _, cell := range units[w.random.IntN(len(units))].Cells {
			first[cell] = 1
		}
	case teacher.Swordfish, teacher.Jellyfish:
		for cell, digit := range puzzle.Givens {
			if digit == puzzle.Givens[0] {
				first[cell] = 1
			}
		}
	}
	return first
}

// digRough makes every hole that the rough toolkit can fill again, and returns
// the rest. Most of the first ones can be, so it tries them many at a time.
func (w *workshop) digRough(ctx context.Context, puzzle sudoku.Puzzle, holes []hole, fewest int) (left []hole) {
	for batch := len(holes) / 4; len(holes) > 0 && ctx.Err() == nil; {
		batch = min(batch, len(holes))
		cells := slices.Concat(holes[:batch]...)
		restore := empty(puzzle.Givens, cells)
		switch {
		case puzzle.Givens.Filled() >= fewest && w.refills(ctx, puzzle, w.goal.rough, cells):
			holes = holes[batch:]
		case batch > 1:
			restore()
			batch /= 2
		default:
			restore()
			left, holes = append(left, holes[0]), holes[1:]
		}
	}
	return left
}

// digFurther makes holes that leave one solution, until the puzzle is hard enough.
// One that makes it too hard is the likeliest way there, by way of [workshop.ease].
func (w *workshop) digFurther(ctx context.Context, puzzle sudoku.Puzzle, holes []hole) bool {
	for _, cells := range holes {
		restore := empty(puzzle.Givens, cells)
		switch {
		case ctx.Err() != nil:
			return false
		case !w.mayBeUnique(ctx, puzzle):
			restore()
		case w.refills(ctx, puzzle, w.goal.tooEasy&^assumesUniqueness, cells):
		case w.ease(ctx, puzzle) && w.hardEnough(ctx, puzzle):
			return true
		default:
			restore()
		}
	}
	return false
}

// ease takes a puzzle on which the position is stuck, and gives back digits that
// leave it stuck, until the allowed toolkit gets through. Late in a solution
// little is open, and a wing or a short chain is far more often all it takes.
func (w *workshop) ease(ctx context.Context, puzzle sudoku.Puzzle) bool {
	stuck := w.position.Digits()
	if w.position.Advance(ctx, w.goal.allowed) {
		return true
	}
	var added []hole
	for _, cells := range w.holes(puzzle) {
		further := stuck.Clone()
		if w.give(further, cells); slices.Equal(further, stuck) {
			continue
		}
		if w.refills(ctx, sudoku.Puzzle{Givens: further}, w.goal.tooEasy&^assumesUniqueness, nil) {
			continue
		}
		w.give(puzzle.Givens, cells)
		if stuck = w.position.Digits(); w.position.Advance(ctx, w.goal.allowed) {
			for _, cells := range added {
				if restore := empty(puzzle.Givens, cells); !w.refills(ctx, puzzle, w.goal.allowed, cells) {
					restore()
				}
			}
			return true
		}
		added = append(added, cells)
	}
	return false
}

func (w *workshop) give(givens sudoku.Grid, cells hole) {
	for _, cell := range cells {
		givens[cell] = w.solution[cell]
	}
}

// mayBeUnique spares the teacher the holes that the solver soon finds to allow a
// second solution. If techniques are to assume that there is none, it must be sure.
func (w *workshop) mayBeUnique(ctx context.Context, puzzle sudoku.Puzzle) bool {
	const maxGuesses = 100
	outcome := w.solver.SolveWithin(ctx, puzzle, maxGuesses).Outcome
	return outcome == solver.One || outcome == solver.Unknown && w.goal.allowed&assumesUniqueness == 0
}

// refills reports whether a toolkit finds the digits of cells that were just
// emptied. If so it solves the whole puzzle, since it did while they were given.
func (w *workshop) refills(ctx context.Context, puzzle sudoku.Puzzle, kit teacher.Toolkit, cells []sudoku.Cell) bool {
	w.position.Reset(puzzle.Givens)
	w.position.Unique = w.goal.technique != nil
	return w.position.Advance(ctx, kit, cells...)
}

func (w *workshop) hardEnough(ctx context.Context, puzzle sudoku.Puzzle) bool {
	w.position.Reset(puzzle.Givens)
	w.position.Unique = true
	return !w.position.Advance(ctx, w.goal.tooEasy) && w.position.Advance(ctx, w.goal.allowed)
}

// empty takes the givens out of cells, and returns the way to put them back.
func empty(givens sudoku.Grid, cells []sudoku.Cell) (restore func()) {
	before := givens.Clone()
	for _, cell := range cells {
		givens[cell] = sudoku.Empty
	}
	return func() { copy(givens, before) }
}

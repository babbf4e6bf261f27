package generate

import (
	"context"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/solver"
	"github.com/quartet/quartet/sudoku/teacher"
)

// A killer as newspapers print it has no givens, so only its cages can make it easier or harder. They are
// changed a little at a time: where the teacher is stuck until it can solve the puzzle, and then anywhere
// until the easier techniques cannot.

// cageStyles give each level cages like those of published killers: about 33 in an easy one, most of them
// pairs, and fewer and larger ones in a hard one.
var cageStyles = map[sudoku.Level]cageStyle{
	sudoku.Medium:  {fewest: 31, most: 35, largest: 5},
	sudoku.Hard:    {fewest: 28, most: 32, largest: 5},
	sudoku.Expert:  {fewest: 26, most: 30, largest: 6},
	sudoku.Extreme: {fewest: 24, most: 29, largest: 7},
}

const (
	// changesTried is how many changes one attempt makes to its cages.
	changesTried = 150
	// leastLeftEmpty is how many cells the easier techniques must leave, so that the hard part is most of the puzzle.
	leastLeftEmpty = 45
	// mostOpeningHints is how many hints the first digit may take, its own included.
	mostOpeningHints = 5
)

// withoutGivens reports whether an attempt is at a killer that has only cages. A technique that is not
// about cages may be too rare in those, so the search for one goes on with givens after a while.
func (g *generator) withoutGivens() bool {
	if g.order.Size != 9 || !g.order.Variants.Has(sudoku.Killer) || g.order.Level == sudoku.Easy {
		return false
	}
	return g.goal.technique == nil || g.goal.technique.NeedsCages() || g.work < g.budget/100
}

// killerDraft is some cages, and how far the teacher gets with them.
type killerDraft struct {
	joins  cageJoins
	puzzle sudoku.Puzzle
	// unsolved are the cells that the allowed techniques leave, and doubts counts their candidates.
	unsolved []sudoku.Cell
	doubts   int
	// leftEmpty counts the cells that the easier techniques leave.
	leftEmpty int
}

// isNoWorseThan prefers a draft that is nearer to being solved, and of two that are solved the harder.
func (d killerDraft) isNoWorseThan(other killerDraft) bool {
	return d.doubts < other.doubts || d.doubts == other.doubts && d.leftEmpty >= other.leftEmpty
}

// attemptKiller is [generator.attempt] for a killer without givens.
func (g *generator) attemptKiller(ctx context.Context, solution sudoku.Grid) (Made, bool) {
	spec := g.standard.Spec()
	if g.order.Variants.Has(sudoku.Jigsaw) && !shuffleRegions(g.standard, spec.Regions, solution, g.random) {
		return Made{}, false
	}
	cutter := &cageCutter{g.standard, solution, cageStyles[g.order.Level], g.random}
	joins, ok := cutter.cut()
	if !ok {
		return Made{}, false
	}
	best, ok := g.tryCages(ctx, spec, cutter, joins)
	for tried := 0; ok && tried < changesTried && !g.mustStop(ctx); tried++ {
		if g.isHardEnough(best) {
			return Made{best.puzzle, solution}, g.hasOpening(ctx, best.puzzle) && g.goal.usesTechnique(ctx, best.puzzle)
		}
		if joins, changed := g.changeCages(cutter, best); changed {
			if next, valid := g.tryCages(ctx, spec, cutter, joins); valid && next.isNoWorseThan(best) {
				best = next
			}
		}
	}
	return Made{}, false
}

// changeCages makes the next change to try. A puzzle that the easier techniques solve seldom becomes hard by chance.
func (g *generator) changeCages(cutter *cageCutter, d killerDraft) (cageJoins, bool) {
	if d.doubts == 0 && d.leftEmpty == 0 && g.goal.technique == nil {
		return cutter.weaken(d.joins)
	}
	return cutter.change(d.joins, d.unsolved)
}

func (g *generator) isHardEnough(d killerDraft) bool {
	switch {
	case d.doubts > 0:
		return false
	case g.goal.tooEasy == 0:
		return true
	case g.goal.technique != nil:
		return d.leftEmpty > 0
	}
	return d.leftEmpty >= leastLeftEmpty
}

// hasOpening reports whether the hints soon reach a first digit. A lesson needs no opening, since it starts part of the way.
func (g *generator) hasOpening(ctx context.Context, puzzle sudoku.Puzzle) bool {
	if g.goal.technique != nil {
		return true
	}
	position := teacher.NewPosition(puzzle)
	position.Unique = true
	// This rules out the openings that need fish, wings or chains, whose hints are slow to find.
	if position.Advance(ctx, teacher.UpTo(sudoku.Hard)); position.Digits().Filled() == 0 {
		return false
	}
	position.Reset(puzzle.Givens)
	for range mostOpeningHints {
		step, found := position.Next(ctx)
		if !found || len(step.Places) > 0 {
			return found
		}
		position.Apply(step)
	}
	return false
}

// tryCages puts the teacher on a board with these cages.
func (g *generator) tryCages(ctx context.Context, spec sudoku.Spec, cutter *cageCutter, joins cageJoins) (killerDraft, bool) {
	const setUp = 400
	g.work += setUp
	spec.Cages = cutter.cages(joins)
	layout, err := sudoku.NewLayout(spec)
	if err != nil || !layout.Variants().Has(g.order.Variants&sudoku.Jigsaw) {
		return killerDraft{}, false
	}
	d := killerDraft{joins: joins, puzzle: sudoku.Puzzle{Layout: layout, Givens: layout.NewGrid()}}
	g.layout, g.position = layout, teacher.NewPosition(d.puzzle)
	g.position.Unique = g.goal.allowed&assumesUniqueness != 0 && g.outcome(ctx, d.puzzle) == solver.One
	allowed := singles | g.goal.quick()
	if g.goal.tooEasy != 0 {
		d.leftEmpty = g.leftEmptyBy(ctx, g.goal.tooEasy&allowed)
	}
	if g.advance(ctx, allowed) {
		if g.isHardEnough(d) && g.goal.tooEasy&^allowed != 0 {
			// Now that there is one solution, the rest of the easier techniques can be tried.
			g.position.Reset(d.puzzle.Givens)
			g.position.Unique = true
			d.leftEmpty = g.leftEmptyBy(ctx, g.goal.tooEasy)
		}
		return d, true
	}
	for cell := range sudoku.Cell(layout.CellCount()) {
		if count := g.position.Candidates(cell).Count(); count > 0 {
			d.unsolved, d.doubts = append(d.unsolved, cell), d.doubts+count
		}
	}
	return d, true
}

// leftEmptyBy advances the position, and counts the cells that stay empty.
func (g *generator) leftEmptyBy(ctx context.Context, kit teacher.Toolkit) int {
	g.advance(ctx, kit)
	return g.layout.CellCount() - g.position.Digits().Filled()
}

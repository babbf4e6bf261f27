package generate

import (
	"context"
	"slices"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/solver"
	"github.com/quartet/quartet/sudoku/teacher"
)

// draft is one attempt at a puzzle with extra rules. It starts with every digit given and more clues
// than it needs. Givens are removed before clues, so that few are left.
type draft struct {
	*generator
	board  sudoku.Spec
	clues  []clue
	givens sudoku.Grid
}

// attemptWithRules is [generator.attempt] for an order that has extra rules.
func (g *generator) attemptWithRules(ctx context.Context) (Made, bool) {
	d, ok := g.newDraft(ctx)
	if !ok || !d.reduce(ctx) {
		return Made{}, false
	}
	puzzle := d.puzzle()
	return Made{puzzle, g.solution}, g.layout.Variants().Has(g.order.Variants&^sudoku.Diagonal) && g.goal.usesTechnique(ctx, puzzle)
}

func (g *generator) newDraft(ctx context.Context) (*draft, bool) {
	solution, ok := g.fill(ctx)
	if !ok {
		g.work += failedFill * g.order.Size
		return nil, false
	}
	d := &draft{generator: g, board: g.standard.Spec()}
	if g.order.Variants.Has(sudoku.Jigsaw) && !shuffleRegions(g.standard, d.board.Regions, solution, g.random) {
		g.work += failedFill
		return nil, false
	}
	if d.clues, ok = placeClues(g.standard, solution, g.order.Variants, g.random); !ok {
		return nil, false
	}
	if g.order.Variants.Has(sudoku.Killer) {
		for _, cage := range growCages(g.standard, solution, cageSizes(g.order.Size, sudoku.Medium), g.random) {
			d.clues = append(d.clues, clue{variant: sudoku.Killer, cage: &cage, removable: true})
		}
	}
	g.solution, d.givens = solution, solution.Clone()
	return d, d.use(d.clues)
}

// failedFill is the work that a search for a grid has taken, for each cell of a side, when it gives up.
const failedFill = 2000

// use puts the teacher on the board with these clues.
func (d *draft) use(clues []clue) bool {
	layout, err := layoutWith(d.board, clues)
	if err != nil {
		return false
	}
	const perClue = 5
	d.work += len(d.givens) + perClue*len(clues)
	d.layout = layout
	d.position = teacher.NewPosition(d.puzzle())
	return true
}

// reduce removes givens and clues, and reports whether the result meets the goal.
func (d *draft) reduce(ctx context.Context) bool {
	many := teacher.ManyGivens(d.layout)
	if d.order.Level == sudoku.Easy {
		d.thinForEasy()
		d.removeForSingles(ctx, d.puzzle(), many)
		return d.givens.Filled() <= many+1
	}
	// The techniques up to hard are fast, so they do most of the removing.
	fast := singles | d.goal.allowed&teacher.UpTo(sudoku.Hard)
	if left := d.removeForSingles(ctx, d.puzzle(), 0); fast != singles {
		d.thinGivens(ctx, left, fast)
	}
	d.thinClues(ctx, len(d.clues), fast, func() bool { return false })
	hardEnough := func() bool { return d.goal.tooEasy == 0 || !d.solvesAgain(ctx, d.givens, d.goal.tooEasy, nil) }
	if !d.needsEachRule(ctx) {
		return false
	}
	if !hardEnough() && (!d.harden(ctx, hardEnough) || !d.needsEachRule(ctx)) {
		return false
	}
	return d.givens.Filled() < many && d.solvesAgain(ctx, d.givens, singles|d.goal.allowed, nil)
}

// harden removes givens, and then clues, with all the allowed techniques, until the puzzle is hard enough.
func (d *draft) harden(ctx context.Context, hardEnough func() bool) bool {
	if d.goal.allowed&^teacher.UpTo(sudoku.Hard) == 0 {
		return false
	}
	for _, cells := range d.givenGroups() {
		if d.thinGivens(ctx, []cellGroup{cells}, d.goal.quick()) == nil && hardEnough() {
			return true
		}
	}
	return d.thinClues(ctx, d.order.Size, d.goal.quick(), hardEnough) || d.swapGivens(ctx) || d.swapClues(ctx)
}

// swapsTried is how many givens, and how many clues, one draft tries to swap for other givens.
const swapsTried = 3

// swapGivens takes away a given that the puzzle needs, and gives other digits in its place.
func (d *draft) swapGivens(ctx context.Context) bool {
	kept := d.givens.Clone()
	groups := d.givenGroups()
	for _, cells := range groups[:min(swapsTried, len(groups))] {
		empty(d.givens, cells)
		if d.repair(ctx) {
			return true
		}
		copy(d.givens, kept)
	}
	return false
}

// swapClues takes away clues that the puzzle needs, more each time, and gives digits in their place.
func (d *draft) swapClues(ctx context.Context) bool {
	kept := d.givens.Clone()
	for range swapsTried {
		order := d.random.Perm(len(d.clues))
		first := slices.IndexFunc(order, func(i int) bool { return d.canRemove(d.clues[i]) })
		if first < 0 {
			break
		}
		if d.clues = slices.Delete(d.clues, order[first], order[first]+1); d.use(d.clues) && d.repair(ctx) {
			return true
		}
		copy(d.givens, kept)
	}
	return false
}

// repair gives as few digits as it can to a puzzle that has become too hard, and reports whether it then meets the goal.
func (d *draft) repair(ctx context.Context) bool {
	if d.solvesAgain(ctx, d.givens, d.goal.tooEasy, nil) || !d.simplify(ctx, d.givens) {
		return false
	}
	d.thinGivens(ctx, d.givenGroups(), d.goal.quick())
	return true
}

func (d *draft) givenGroups() []cellGroup {
	return slices.DeleteFunc(d.groups(), func(cells cellGroup) bool { return d.givens[cells[0]] == sudoku.Empty })
}

// thinGivens removes each of some givens that a toolkit can do without, and returns the others.
func (d *draft) thinGivens(ctx context.Context, groups []cellGroup, kit teacher.Toolkit) []cellGroup {
	return removeWhile(ctx, d.givens, groups, func(emptied []sudoku.Cell) bool { return d.solves(ctx, kit, emptied) })
}

// solves is [generator.solvesAgain]. Slow techniques are skipped if the solver finds a second solution
// at once. That changes nothing but the speed, so the solver's work is not counted.
func (d *draft) solves(ctx context.Context, kit teacher.Toolkit, emptied []sudoku.Cell) bool {
	const maxGuesses = 200
	if kit&^teacher.UpTo(sudoku.Hard) != 0 && d.solver.SolveWithin(ctx, d.puzzle(), maxGuesses).Outcome == solver.Several {
		d.countAdvance(kit)
		return false
	}
	return d.solvesAgain(ctx, d.givens, kit, emptied)
}

func (d *draft) puzzle() sudoku.Puzzle { return sudoku.Puzzle{Layout: d.layout, Givens: d.givens} }

// thinClues tries some clues, and removes each that a toolkit can do without. It stops and reports true
// as soon as the puzzle is done.
func (d *draft) thinClues(ctx context.Context, tries int, kit teacher.Toolkit, done func() bool) bool {
	all, kept := d.clues, slices.Repeat([]bool{true}, len(d.clues))
	for _, i := range d.random.Perm(len(all))[:min(tries, len(all))] {
		if !d.canRemove(all[i]) || d.mustStop(ctx) {
			continue
		}
		kept[i] = false
		fewer := make([]clue, 0, len(d.clues))
		for j, c := range all {
			if kept[j] {
				fewer = append(fewer, c)
			}
		}
		layout, position := d.layout, d.position
		if !d.use(fewer) || !d.solves(ctx, kit, nil) {
			kept[i], d.layout, d.position = true, layout, position
		} else if d.clues = fewer; done() {
			return true
		}
	}
	return false
}

// canRemove reports whether a clue may go, and would leave enough of its variant to be noticed.
func (d *draft) canRemove(c clue) bool {
	return c.removable && d.countClues(c.variant) > d.order.Size/3
}

func (d *draft) countClues(variant sudoku.Variants) (count int) {
	for _, c := range d.clues {
		if c.variant == variant {
			count++
		}
	}
	return count
}

// thinForEasy removes clues at random until no variant crowds the board.
func (d *draft) thinForEasy() {
	for _, kind := range clueKinds {
		most := min(len(d.givens)/2, max(2*d.order.Size, d.countClues(kind.variant)/2))
		for d.countClues(kind.variant) > most && !kind.complete {
			if i := d.random.IntN(len(d.clues)); d.clues[i].variant == kind.variant {
				d.clues = slices.Delete(d.clues, i, i+1)
			}
		}
	}
	d.use(d.clues)
}

// needsEachRule reports whether the puzzle has several solutions without any one of its rule variants.
func (d *draft) needsEachRule(ctx context.Context) bool {
	for _, variant := range sudoku.RuleVariants() {
		if !d.order.Variants.Has(variant) {
			continue
		}
		layout, err := layoutWith(d.board, slices.DeleteFunc(slices.Clone(d.clues), func(c clue) bool { return c.variant == variant }))
		if err != nil || !d.hasSecondSolution(ctx, sudoku.Puzzle{Layout: layout, Givens: d.givens}) {
			return false
		}
	}
	return true
}

// hasSecondSolution first tries the solution with high and low digits exchanged. Many rules allow that
// one, and where it is the only other, the solver is slow to find it.
func (d *draft) hasSecondSolution(ctx context.Context, puzzle sudoku.Puzzle) bool {
	const maxGuesses = 2000
	mirror := d.solution.Clone()
	for cell, digit := range mirror {
		mirror[cell] = sudoku.Digit(d.order.Size+1) - digit
	}
	return puzzle.SolvedBy(mirror) || d.solver.SolveWithin(ctx, puzzle, maxGuesses).Outcome == solver.Several
}

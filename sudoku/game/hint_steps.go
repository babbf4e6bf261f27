package game

import (
	"context"
	"fmt"
	"slices"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/internal/phrase"
	"github.com/quartet/quartet/sudoku/teacher"
)

// position is the board for the teacher. Only full sets of marks narrow it, since others may leave out any digit.
func (g *Game) position(solution sudoku.Grid) *teacher.Position {
	position := teacher.NewPosition(g.setup.Puzzle)
	position.Unique, position.ScaleOnly = !g.setup.Ambiguous, g.scaleOnly
	position.Translate(g.language)
	// An avoidable rectangle depends on which digits are entries, and which are givens.
	for cell, digit := range g.digits {
		if digit != sudoku.Empty && !g.Given(sudoku.Cell(cell)) {
			position.Apply(teacher.Step{Places: []sudoku.Candidate{{Cell: sudoku.Cell(cell), Digit: digit}}})
		}
	}
	for cell := range sudoku.Cell(len(g.digits)) {
		keep := ^g.notes[cell].eliminated
		if g.markedInFull(cell) {
			keep = g.marks[cell]
		}
		// Where there are several solutions, marks that fit another one are ignored and not reported as wrong.
		if keep.Has(solution[cell]) {
			position.Narrow(cell, keep)
		}
	}
	return position
}

// alreadyMade reports whether the player's own marks show that they have made a step.
func (g *Game) alreadyMade(step teacher.Step) bool {
	return len(step.Places) == 0 && !slices.ContainsFunc(step.Removes, func(c sudoku.Candidate) bool {
		return g.marks[c.Cell].Count() < 2 || g.marks[c.Cell].Has(c.Digit)
	})
}

// nextStep returns the first step that the player has not made, and takes the position up to it.
func (g *Game) nextStep(ctx context.Context, position *teacher.Position) (teacher.Step, bool) {
	for {
		step, found := position.Next(ctx)
		if !found || !g.alreadyMade(step) {
			return step, found
		}
		position.Apply(step)
	}
}

// AllHints returns a hint for every step that can be taken now, from the simplest technique to the hardest. Steps with
// the same move appear once. Nishio and forcing chains find a step almost anywhere, so they are listed only when the
// next step is one of them. If there is a mistake to correct, its hint is the only one. It can be slow.
func (g *Game) AllHints(ctx context.Context) ([]Hint, error) {
	next, position, err := g.nextHint(ctx)
	if err != nil || position == nil {
		return []Hint{next}, err
	}
	var hints []Hint
	listed := map[string]bool{}
	for _, technique := range teacher.AllTechniques() {
		needed := next.technique == technique
		if technique.Rating() >= teacher.Nishio.Rating() && !needed {
			continue
		}
		var found []Hint
		if needed {
			found = append(found, next)
		}
		for _, step := range position.Steps(ctx, technique) {
			if !g.alreadyMade(step) {
				found = append(found, g.stepHint(step, next.Candidates))
			}
		}
		for _, hint := range found {
			if move := fmt.Sprint(hint.Places, hint.Removes); !listed[move] {
				hints, listed[move] = append(hints, hint), true
			}
		}
	}
	return hints, ctx.Err()
}

func (g *Game) stepHint(step teacher.Step, candidates []sudoku.Digits) Hint {
	return Hint{
		Title: phrase.Capital(g.say(step.Technique.String())), Where: step.Where, Why: step.Why, Move: g.moveMade(step),
		Area: step.Area, Cells: step.Cells, Grounds: step.Grounds, Links: step.Links, Parts: step.Parts, Stages: step.Stages,
		Places: step.Places, Removes: step.Removes, Candidates: candidates, technique: step.Technique,
	}
}

// moveMade tells the player what a step has done to the board. It counts the marks if their list would be long.
func (g *Game) moveMade(step teacher.Step) string {
	const mostCellsListed = 6
	if len(step.Places) > 0 {
		return g.say("Placed %s in %s.", step.Places[0].Digit, g.Layout().CellName(step.Places[0].Cell))
	}
	cells := map[sudoku.Cell]bool{}
	for _, c := range step.Removes {
		cells[c.Cell] = true
	}
	if len(cells) > mostCellsListed {
		return g.say("Removed %d marks from %d cells.", len(step.Removes), len(cells))
	}
	return g.say("Removed %s.", g.language.Removals(g.Layout(), step.Removes))
}

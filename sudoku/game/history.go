package game

import (
	"slices"

	"github.com/quartet/quartet/sudoku"
)

// writing is what the player has put in one cell.
type writing struct {
	cell  sudoku.Cell
	digit sudoku.Digit
	marks sudoku.Digits
}

// revision holds what some cells would hold on the other side of a move.
// Swapping it with the board makes the move, and gives the revision that takes it back.
type revision []writing

// history is every move made, and every move undone since the last new one. The latest come last.
type history struct {
	undo, redo []revision
}

// placing returns what the cells held before the move that put digit in cell.
func (h history) placing(cell sudoku.Cell, digit sudoku.Digit) revision {
	for _, before := range slices.Backward(h.undo) {
		if slices.ContainsFunc(before, func(w writing) bool { return w.cell == cell && w.digit != digit }) {
			return before
		}
	}
	return nil
}

// move runs change, and enters whatever it did in the history as one move.
func (g *Game) move(change func()) {
	digits, marks := g.digits.Clone(), slices.Clone(g.marks)
	change()
	var before revision
	for cell := range digits {
		if digits[cell] != g.digits[cell] || marks[cell] != g.marks[cell] {
			before = append(before, writing{sudoku.Cell(cell), digits[cell], marks[cell]})
		}
	}
	if before != nil {
		g.history, g.hinted = history{undo: append(g.history.undo, before)}, false
	}
}

// travel puts the last revision of from on the board, and what it replaces at the end of to.
func (g *Game) travel(from, to *[]revision) {
	last := len(*from) - 1
	var replaced revision
	for _, w := range (*from)[last] {
		replaced = append(replaced, writing{w.cell, g.digits[w.cell], g.marks[w.cell]})
		g.digits[w.cell], g.marks[w.cell] = w.digit, w.marks
	}
	*from, *to = (*from)[:last], append(*to, replaced)
	g.hinted = false
}

// Undo takes back the last move.
type Undo struct{}

func (Undo) apply(g *Game) error {
	if len(g.history.undo) == 0 {
		return errNoUndo
	}
	g.travel(&g.history.undo, &g.history.redo)
	return nil
}

// Redo makes again the move that was last undone.
type Redo struct{}

func (Redo) apply(g *Game) error {
	if len(g.history.redo) == 0 {
		return ErrNoRedo
	}
	g.travel(&g.history.redo, &g.history.undo)
	return nil
}

// Touched reports whether the player has made a move or taken a hint.
func (g *Game) Touched() bool { return len(g.history.undo)+len(g.history.redo)+g.hints > 0 }

// Site returns the cell where an [Undo] or a [Redo] would act, if it is about one cell.
func (g *Game) Site(action Action) (sudoku.Cell, bool) {
	var revisions []revision
	switch action.(type) {
	case Undo:
		revisions = g.history.undo
	case Redo:
		revisions = g.history.redo
	}
	if len(revisions) == 0 {
		return 0, false
	}
	changed := revisions[len(revisions)-1]
	if len(changed) > 1 { // a digit, and the marks that it tidied
		changed = slices.DeleteFunc(slices.Clone(changed), func(w writing) bool { return w.digit == g.digits[w.cell] })
	}
	if len(changed) != 1 {
		return 0, false
	}
	return changed[0].cell, true
}

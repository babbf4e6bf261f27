package generate

import (
	"errors"
	"fmt"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/teacher"
)

// CheckBoard says why there are no puzzles of a size with these variants, or returns nil.
func CheckBoard(size int, variants sudoku.Variants) error {
	switch {
	case variants.Has(sudoku.Boxless | sudoku.Jigsaw):
		return errors.New("a boxless board has no regions, so it cannot be a jigsaw")
	case variants.Has(sudoku.Boxless | sudoku.Colour):
		return errors.New("colours go by the place in a box, and a boxless board has no boxes")
	case variants.Has(sudoku.Jigsaw | sudoku.Colour):
		return errors.New("colours go by the place in a box, and a jigsaw has no boxes")
	case size == 6 && variants.Has(sudoku.Colour|sudoku.Diagonal):
		return errors.New("no 6×6 grid has each digit once in every colour and both diagonals")
	}
	return sudoku.CheckSize(size)
}

// CheckLevel says why a board has no puzzles of a level, or returns nil.
func CheckLevel(size int, variants sudoku.Variants, level sudoku.Level) error {
	if err := CheckBoard(size, variants); err != nil {
		return err
	}
	return nil
}

// CheckNeed says why a board has no puzzles that need a technique, or returns nil.
func CheckNeed(size int, variants sudoku.Variants, technique teacher.Technique) error {
	switch killer := variants.Has(sudoku.Killer); {
	case technique >= teacher.NestedChain:
		return fmt.Errorf("puzzles that need the %s are too rare to make", technique)
	case technique.NeedsCages() && !killer:
		return fmt.Errorf("only a killer has the %s", technique)
	case technique == teacher.BUG && killer:
		return errors.New("the BUG does not hold in a killer")
	case variants.Has(sudoku.Boxless) && (technique == teacher.Pointing || technique == teacher.DirectPointing):
		return errors.New("pointing needs boxes")
	}
	return CheckLevel(size, variants, technique.Level())
}

// Package sudoku holds the rules of sudoku in every size and variant.
//
// One model serves them all. A [Layout] is a square of cells, the units that
// must each hold every digit once, and the cages that must reach their sums. A
// variant only adds units or cages, or takes some away, so code written over
// units and cages works for each. A [Puzzle] is a layout with given digits.
//
// Solving, generating, reading and printing puzzles live in the packages below
// this one.
package sudoku

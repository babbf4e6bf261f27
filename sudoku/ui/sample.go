package ui

import (
	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/ui/internal/board"
	"github.com/quartet/quartet/tui"
)

// The menu's picture is one 4x4 whose solution keeps the rules of every variant at once.
var (
	sampleSolution = sudoku.Grid{1, 2, 3, 4, 3, 4, 1, 2, 4, 3, 2, 1, 2, 1, 4, 3}
	sampleRegions  = []int{0, 0, 1, 1, 0, 2, 1, 3, 0, 2, 1, 3, 2, 2, 3, 3}
	sampleCages    = [][]sudoku.Cell{{0, 4}, {1, 2}, {3, 7, 11}, {5, 6}, {8, 12, 13}, {9, 10}, {14, 15}}
	sampleGivens   = []sudoku.Cell{0, 6, 9, 15}
	sampleEntries  = []sudoku.Cell{3, 4, 13}
)

// drawSample shows what a board with these variants looks like, in the middle of c.
func drawSample(c tui.Canvas, variants sudoku.Variants) {
	spec := sudoku.StandardSpec(4, variants)
	if variants.Has(sudoku.Jigsaw) {
		spec.Regions = sampleRegions
	}
	if variants.Has(sudoku.Killer) {
		for _, cells := range sampleCages {
			cage := sudoku.Cage{Cells: cells}
			for _, cell := range cells {
				cage.Sum += int(sampleSolution[cell])
			}
			spec.Cages = append(spec.Cages, cage)
		}
	}
	layout, err := sudoku.NewLayout(spec)
	if err != nil {
		return
	}
	looks := make([]board.Look, layout.CellCount())
	for _, cell := range sampleGivens {
		looks[cell] = board.Look{Digit: sampleSolution[cell], Style: givenStyle}
	}
	for _, cell := range sampleEntries {
		looks[cell] = board.Look{Digit: sampleSolution[cell], Style: entryStyle}
	}
	board.Thumbnail(c, layout, looks)
}

// givenLooks shows a puzzle as it starts.
func givenLooks(givens sudoku.Grid) []board.Look {
	looks := make([]board.Look, len(givens))
	for cell, digit := range givens {
		looks[cell] = board.Look{Digit: digit, Style: givenStyle}
	}
	return looks
}

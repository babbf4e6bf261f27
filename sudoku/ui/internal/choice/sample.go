package choice

import (
	"slices"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/ui/internal/board"
	"github.com/quartet/quartet/sudoku/ui/internal/job"
	"github.com/quartet/quartet/sudoku/ui/internal/names"
	"github.com/quartet/quartet/sudoku/ui/internal/role"
	"github.com/quartet/quartet/tui"
)

// The menu's picture is one 4x4 whose solution follows the rules of every variant at once.
var (
	sampleSolution = sudoku.Grid{1, 2, 3, 4, 3, 4, 1, 2, 4, 3, 2, 1, 2, 1, 4, 3}
	sampleRegions  = []int{0, 0, 1, 1, 0, 2, 1, 3, 0, 2, 1, 3, 2, 2, 3, 3}
	sampleCages    = [][]sudoku.Cell{{0, 4}, {1, 2}, {3, 7, 11}, {5, 6}, {8, 12, 13}, {9, 10}, {14, 15}}
	sampleGivens   = []sudoku.Cell{0, 6, 9, 15}
	sampleEntries  = []sudoku.Cell{3, 4, 13}
)

// DrawBoard shows a small board with these variants, in the middle of c.
func DrawBoard(c tui.Canvas, variants sudoku.Variants) {
	spec := sudoku.StandardSpec(4, variants&^variants.Rules())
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
	first := variants.Rules() & -variants.Rules() // the pictures of several would lie on each other
	spec.Rules = sampleRules[first]
	layout, err := sudoku.NewLayout(spec)
	if err != nil {
		return
	}
	looks := make([]board.Look, layout.CellCount())
	givens, entries := sampleGivens, sampleEntries
	if first != 0 {
		givens, entries = nil, nil
	}
	for _, rule := range layout.Rules() {
		entries = slices.Concat(entries, rule.Cells, rule.Others)
		if len(rule.Cells) == 0 { // it has no shape, so the picture marks the cells that it ties to one
			const centre = 5
			givens = []sudoku.Cell{centre}
			for _, cell := range rule.Reach(centre) {
				looks[cell] = board.Look{Outline: role.Rule, InRule: true}
			}
		}
	}
	for _, cell := range givens {
		looks[cell] = board.Look{Digit: sampleSolution[cell], Style: board.GivenStyle}
	}
	for _, cell := range entries {
		looks[cell] = board.Look{Digit: sampleSolution[cell], Style: board.EntryStyle}
	}
	board.Thumbnail(c, layout, looks)
}

//lang:messages
var variantRules = map[sudoku.Variants]string{
	0:               "Bold digits are given. The rest follow by reasoning, with no need to guess.",
	sudoku.Diagonal: "Both long diagonals hold each digit once too.",
	sudoku.Boxless:  "No boxes, but both long diagonals hold each digit once.",
	sudoku.Jigsaw:   "Irregular regions take the place of the boxes.",
	sudoku.Killer:   "A cage's digits differ, and add up to the sum at its corner.",
	sudoku.Colour:   "The cells of one colour and sign hold each digit once too.",
}

// drawSample shows a small board with these variants, and says beneath it what is special about them.
func drawSample(c tui.Canvas, variants sudoku.Variants) {
	const captionHeight, leastWithClues = 4, 11
	height := (c.Height()-captionHeight)/4*4 + 1
	area := c.Sub(0, 0, c.Width(), height).Middle(height*3, height)
	if variants&(sudoku.Sandwich|sudoku.LittleKiller) != 0 { // their clues stand outside the frame
		height = max(height, leastWithClues)
		area = c.Sub(0, 0, c.Width(), height)
	}
	DrawBoard(area, variants)
	// Of several variants only cages are explained, because [Rule] names the others.
	text := tui.Say(variantRules[variants])
	if sentences := variants.Sentences(); text == "" && len(sentences) == 1 {
		text = names.Say(sentences[0])
	}
	if list := tui.UpperFirst(tui.Listed(names.EachVariant(variants))); text == "" && variants.Has(sudoku.Killer) {
		text = tui.Say("%s together. %s", list, tui.Say(variantRules[sudoku.Killer]))
	} else if text == "" {
		text = tui.Say("%s together.", list)
	}
	for y, line := range tui.WrapAtMost(text, c.Width(), c.Height()-height) {
		c.Centre(height+y, tui.Muted.Of(line))
	}
}

// unitRules has the main rule of a board, by its variants other than killer and those of extra rules.
//
//lang:messages
var unitRules = map[sudoku.Variants]string{
	0:                                "Fill every row, column and box with 1 to %s, once each.",
	sudoku.Diagonal:                  "Fill every row, column, box and diagonal with 1 to %s, once each.",
	sudoku.Colour:                    "Fill every row, column, box and colour with 1 to %s, once each.",
	sudoku.Diagonal | sudoku.Colour:  "Fill every row, column, box, diagonal and colour with 1 to %s, once each.",
	sudoku.Boxless:                   "Fill every row, column and diagonal with 1 to %s, once each.",
	sudoku.Boxless | sudoku.Diagonal: "Fill every row, column and diagonal with 1 to %s, once each.",
	sudoku.Jigsaw:                    "Fill every row, column and region with 1 to %s, once each.",
	sudoku.Jigsaw | sudoku.Diagonal:  "Fill every row, column, region and diagonal with 1 to %s, once each.",
}

// Rule gives the main rule of a board in one line.
func Rule(order job.Order) string {
	return tui.Say(unitRules[order.Variants&^sudoku.Killer&^order.Variants.Rules()], sudoku.Digit(order.Size).String())
}

package phrase

import (
	"slices"
	"strings"

	"github.com/quartet/quartet/sudoku"
)

// Removals is like "1 and 3 from r1c2; 3 from r4c2 and r5c2". Cells that lose the same digits are put together.
func (l Language) Removals(layout *sudoku.Layout, removes []sudoku.Candidate) string {
	var lost [sudoku.MaxCells]sudoku.Digits
	for _, c := range removes {
		lost[c.Cell] = lost[c.Cell].With(c.Digit)
	}
	var (
		sets  []sudoku.Digits
		cells [][]string // the names of those that lose each set
	)
	for cell, digits := range lost[:layout.CellCount()] {
		if digits == 0 {
			continue
		}
		if !slices.Contains(sets, digits) {
			sets, cells = append(sets, digits), append(cells, nil)
		}
		i := slices.Index(sets, digits)
		cells[i] = append(cells[i], layout.CellName(sudoku.Cell(cell)))
	}
	parts := make([]string, len(sets))
	for i, digits := range sets {
		parts[i] = l.Say("%s from %s", l.And(strings.Split(digits.String(), "")), l.And(cells[i]))
	}
	return strings.Join(parts, "; ")
}

package generate

import (
	"math/rand/v2"
	"slices"

	"github.com/quartet/quartet/sudoku"
)

// warp turns the boxes of a solved board into irregular regions, and reports
// whether most have lost their shape. Two regions trade cells of the same digit,
// so each keeps one of every digit. No search is needed, which is what makes
// the largest jigsaws quick.
func warp(layout *sudoku.Layout, regions []int, solution sudoku.Grid, random *rand.Rand) bool {
	const tradesPerCell = 12
	size, boxes := layout.Size(), slices.Clone(regions)
	neighbours := make([][]sudoku.Cell, len(regions))
	var holder [sudoku.MaxSize][sudoku.MaxSize + 1]sudoku.Cell // of each digit, in each region
	for cell := range sudoku.Cell(len(regions)) {
		neighbours[cell], holder[regions[cell]][solution[cell]] = layout.Neighbours(cell), cell
	}
	for range tradesPerCell * len(regions) {
		a := sudoku.Cell(random.IntN(len(regions)))
		ours, theirs := regions[a], regions[neighbours[a][random.IntN(len(neighbours[a]))]]
		digit := solution[a]
		b := holder[theirs][digit]
		if ours == theirs || !slices.ContainsFunc(neighbours[b], func(c sudoku.Cell) bool { return regions[c] == ours }) {
			continue
		}
		regions[a], regions[b] = theirs, ours
		if reach(neighbours, regions, a) == size && reach(neighbours, regions, b) == size {
			holder[theirs][digit], holder[ours][digit] = a, b
		} else {
			regions[a], regions[b] = ours, theirs
		}
	}
	var changed sudoku.Digits
	for cell, region := range regions {
		if region != boxes[cell] {
			changed |= 1 << region
		}
	}
	return changed.Count() >= size-size/4
}

// reach counts the cells that are joined to start within its region.
func reach(neighbours [][]sudoku.Cell, regions []int, start sudoku.Cell) int {
	reached := append(make([]sudoku.Cell, 0, sudoku.MaxSize), start)
	for i := 0; i < len(reached); i++ {
		for _, next := range neighbours[reached[i]] {
			if regions[next] == regions[start] && !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	return len(reached)
}

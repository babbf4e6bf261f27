package generate

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/quartet/quartet/sudoku"
)

// warping is a solved board whose boxes are on their way to being irregular regions.
// Every move keeps it solved, so no search is needed, which makes the largest jigsaws quick.
type warping struct {
	layout     *sudoku.Layout
	regions    []int
	solution   sudoku.Grid
	neighbours [][]sudoku.Cell
	holder     [sudoku.MaxSize][sudoku.MaxSize + 1]sudoku.Cell // of each digit, in each region
}

// warp changes the regions of a standard layout, and its solution to suit, and reports whether they are irregular enough.
func warp(layout *sudoku.Layout, regions []int, solution sudoku.Grid, random *rand.Rand) bool {
	const fewestRounds, mostRounds, tradesPerSwap = 2, 8, 6
	w := warping{layout: layout, regions: regions, solution: solution}
	for cell := range sudoku.Cell(len(regions)) {
		w.neighbours, w.holder[regions[cell]][solution[cell]] = append(w.neighbours, layout.Neighbours(cell)), cell
	}
	anyCell := func() sudoku.Cell { return sudoku.Cell(random.IntN(len(regions))) }
	for round := 1; round <= mostRounds; round++ {
		for range regions {
			for range tradesPerSwap {
				cell := anyCell()
				w.trade(cell, regions[w.neighbours[cell][random.IntN(len(w.neighbours[cell]))]])
			}
			w.swap(anyCell(), solution[anyCell()])
		}
		if round >= fewestRounds && w.rectangles() <= 1+layout.Size()/12 {
			return true
		}
	}
	return false
}

// trade gives a cell to another region in return for its cell of the same digit, if both stay in one piece.
func (w *warping) trade(a sudoku.Cell, theirs int) {
	ours, digit, size := w.regions[a], w.solution[a], w.layout.Size()
	b := w.holder[theirs][digit]
	if ours == theirs || !slices.ContainsFunc(w.neighbours[b], func(c sudoku.Cell) bool { return w.regions[c] == ours }) {
		return
	}
	w.regions[a], w.regions[b] = theirs, ours
	if w.reach(a) == size && w.reach(b) == size {
		w.holder[theirs][digit], w.holder[ours][digit] = a, b
	} else {
		w.regions[a], w.regions[b] = ours, theirs
	}
}

// swap puts another digit in a cell, and exchanges the two digits wherever else
// that makes it necessary. One solution allows few trades, and this opens new ones.
func (w *warping) swap(start sudoku.Cell, other sudoku.Digit) {
	both := w.solution[start] + other
	chain := append(make([]sudoku.Cell, 0, 2*sudoku.MaxSize), start)
	for i := 0; i < len(chain); i++ {
		cell := chain[i]
		for region := range w.layout.Size() {
			if rival := w.holder[region][both-w.solution[cell]]; w.share(cell, rival) && !slices.Contains(chain, rival) {
				chain = append(chain, rival)
			}
		}
	}
	for _, cell := range chain {
		w.solution[cell] = both - w.solution[cell]
		w.holder[w.regions[cell]][w.solution[cell]] = cell
	}
}

// share reports whether two cells lie in one region, line or diagonal.
func (w *warping) share(a, b sudoku.Cell) bool {
	if w.regions[a] == w.regions[b] {
		return true
	}
	return w.layout.Sees(a, b) && slices.ContainsFunc(w.layout.UnitsOf(a), func(unit int) bool {
		return w.layout.Units()[unit].Kind != sudoku.BoxUnit && slices.Contains(w.layout.UnitsOf(b), unit)
	})
}

// reach counts the cells that are joined to start within its region.
func (w *warping) reach(start sudoku.Cell) int {
	reached := append(make([]sudoku.Cell, 0, sudoku.MaxSize), start)
	for i := 0; i < len(reached); i++ {
		for _, next := range w.neighbours[reached[i]] {
			if w.regions[next] == w.regions[start] && !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	return len(reached)
}

// rectangles counts the regions that are no more than a box or a line.
func (w *warping) rectangles() (count int) {
	size := w.layout.Size()
	for _, holders := range w.holder[:size] {
		var rows, columns uint16
		for _, cell := range holders[1 : size+1] {
			rows, columns = rows|1<<w.layout.RowOf(cell), columns|1<<w.layout.ColumnOf(cell)
		}
		if bits.OnesCount16(rows)*bits.OnesCount16(columns) == size {
			count++
		}
	}
	return count
}

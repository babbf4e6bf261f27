package generate

import (
	"math/rand/v2"
	"slices"

	"github.com/quartet/quartet/sudoku"
)

// cageSizes are what a cage's size is drawn from. Larger cages tell less.
func cageSizes(size int, level sudoku.Level) []int {
	switch {
	case level == sudoku.Easy || level == sudoku.Medium && size > 9:
		return []int{2, 2, 2, 3, 3}
	case level == sudoku.Extreme && size > 9:
		return []int{2, 2, 3, 3, 3, 4}
	case level == sudoku.Medium || size > 9:
		return []int{2, 2, 2, 2, 3, 3, 3, 4}
	case level == sudoku.Hard && size == 9:
		return []int{2, 2, 3, 3, 3, 4, 4, 5}
	case level == sudoku.Extreme || level == sudoku.Expert && size == 6:
		return []int{3, 3, 4, 5, 5, 6, 6}
	}
	return []int{3, 4, 4, 4, 5, 5}
}

// cageSizesForGoal gives very large cages if a board up to 9×9 must need a technique that is not about cages.
// With the usual sizes, some reasoning about sums nearly always comes first.
func (g *generator) cageSizesForGoal() []int {
	size := g.order.Size
	if g.goal.technique != nil && !g.goal.technique.NeedsCages() && size <= 9 {
		return []int{size * 2 / 3, size - 1, size - 1, size}
	}
	return cageSizes(size, g.order.Level)
}

// needsLinesAsCages reports whether an order is for the one board on which, in long searches, any cages
// but whole rows or columns told too much for the level.
func needsLinesAsCages(order Order) bool {
	return order.Size == 4 && order.Level == sudoku.Hard && order.Variants == sudoku.Diagonal|sudoku.Jigsaw|sudoku.Killer
}

// linesAsCages makes a cage of each row, or of each column.
func linesAsCages(layout *sudoku.Layout, random *rand.Rand) (cages []sudoku.Cage) {
	kind := []sudoku.UnitKind{sudoku.RowUnit, sudoku.ColumnUnit}[random.IntN(2)]
	for _, unit := range layout.Units() {
		if unit.Kind == kind {
			cages = append(cages, sudoku.Cage{Sum: layout.Digits().Sum(), Cells: slices.Clone(unit.Cells)})
		}
	}
	return cages
}

// cageBuilder covers a solved board with cages.
type cageBuilder struct {
	layout   *sudoku.Layout
	solution sudoku.Grid
	cages    []sudoku.Cage
	digits   []sudoku.Digits // of each cage
	cageOf   []int
}

// growCages covers a solved board with connected cages that repeat no digit.
func growCages(layout *sudoku.Layout, solution sudoku.Grid, sizes []int, random *rand.Rand) []sudoku.Cage {
	c := cageBuilder{layout: layout, solution: solution, cageOf: slices.Repeat([]int{sudoku.None}, len(solution))}
	// Going in reading order leaves fewer single cells than starting anywhere.
	for cell := range sudoku.Cell(len(solution)) {
		if c.cageOf[cell] != sudoku.None {
			continue
		}
		cage := len(c.cages)
		c.cages, c.digits = append(c.cages, sudoku.Cage{}), append(c.digits, 0)
		c.add(cage, cell)
		for range sizes[random.IntN(len(sizes))] - 1 {
			if border := c.border(cage); len(border) > 0 {
				c.add(cage, border[random.IntN(len(border))])
			}
		}
	}
	for cage := range c.cages {
		if len(c.cages[cage].Cells) == 1 {
			c.merge(cage)
		}
	}
	return slices.DeleteFunc(c.cages, func(cage sudoku.Cage) bool { return cage.Cells == nil })
}

func (c *cageBuilder) add(cage int, cell sudoku.Cell) {
	c.cages[cage].Cells = append(c.cages[cage].Cells, cell)
	c.cages[cage].Sum += int(c.solution[cell])
	c.digits[cage], c.cageOf[cell] = c.digits[cage].With(c.solution[cell]), cage
}

// border returns the free cells that a cage could take.
func (c *cageBuilder) border(cage int) (border []sudoku.Cell) {
	for _, cell := range c.cages[cage].Cells {
		for _, next := range c.layout.Neighbours(cell) {
			if c.cageOf[next] == sudoku.None && !c.digits[cage].Has(c.solution[next]) {
				border = append(border, next)
			}
		}
	}
	return border
}

// merge gives the cell of a cage of one, which would be no better than a given, to the smallest neighbour that can take it.
func (c *cageBuilder) merge(lone int) {
	cell, best := c.cages[lone].Cells[0], sudoku.None
	for _, next := range c.layout.Neighbours(cell) {
		cage := c.cageOf[next]
		if !c.digits[cage].Has(c.solution[cell]) && (best == sudoku.None || c.digits[cage].Count() < c.digits[best].Count()) {
			best = cage
		}
	}
	if best != sudoku.None {
		c.cages[lone] = sudoku.Cage{}
		c.add(best, cell)
	}
}

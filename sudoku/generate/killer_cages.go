package generate

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/quartet/quartet/sudoku"
)

// cageStyle limits the number of cages and their size. No cage has just one cell.
type cageStyle struct{ fewest, most, largest int }

// cellPair is two cells side by side.
type cellPair struct{ a, b sudoku.Cell }

// cageJoins are pairs of cells that share a cage. Each stands also for its mirror image about the
// centre, so the cages are symmetric. A cage is the cells that such pairs connect.
type cageJoins []cellPair

// cageCutter makes and changes the cages of a solved board.
type cageCutter struct {
	layout   *sudoku.Layout
	solution sudoku.Grid
	style    cageStyle
	random   *rand.Rand
}

func (c *cageCutter) mirror(cell sudoku.Cell) sudoku.Cell {
	return sudoku.Cell(len(c.solution)-1) - cell
}

// cageGroups is the cages that some joins make. Each cell leads to the one cell that stands for its cage.
type cageGroups struct {
	next   []sudoku.Cell
	digits []sudoku.Digits // of a cage, at the cell that stands for it
	count  int
}

func (g *cageGroups) root(cell sudoku.Cell) sudoku.Cell {
	for g.next[cell] != cell {
		cell = g.next[cell]
	}
	return cell
}

func (g *cageGroups) size(cell sudoku.Cell) int { return g.digits[g.root(cell)].Count() }

// join makes one cage of two, unless it would repeat a digit or be too large.
func (g *cageGroups) join(a, b sudoku.Cell, largest int) bool {
	if a, b = g.root(a), g.root(b); a == b {
		return true
	}
	if g.digits[a]&g.digits[b] != 0 || g.size(a)+g.size(b) > largest {
		return false
	}
	g.next[b], g.digits[a] = a, g.digits[a]|g.digits[b]
	g.count--
	return true
}

// group reports false if the joins make a cage that is not allowed.
func (c *cageCutter) group(joins cageJoins) (cageGroups, bool) {
	g := cageGroups{next: make([]sudoku.Cell, len(c.solution)), digits: make([]sudoku.Digits, len(c.solution)), count: len(c.solution)}
	for cell, digit := range c.solution {
		g.next[cell], g.digits[cell] = sudoku.Cell(cell), sudoku.DigitsOf(digit)
	}
	for _, pair := range joins {
		if !g.join(pair.a, pair.b, c.style.largest) || !g.join(c.mirror(pair.a), c.mirror(pair.b), c.style.largest) {
			return g, false
		}
	}
	return g, true
}

// extend joins a cell to a neighbour in another cage. It tries the small cages first.
func (c *cageCutter) extend(joins cageJoins, cell sudoku.Cell) (cageJoins, bool) {
	groups, _ := c.group(joins)
	neighbours := slices.Clone(c.layout.Neighbours(cell))
	c.random.Shuffle(len(neighbours), func(i, j int) { neighbours[i], neighbours[j] = neighbours[j], neighbours[i] })
	slices.SortStableFunc(neighbours, func(a, b sudoku.Cell) int { return min(groups.size(a), 2) - min(groups.size(b), 2) })
	for _, next := range neighbours {
		more := append(slices.Clip(joins), cellPair{cell, next})
		if after, ok := c.group(more); ok && after.count < groups.count {
			return more, true
		}
	}
	return joins, false
}

// joinLoneCells puts every cell that is alone into a cage, and returns the number of cages.
func (c *cageCutter) joinLoneCells(joins cageJoins) (_ cageJoins, count int, ok bool) {
	groups, _ := c.group(joins)
	for _, index := range c.random.Perm(len(c.solution)) {
		if cell := sudoku.Cell(index); groups.size(cell) == 1 {
			if joins, ok = c.extend(joins, cell); !ok {
				return nil, 0, false
			}
			groups, _ = c.group(joins)
		}
	}
	return joins, groups.count, true
}

// cut covers the board with cages.
func (c *cageCutter) cut() (cageJoins, bool) {
	joins, count, ok := c.joinLoneCells(nil)
	wanted := c.style.fewest + 1 + c.random.IntN(c.style.most-c.style.fewest)
	for tries := len(c.solution); ok && count > wanted && tries > 0; tries-- {
		joins, _ = c.extend(joins, sudoku.Cell(c.random.IntN(len(c.solution))))
		groups, _ := c.group(joins)
		count = groups.count
	}
	return joins, ok && count >= c.style.fewest && count <= c.style.most
}

// change moves a wall at one of some cells, or anywhere if none is listed.
func (c *cageCutter) change(joins cageJoins, near []sudoku.Cell) (cageJoins, bool) {
	const tries = 20
	before := c.cages(joins)
	for range tries {
		cell := sudoku.Cell(c.random.IntN(len(c.solution)))
		if len(near) > 0 {
			cell = near[c.random.IntN(len(near))]
		}
		changed, count, ok := c.joinLoneCells(c.disturb(joins, cell))
		if ok && count >= c.style.fewest && count <= c.style.most && !slices.EqualFunc(before, c.cages(changed), sameCells) {
			return changed, true
		}
	}
	return nil, false
}

// weaken tries a few changes anywhere, and returns the one whose cages tell the least.
func (c *cageCutter) weaken(joins cageJoins) (cageJoins, bool) {
	const tries = 4
	var weakest cageJoins
	least := math.MaxInt
	for range tries {
		if changed, found := c.change(joins, nil); found {
			if strength := c.strength(changed); strength < least {
				weakest, least = changed, strength
			}
		}
	}
	return weakest, weakest != nil
}

// strength estimates how much some cages tell. Each counts, and one whose sum has few combinations counts most.
func (c *cageCutter) strength(joins cageJoins) (total int) {
	const anyCage, oneCombination = 4, 12
	for _, cage := range c.cages(joins) {
		total += anyCage + oneCombination/len(c.layout.Combinations(len(cage.Cells), cage.Sum))
	}
	return total
}

func sameCells(a, b sudoku.Cage) bool { return slices.Equal(a.Cells, b.Cells) }

// disturb takes a cell out of its cage, or now and then joins its cage to another.
func (c *cageCutter) disturb(joins cageJoins, cell sudoku.Cell) cageJoins {
	if c.random.IntN(4) == 0 {
		joins, _ = c.extend(joins, cell)
		return joins
	}
	return slices.DeleteFunc(slices.Clone(joins), func(pair cellPair) bool {
		return pair.a == cell || pair.b == cell || pair.a == c.mirror(cell) || pair.b == c.mirror(cell)
	})
}

// cages returns those that some joins make, in reading order.
func (c *cageCutter) cages(joins cageJoins) []sudoku.Cage {
	groups, _ := c.group(joins)
	cages := make([]sudoku.Cage, 0, groups.count)
	cageOf := make([]*sudoku.Cage, len(c.solution)) // at the cell that stands for it
	for cell := range sudoku.Cell(len(c.solution)) {
		root := groups.root(cell)
		if cageOf[root] == nil {
			cages = append(cages, sudoku.Cage{Sum: groups.digits[root].Sum(), Cells: make([]sudoku.Cell, 0, groups.size(root))})
			cageOf[root] = &cages[len(cages)-1]
		}
		cageOf[root].Cells = append(cageOf[root].Cells, cell)
	}
	return cages
}

package generate

import (
	"math/rand/v2"
	"slices"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/teacher"
)

// pattern is the setting for a technique that hardly ever comes by chance, and is
// planted before any digging. The zero value plants nothing.
type pattern struct {
	// room stays empty, or a smaller pattern would do the same work.
	room []sudoku.Cell
	// props stay given, and rule out the candidates that would spoil it.
	props []sudoku.Cell
}

func (p pattern) settles(cell sudoku.Cell) bool {
	return slices.Contains(p.room, cell) || slices.Contains(p.props, cell)
}

// emptyIn counts the cells of the room that a position has not filled.
func (p pattern) emptyIn(position *teacher.Position) (count int) {
	for _, cell := range p.room {
		if position.Candidates(cell) != 0 {
			count++
		}
	}
	return count
}

func (p pattern) standsIn(position *teacher.Position) bool { return p.emptyIn(position) == len(p.room) }

// planter plants patterns in a solved board.
type planter struct {
	layout   *sudoku.Layout
	solution sudoku.Grid
	random   *rand.Rand
}

// plant returns the pattern with the fewest props out of several, as every prop makes the puzzle easier.
func (p planter) plant(technique teacher.Technique) (best pattern) {
	const tries = 60
	for range tries {
		if next := p.sketch(technique); next.room != nil && (best.room == nil || len(next.props) < len(best.props)) {
			best = next
		}
	}
	return best
}

func (p planter) sketch(technique teacher.Technique) pattern {
	switch technique {
	case teacher.HiddenTriple:
		return p.hiddenSubset(3, 7)
	case teacher.NakedQuad:
		return p.hiddenSubset(4, 8)
	case teacher.HiddenQuad:
		return p.hiddenSubset(4, 9)
	case teacher.Jellyfish:
		return p.fish(4)
	case teacher.Nishio:
		return pattern{room: p.places()}
	}
	return pattern{}
}

// hiddenSubset leaves some cells of a unit empty, and shuts the digits of the first few out of the others.
func (p planter) hiddenSubset(size, open int) pattern {
	units := p.layout.Units()
	cells := slices.Clone(units[p.random.IntN(len(units))].Cells)
	p.random.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	var spoilers []sudoku.Candidate
	for _, own := range cells[:size] {
		for _, other := range cells[size:open] {
			spoilers = append(spoilers, sudoku.Candidate{Cell: other, Digit: p.solution[own]})
		}
	}
	return p.prop(cells[:open], cells[open:], spoilers)
}

// places returns the cells of some digit, in any order.
func (p planter) places() (cells []sudoku.Cell) {
	digit := sudoku.Digit(1 + p.random.IntN(p.layout.Size()))
	for cell, d := range p.solution {
		if d == digit {
			cells = append(cells, sudoku.Cell(cell))
		}
	}
	p.random.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	return cells
}

// fish leaves twice as many of a digit's cells empty as the fish has rows, and shuts
// the digit out of where the rows of one half cross the columns of the other.
func (p planter) fish(size int) pattern {
	cells := p.places()
	var spoilers []sudoku.Candidate
	for _, own := range cells[:size] {
		for _, other := range cells[size : 2*size] {
			crossing := p.layout.CellAt(p.layout.RowOf(own), p.layout.ColumnOf(other))
			spoilers = append(spoilers, sudoku.Candidate{Cell: crossing, Digit: p.solution[own]})
		}
	}
	return p.prop(cells[:2*size], cells[2*size:], spoilers)
}

// prop adds to some givens until they rule out every spoiler, each time taking the one that rules out most.
func (p planter) prop(room, props []sudoku.Cell, spoilers []sudoku.Candidate) pattern {
	rulesOut := func(given sudoku.Cell, c sudoku.Candidate) bool {
		return given == c.Cell || p.solution[given] == c.Digit && p.layout.Sees(given, c.Cell)
	}
	for done := 0; ; done = len(props) - 1 {
		for _, given := range props[done:] {
			spoilers = slices.DeleteFunc(spoilers, func(c sudoku.Candidate) bool { return rulesOut(given, c) })
		}
		if len(spoilers) == 0 {
			return pattern{room, props}
		}
		var ruled [sudoku.MaxCells]int
		for _, c := range spoilers {
			ruled[c.Cell]++
			for _, peer := range p.layout.Peers(c.Cell) {
				if p.solution[peer] == c.Digit {
					ruled[peer]++
				}
			}
		}
		for _, cell := range room {
			ruled[cell] = 0
		}
		most := slices.Max(ruled[:len(p.solution)])
		if most == 0 {
			return pattern{}
		}
		props = append(props, sudoku.Cell(slices.Index(ruled[:], most)))
	}
}

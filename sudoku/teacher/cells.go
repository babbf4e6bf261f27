package teacher

import (
	"iter"
	"math/bits"

	"github.com/quartet/quartet/sudoku"
)

// cellSet has a bit for every cell of the largest board. The words are fields,
// because the compiler keeps a struct in registers, and an array in memory.
type cellSet struct{ a, b, c, d uint64 }

const wordBits = 64

// only returns the set of one cell. A shift past the end of a word gives zero.
func only(cell sudoku.Cell) cellSet {
	bit := uint(cell)
	return cellSet{1 << bit, 1 << (bit - wordBits), 1 << (bit - 2*wordBits), 1 << (bit - 3*wordBits)}
}

func setOf(cells ...sudoku.Cell) (set cellSet) {
	for _, cell := range cells {
		set.add(cell)
	}
	return set
}

func (s cellSet) and(t cellSet) cellSet { return cellSet{s.a & t.a, s.b & t.b, s.c & t.c, s.d & t.d} }
func (s cellSet) or(t cellSet) cellSet  { return cellSet{s.a | t.a, s.b | t.b, s.c | t.c, s.d | t.d} }
func (s cellSet) without(t cellSet) cellSet {
	return cellSet{s.a &^ t.a, s.b &^ t.b, s.c &^ t.c, s.d &^ t.d}
}

func (s cellSet) empty() bool               { return s.a|s.b|s.c|s.d == 0 }
func (s cellSet) within(t cellSet) bool     { return s.without(t).empty() }
func (s cellSet) touches(t cellSet) bool    { return !s.and(t).empty() }
func (s cellSet) has(cell sudoku.Cell) bool { return s.touches(only(cell)) }

func (s *cellSet) add(cell sudoku.Cell)  { *s = s.or(only(cell)) }
func (s *cellSet) drop(cell sudoku.Cell) { *s = s.without(only(cell)) }

func (s cellSet) count() int {
	return bits.OnesCount64(s.a) + bits.OnesCount64(s.b) + bits.OnesCount64(s.c) + bits.OnesCount64(s.d)
}

// all yields the cells in reading order.
func (s cellSet) all() iter.Seq[sudoku.Cell] {
	return func(yield func(sudoku.Cell) bool) {
		for base, rest := 0, s; !rest.empty(); base, rest = base+wordBits, (cellSet{rest.b, rest.c, rest.d, 0}) {
			for word := rest.a; word != 0; word &= word - 1 {
				if !yield(sudoku.Cell(base + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// first returns the first cell of a set that is not empty.
func (s cellSet) first() sudoku.Cell {
	for cell := range s.all() {
		return cell
	}
	return 0
}

func (s cellSet) list() []sudoku.Cell {
	cells := make([]sudoku.Cell, 0, s.count())
	for cell := range s.all() {
		cells = append(cells, cell)
	}
	return cells
}

// holding pairs each of the cells with a digit.
func (s cellSet) holding(digit sudoku.Digit) []sudoku.Candidate {
	if s.empty() {
		return nil
	}
	candidates := make([]sudoku.Candidate, 0, s.count())
	for cell := range s.all() {
		candidates = append(candidates, sudoku.Candidate{Cell: cell, Digit: digit})
	}
	return candidates
}

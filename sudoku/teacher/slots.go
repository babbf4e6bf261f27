package teacher

import (
	"iter"
	"math/bits"

	"github.com/quartet/quartet/sudoku"
)

// slots is a set of places in a list of at most sixteen: the cells of a unit,
// the digits, or the rows.
type slots uint16

func (s slots) count() int { return bits.OnesCount16(uint16(s)) }

func (s slots) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(bits.TrailingZeros16(uint16(rest))) {
				return
			}
		}
	}
}

// options says, for each item of one list, which items of another it can be paired with.
type options [sudoku.MaxSize]slots

// confined visits every choice of count items whose options together number
// exactly room. With room equal to count those options are used up, which is
// the one idea behind naked subsets, hidden subsets and fish.
func (o *options) confined(count, room int, visit func(chosen, covered slots)) {
	var eligible slots
	for i, option := range o {
		if n := option.count(); n >= 2 && n <= room {
			eligible |= 1 << i
		}
	}
	o.extend(eligible, 0, 0, count, room, visit)
}

func (o *options) extend(rest, chosen, covered slots, missing, room int, visit func(chosen, covered slots)) {
	if missing == 0 {
		if covered.count() == room {
			visit(chosen, covered)
		}
		return
	}
	for rest.count() >= missing {
		i := bits.TrailingZeros16(uint16(rest))
		rest &= rest - 1
		if wider := covered | o[i]; wider.count() <= room {
			o.extend(rest, chosen|1<<i, wider, missing-1, room, visit)
		}
	}
}

// digitsByCell gives the candidates of each cell of a unit.
func (p *Position) digitsByCell(u *unit) (digits options) {
	for i, cell := range u.Cells {
		digits[i] = slots(p.candidates[cell])
	}
	return digits
}

// cellsByDigit gives the places of each digit in a unit.
func (p *Position) cellsByDigit(u *unit) (cells options) {
	for i, cell := range u.Cells {
		for digit := range slots(p.candidates[cell]).all() {
			cells[digit] |= 1 << i
		}
	}
	return cells
}

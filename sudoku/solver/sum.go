package solver

import (
	"math/bits"

	"github.com/quartet/quartet/sudoku"
)

// sum is the rule that some cells, less some others, make a total.
type sum struct {
	cells []cell
	added int // how many of cells are added; the rest are subtracted
	total int
	// distinct is set for a cage, and whatever acts like one: every cell is
	// added, and they all see each other.
	distinct bool
	watching []cell // the cells that see all of a distinct sum
}

func (s *search) applySum(rule *sum) bool {
	if rule.distinct {
		return s.applyCage(rule)
	}
	return s.applyBalance(rule)
}

// applyCage keeps the digits of the combinations that the cells can still make.
func (s *search) applyCage(rule *sum) bool {
	var buffer [sudoku.MaxSize]cell
	var union sudoku.Digits
	open, rest := buffer[:0], rule.total
	for _, c := range rule.cells {
		if digits := s.candidates[c]; isSingle(digits) {
			rest -= int(digits.Last())
		} else {
			open, union = append(open, c), union|digits
		}
	}
	if len(open) == 0 {
		return rest == 0
	}
	var supported [sudoku.MaxSize]sudoku.Digits
	required, possible := union, false
	for _, set := range s.rules.layout.Combinations(len(open), rest) {
		if set&^union == 0 && s.support(open, set, &supported) {
			required, possible = required&set, true
		}
	}
	for i, c := range open {
		if !possible || !s.keep(c, supported[i]) {
			return false
		}
	}
	return required == 0 || s.removeFrom(rule.watching, required)
}

// support adds to supported what each cell can hold if the cells take this set
// of digits. It reports false if one round of singles shows that they cannot.
func (s *search) support(cells []cell, set sudoku.Digits, supported *[sudoku.MaxSize]sudoku.Digits) bool {
	var once, twice, taken sudoku.Digits
	for _, c := range cells {
		digits := s.candidates[c] & set
		if digits == 0 || ifSingle(digits)&taken != 0 {
			return false
		}
		once, twice, taken = once|digits, twice|once&digits, taken|ifSingle(digits)
	}
	if once != set {
		return false
	}
	for i, c := range cells {
		digits := s.candidates[c] & set
		if hidden := digits &^ twice; hidden != 0 {
			digits = hidden
		} else if !isSingle(digits) {
			digits &^= taken
		}
		supported[i] |= digits
	}
	return true
}

// mirror turns each digit d into MaxSize+1-d, which makes subtracting it an addition.
func mirror(digits sudoku.Digits) sudoku.Digits { return sudoku.Digits(bits.Reverse16(uint16(digits))) }

// applyBalance keeps each cell within what the least and most of the others
// allow, and matches the last two open cells exactly.
func (s *search) applyBalance(rule *sum) bool {
	var terms [maxDerivedCells]sudoku.Digits
	var open [maxDerivedCells]int
	total := rule.total + (len(rule.cells)-rule.added)*(sudoku.MaxSize+1)
	spare, excess, opened := total, -total, 0
	for i, c := range rule.cells {
		term := rule.term(i, s.candidates[c])
		spare -= int(term.First())
		excess += int(term.Last())
		if terms[i] = term; !isSingle(term) {
			open[opened] = i
			opened++
		}
	}
	if spare < 0 || excess < 0 {
		return false
	}
	for place, i := range open[:opened] {
		least, most := int(terms[i].Last())-excess, int(terms[i].First())+spare
		allowed := sudoku.AllDigits(min(most, sudoku.MaxSize)) &^ sudoku.AllDigits(max(least-1, 0))
		if opened == 2 {
			other := terms[open[1-place]]
			allowed = partners(other, most+int(other.First()))
		}
		if !s.keep(rule.cells[i], rule.term(i, allowed)) {
			return false
		}
	}
	return true
}

// term turns the digits of the rule's i-th cell into what they add, or back.
func (rule *sum) term(i int, digits sudoku.Digits) sudoku.Digits {
	if i < rule.added {
		return digits
	}
	return mirror(digits)
}

// partners returns the digits that make total with one of digits.
func partners(digits sudoku.Digits, total int) sudoku.Digits {
	return sudoku.Digits(uint64(mirror(digits)) << total >> (sudoku.MaxSize + 1))
}

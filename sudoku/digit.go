package sudoku

import (
	"iter"
	"math/bits"
	"strings"
	"unicode"
)

// MaxSize is the side of the largest board, and so the largest digit.
const MaxSize = 16

// Digit is what a cell holds: 1 up to the size of the board, or Empty.
type Digit uint8

// Empty is the Digit of a cell that holds nothing.
const Empty Digit = 0

// symbols gives each digit its character.
const symbols = ".123456789ABCDEFG"

// ParseDigit returns the digit written as 1 to 9 or, in either case, A to G.
func ParseDigit(symbol rune) (Digit, bool) {
	place := strings.IndexRune(symbols, unicode.ToUpper(symbol))
	return Digit(max(place, 0)), place > 0
}

// Symbol returns the character of d: 1 to 9, A to G, or a dot for Empty.
func (d Digit) Symbol() byte {
	if d > MaxSize {
		return '?'
	}
	return symbols[d]
}

// String returns the digit's Symbol.
func (d Digit) String() string { return string(rune(d.Symbol())) }

// Digits is a set of digits. Bit 0 stands for the digit 1, and so on up, so
// the operators |, & and &^ give union, intersection and difference.
type Digits uint16

// AllDigits returns the digits of a board of the given size.
func AllDigits(size int) Digits { return Digits(1<<size - 1) }

// DigitsOf returns the set of the digits listed. Empty adds nothing.
func DigitsOf(digits ...Digit) Digits {
	var set Digits
	for _, d := range digits {
		set = set.With(d)
	}
	return set
}

// only returns the set that holds just d, or the empty set for Empty.
func only(d Digit) Digits { return Digits(uint32(1) << d >> 1) }

// Has reports whether d is in the set.
func (s Digits) Has(d Digit) bool { return s&only(d) != 0 }

// With returns the set with d added.
func (s Digits) With(d Digit) Digits { return s | only(d) }

// Without returns the set with d removed.
func (s Digits) Without(d Digit) Digits { return s &^ only(d) }

// Count returns how many digits the set holds.
func (s Digits) Count() int { return bits.OnesCount16(uint16(s)) }

// First returns the smallest digit of the set, or Empty if it has none.
func (s Digits) First() Digit {
	if s == 0 {
		return Empty
	}
	return Digit(bits.TrailingZeros16(uint16(s)) + 1)
}

// Last returns the largest digit of the set, or Empty if it has none.
func (s Digits) Last() Digit { return Digit(bits.Len16(uint16(s))) }

// All yields the digits of the set, smallest first.
func (s Digits) All() iter.Seq[Digit] {
	return func(yield func(Digit) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest.First()) {
				return
			}
		}
	}
}

// Sum adds up the digits of the set.
func (s Digits) Sum() int {
	sum := 0
	for d := range s.All() {
		sum += int(d)
	}
	return sum
}

// String lists the digits with nothing between them, as in "149".
func (s Digits) String() string {
	var text []byte
	for d := range s.All() {
		text = append(text, d.Symbol())
	}
	return string(text)
}

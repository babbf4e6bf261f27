package solver

import "math/bits"

// bitSet holds numbers below 256: the cells of a board, or its rules.
type bitSet [4]uint64

func (b *bitSet) add(n int) { b[n>>6&3] |= 1 << (n & 63) }

func (b *bitSet) remove(n int) { b[n>>6&3] &^= 1 << (n & 63) }

func (b *bitSet) isEmpty() bool { return b[0]|b[1]|b[2]|b[3] == 0 }

func (b *bitSet) addAll(other *bitSet) {
	b[0] |= other[0]
	b[1] |= other[1]
	b[2] |= other[2]
	b[3] |= other[3]
}

// take removes and returns the smallest number of the set.
func (b *bitSet) take() (n int, ok bool) {
	for i := range b {
		if word := b[i]; word != 0 {
			b[i] &= word - 1
			return i*64 + bits.TrailingZeros64(word), true
		}
	}
	return 0, false
}

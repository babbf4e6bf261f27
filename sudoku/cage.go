package sudoku

import (
	"slices"
	"sync"
)

// Cage is a group of cells whose digits all differ and add up to Sum.
type Cage struct {
	Sum   int
	Cells []Cell
}

// maxSum is the sum of every digit of the largest board.
const maxSum = MaxSize * (MaxSize + 1) / 2

// Combinations returns every set of count different digits of this board that
// adds up to sum. The result is shared: do not change it.
func (l *Layout) Combinations(count, sum int) []Digits {
	if count < 0 || count > l.size || sum < 0 || sum > maxSum {
		return nil
	}
	sets := combinations()[count][sum]
	// Sets are in numeric order, so those within this board's digits come first.
	end, found := slices.BinarySearch(sets, l.Digits())
	if found {
		end++
	}
	return sets[:end:end]
}

// combinations sorts every set of digits by its count and its sum.
var combinations = sync.OnceValue(func() *[MaxSize + 1][maxSum + 1][]Digits {
	table := new([MaxSize + 1][maxSum + 1][]Digits)
	for pattern := range 1 << MaxSize {
		set := Digits(pattern)
		sets := &table[set.Count()][set.Sum()]
		*sets = append(*sets, set)
	}
	return table
})

// sumRange returns the least and the most that count different digits add up to.
func sumRange(size, count int) (least, most int) {
	least = count * (count + 1) / 2
	return least, count*(size+1) - least
}

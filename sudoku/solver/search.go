package solver

import (
	"math/rand/v2"

	"github.com/quartet/quartet/sudoku"
)

// search is the general solver. It guesses a digit, propagates, and on coming
// back removes that digit instead. It guesses in the cells that have few
// candidates and have lately been in many conflicts, which keeps it at the
// hard part of the puzzle.
type search struct {
	rules *rules
	cells int
	all   sudoku.Digits
	tally *tally

	candidates candidates
	saved      []sudoku.Digits // a copy of the candidates for each open guess
	singles    []cell          // placed, but not yet removed from their peers
	pending    ruleSet

	conflicts [sudoku.MaxCells]float32
	bump      float32 // what a conflict adds; it grows, so that old ones fade

	random *rand.Rand // picks the digit to guess; nil takes the smallest
}

const (
	bumpGrowth = 1.001
	bumpLimit  = 1e20
)

func (s *search) solve(puzzle sudoku.Puzzle, t *tally) {
	s.prepare(puzzle.Layout, t, nil)
	if s.load(puzzle.Givens) {
		s.explore()
	}
}

// fill looks for one random solution. An unlucky early guess can cost a search
// for ever, so it starts again and again, with a little more patience each time.
func (s *search) fill(puzzle sudoku.Puzzle, t *tally, random *rand.Rand) {
	s.prepare(puzzle.Layout, t, random)
	t.wanted = 1
	for c := range s.cells {
		s.conflicts[c] += random.Float32() / 8
	}
	maxNodes := t.maxNodes
	for patience := 2 * s.cells; ; patience += patience / 8 {
		t.gaveUp, t.maxNodes = false, min(maxNodes, t.nodes+patience)
		if s.load(puzzle.Givens) {
			s.explore()
		}
		if !t.gaveUp || t.nodes >= maxNodes || t.isCancelled() {
			return
		}
	}
}

func (s *search) prepare(layout *sudoku.Layout, t *tally, random *rand.Rand) {
	if s.rules == nil || s.rules.layout != layout {
		s.rules = newRules(layout)
	}
	s.cells, s.all, s.tally, s.random = layout.CellCount(), layout.Digits(), t, random
	s.bump = 1
	for c := range s.cells {
		s.conflicts[c] = 1
	}
}

// load sets up the givens, and reports false if there is plainly no solution.
func (s *search) load(givens sudoku.Grid) bool {
	s.saved, s.singles, s.pending = s.saved[:0], s.singles[:0], ruleSet{}
	for c, given := range givens {
		digits := s.rules.initial[c]
		if given != sudoku.Empty {
			digits &= sudoku.DigitsOf(given)
		}
		if !s.narrow(cell(c), digits) {
			return false
		}
	}
	return !s.rules.impossible
}

// explore tallies the solutions of the current candidates, and spoils them.
func (s *search) explore() {
	for s.propagate() {
		c, open := s.chooseCell()
		if !open {
			s.record()
			return
		}
		if !s.tally.mayGuess() {
			return
		}
		digit := s.chooseDigit(c)
		depth, nodes := len(s.saved), s.tally.nodes
		s.saved = append(s.saved, s.candidates[:s.cells]...)
		s.narrow(c, digit)
		s.explore()
		if s.tally.finished() {
			return
		}
		if s.tally.nodes == nodes {
			// A guess that was settled at once is worth making again elsewhere.
			s.conflicts[c] += 2 * s.bump
		}
		copy(s.candidates[:], s.saved[depth:])
		s.saved = s.saved[:depth]
		s.narrow(c, s.candidates[c]&^digit)
	}
	s.fade()
}

func (s *search) fade() {
	if s.bump *= bumpGrowth; s.bump > bumpLimit {
		for c := range s.cells {
			s.conflicts[c] = s.conflicts[c]/bumpLimit + 1/bumpLimit
		}
		s.bump /= bumpLimit
	}
}

// chooseCell returns the open cell with the most conflicts and the fewest candidates.
func (s *search) chooseCell() (best cell, open bool) {
	var bestScore float32
	for c, digits := range s.candidates[:s.cells] {
		if isSingle(digits) {
			continue
		}
		if score := s.conflicts[c] / float32(digits.Count()*digits.Count()); score > bestScore {
			best, bestScore = cell(c), score
		}
	}
	return best, bestScore > 0
}

func (s *search) chooseDigit(c cell) sudoku.Digits {
	digits := s.candidates[c]
	if s.random != nil {
		for range s.random.IntN(digits.Count()) {
			digits &= digits - 1
		}
	}
	return digits & -digits
}

func (s *search) record() {
	solution := s.tally.nextSolution()
	for c := range solution {
		solution[c] = s.candidates[c].First()
	}
}

package solver

import "github.com/quartet/quartet/sudoku"

// sum is the rule that some cells hold different digits with a given total.
type sum struct {
	cells []cell
	total int
}

// applySum keeps the digits of the combinations that the cells can still make.
func (s *search) applySum(rule *sum) bool {
	var allowed sudoku.Digits
	union := s.union(rule.cells)
combinations:
	for _, set := range s.rules.layout.Combinations(len(rule.cells), rule.total) {
		if set&^union != 0 {
			continue
		}
		for _, c := range rule.cells {
			if s.candidates[c]&set == 0 {
				continue combinations
			}
		}
		allowed |= set
	}
	return s.removeFrom(rule.cells, ^allowed)
}

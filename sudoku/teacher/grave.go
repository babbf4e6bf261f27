package teacher

import (
	"fmt"
	"slices"

	"github.com/quartet/quartet/sudoku"
)

// graves finds the bivalue universal grave: but for one digit in a few cells,
// every cell has two candidates and every digit two places in each unit. Such a
// board has no solution or two, so one of those cells holds that digit. Cage
// sums could tell the two solutions apart, so killers are left out.
func graves(p *Position) (found []deduction) {
	extras := p.withCount(3)
	if !p.Unique || p.cages != nil || extras.empty() || extras.or(p.withCount(2)) != p.open {
		return nil
	}
	for digit := range p.candidates[extras.first()].All() {
		if !extras.within(p.places[digit]) || !p.graveWithout(extras, digit) {
			continue
		}
		victims := p.victims(extras, digit)
		d := deduction{tell: func(s *Step) {
			s.Where = "Nearly every empty cell has just two marks."
			s.Cells, s.Grounds = extras.list(), extras.holding(digit)
			s.Why = fmt.Sprintf("But for the %s in %s, every cell would have two marks, and every digit two places in each unit. "+
				"Such a board never has exactly one solution, so %s is %[1]s.", digit, p.every(extras), p.either(extras))
			if len(s.Removes) > 0 {
				s.Why += " " + p.sighted(victims, extras, digit)
			}
		}}
		switch {
		case extras.count() == 1:
			d.places = extras.holding(digit)
		case victims.empty():
			continue
		default:
			d.removes, d.extra = victims.holding(digit), 1
		}
		found = append(found, d)
	}
	return found
}

func (p *Position) graveWithout(extras cellSet, extra sudoku.Digit) bool {
	places := p.places
	places[extra] = places[extra].without(extras)
	return !slices.ContainsFunc(p.units, func(u unit) bool {
		for digit := range p.union(u.set).All() {
			if places[digit].and(u.set).count() != 2 {
				return true
			}
		}
		return false
	})
}

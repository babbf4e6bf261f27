package teacher

import (
	"fmt"

	"github.com/quartet/quartet/sudoku"
)

// lock is a digit whose places in a unit are all seen by candidates outside it.
type lock struct {
	unit            *unit
	digit           sudoku.Digit
	places, victims cellSet
}

// locks finds them in blocks, which is pointing, or in the other units, which is claiming.
func (p *Position) locks(inBlocks bool) (locks []lock) {
	for i := range p.units {
		u := &p.units[i]
		if u.isBlock() != inBlocks {
			continue
		}
		for digit := range p.union(u.set).All() {
			places := p.placesIn(u, digit)
			if victims := p.victims(places, digit); !victims.empty() && places.count() > 1 {
				locks = append(locks, lock{u, digit, places, victims})
			}
		}
	}
	return locks
}

func (p *Position) tellLock(l lock, s *Step) {
	s.Where, s.Area = fmt.Sprintf("See where %s can go in %s.", l.digit, l.unit), l.unit.Cells
	s.Cells, s.Grounds = l.places.list(), l.places.holding(l.digit)
	s.Why = fmt.Sprintf("In %s, the %s can only go in %s. ", l.unit, l.digit, p.either(l.places))
	if other := p.sharedUnit(l.places.or(l.victims)); other != nil {
		s.Why += fmt.Sprintf("That is in %s either way, so the rest of %s cannot be %s.", other, other, l.digit)
	} else {
		s.Why += p.sighted(l.victims, l.places, l.digit)
	}
}

func intersections(inBlocks bool) finder {
	return func(p *Position) (found []deduction) {
		for _, l := range p.locks(inBlocks) {
			found = append(found, deduction{removes: l.victims.holding(l.digit), tell: func(s *Step) { p.tellLock(l, s) }})
		}
		return found
	}
}

// directIntersections leave the digit one place in another unit of the same kind.
func directIntersections(inBlocks bool) finder {
	return func(p *Position) (found []deduction) {
		for _, l := range p.locks(inBlocks) {
			for i := range p.units {
				other := &p.units[i]
				left := p.placesIn(other, l.digit).without(l.victims)
				if other.Kind != l.unit.Kind || !other.set.touches(l.victims) || left.count() != 1 {
					continue
				}
				found = append(found, deduction{places: placing(left.first(), l.digit), tell: func(s *Step) {
					p.tellLock(l, s)
					s.Why += fmt.Sprintf(" That leaves %s one place in %s: %s.", l.digit, other, p.every(left))
					s.Cells = append(s.Cells, left.first())
				}})
			}
		}
		return found
	}
}

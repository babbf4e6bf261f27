package vault

import "slices"

// maxSuppositions bounds the search for a loop's steady values.
const maxSuppositions = 256

// Oscillating lists the parts that never come to rest in a state, in the
// level's order. They show X, as an undecided loop does; but an undecided
// loop has values that it could keep, and these have none.
func (c *Circuit) Oscillating(s State) []PartID {
	var restless []PartID
	scratch := trial{Circuit: c, atRest: true, now: []byte(s.values)}
	for _, stage := range c.stages {
		if stage.loop == nil || len(stage.loop.parts) > MaxLoop || len(s.values) != c.Len() {
			continue
		}
		undecided := slices.DeleteFunc(slices.Clone(stage.loop.parts), func(id PartID) bool { return s.Value(id) != X })
		if len(undecided) == 0 {
			continue
		}
		search := steadySearch{trial: scratch, parts: undecided}
		if !search.succeeds() {
			restless = append(restless, undecided...)
		}
		scratch.restore(undecided, s.Values(undecided))
	}
	slices.Sort(restless)
	return restless
}

// steadySearch looks for values of a loop's undecided parts that agree with one another.
type steadySearch struct {
	trial
	parts        []PartID
	suppositions int
}

// succeeds reports whether there are such values, or may be.
func (s *steadySearch) succeeds() bool {
	if !s.deduce() {
		return false
	}
	values := s.snapshot(s.parts)
	open := slices.Index(values, X)
	if s.suppositions++; open < 0 || s.suppositions > maxSuppositions {
		return true
	}
	for _, v := range []Value{Zero, One} {
		values[open] = v
		s.restore(s.parts, values)
		if s.succeeds() {
			return true
		}
	}
	return false
}

// deduce fills in what follows from the values so far, and reports whether they all hold.
func (s *steadySearch) deduce() bool {
	for learnt := true; learnt; {
		learnt = false
		for _, id := range s.parts {
			switch next, held := s.next(id), s.get(id); {
			case next == X || next == held:
			case held == X:
				s.set(id, next)
				learnt = true
			default:
				return false
			}
		}
	}
	return true
}

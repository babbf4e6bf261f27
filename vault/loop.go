package vault

import "slices"

// MaxLoop is the most parts that can feed one another within a try.
const MaxLoop = 256

// loop is a set of parts that all lead to one another. Its movers step all
// at once, so none is favoured. They are its memory, with the gates settling
// between steps; or, if it has no memory, its gates.
type loop struct {
	parts   []PartID
	movers  []PartID
	between []stage
	// keepers are the movers that stand for what the loop holds.
	keepers []PartID
}

// stepsPerMover bounds how long a loop is given to come to rest.
const stepsPerMover = 4

func (t *trial) settleLoop(l *loop) {
	if len(l.parts) > MaxLoop {
		t.restore(l.parts, slices.Repeat([]Value{X}, len(l.parts)))
		return
	}
	if t.atRest {
		// Stated values spread round the loop before they are let go.
		t.run(l, without(l.movers, t.stated(l)))
	}
	start := t.snapshot(l.parts)
	if t.run(l, l.movers) {
		return
	}
	if len(l.keepers) > 0 && len(l.keepers) < len(l.movers) && t.fedByOneSignal(l) {
		// One signal that arrives by two paths is a glitch, not a race: the
		// gates that keep the loop's value wait for the others.
		t.restore(l.parts, start)
		if t.run(l, without(l.movers, l.keepers)) && t.run(l, l.movers) {
			return
		}
	}
	t.restore(l.parts, start)
	t.blur(l)
	t.run(l, l.movers)
}

// run steps some movers together, and reports whether they came to rest.
func (t *trial) run(l *loop, movers []PartID) bool {
	const spareSteps = 8
	next := make([]Value, len(movers))
	for range stepsPerMover*len(movers) + spareSteps {
		t.settle(l.between)
		moved := false
		for i, id := range movers {
			next[i] = t.next(id)
			moved = moved || next[i] != t.get(id)
		}
		if !moved {
			return true
		}
		t.restore(movers, next)
	}
	return false
}

// blur turns to X every mover that would change, and all that follows from that.
func (t *trial) blur(l *loop) {
	for {
		t.settle(l.between)
		held := t.snapshot(l.movers)
		next := make([]Value, len(held))
		for i, id := range l.movers {
			next[i] = agreed(held[i], t.next(id))
		}
		if slices.Equal(held, next) {
			return
		}
		t.restore(l.movers, next)
	}
}

func (t *trial) snapshot(parts []PartID) []Value {
	values := make([]Value, len(parts))
	for i, id := range parts {
		values[i] = t.get(id)
	}
	return values
}

func (t *trial) restore(parts []PartID, values []Value) {
	for i, id := range parts {
		t.set(id, values[i])
	}
}

// stated lists the movers that have a starting value, as all memory does.
func (c *Circuit) stated(l *loop) []PartID {
	return slices.DeleteFunc(slices.Clone(l.movers), func(id PartID) bool {
		return c.level.Parts[id].Start == Unstated && !c.kinds[id].IsMemory()
	})
}

// findKeepers picks each loop's keepers: the movers with a starting value, or
// else those that are read from outside it.
func (c *Circuit) findKeepers() {
	loopOf, readOutside := make([]*loop, c.Len()), make([]bool, c.Len())
	for _, s := range c.stages {
		for _, id := range s.parts() {
			loopOf[id] = s.loop
		}
	}
	for reader, wires := range c.inputs {
		for _, wire := range wires {
			if wire.Part != NoPart && loopOf[wire.Part] != loopOf[reader] {
				readOutside[wire.Part] = true
			}
		}
	}
	for _, s := range c.stages {
		if s.loop == nil {
			continue
		}
		if s.loop.keepers = c.stated(s.loop); len(s.loop.keepers) == 0 {
			s.loop.keepers = slices.DeleteFunc(slices.Clone(s.loop.movers), func(id PartID) bool { return !readOutside[id] })
		}
	}
}

// fedByOneSignal reports whether some part outside a loop leads to two
// different parts inside it.
func (c *Circuit) fedByOneSignal(l *loop) bool {
	leadsTo := map[PartID]PartID{}
	for _, entry := range l.parts {
		for todo := slices.Clone(c.awaited(entry)); len(todo) > 0; todo = todo[1:] {
			id := todo[0].Part
			if id == NoPart || slices.Contains(l.parts, id) {
				continue
			}
			if other, seen := leadsTo[id]; !seen {
				leadsTo[id] = entry
				todo = append(todo, c.awaited(id)...)
			} else if other != entry {
				return true
			}
		}
	}
	return false
}

func without(parts, unwanted []PartID) []PartID {
	return slices.DeleteFunc(slices.Clone(parts), func(id PartID) bool { return slices.Contains(unwanted, id) })
}

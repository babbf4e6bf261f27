package vault

// Limits on [Circuit.Explore].
const (
	// MaxExploredLevers is the most levers whose settings are all tried.
	MaxExploredLevers = 16
	// MaxExploredWork is the most tries, times the [Circuit.Cost] of one.
	MaxExploredWork = 10_000_000
)

// Move is one try out of one memory state. Memory states are numbered as
// they are first reached, from 0 for rest.
type Move struct {
	From, To int
	// State is the circuit after the try, levers included.
	State State
}

// Explore visits every try that can be made, breadth first: each setting in
// turn, from each memory state in turn. It reports whether it visited them
// all; it stops at the limits above, or when visit returns false.
func (c *Circuit) Explore(visit func(Move) bool) (complete bool) {
	if len(c.levers) > MaxExploredLevers {
		return false
	}
	settings := 1 << len(c.levers)
	affordable := MaxExploredWork / settings / c.Cost()
	states := []State{c.rest}
	numbers := map[Memory]int{c.Memory(c.rest): 0}
	for from := 0; from < len(states); from++ {
		if from == affordable {
			return false
		}
		for n := range settings {
			state := c.Step(states[from], NthSetting(n, len(c.levers)))
			memory := c.Memory(state)
			to, known := numbers[memory]
			if !known {
				to, numbers[memory] = len(states), len(states)
				states = append(states, state)
			}
			if !visit(Move{From: from, To: to, State: state}) {
				return false
			}
		}
	}
	return true
}

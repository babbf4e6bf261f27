package vault

import (
	"math/rand/v2"
	"slices"
)

// sampledTries is how many random tries stand in for all of them, at most, in
// a circuit too large to explore.
const sampledTries = 4096

// passesFor reports whether no try can tell a gate from one of another kind:
// the two agree on every row that the circuit can feed it. In a circuit too
// large to explore, a fixed sample of tries decides, and doubt favours the kind.
func (c *Circuit) passesFor(gate PartID, kind Kind) bool {
	if kind == c.kinds[gate] {
		return true
	}
	if !slices.Contains(GateKinds(len(c.inputs[gate])), kind) {
		return false
	}
	alike := true
	compare := func(s State) bool {
		alike = Seen{c.Pins(s, gate), s.Value(gate)}.allows(kind)
		return alike
	}
	if c.Explore(func(m Move) bool { return compare(m.State) }) || !alike {
		return alike
	}
	random := rand.New(rand.NewPCG(0, 0))
	state, setting := c.rest, make(Setting, len(c.levers))
	for range min(sampledTries, MaxExploredWork/c.Cost()) {
		// Each try has its own bias, or wide gates would never see all 0s or all 1s.
		bias := random.Float64()
		for i := range setting {
			setting[i] = random.Float64() < bias
		}
		if state = c.Step(state, setting); !compare(state) {
			return false
		}
	}
	return true
}

// Verdict is how one hidden gate was named.
type Verdict struct {
	Gate  PartID `json:"gate"`
	Named Kind   `json:"named"`
	// Right is true for the gate's own kind, and for any that passes for it.
	Right bool `json:"right"`
}

// judge marks the name pencilled on a hidden gate.
func (g *Game) judge(gate PartID) Verdict {
	named := g.Pencilled(gate)
	right := slices.Contains(g.Candidates(gate), named) && g.circuit.passesFor(gate, named)
	return Verdict{Gate: gate, Named: named, Right: right}
}

package sketch

import (
	"fmt"
	"math/rand/v2"

	"github.com/quartet/quartet/vault"
)

// Shape describes a random circuit.
type Shape struct {
	Levers, Gates, Bolts int
	// Hidden is how many gates are hidden, at most.
	Hidden int
	// Memory turns some gates into latches and flip-flops, and Loops lets a part read those after it.
	Memory, Loops bool
}

// Random makes a level that compiles. Its parts are the levers, then the gates, then the bolts.
func (s Shape) Random(random *rand.Rand) vault.Level {
	level := vault.Level{Difficulty: vault.MinDifficulty}
	for i := range s.Levers {
		level.Parts = append(level.Parts, vault.Part{Name: fmt.Sprint("L", i), Kind: vault.Lever})
	}
	for i := range s.Gates {
		level.Parts = append(level.Parts, s.gate(random, fmt.Sprint("G", i)))
	}
	for id, p := range level.Parts {
		for pin := range p.Inputs {
			reach := id
			if s.Loops && random.IntN(3) == 0 || p.Kind.IsFlipFlop() && pin != vault.ClockPin {
				reach = len(level.Parts)
			}
			p.Inputs[pin] = sourceFrom(random, level.Parts[random.IntN(reach)])
		}
	}
	for _, i := range random.Perm(s.Gates)[:s.Hidden] {
		gate := &level.Parts[s.Levers+i]
		gate.Hidden = gate.Kind.IsGate()
	}
	for i := range s.Bolts {
		driver := sourceFrom(random, level.Parts[s.Levers+s.Gates-1-i])
		level.Parts = append(level.Parts, vault.Part{Name: fmt.Sprint("B", i), Kind: vault.Bolt, Inputs: []vault.Source{driver}})
	}
	return level
}

func (s Shape) gate(random *rand.Rand, name string) vault.Part {
	first, last := vault.Buffer, vault.Xnor
	switch roll := random.IntN(30); {
	case roll == 0:
		first, last = vault.Const0, vault.Const1
	case roll < 12 && s.Memory:
		first, last = vault.SRLatch, vault.JKFlipFlop
	}
	p := vault.Part{Name: name, Kind: first + vault.Kind(random.IntN(int(last-first)+1))}
	fewest, most := p.Kind.Inputs()
	if inputs := min(most, fewest+random.IntN(2)*random.IntN(3)); inputs > 0 {
		p.Inputs = make([]vault.Source, inputs)
	}
	if s.Loops && p.Kind.IsGate() {
		p.Start = vault.Start(random.IntN(3))
	}
	return p
}

func sourceFrom(random *rand.Rand, p vault.Part) vault.Source {
	return vault.Source{Part: p.Name, Output: vault.Output(random.IntN(p.Kind.Outputs()))}
}

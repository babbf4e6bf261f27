package vault

import (
	"fmt"
	"slices"
)

// Limits on chips.
const (
	MaxChips     = 256 // in one level
	MaxChipPins  = 64  // inputs of one chip, and likewise outputs
	MaxChipDepth = 16  // chips within chips
)

// Pinout is the outside of a chip: its name and the names of its pins, from the top. It is shared, and never changes.
type Pinout struct {
	Name    string   `json:"name"`
	Inputs  []string `json:"inputs,omitempty"`
	Outputs []string `json:"outputs,omitempty"`
}

// Pinout returns the outside of the level as a chip: its levers are the inputs, and its bolts the outputs.
func (l Level) Pinout() *Pinout {
	pins := &Pinout{Name: l.Name}
	for _, p := range l.Parts {
		if p.Kind == Lever {
			pins.Inputs = append(pins.Inputs, p.Name)
		}
		if p.Kind == Bolt {
			pins.Outputs = append(pins.Outputs, p.Name)
		}
	}
	return pins
}

// Part returns an unconnected part that stands for the chip.
func (p *Pinout) Part(name string) Part {
	return Part{Name: name, Kind: Chip, Chip: p, Inputs: slices.Repeat([]Source{{}}, len(p.Inputs))}
}

func (p *Pinout) equal(other *Pinout) bool {
	return p.Name == other.Name && slices.Equal(p.Inputs, other.Inputs) && slices.Equal(p.Outputs, other.Outputs)
}

// library holds a level's chips by name.
type library map[string]Level

func (l Level) library() library {
	chips := make(library, len(l.Chips))
	for _, chip := range slices.Backward(l.Chips) {
		chips[chip.Name] = chip
	}
	return chips
}

// of finds the chip that a part stands for.
func (chips library) of(p Part) (Level, bool) {
	if p.Kind != Chip || p.Chip == nil {
		return Level{}, false
	}
	chip, found := chips[p.Chip.Name]
	return chip, found
}

// extent is how large some parts are once their chips are expanded. Counting stops just past the limits.
type extent struct{ parts, depth int }

// measurer finds extents without expanding anything: each chip is measured once.
type measurer struct {
	chips library
	known map[string]extent
	open  map[string]bool
	// cyclic names the first chip that was found inside itself.
	cyclic string
}

func (m *measurer) measure(parts []Part) extent {
	total := extent{parts: len(parts)}
	for _, p := range parts {
		if chip, found := m.chips.of(p); found {
			inner := m.measureChip(chip)
			total = extent{min(total.parts+inner.parts, MaxParts+1), max(total.depth, inner.depth+1)}
		}
	}
	return total
}

func (m *measurer) measureChip(chip Level) extent {
	size, known := m.known[chip.Name]
	switch {
	case m.cyclic != "" || known:
	case m.open[chip.Name]:
		m.cyclic = chip.Name
	default:
		m.open[chip.Name] = true
		size = m.measure(chip.Parts)
		m.known[chip.Name] = size
	}
	return size
}

// expansionProblem says why the level's chips cannot be expanded, if they cannot.
//
//lang:errors
func (l Level) expansionProblem() (Problem, bool) {
	problem := Problem{Part: NoPart, Pin: NoPin}
	if len(l.Chips) == 0 {
		return problem, false
	}
	if len(l.Chips) > MaxChips {
		problem.Message = fmt.Sprintf("chips are limited to %d in one level", MaxChips)
		return problem, true
	}
	m := measurer{chips: l.library(), known: map[string]extent{}, open: map[string]bool{}}
	for _, chip := range l.Chips {
		m.measureChip(chip)
	}
	switch size := m.measure(l.Parts); {
	case m.cyclic != "":
		problem.Chip, problem.Message = m.cyclic, fmt.Sprintf("chip %.70q contains itself", m.cyclic)
	case size.parts > MaxParts:
		problem.Message = fmt.Sprintf("chips expand the level past the limit of %d parts", MaxParts)
	case size.depth > MaxChipDepth:
		problem.Message = fmt.Sprintf("chips lie %d deep within one another, and the limit is %d", size.depth, MaxChipDepth)
	}
	return problem, problem.Message != ""
}

// chipProblems lists what is wrong with the chips that the level carries.
//
//lang:errors
func (l Level) chipProblems(pinouts map[string]*Pinout) Problems {
	if problem, found := l.expansionProblem(); found {
		return Problems{problem}
	}
	var problems Problems
	seen := map[string]bool{}
	for _, chip := range l.Chips {
		if len(problems) >= maxMistakes {
			break
		}
		inside := slices.Concat(chip.faultsAsChip(seen[chip.Name]), chip.headingProblems(), chip.partProblems(chip.Sources(), pinouts))
		seen[chip.Name] = true
		for _, problem := range inside {
			// A chip cannot be finished where it is used, so every problem in it is a mistake.
			problem.Chip, problem.Unfinished = chip.Name, false
			problem.Message = fmt.Sprintf("chip %.70q: %s", chip.Name, problem.Message)
			problems = append(problems, problem)
		}
	}
	return problems
}

//lang:errors
func (l Level) faultsAsChip(nameTaken bool) Problems {
	problem := Problem{Part: NoPart, Pin: NoPin}
	secret := slices.IndexFunc(l.Parts, func(p Part) bool { return p.Hidden })
	switch pins := l.Pinout(); {
	case l.Name == "":
		problem.Message = "it needs a name"
	case nameTaken:
		problem.Message = "another chip has this name"
	case len(l.Chips) > 0 || l.Spec != nil:
		problem.Message = "it cannot carry chips or a specification of its own"
	case max(len(pins.Inputs), len(pins.Outputs)) > MaxChipPins:
		problem.Message = fmt.Sprintf("it can have at most %d levers and %d bolts", MaxChipPins, MaxChipPins)
	case secret >= 0:
		problem.Part, problem.Message = PartID(secret), "a gate in a chip cannot be hidden"
	default:
		return nil
	}
	return Problems{problem}
}

// chipFault says why a part does not fit the chip that it names, if it does not.
//
//lang:errors
func (p Part) chipFault(pinouts map[string]*Pinout) string {
	switch {
	case p.Kind != Chip && p.Chip == nil:
	case p.Kind != Chip || p.Chip == nil:
		return fmt.Sprintf(`%s: a part names a chip if its kind is "chip", and only then`, p.Name)
	case pinouts[p.Chip.Name] == nil:
		return fmt.Sprintf("%s: the level has no chip called %.70q", p.Name, p.Chip.Name)
	case !p.Chip.equal(pinouts[p.Chip.Name]):
		return fmt.Sprintf("%s: its pins are not those of chip %.70q", p.Name, p.Chip.Name)
	}
	return ""
}

package vault

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Limits on a level.
const (
	MaxParts      = 50_000
	MaxNameLength = 64   // characters in the name of a part or of a level
	maxTextLength = 1000 // characters in a level's text
)

// How many of its parts' problems a level lists. Each of millions of pins could have one.
const maxMistakes, maxUnfinished = 1000, MaxParts

// NoPin is the Pin of a Problem that is not about one pin.
const NoPin = -1

// Problem is one reason why a level cannot be played.
type Problem struct {
	Part PartID // or NoPart, if it is about the whole level
	Pin  int    // or NoPin. In a problem with the specification it is the row.
	// Chip names the chip that the problem lies in, if any. Part is then one of that chip's parts.
	Chip string
	// Message names the part and the pin, so it can be shown without them.
	Message string
	// Unfinished marks what is only not built yet, such as a loose pin.
	// A level with no other problems can be saved and read again.
	Unfinished bool
}

// Problems is the error that [Compile] returns.
type Problems []Problem

// Error lists the problems, one a line.
func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.Message
	}
	return strings.Join(lines, "\n")
}

// CheckName says why a part cannot have this name, or returns nil. It
// refuses what level files and netlists use as punctuation.
func CheckName(name string) error {
	switch {
	case name == "":
		return errors.New("a name cannot be empty")
	case utf8.RuneCountInString(name) > MaxNameLength:
		return fmt.Errorf("a name has at most %d characters", MaxNameLength)
	case !utf8.ValidString(name):
		return errors.New("a name must be valid UTF-8")
	}
	for _, r := range name {
		if r == ' ' {
			return errors.New("a name cannot hold a space")
		}
		if !unicode.IsPrint(r) || strings.ContainsRune(`(),=#~?"\`, r) {
			return fmt.Errorf("a name cannot hold %q", r)
		}
	}
	return nil
}

// Problems lists what keeps the level from compiling: first what is wrong
// with the whole, then each part's faults in order. A very long list is cut short, but has a problem that is not
// Unfinished if the level has one.
func (l Level) Problems() Problems { return l.problems(l.Sources()) }

func (l Level) problems(sources map[string]PartID) Problems {
	problems := l.headingProblems()
	if len(l.Parts) > MaxParts {
		return problems
	}
	pinouts := map[string]*Pinout{}
	for name, chip := range l.library() {
		pinouts[name] = chip.Pinout()
	}
	return slices.Concat(problems, l.Spec.problems(), l.chipProblems(pinouts), l.partProblems(sources, pinouts))
}

func (l Level) partProblems(sources map[string]PartID, pinouts map[string]*Pinout) Problems {
	var problems Problems
	bolts, unfinished := map[string]bool{}, 0
	for i, p := range l.Parts {
		if len(problems)-unfinished >= maxMistakes {
			break
		}
		id := PartID(i)
		taken := sources[p.Name] != id
		if p.Kind == Bolt {
			taken, bolts[p.Name] = bolts[p.Name], true
		}
		if fault := p.fault(taken, pinouts); fault != "" {
			problems = append(problems, Problem{Part: id, Pin: NoPin, Message: fault})
		}
		for pin, source := range p.Inputs[:min(len(p.Inputs), MaxInputs)] {
			if !source.Connected() {
				if unfinished == maxUnfinished {
					continue
				}
				unfinished++
			}
			if message := l.wireFault(p, pin, sources); message != "" {
				problems = append(problems, Problem{Part: id, Pin: pin, Message: message, Unfinished: !source.Connected()})
			}
		}
	}
	return problems
}

//lang:errors
func (l Level) headingProblems() Problems {
	var problems Problems
	add := func(unfinished bool, message string) {
		problems = append(problems, Problem{Part: NoPart, Pin: NoPin, Message: message, Unfinished: unfinished})
	}
	if utf8.RuneCountInString(l.Name) > MaxNameLength || printable(l.Name) != l.Name {
		add(false, fmt.Sprintf("name must be one line of at most %d characters, with no control characters", MaxNameLength))
	}
	if l.Difficulty < MinDifficulty || l.Difficulty > MaxDifficulty {
		add(false, fmt.Sprintf("difficulty is %d, but must be %d to %d", l.Difficulty, MinDifficulty, MaxDifficulty))
	}
	if text := strings.ReplaceAll(l.Text, "\n", " "); utf8.RuneCountInString(text) > maxTextLength || printable(text) != text {
		add(false, fmt.Sprintf("text must be at most %d characters, with no control characters", maxTextLength))
	}
	if len(l.Parts) > MaxParts {
		add(false, fmt.Sprintf("the level has more than the limit of %d parts", MaxParts))
	}
	if !slices.ContainsFunc(l.Parts, func(p Part) bool { return p.Kind == Bolt }) {
		add(true, "the safe has no bolt")
	}
	return problems
}

// fault says what is wrong with the part itself, if anything.
//
//lang:errors
func (p Part) fault(nameTaken bool, pinouts map[string]*Pinout) string {
	if err := CheckName(p.Name); err != nil {
		return fmt.Sprintf("%.70q: %v", p.Name, err)
	}
	if fault := p.chipFault(pinouts); fault != "" {
		return fault
	}
	fewest, most := p.inputRange()
	switch n := len(p.Inputs); {
	case nameTaken:
		return fmt.Sprintf("%s: another part has this name", p.Name)
	case p.Kind < Lever || p.Kind > Chip:
		return fmt.Sprintf("%s: unknown kind of part", p.Name)
	case fewest == most && n != most:
		return fmt.Sprintf("%s: %s takes %s, not %d", p.Name, p.Kind, p.pinList(), n)
	case n < fewest || n > most:
		return fmt.Sprintf("%s: %s takes %d to %d inputs, not %d", p.Name, p.Kind, fewest, most, n)
	case p.Hidden && !p.Kind.IsGate():
		return fmt.Sprintf("%s: only a gate can be hidden, not this %s", p.Name, p.Kind)
	case p.Start > StartsAt1 || p.Start != Unstated && !p.Kind.IsGate():
		return fmt.Sprintf("%s: only a gate can state a starting value, of 0 or 1", p.Name)
	case p.WantsZero && p.Kind != Bolt:
		return fmt.Sprintf("%s: only a bolt can want a value", p.Name)
	}
	return ""
}

// pinList describes the inputs of a part that has a fixed number of them.
//
//lang:errors
func (p Part) pinList() string {
	pins := p.Kind.facts().pins
	if p.Chip != nil {
		pins = p.Chip.Inputs
	}
	switch len(pins) {
	case 0:
		return "no inputs"
	case 1:
		return "1 input"
	default:
		return fmt.Sprintf("%d inputs (%s)", len(pins), strings.Join(pins[:min(len(pins), MaxChipPins)], ", "))
	}
}

// wireFault says what is wrong with a pin's source, if anything.
//
//lang:errors
func (l Level) wireFault(p Part, pin int, sources map[string]PartID) string {
	source := p.Inputs[pin]
	id, found := sources[source.Part]
	switch {
	case !source.Connected():
		return fmt.Sprintf("%s: input %s is not connected", printable(p.Name), printable(p.InputName(pin)))
	case !found:
		return fmt.Sprintf("%s: input %s comes from unknown net %.70q", printable(p.Name), printable(p.InputName(pin)), source.Part)
	case source.Output != Q && int(source.Output) >= l.Parts[id].OutputCount():
		return fmt.Sprintf("%s: input %s reads %s, but only memory has an inverted output",
			printable(p.Name), printable(p.InputName(pin)), printable(source.String()))
	}
	return ""
}

// printable removes control characters.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return -1
		}
		return r
	}, text)
}

package format

import (
	"encoding/json"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/quartet/quartet/vault"
)

// digtechLevel is a level of digtech-vault-game. Its positions belong to
// that game's grid, so they are not read.
type digtechLevel struct {
	Name string
	Body map[int]digtechPart
}

type digtechPart struct {
	Type    string
	Visible *bool
	Output  []struct {
		ToSlot      int `json:"to_slot"`
		Destination int
	}
}

func (f *File) readDigtech(text []byte) {
	var level digtechLevel
	if !f.decodeDigtech(text, &level) {
		return
	}
	f.startImport(level.Name)
	ids, lines := slices.Sorted(maps.Keys(level.Body)), digtechLines(text)
	for _, id := range ids {
		part := level.Body[id].part(id)
		if part.Kind == vault.Unknown {
			f.fail(lines[id], "part %d has the unknown type %.40q", id, level.Body[id].Type)
		}
		f.add(part, place{line: lines[id]})
	}
	if len(f.mistakes) > 0 {
		f.Level.Parts = nil
		return
	}
	for from, id := range ids {
		for _, wire := range level.Body[id].Output {
			to, found := slices.BinarySearch(ids, wire.Destination)
			switch {
			case !found:
				f.fail(lines[id], "part %d is wired to %d, which does not exist", id, wire.Destination)
			case wire.ToSlot < 0 || wire.ToSlot >= len(f.Level.Parts[to].Inputs):
				f.fail(lines[id], "part %d is wired to slot %d of %d, which has no such slot", id, wire.ToSlot, wire.Destination)
			case f.Level.Parts[to].Inputs[wire.ToSlot].Connected():
				f.fail(lines[id], "slot %d of part %d has two wires", wire.ToSlot, wire.Destination)
			default:
				f.Level.Parts[to].Inputs[wire.ToSlot].Part = f.Level.Parts[from].Name
			}
		}
	}
	f.groundLoosePins()
}

func (f *File) decodeDigtech(text []byte, level *digtechLevel) bool {
	err := json.Unmarshal(text, level)
	if fault, ok := errors.AsType[*json.SyntaxError](err); ok {
		f.fail(indexLines(text).lineOf(int(fault.Offset)-1), "not valid JSON: %v", fault)
	} else if fault, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		f.fail(indexLines(text).lineOf(int(fault.Offset)-1), "not a digtech level: unexpected %.40s in %q", fault.Value, fault.Field)
	} else if err != nil || level.Body == nil {
		f.fail(1, `not a digtech level: it has no "body"`)
	}
	return len(f.mistakes) == 0
}

// part names a part by its ID, after I for a lever, L for a lamp or G for a gate.
func (p digtechPart) part(id int) vault.Part {
	var part vault.Part
	switch kind, _ := vault.ParseKind(p.Type); {
	case strings.EqualFold(p.Type, "inp"):
		part = vault.Part{Name: "I", Kind: vault.Lever}
	case strings.EqualFold(p.Type, "lamp"):
		part = vault.Part{Name: "L", Kind: vault.Bolt}
	case kind.IsGate():
		part = vault.Part{Name: "G", Kind: kind, Hidden: p.Visible != nil && !*p.Visible}
	}
	part.Name += strconv.Itoa(id)
	if pins, _ := part.Kind.Inputs(); pins > 0 {
		part.Inputs = make([]vault.Source, pins)
	}
	return part
}

var digtechID = regexp.MustCompile(`"(-?\d+)"\s*:`)

// digtechLines finds the line on which each part starts.
func digtechLines(text []byte) map[int]int {
	index, lines := indexLines(text), map[int]int{}
	for _, match := range digtechID.FindAllSubmatchIndex(text, vault.MaxParts) {
		if id, err := strconv.Atoi(string(text[match[2]:match[3]])); err == nil {
			lines[id] = index.lineOf(match[0])
		}
	}
	return lines
}

// groundLoosePins wires every unconnected input to a constant 0, as that game reads them.
func (f *File) groundLoosePins() {
	const ground = "GND"
	needed := false
	for _, part := range f.Level.Parts {
		for pin, source := range part.Inputs {
			if !source.Connected() {
				part.Inputs[pin].Part, needed = ground, true
			}
		}
	}
	if needed {
		f.add(vault.Part{Name: ground, Kind: vault.Const0}, place{})
	}
}

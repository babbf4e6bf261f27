package format

import (
	"encoding/json"
	"errors"
	"fmt"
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
	Output  []digtechWire
}

type digtechWire struct {
	ToSlot      *int `json:"to_slot"`
	Destination *int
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
			if fault := f.connect(from, wire, ids); fault != "" {
				f.fail(lines[id], "%s", fault)
			}
		}
	}
	f.groundLoosePins()
}

// connect lays a wire from the part with an index in ids, or says why it cannot.
func (f *File) connect(from int, wire digtechWire, ids []int) (fault string) {
	if wire.Destination == nil || wire.ToSlot == nil {
		return fmt.Sprintf(`a wire of part %d has no "destination" or no "to_slot"`, ids[from])
	}
	slot, destination := *wire.ToSlot, *wire.Destination
	to, found := slices.BinarySearch(ids, destination)
	switch {
	case !found:
		return fmt.Sprintf("part %d is wired to %d, which does not exist", ids[from], destination)
	case slot < 0 || slot >= len(f.Level.Parts[to].Inputs):
		return fmt.Sprintf("part %d is wired to slot %d of %d, which has no such slot", ids[from], slot, destination)
	case f.Level.Parts[to].Inputs[slot].Connected():
		return fmt.Sprintf("slot %d of part %d has two wires", slot, destination)
	}
	f.Level.Parts[to].Inputs[slot].Part = f.Level.Parts[from].Name
	return ""
}

func (f *File) decodeDigtech(text []byte, level *digtechLevel) bool {
	err := json.Unmarshal(text, level)
	if fault, ok := errors.AsType[*json.SyntaxError](err); ok {
		f.fail(indexLines(text).lineOf(int(fault.Offset)-1), "not valid JSON: %v", fault)
	} else if fault, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		f.fail(indexLines(text).lineOf(int(fault.Offset)-1), "not a digtech level: unexpected %.40s in %q", fault.Value, strings.ToLower(fault.Field))
	} else if err != nil || level.Body == nil {
		f.fail(1, `not a digtech level: it has no "body"`)
	}
	return len(f.mistakes) == 0
}

// part names a part by its ID, after I for a lever, L for a lamp or G for a gate.
func (p digtechPart) part(id int) vault.Part {
	var part vault.Part
	p.Type = strings.TrimSpace(p.Type)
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

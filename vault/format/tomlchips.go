package format

import (
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/quartet/quartet/vault"
)

// withChipPartsNested moves each [[chips.parts]] table into the [[chips]] table before it.
func withChipPartsNested(document node) node {
	var items []node
	chip := -1
	for _, item := range document.items {
		if item.key == "chips.parts" && chip >= 0 {
			item.key = "parts"
			items[chip].items[0].items = append(items[chip].items[0].items, item)
			continue
		}
		if item.key == "chips" && item.kind == unstable.ArrayTable {
			chip = len(items)
		}
		items = append(items, item)
	}
	document.items = items
	return document
}

func (f *File) readChip(table node) {
	if len(f.Level.Chips) > vault.MaxChips || f.overLimit() {
		return
	}
	chip := &File{name: f.name, tree: f.tree, partsElsewhere: f.partCount(), keyLines: map[string]int{}}
	chip.Level.Difficulty = vault.MinDifficulty
	for _, field := range chip.fields(table) {
		if chip.keyLines[field.key] = field.line; !chip.readLevelField(field) {
			chip.fail(field.line, "unknown key %.40q; a chip has name, text, levers and parts", field.key)
		}
	}
	chip.tree = nil
	f.mistakes, f.partsElsewhere = append(f.mistakes, chip.mistakes...), f.partsElsewhere+len(chip.Level.Parts)
	if chip.Level.Name = strings.TrimSpace(chip.Level.Name); chip.Level.Name == "" {
		f.fail(table.line, "a chip needs a name")
		return
	}
	if f.chipLines == nil {
		f.chipLines = map[string]*File{}
	}
	f.chipLines[chip.Level.Name] = chip
	f.Level.Chips = append(f.Level.Chips, chip.Level)
}

// link looks up the names by which parts refer to chips and to one another, in the level and in each of its chips.
func (f *File) link() {
	var pinouts []*vault.Pinout
	var names []string
	for _, chip := range f.Level.Chips {
		pinouts, names = append(pinouts, chip.Pinout()), append(names, chip.Name)
	}
	for _, level := range append([]vault.Level{f.Level}, f.Level.Chips...) {
		for id, part := range level.Parts {
			if part.Chip == nil {
				continue
			}
			if i := indexOfName(names, part.Chip.Name); i >= 0 {
				loose := max(0, min(len(pinouts[i].Inputs), vault.MaxChipPins)-len(part.Inputs))
				part.Chip, part.Inputs = pinouts[i], append(part.Inputs, make([]vault.Source, loose)...)
				level.Parts[id] = part
			}
		}
		fixLetterCase(level)
	}
	if len(f.Level.Chips) > 0 {
		f.linkChipOutputs(f)
	}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		f.linkChipOutputs(f.chipLines[name])
	}
}

// linkChipOutputs turns each input such as "U1(Sum)" of the level or of a chip into a part and the number of an output.
func (f *File) linkChipOutputs(within *File) {
	parts, sources := within.Level.Parts, within.Level.Sources()
	folded := map[string]vault.PartID{}
	for id, part := range slices.Backward(parts) {
		if part.Chip != nil {
			folded[strings.ToLower(part.Name)] = vault.PartID(id)
		}
	}
	for id, part := range parts {
		for pin, source := range part.Inputs {
			name, output, _ := strings.Cut(strings.TrimSuffix(source.Part, ")"), "(")
			name, output = strings.TrimSpace(name), strings.TrimSpace(output)
			from, found := sources[name]
			if !found {
				from, found = folded[strings.ToLower(name)]
			}
			if found && parts[from].Chip != nil {
				part.Inputs[pin] = f.chipOutput(parts[from], output, source.Output, within.partLines[id].line)
			}
		}
	}
}

// chipOutput finds a chip's output by name. A chip with one output needs no name for it.
func (f *File) chipOutput(part vault.Part, name string, written vault.Output, line int) vault.Source {
	outputs := part.Chip.Outputs[:part.OutputCount()]
	i := indexOfName(outputs, name)
	switch {
	case f.overLimit():
	case len(outputs) == 0: // the chip is missing or has no bolt, which is reported elsewhere
	case written == vault.NotQ:
		f.fail(line, "reads ~%s, but only memory has an inverted output", part.Name)
	case i < 0 && (name != "" || len(outputs) > 1):
		f.fail(line, "name an output of %s, as in %q; it has %s", part.Name, part.WireName(0), strings.Join(outputs, ", "))
	}
	return vault.Source{Part: part.Name, Output: vault.Output(max(i, 0))}
}

// indexOfName finds a name as it is written, or else in any letter case.
func indexOfName(names []string, name string) int {
	if i := slices.Index(names, name); i >= 0 {
		return i
	}
	return slices.IndexFunc(names, func(other string) bool { return strings.EqualFold(name, other) })
}

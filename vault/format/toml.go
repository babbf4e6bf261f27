package format

import (
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/quartet/quartet/vault"
)

// The versions of a level file. A level is written in the oldest that can hold it.
const (
	firstVersion = 1
	// goalsAndChipsVersion adds what [vault.Level.HasGoalsOrChips] reports.
	goalsAndChipsVersion = 2
)

const examplePart = `{ name = "G1", kind = "and", in = ["A", "B"] }`

func (f *File) readTOML(text []byte) {
	f.tree = newTreeParser(text)
	f.readDocument(f.tree.document())
	// After either of these faults the level has parts missing, so its other mistakes would mislead.
	if fault := f.tree.fault; fault != nil {
		f.Level, f.mistakes = vault.Level{}, Mistakes{{File: f.name, Line: fault.Line, Message: fault.Message}}
	} else if f.partsElsewhere > 0 && f.partCount() > vault.MaxParts {
		f.Level, f.mistakes = vault.Level{}, nil
		f.fail(f.keyLines["chips"], "the level and its chips have more than the limit of %d parts", vault.MaxParts)
	}
	f.tree = nil
}

func (f *File) readDocument(document node) {
	version, ok := f.readVersion(document)
	if !ok {
		return
	}
	f.Level.Difficulty = vault.MinDifficulty
	for _, field := range f.fields(withChipPartsNested(document)) {
		f.keyLines[field.key] = field.line
		switch field.key {
		case "version":
		case "spec":
			f.readSpec(field)
		case "chips":
			for _, chip := range f.list(field, `[{ name = "Half", parts = [] }]`) {
				f.readChip(chip)
			}
		default:
			if !f.readLevelField(field) {
				f.fail(field.line, "unknown key %.40q; a level has version, name, difficulty, text, levers, parts, spec and chips", field.key)
			}
		}
	}
	if version == firstVersion && f.Level.HasGoalsOrChips() {
		f.fail(f.keyLines["version"], "a level with wants = 0, a spec or chips needs version = %d", goalsAndChipsVersion)
	}
}

// readLevelField reads a key that a level and a chip both have. It reports false for any other.
func (f *File) readLevelField(field node) bool {
	switch field.key {
	case "name":
		f.Level.Name = f.text(field, "name")
	case "text":
		f.Level.Text = strings.NewReplacer("\r\n", "\n", "\t", " ").Replace(f.text(field, "text"))
	case "difficulty":
		if difficulty, ok := f.integer(field, "difficulty"); ok {
			f.Level.Difficulty = difficulty
		}
	case "levers":
		for _, lever := range f.list(field, `["A", "B"]`) {
			f.readLever(lever)
		}
	case "parts":
		for _, part := range f.list(field, "["+examplePart+"]") {
			f.readPart(part)
		}
	default:
		return false
	}
	return true
}

func (f *File) readVersion(document node) (version int, ok bool) {
	i := slices.IndexFunc(document.items, func(n node) bool { return n.key == "version" })
	if i < 0 {
		f.fail(1, "a level file starts with version = %d", firstVersion)
		return 0, false
	}
	version, ok = f.integer(document.items[i], "version")
	if ok && version != firstVersion && version != goalsAndChipsVersion {
		f.fail(document.items[i].line, "this release reads versions %d and %d, not %d", firstVersion, goalsAndChipsVersion, version)
		return version, false
	}
	return version, ok
}

func (f *File) readLever(name node) {
	if !f.overLimit() {
		f.add(vault.Part{Name: f.nameIn(name, aLeverName), Kind: vault.Lever}, partLines{line: name.line})
	}
}

func (f *File) readPart(table node) {
	if f.overLimit() {
		return
	}
	if table.kind != unstable.InlineTable {
		f.fail(table.line, "a part is written like %s", examplePart)
		return
	}
	part, at, earlier := vault.Part{}, partLines{line: table.line}, len(f.mistakes)
	for _, field := range f.fields(table) {
		f.readField(field, &part, &at)
	}
	if part.Chip != nil && part.Kind == vault.Unknown {
		part.Kind = vault.Chip
	}
	if len(f.mistakes) == earlier && (part.Name == "" || part.Kind == vault.Unknown) {
		f.fail(table.line, "a part needs a name and a kind, as in %s", examplePart)
	}
	if part.Name == "" {
		return
	}
	if part.Kind == vault.Unknown {
		// A placeholder with both outputs, so that the parts that read this one get no error too.
		part = vault.Part{Name: part.Name, Kind: vault.SRLatch}
	}
	if fewest, _ := part.Kind.Inputs(); len(part.Inputs) < fewest {
		part.Inputs = append(part.Inputs, make([]vault.Source, fewest-len(part.Inputs))...)
	}
	f.add(part, at)
}

func (f *File) readField(field node, part *vault.Part, at *partLines) {
	switch field.key {
	case "name":
		part.Name = f.nameIn(field, "name")
	case "kind":
		part.Kind = f.readKind(field)
	case "in":
		part.Inputs, at.pins = f.readInputs(field)
	case "hidden":
		if part.Hidden = field.data == "true"; field.kind != unstable.Bool {
			f.fail(field.line, "hidden must be true or false, without quotes")
		}
	case "start":
		part.Start = f.readStart(field)
	case "wants":
		if part.WantsZero = field.data == "0"; field.kind != unstable.Integer || field.data != "0" && field.data != "1" {
			f.fail(field.line, "wants must be 0 or 1")
		}
	case "chip":
		part.Chip = &vault.Pinout{Name: strings.TrimSpace(f.text(field, "chip"))}
	case "at":
		part.At = f.readPoint(field)
	default:
		f.fail(field.line, "unknown key %.40q; a part has name, kind, in, hidden, start, wants, chip and at", field.key)
	}
}

func (f *File) readKind(field node) vault.Kind {
	kind, ok := vault.ParseKind(strings.TrimSpace(f.text(field, "kind")))
	if !ok {
		var words []string
		for _, known := range append(vault.Kinds(), vault.Chip) {
			words = append(words, known.Word())
		}
		f.fail(field.line, "unknown kind %.40q; the kinds are %s", field.data, strings.Join(words, ", "))
	}
	return kind
}

func (f *File) readInputs(field node) (sources []vault.Source, lines []int) {
	items := []node{field}
	if field.kind != unstable.String {
		items = f.list(field, `["A", "B"]`)
	}
	sources, lines = slices.Grow(sources, len(items)), slices.Grow(lines, len(items))
	for _, item := range items {
		name, inverted := strings.CutPrefix(strings.TrimSpace(f.text(item, anInput)), "~")
		source := vault.Source{Part: shortened(name)}
		if inverted && name != "" {
			source.Output = vault.NotQ
		}
		sources, lines = append(sources, source), append(lines, item.line)
	}
	return sources, lines
}

func (f *File) readStart(field node) vault.Start {
	switch {
	case field.kind == unstable.Integer && field.data == "0":
		return vault.StartsAt0
	case field.kind == unstable.Integer && field.data == "1":
		return vault.StartsAt1
	}
	f.fail(field.line, "start must be 0 or 1")
	return vault.Unstated
}

func (f *File) readPoint(field node) *vault.Point {
	items := f.tree.items(field)
	if field.kind != unstable.Array || len(items) != 2 {
		f.fail(field.line, "at must be a column and a row, such as [12, -4]")
		return nil
	}
	x, _ := f.integer(items[0], aPosition)
	y, _ := f.integer(items[1], aPosition)
	return &vault.Point{X: x, Y: y}
}

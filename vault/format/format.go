// Package format reads and writes levels: the game's own TOML, and netlists in ISCAS .bench, BLIF and Verilog. It also
// reads the circuits of Digital and Logisim, and the JSON of digtech-vault-game.
package format

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/format/internal/digital"
	"github.com/quartet/quartet/vault/format/internal/netlist"
)

// MaxSize is the most bytes that [Read] accepts.
const MaxSize = 8 << 20

// unratedDifficulty is the difficulty of a level from a format that stores none.
const unratedDifficulty = 3

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// File is a level that has been read, with the line of each part.
type File struct {
	Level vault.Level
	// Imported is true for any format but the game's own.
	Imported bool
	// Notes say where an imported level differs from its file.
	Notes []Mistake
	// Circuits names those that [Options] can choose from, in a format that holds several. The first is the one that was read.
	Circuits []string

	options Options
	places  []netlist.Place // of each part, if it was built from nets
	// linked is true if the reader has looked up every name itself.
	linked bool
	tests  []digital.Test

	name      string
	partLines []partLines      // of each part
	keyLines  map[string]int   // the lines of name, difficulty and text
	rowLines  []int            // of the specification's rows
	chipLines map[string]*File // each chip's own lines, by its name
	mistakes  Mistakes

	tree *treeParser // while TOML is being read
	// partsElsewhere counts the parts read so far that are in the file but not in Level.Parts.
	partsElsewhere int
}

// partLines holds the line of a part, and those of its pins where they are known.
type partLines struct {
	line int
	pins []int
}

// Read reads a level in any of the formats, from UTF-8. The level may be
// unfinished; every other fault is an error of type [Mistakes]. The name is
// for messages, and its extension picks the format. Without a known
// extension, the text does.
func Read(name string, r io.Reader) (*File, error) { return Options{}.Read(name, r) }

// Read is [Read] with some options.
//
//lang:errors Message
func (o Options) Read(name string, r io.Reader) (*File, error) {
	text, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	if err != nil {
		return nil, err
	}
	f := &File{name: name, options: o, keyLines: map[string]int{}}
	if len(text) <= MaxSize {
		if bytes.IndexByte(text, '\r') >= 0 {
			text = []byte(lineEnds.Replace(string(text)))
		}
		text = withoutCodeFence(text)
	}
	if f.checkText(text); len(f.mistakes) == 0 {
		f.readerFor(text)(text)
	}
	if len(f.mistakes) == 0 || f.Level.Parts != nil {
		if !f.linked {
			f.link()
		}
		for _, problem := range f.Level.Problems() {
			if !problem.Unfinished {
				f.mistakes = append(f.mistakes, f.Locate(problem))
			}
		}
	}
	if len(f.mistakes) > 0 && o.Circuit == "" && len(f.Circuits) > 1 {
		return nil, choiceError{f.mistakes.sorted(), f.Circuits}
	}
	if len(f.mistakes) > 0 {
		return nil, f.mistakes.sorted()
	}
	if o.Circuit != "" && f.Circuits == nil {
		f.Notes = append(f.Notes, Mistake{File: name, Message: "it holds only one circuit, so none is chosen by name"})
	}
	return f, nil
}

// Compile is [vault.Compile], with an error of type [Mistakes].
func (f *File) Compile() (*vault.Circuit, error) {
	circuit, err := vault.Compile(f.Level)
	if problems, ok := errors.AsType[vault.Problems](err); ok {
		var mistakes Mistakes
		for _, problem := range problems {
			mistakes = append(mistakes, f.Locate(problem))
		}
		return nil, mistakes.sorted()
	}
	return circuit, err
}

// Locate finds the line of one of the level's problems.
func (f *File) Locate(problem vault.Problem) Mistake {
	if at, found := f.placeOf(problem); found {
		return f.mistakeAt(at, problem.Message)
	}
	mistake := Mistake{File: f.name, Message: problem.Message}
	if chip := f.chipLines[problem.Chip]; chip != nil && problem.Chip != "" {
		problem.Chip = ""
		mistake.Line = cmp.Or(chip.Locate(problem).Line, chip.keyLines["name"])
		return mistake
	}
	if problem.Part == vault.NoPart && 0 <= problem.Pin && problem.Pin < len(f.rowLines) {
		mistake.Line = f.rowLines[problem.Pin]
		return mistake
	}
	if problem.Part == vault.NoPart || int(problem.Part) >= len(f.partLines) {
		key, _, _ := strings.Cut(problem.Message, " ")
		mistake.Line = f.keyLines[key]
		return mistake
	}
	at := f.partLines[problem.Part]
	mistake.Line = at.line
	if 0 <= problem.Pin && problem.Pin < len(at.pins) {
		mistake.Line = at.pins[problem.Pin]
	}
	return mistake
}

func (f *File) add(part vault.Part, at partLines) {
	f.Level.Parts = append(f.Level.Parts, part)
	f.partLines = append(f.partLines, at)
}

var colourCode = regexp.MustCompile(`\x1b\[[0-9;]*m`)

// startImport sets the name and difficulty of a level from another format. An empty name is replaced by the file's.
func (f *File) startImport(name string) {
	name = colourCode.ReplaceAllString(name, "")
	name = cmp.Or(strings.Join(strings.Fields(name), " "), strings.TrimSuffix(filepath.Base(f.name), filepath.Ext(f.name)))
	letters := slices.DeleteFunc([]rune(name), func(r rune) bool { return unicode.IsControl(r) || r == utf8.RuneError })
	f.Imported = true
	f.Level = vault.Level{Name: string(letters[:min(len(letters), vault.MaxNameLength)]), Difficulty: unratedDifficulty}
}

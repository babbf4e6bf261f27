package format

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/quartet/quartet/sudoku"
)

// jsonPuzzle is the JSON form. Digits are ints, since bytes would be written as base64.
type jsonPuzzle struct {
	Size     int        `json:"size"`
	Regions  []int      `json:"regions"`
	Diagonal bool       `json:"diagonal"`
	Colours  []int      `json:"colours"`
	Cages    []jsonCage `json:"cages"`
	Givens   []int      `json:"givens"`
}

type jsonCage struct {
	Sum   int           `json:"sum"`
	Cells []sudoku.Cell `json:"cells"`
}

// jsonStart matches an object's first key, whose brace may be on the line above.
var jsonStart = regexp.MustCompile(`^\[?\s*\{?\s*"[^"]*"\s*:`)

func startsJSON(text string) bool { return strings.Contains(text, `"`) && jsonStart.MatchString(text) }

// jsonObject gathers the text of an object, which may run over several lines.
type jsonObject struct {
	text     []byte
	line     int
	depth    int
	inString bool
	escaped  bool
}

func (o *jsonObject) open() bool { return o.depth > 0 }

// add takes text up to the object's closing brace, and returns the rest.
func (o *jsonObject) add(text string) (rest string) {
	for i := range len(text) {
		c := text[i]
		o.text = append(o.text, c)
		switch {
		case o.escaped:
			o.escaped = false
		case o.inString:
			o.escaped, o.inString = c == '\\', c != '"'
		case c == '"':
			o.inString = true
		case c == '{':
			o.depth++
		case c == '}':
			if o.depth--; o.depth == 0 {
				return text[i+1:]
			}
		}
	}
	o.text = append(o.text, '\n')
	return ""
}

func (r *Reader) takeJSON(text string) error {
	if err := r.endRows(); err != nil {
		return err
	}
	for o := &r.object; text != ""; text = strings.TrimLeft(text, " \t,]") {
		if !o.open() {
			*o = jsonObject{text: append(o.text[:0], '{'), line: r.line, depth: 1}
			text = strings.TrimPrefix(strings.TrimLeft(text, "[ \t"), "{")
		}
		if text = o.add(text); len(o.text) > maxLine {
			return errorAt(o.line, "the JSON object is not closed within %d bytes", maxLine)
		}
		if o.open() {
			return nil
		}
		entry, err := parseJSON(o.text)
		if err != nil {
			return &Error{Line: o.line, Cause: err}
		}
		entry.Line = o.line
		r.emit(entry)
	}
	return nil
}

func parseJSON(text []byte) (Entry, error) {
	var in struct {
		jsonPuzzle
		Name json.RawMessage `json:"name"`
	}
	if err := json.Unmarshal(text, &in); err != nil {
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			return Entry{}, fmt.Errorf("%q cannot hold a JSON %s", strings.TrimPrefix(wrong.Field, "jsonPuzzle."), wrong.Value)
		}
		return Entry{}, fmt.Errorf("bad JSON: %w", err)
	}
	var name string
	if json.Unmarshal(in.Name, &name) != nil {
		name = "" // a name of another type is one more unknown key
	}
	puzzle, err := in.puzzle()
	return Entry{Puzzle: puzzle, Title: cleanTitle(name)}, err
}

func (j jsonPuzzle) puzzle() (sudoku.Puzzle, error) {
	spec := sudoku.Spec{Size: j.Size, Regions: j.Regions, Diagonal: j.Diagonal, Colours: j.Colours}
	if spec.Size == 0 {
		if spec.Size = sideOf(len(j.Givens)); spec.Size == 0 {
			return sudoku.Puzzle{}, errors.New(`the JSON object has no "size"`)
		}
	}
	for _, cage := range j.Cages {
		spec.Cages = append(spec.Cages, sudoku.Cage(cage))
	}
	layout, err := sudoku.NewLayout(spec)
	if err != nil {
		return sudoku.Puzzle{}, err
	}
	if j.Givens == nil {
		return sudoku.Puzzle{Layout: layout, Givens: layout.NewGrid()}, nil
	}
	return puzzleOfNumbers(layout, j.Givens)
}

func puzzleOfNumbers(layout *sudoku.Layout, numbers []int) (sudoku.Puzzle, error) {
	puzzle := sudoku.Puzzle{Layout: layout, Givens: make(sudoku.Grid, len(numbers))}
	for cell, number := range numbers {
		if number < 0 || number > layout.Size() {
			return sudoku.Puzzle{}, fmt.Errorf("%s holds %d, but the digits go from 1 to %d",
				layout.CellName(sudoku.Cell(cell)), number, layout.Size())
		}
		puzzle.Givens[cell] = sudoku.Digit(number)
	}
	return puzzle, puzzle.Validate()
}

func appendJSON(text []byte, puzzle sudoku.Puzzle, solution sudoku.Grid, outcome string) ([]byte, error) {
	spec := puzzle.Layout.Spec()
	out := struct {
		jsonPuzzle
		Solution []int  `json:"solution"`
		Outcome  string `json:"outcome,omitempty"`
	}{
		jsonPuzzle{
			Size: spec.Size, Regions: spec.Regions, Diagonal: spec.Diagonal, Colours: spec.Colours,
			Cages: []jsonCage{}, Givens: numbersOf(puzzle.Givens),
		},
		numbersOf(solution), outcome,
	}
	for _, cage := range spec.Cages {
		out.Cages = append(out.Cages, jsonCage(cage))
	}
	object, err := json.Marshal(out)
	if err != nil {
		return text, fmt.Errorf("writing JSON: %w", err)
	}
	return append(append(text, object...), '\n'), nil
}

func numbersOf(grid sudoku.Grid) []int {
	var numbers []int
	for _, d := range grid {
		numbers = append(numbers, int(d))
	}
	return numbers
}

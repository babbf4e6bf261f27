package format_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/format"
)

var allFormats = []format.Format{format.Line, format.Grid, format.JSON}

func readOne(t *testing.T, text string) sudoku.Puzzle {
	t.Helper()
	entries, err := read(text)
	if err != nil || len(entries) != 1 {
		t.Fatalf("got %v, %v from\n%s", entries, err, text)
	}
	return entries[0].Puzzle
}

func roundTrip(t *testing.T, f format.Format, puzzle sudoku.Puzzle) sudoku.Puzzle {
	t.Helper()
	text, err := f.Append(nil, puzzle, nil)
	if err != nil {
		t.Fatal(err)
	}
	return readOne(t, string(text))
}

func TestEachFormatLooksAsDocumented(t *testing.T) {
	puzzle := readOne(t, "1..4.4..2......1")
	for f, want := range map[format.Format]string{
		format.Line: "1..4.4..2......1\n",
		format.Grid: "1 . | . 4\n. 4 | . .\n----+----\n2 . | . .\n. . | . 1\n\n",
		format.JSON: `{"size":4,"regions":[0,0,1,1,0,0,1,1,2,2,3,3,2,2,3,3],"diagonal":false,"colours":null,"cages":[],` +
			`"givens":[1,0,0,4,0,4,0,0,2,0,0,0,0,0,0,1],"solution":null}` + "\n",
	} {
		if got, err := f.Append([]byte("> "), puzzle, nil); err != nil || string(got) != "> "+want {
			t.Errorf("%s: got %v\n%s", f, err, got)
		}
	}
}

func TestAStreamOfMixedSizesReadsBackAsWritten(t *testing.T) {
	for _, f := range allFormats {
		var samples []sample
		for _, size := range []int{16, 4, 9, 4, 15, 16, 12, 6} {
			count := 2
			if size == 4 {
				count = 16 // as lines, these have the shape of one 16x16
			}
			for seed := range uint64(count) {
				samples = append(samples, newSample(size, seed))
			}
			s := newSample(size, 0)
			samples = append(samples, sample{givens: s.solution, size: size}, sample{givens: sudoku.Plain(size).NewGrid(), size: size})
		}
		var text []byte
		for _, s := range samples {
			var err error
			if text, err = f.Append(text, sudoku.Puzzle{Layout: sudoku.Plain(s.size), Givens: s.givens}, s.solution); err != nil {
				t.Fatal(err)
			}
		}
		if entries, err := read(string(text)); err != nil || len(entries) != len(samples) || !areAmong(entries, samples) {
			t.Errorf("%s: got %d of %d puzzles, and %v", f, len(entries), len(samples), err)
		}
	}
}

func TestOnlyJSONHoldsAVariant(t *testing.T) {
	for variant, spec := range map[string]sudoku.Spec{
		"diagonal": sudoku.StandardSpec(9, sudoku.Diagonal),
		"boxless":  sudoku.StandardSpec(6, sudoku.Boxless),
		"colour":   sudoku.StandardSpec(16, sudoku.Colour),
		"jigsaw":   {Size: 4, Regions: []int{0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 2, 3, 2, 3, 3, 3}},
		"killer":   {Size: 4, Regions: sudoku.StandardBox(4).Regions(), Cages: []sudoku.Cage{{Sum: 5, Cells: []sudoku.Cell{0, 1}}}},
	} {
		layout, err := sudoku.NewLayout(spec)
		if err != nil {
			t.Fatal(err)
		}
		puzzle := sudoku.Puzzle{Layout: layout, Givens: newSample(spec.Size, 1).givens}
		if !reflect.DeepEqual(roundTrip(t, format.JSON, puzzle), puzzle) {
			t.Errorf("JSON changes a %s puzzle", variant)
		}
		for _, f := range []format.Format{format.Line, format.Grid} {
			if text, err := f.Append(nil, puzzle, nil); text != nil || err == nil || !strings.Contains(err.Error(), "cannot hold a "+variant) {
				t.Errorf("%s as %s: got %q, %v", variant, f, text, err)
			}
		}
	}
}

func TestAGridKeepsBoxesOfAnUnusualShape(t *testing.T) {
	for _, box := range []sudoku.Box{{Rows: 3, Columns: 2}, {Rows: 4, Columns: 3}, {Rows: 5, Columns: 3}, {Rows: 2, Columns: 6}, {Rows: 8, Columns: 2}} {
		size := box.Rows * box.Columns
		layout, err := sudoku.NewLayout(sudoku.Spec{Size: size, Regions: box.Regions()})
		if err != nil {
			t.Fatal(err)
		}
		puzzle := sudoku.Puzzle{Layout: layout, Givens: newSample(size, 1).givens}
		if format.Line.Check(layout) == nil {
			t.Errorf("a line is said to hold boxes of %v", box)
		}
		if !reflect.DeepEqual(roundTrip(t, format.Grid, puzzle), puzzle) {
			t.Errorf("a grid loses boxes of %v", box)
		}
	}
}

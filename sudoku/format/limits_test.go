package format_test

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"unicode"

	"github.com/quartet/quartet/sudoku/format"
)

// endless repeats a text for ever, and counts the bytes that it gives.
type endless struct {
	text  string
	given int
}

func (e *endless) Read(p []byte) (int, error) {
	n := copy(p, e.text[e.given%len(e.text):])
	e.given += n
	return n, nil
}

func TestEndlessInputWithoutPuzzlesIsRefused(t *testing.T) {
	for _, c := range []struct{ start, rest string }{
		{"", "\x00"}, {"", "1"}, {"", "\n"}, {"", "y\n"}, {"", ",,,\n"}, {"", "\r"}, {"[\n", "1,\n"},
		{"", "#" + strings.Repeat("long ", 1000) + "\n"},
		{classic + "\n", "[State]\n" + classic + "\n"},
		{`{"size":` + "\n", "[1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,\n"},
		{"<opensudoku>\n", "<name>a collection of puzzles with none in it</name>"},
		{"<opensudoku>\n<game data=\"", "0"},
	} {
		rest := &endless{text: strings.Repeat(c.rest, 100)}
		_, err := readAll(io.MultiReader(strings.NewReader(c.start), rest))
		if _, ok := errors.AsType[*format.Error](err); !ok || rest.given > 5<<20 {
			t.Errorf("%q, then %.20q for ever: got %v after %d bytes", c.start, c.rest, err, rest.given)
		}
	}
}

func TestBareLinesShareTheirAllocations(t *testing.T) {
	const puzzles = 1000
	reader := format.NewReader(&endless{text: classic + "\r\n"})
	allocations := testing.AllocsPerRun(1, func() {
		for range puzzles {
			if _, err := reader.Read(); err != nil {
				t.Fatal(err)
			}
		}
	})
	if allocations > puzzles/50 {
		t.Errorf("%v allocations for %d puzzles", allocations, puzzles)
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range sampleFiles(f) {
		f.Add(text)
	}
	f.Add("2x2k:p,aaa__baa__a__a__,3a8a4_6c9_6c4a")
	f.Add(",,,\n1,,,\n,,2,\n,3,,\n")
	f.Add(",1,,,\r,,2,,\r,,,3,\r,,,,4\r")
	f.Add("[\n1,\n0,\nnull,\n4\n],\n[1. 2. 0. 3e+00]\n")
	f.Add(`{"size":4,"diagonal":true,"cages":[{"sum":3,"cells":[0,1]}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		entries, err := read(text)
		if _, ok := errors.AsType[*format.Error](err); err != nil && !ok && !errors.Is(err, format.ErrNoPuzzle) {
			t.Fatalf("the error has no line: %v", err)
		}
		said := fmt.Sprint(err)
		for _, entry := range entries {
			said += entry.Title
			if err := entry.Puzzle.Validate(); err != nil {
				t.Fatal(err)
			}
			for _, f := range allFormats {
				if f.Check(entry.Puzzle.Layout) == nil && !reflect.DeepEqual(roundTrip(t, f, entry.Puzzle), entry.Puzzle) {
					t.Fatalf("the puzzle on line %d changes when written as %s", entry.Line, f)
				}
			}
		}
		if strings.ContainsFunc(said, unicode.IsControl) {
			t.Fatalf("%q holds a control character", said)
		}
	})
}

// BenchmarkRead reports the time for a puzzle and the memory in use at the end
// of the input. Neither should grow with the count.
func BenchmarkRead(b *testing.B) {
	files := sampleFiles(b)
	for _, name := range []string{"line.sdm", "solutions.csv", "framed.txt", "sheet.csv", "collection.opensudoku", "puzzle.jsonl"} {
		for _, count := range []int{2_000, 20_000} {
			b.Run(fmt.Sprint(name, "/", count), func(b *testing.B) {
				var reader *format.Reader
				for b.Loop() {
					reader = format.NewReader(&endless{text: files[name]})
					for range count {
						if _, err := reader.Read(); err != nil {
							b.Fatal(err)
						}
					}
				}
				var memory runtime.MemStats
				runtime.GC()
				runtime.ReadMemStats(&memory)
				runtime.KeepAlive(reader)
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*count), "ns/puzzle")
				b.ReportMetric(float64(memory.HeapAlloc>>10), "live-KiB")
			})
		}
	}
}

package format

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/quartet/quartet/vault"
)

// How many mistakes an error lists, and after how many a reader stops.
const maxListed, maxMistakes = 20, 1000

// Mistake is one fault in a file.
type Mistake struct {
	File string
	// Line counts from 1. It is 0 for a fault of the whole file.
	Line    int
	Message string
}

// Error reads "file:line: cause".
func (m Mistake) Error() string {
	if m.Line == 0 {
		return m.File + ": " + m.Message
	}
	return fmt.Sprintf("%s:%d: %s", m.File, m.Line, m.Message)
}

// Mistakes are the faults of one file, in the order of its lines.
type Mistakes []Mistake

// Error lists the first mistakes, one a line, and counts the rest.
func (ms Mistakes) Error() string {
	var lines []string
	for _, m := range ms[:min(len(ms), maxListed)] {
		lines = append(lines, m.Error())
	}
	if len(ms) >= maxMistakes {
		lines = append(lines, fmt.Sprintf("and at least %d more", len(ms)-maxListed))
	} else if len(ms) > maxListed {
		lines = append(lines, fmt.Sprintf("and %d more", len(ms)-maxListed))
	}
	return strings.Join(lines, "\n")
}

func (ms Mistakes) sorted() Mistakes {
	slices.SortStableFunc(ms, func(a, b Mistake) int { return cmp.Compare(a.Line, b.Line) })
	return ms
}

//lang:errorf
func (f *File) fail(line int, format string, args ...any) {
	if len(f.mistakes) < maxMistakes {
		f.mistakes = append(f.mistakes, Mistake{File: f.name, Line: line, Message: fmt.Sprintf(format, args...)})
	}
}

// overLimit reports whether there are so many mistakes or parts that reading should stop.
func (f *File) overLimit() bool {
	return len(f.mistakes) >= maxMistakes || f.partCount() > vault.MaxParts
}

func (f *File) partCount() int { return len(f.Level.Parts) + f.partsElsewhere }

// lineIndex holds the offset at which each line of a text starts.
type lineIndex []int32

func indexLines(text []byte) lineIndex {
	starts := make(lineIndex, 1, bytes.Count(text, []byte("\n"))+2)
	for line := range bytes.Lines(text) {
		starts = append(starts, starts[len(starts)-1]+int32(len(line)))
	}
	return starts[:len(starts)-1]
}

// lineOf returns the line, from 1, that holds an offset.
func (starts lineIndex) lineOf(offset int) int {
	line, _ := slices.BinarySearch(starts, int32(offset+1))
	return line
}

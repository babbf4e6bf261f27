package board

import (
	"slices"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/tui"
)

// shorten writes a cell's marks in one line: as 3-9 if they are one run, else as ≠5 for all but 5, and
// if that is too long as 1-4 6 8. It also returns those that still do not fit.
func (w cellWriter) shorten(room, size int) (line []tui.Span, rest []sudoku.Digit) {
	line, rest = w.shortenRuns(room)
	if oneRun := len(line) == runWidth && len(rest) == 0; oneRun {
		return line, nil
	}
	missing := sudoku.AllDigits(size) &^ w.look.Marks
	if allBut := w.allBut(missing); missing != 0 && len(allBut) <= room {
		return allBut, nil
	}
	return line, rest
}

// allBut names the digits that are not marked.
func (w cellWriter) allBut(missing sudoku.Digits) (line []tui.Span) {
	for _, sign := range w.canvas.Pick("≠", "!=") {
		line = append(line, w.standingFor(w.look.Marks).Of(string(sign)))
	}
	for digit := range missing.All() {
		line = append(line, w.marks.Of(w.markSpan(digit, subscript).Text))
	}
	return line
}

const runWidth = len("1-4")

// shortenRuns fills a line with a cell's marks, writing four or more in a row as 1-4. It also returns those that do not fit.
func (w cellWriter) shortenRuns(room int) (line []tui.Span, rest []sudoku.Digit) {
	for rest = slices.Collect(w.look.Marks.All()); len(rest) > 0 && len(line) < room; {
		run := 1
		for run < len(rest) && rest[run] == rest[run-1]+1 {
			run++
		}
		line = append(line, w.markSpan(rest[0], subscript))
		if run <= runWidth || len(line)-1+runWidth > room {
			rest = rest[1:]
			continue
		}
		dash := w.standingFor(sudoku.DigitsOf(rest[1 : run-1]...)).Of(small(w.canvas, "-", subscript))
		line, rest = append(line, dash, w.markSpan(rest[run-1], subscript)), rest[run:]
	}
	return line, rest
}

// standingFor is the style of a sign that stands for some marks. It is lit if one of them would be.
func (w cellWriter) standingFor(marks sudoku.Digits) tui.Style {
	if lit := w.look.Matching & marks; lit != 0 {
		return w.markSpan(lit.First(), subscript).Style
	}
	return w.marks
}

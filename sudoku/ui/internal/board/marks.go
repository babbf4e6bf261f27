package board

import (
	"slices"
	"strconv"
	"strings"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/tui"
)

// Marks are written small, so that they are never taken for digits, and never outshine them.
var (
	lowered = shrink("₀₁₂₃₄₅₆₇₈₉₊")
	raised  = shrink("⁰¹²³⁴⁵⁶⁷⁸⁹⁺")
)

func shrink(forms string) *strings.Replacer {
	var pairs []string
	for i, form := range []rune(forms) {
		pairs = append(pairs, "0123456789+"[i:i+1], string(form))
	}
	return strings.NewReplacer(pairs...)
}

// Small writes a number so that it is not taken for a digit of the puzzle.
func Small(c tui.Canvas, number int) string {
	text := strconv.Itoa(number)
	return c.Pick(lowered.Replace(text), text)
}

// marksStyle greys the marks where some are as large as digits. They carry a cell's glow where no lines can.
func (p painter) marksStyle(look Look) tui.Style {
	switch {
	case look.Glow != 0 && p.dotted():
		return tui.Ink(look.Glow)
	case p.canvas.ASCII() || p.layout.Size() > 9:
		return tui.Muted
	}
	return tui.Plain
}

// markSpan is one mark as it is drawn. Empty stands for the marks that were left out.
func (p pen) markSpan(digit sudoku.Digit, size *strings.Replacer) tui.Span {
	text, style := strings.ToLower(digit.String()), p.marks
	switch {
	case digit == sudoku.Empty:
		text, style = "+", tui.Muted
	case p.look.Tinted.Has(digit):
		style = tui.Ink(tui.Gold).Bold().Underline()
	}
	return style.Of(p.canvas.Pick(size.Replace(text), text))
}

func (p pen) writeMark(x, y int, digit sudoku.Digit, size *strings.Replacer) {
	if style, pointed := p.look.Pointed[digit]; pointed {
		p.canvas.Text(x, y, digit.String(), style)
		return
	}
	p.write(x, y, p.markSpan(digit, size))
}

// drawMarks writes a cell's marks between two of its columns.
func (p painter) drawMarks(pen pen, cell sudoku.Cell, from, to int) {
	if p.hasKeypad() {
		for digit := range pen.look.Marks.All() {
			x, y := p.keypadPlace(digit)
			pen.writeMark(x, y, digit, lowered)
		}
		return
	}
	if !p.everyColumn && to-from == p.width {
		from++ // a gap, where no line parts these marks from the next cell's
	}
	across, hanging := to-from, 0
	if p.marksMayHang() {
		hanging = p.width
	}
	marks := chooseMarks(pen.look, across*p.height+hanging)
	inside := min(len(marks), across*p.height)
	for y, row := range slices.Collect(slices.Chunk(marks[:inside], across)) {
		start := from + p.indent(across, min(len(marks), across))
		for x, digit := range row {
			pen.writeMark(start+x, y, digit, lowered)
		}
	}
	corner := p.inside(cell)
	pen.canvas, pen.look.Fill = p.canvas.Sub(corner.Min.X, corner.Max.Y, p.width, 1), nil
	for x, digit := range marks[inside:] {
		pen.writeMark(x, 0, digit, raised)
	}
}

// indent centres marks. In ASCII they are as large as digits, so they keep to the left instead.
func (p painter) indent(room, count int) int {
	if p.canvas.ASCII() {
		return 0
	}
	return (room - count) / 2
}

// marksMayHang reports whether marks may cover the line beneath a cell: only where it tells nothing new,
// and no mark is a letter, which has no raised form.
func (g geometry) marksMayHang() bool {
	variants := g.layout.Variants()
	return g.everyRow && g.layout.Size() <= 9 && !variants.Has(sudoku.Killer) && !variants.Has(sudoku.Jigsaw)
}

// hasKeypad reports whether every digit has a place of its own in a cell.
func (g geometry) hasKeypad() bool {
	return g.layout.Size() <= g.height*(g.width-2) && g.height == keypadSide
}

const keypadSide = 3

// keypadPlace sets the digits in rows, clear of the badges at a cell's sides.
func (g geometry) keypadPlace(digit sudoku.Digit) (x, y int) {
	place, size := int(digit)-1, g.layout.Size()
	switch {
	case size == 4:
		return 2 + place%2*2, place / 2
	case size <= keypadSide*keypadSide:
		return 1 + place%keypadSide*2, place / keypadSide
	}
	across := size / keypadSide
	return 1 + place%across, place / across
}

// chooseMarks lists a cell's marks in order. If they are more than room, it
// keeps those that matter most and ends with Empty.
func chooseMarks(look Look, room int) []sudoku.Digit {
	marks := slices.Collect(look.Marks.All())
	if len(marks) <= room {
		return marks
	}
	weight := func(digit sudoku.Digit) int {
		// When a hint points at more than can show, the few that it spares say more.
		if _, pointed := look.Pointed[digit]; pointed == (len(look.Pointed) <= room) {
			return 2
		}
		return (look.Tinted & sudoku.DigitsOf(digit)).Count()
	}
	slices.SortStableFunc(marks, func(a, b sudoku.Digit) int { return weight(b) - weight(a) })
	if len(look.Pointed) == room {
		return slices.Sorted(slices.Values(marks[:room]))
	}
	return append(slices.Sorted(slices.Values(marks[:room-1])), sudoku.Empty)
}

package board

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/internal/drawing"
	"github.com/quartet/quartet/sudoku/ui/internal/role"
	"github.com/quartet/quartet/tui"
)

// Marks are written small, so that they are not taken for digits.
var (
	subscript   = smallForms("₀₁₂₃₄₅₆₇₈₉₊₋")
	superscript = smallForms("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻")
)

func smallForms(forms string) *strings.Replacer {
	var pairs []string
	for i, form := range []rune(forms) {
		pairs = append(pairs, "0123456789+-"[i:i+1], string(form))
	}
	return strings.NewReplacer(pairs...)
}

// Small writes a number so that it is not taken for a digit of the puzzle.
func Small(c tui.Canvas, number int) string { return small(c, strconv.Itoa(number), subscript) }

// HasSmallDigits reports whether the glyph set has subscripts and superscripts.
func HasSmallDigits(c tui.Canvas) bool { return !c.ASCII() && !c.Basic() }

func small(c tui.Canvas, text string, forms *strings.Replacer) string {
	if HasSmallDigits(c) {
		return forms.Replace(text)
	}
	return text
}

// marksStyle greys the marks where some are as large as digits. They take the Outline's colour where a cell has no lines round it.
// Neither would be legible on a tint.
func (p painter) marksStyle(cell sudoku.Cell) tui.Style {
	_, tinted := p.shapes.tints[p.centre(cell)]
	switch look := p.Cells[cell]; {
	case tinted:
		return tui.Plain
	case look.Outline != 0 && p.dotted() && len(p.shapes.tints) == 0:
		return tui.Ink(look.Outline)
	case !HasSmallDigits(p.canvas) || p.layout.Size() > 9:
		return tui.Muted
	}
	return tui.Plain
}

// markSpan is one mark as it is drawn. Empty stands for the marks that were left out.
func (w cellWriter) markSpan(digit sudoku.Digit, size *strings.Replacer) tui.Span {
	text, style := strings.ToLower(digit.String()), w.marks
	switch {
	case digit == sudoku.Empty:
		text, style = "+", tui.Muted
	case w.look.Matching.Has(digit) && w.look.tints() != nil:
		style = style.Bold().Underline()
	case w.look.Matching.Has(digit):
		style = tui.Ink(role.SameDigit).Bold().Underline()
	}
	return style.Of(small(w.canvas, text, size))
}

func (w cellWriter) writeMark(x, y int, digit sudoku.Digit, size *strings.Replacer) {
	if style, enlarged := w.look.Enlarged[digit]; enlarged {
		w.canvas.Text(x, y, digit.String(), style)
		return
	}
	mark := w.markSpan(digit, size)
	inCentre := x == w.canvas.Width()/2 && y == w.canvas.Height()/2
	if inCentre && w.look.Marks.Count() == 1 && !HasSmallDigits(w.canvas) {
		mark.Text += "?" // without colour it would look like an entry
	}
	w.write(x, y, mark)
}

// drawMarks writes a cell's marks between two of its columns. Those that do not fit are shortened, or go on the line beneath.
func (p painter) drawMarks(out cellWriter, cell sudoku.Cell, from, to int) {
	if p.hasKeypad() {
		for digit := range out.look.Marks.All() {
			x, y := p.keypadPlace(digit)
			out.writeMark(x, y, digit, subscript)
		}
		p.drawCorners(out, from, to)
		return
	}
	if !p.everyColumn && to-from == p.width {
		from++ // a gap, where no line separates these marks from the next cell's
	}
	for y := range p.height { // a line must not read as a mark
		out.write(from, y, tui.Plain.Of(strings.Repeat(" ", max(to-from, 0))))
	}
	if from = p.drawCorners(out, from, to); from >= p.width {
		return
	}
	across, below := max(to-from, 1), out.below
	// Marks stay off a line that has clues, unless a hint is about many of them.
	room := across * p.height
	if !p.cluesOnLines || len(out.look.Enlarged) > room/2 {
		room += len(below)
	}
	marks := chooseMarks(out.look, room)
	if slices.Contains(marks, sudoku.Empty) && len(out.look.Enlarged) == 0 {
		if line, rest := out.shorten(across, p.layout.Size()); len(rest) <= len(below) {
			for x, span := range line {
				out.write(from+(across-len(line))/2+x, p.height/2, span)
			}
			p.drawBelow(out, cell, rest)
			return
		}
	}
	inside := min(len(marks), across*p.height)
	for y, row := range slices.Collect(slices.Chunk(marks[:inside], across)) {
		start := from + p.indent(across, min(len(marks), across))
		for x, digit := range row {
			out.writeMark(start+x, y, digit, subscript)
		}
	}
	p.drawBelow(out, cell, marks[inside:])
}

// hasCluesOnLines reports whether the lines between cells carry sums, walls of cages or shapes of rules, which marks would hide.
func (p painter) hasCluesOnLines() bool {
	found := p.layout.Variants().Has(sudoku.Killer)
	for _, kind := range []drawing.ShapeKind{drawing.CageShape, drawing.LineShape, drawing.EdgeShape, drawing.CornerShape} {
		p.eachShape(kind, func(drawing.Shape, tui.Color) { found = true })
	}
	return found
}

// drawBelow writes the marks that have no room in a cell on the line beneath it.
func (p painter) drawBelow(out cellWriter, cell sudoku.Cell, marks []sudoku.Digit) {
	below, forms := out.below, superscript
	if out.look.Corners != 0 {
		forms = subscript // raised, they would read as more corner marks
	}
	if p.sumBelow(cell) != "" {
		below = below[len(below)-len(marks):] // away from the sum
	}
	for i, digit := range marks {
		p.beneath(out, cell).writeMark(below[i], 0, digit, forms)
	}
}

// beneath returns a writer for the line under a cell.
func (p painter) beneath(out cellWriter, cell sudoku.Cell) cellWriter {
	inside := p.inside(cell)
	out.canvas, out.look.Fill = p.canvas.Sub(inside.Min.X, inside.Max.Y, p.width, 1), nil
	return out
}

// sumBelow returns the sum that stands on the line under a cell, if there is one.
func (p painter) sumBelow(cell sudoku.Cell) string {
	under := p.at(p.layout.RowOf(cell)+1, p.layout.ColumnOf(cell))
	if under == offBoard || p.layout.CageOf(under) == sudoku.None {
		return ""
	}
	if cage := p.layout.Cages()[p.layout.CageOf(under)]; cage.Cells[0] == under {
		return strconv.Itoa(cage.Sum)
	}
	return ""
}

// indent centres marks. If they are as large as digits, they stay on the left instead.
func (p painter) indent(room, count int) int {
	if !HasSmallDigits(p.canvas) {
		return 0
	}
	return (room - count) / 2
}

// roomBelow lists the columns of the line beneath a cell that its marks may cover. They leave a sum and the shapes of rules
// alone, and enough of a wall to be seen. There are none if a mark may be a letter, which has no superscript form.
func (p painter) roomBelow(cell sudoku.Cell) (columns []int) {
	if !p.everyRow || p.layout.Size() > 9 {
		return nil
	}
	first, under := 0, p.at(p.layout.RowOf(cell)+1, p.layout.ColumnOf(cell))
	if variants := p.layout.Variants(); (variants.Has(sudoku.Killer) || variants.Has(sudoku.Jigsaw)) && p.between(cell, under) > gridLine {
		first = 1
	}
	if sum := p.sumBelow(cell); sum != "" {
		first = len(sum)
		if !HasSmallDigits(p.canvas) {
			first++ // a gap, or the marks would read as more digits of the sum
		}
	}
	for x := first; x < p.width; x++ {
		at := image.Pt(p.inside(cell).Min.X+x, p.inside(cell).Max.Y)
		_, line := p.shapes.glyphs[at]
		if _, sign := p.shapes.signs[at]; !line && !sign {
			columns = append(columns, x)
		}
	}
	return columns
}

// hasKeypad reports whether every digit has a place of its own in a cell.
func (g geometry) hasKeypad() bool {
	return g.layout.Size() <= g.height*(g.width-2) && g.height == keypadSide
}

const keypadSide = 3

// keypadPlace sets the digits in rows, clear of the symbols at a cell's sides.
func (g geometry) keypadPlace(digit sudoku.Digit) (x, y int) {
	place, size := int(digit)-1, g.layout.Size()
	switch {
	case size == 4:
		return 2 + place%2*2, place / 2
	case size <= keypadSide*keypadSide:
		return 1 + place%keypadSide*2, place / keypadSide
	}
	across := (size + keypadSide - 1) / keypadSide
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
		// If a hint enlarges more marks than fit, it is more useful to see the others.
		if _, enlarged := look.Enlarged[digit]; enlarged == (len(look.Enlarged) <= room) {
			return 2
		}
		return (look.Matching & sudoku.DigitsOf(digit)).Count()
	}
	slices.SortStableFunc(marks, func(a, b sudoku.Digit) int { return weight(b) - weight(a) })
	if len(look.Enlarged) == room {
		return slices.Sorted(slices.Values(marks[:room]))
	}
	return append(slices.Sorted(slices.Values(marks[:room-1])), sudoku.Empty)
}

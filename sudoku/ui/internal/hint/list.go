package hint

import (
	"slices"
	"strconv"
	"strings"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/game"
	"github.com/quartet/quartet/sudoku/ui/internal/role"
	"github.com/quartet/quartet/tui"
)

// Row is the message of a click on a step of the list.
type Row int

// HasAll reports whether every step has been found.
func (m Model) HasAll() bool { return m.all != nil }

// SetAll takes every step, and goes to the one with the same move as current, or else to the first.
func (m *Model) SetAll(all []game.Hint, current game.Hint) {
	m.all = all
	m.Choose(Row(max(0, slices.IndexFunc(all, func(h game.Hint) bool {
		return slices.Equal(h.Places, current.Places) && slices.Equal(h.Removes, current.Removes)
	}))))
}

// Choose goes to a step of the list.
func (m *Model) Choose(row Row) {
	m.index = max(0, min(int(row), len(m.all)-1))
	m.Found, m.link = &m.all[m.index], 0
}

// Chosen is the step that shows.
func (m Model) Chosen() Row { return Row(m.index) }

// Another goes on to the next step, and says only where to look.
func (m *Model) Another() {
	m.Choose(Row(tui.Cycle(m.index, 1, len(m.all))))
	m.Stage, m.Listing = Where, false
}

// StepTechnique goes to the first step of the next technique, or of the one before.
func (m *Model) StepTechnique(by int) {
	for i := m.index; i >= 0 && i < len(m.all); i += by {
		if title := m.all[i].Title; title != m.Found.Title {
			m.Choose(Row(slices.IndexFunc(m.all, func(h game.Hint) bool { return h.Title == title })))
			return
		}
	}
}

// placeInList follows the words of a hint that is one of several.
func (m Model) placeInList() string {
	switch len(m.all) {
	case 0:
		return ""
	case 1:
		return "\n\n" + tui.Say("There is no other step.")
	}
	return "\n\n" + tui.Say("Step %d of %d", m.index+1, len(m.all))
}

// listLine is a step, or with a title one line of the heading of a technique's steps. The first such line has their count.
type listLine struct {
	step, count int
	title       string
}

// lines has a heading for every technique, and the steps of the chosen one.
func (m Model) lines(width int) (lines []listLine) {
	for first, end := 0, 0; first < len(m.all); first = end {
		title := m.all[first].Title
		for end < len(m.all) && m.all[end].Title == title {
			end++
		}
		heading := len(lines)
		for _, part := range tui.Wrap(title, width-len(strconv.Itoa(end-first))-1) {
			lines = append(lines, listLine{step: first, title: part})
		}
		lines[heading].count = end - first
		for i := first; i < end && title == m.Found.Title; i++ {
			lines = append(lines, listLine{step: i})
		}
	}
	return lines
}

// ViewList draws the steps under their techniques, scrolled to the chosen one.
func (m Model) ViewList(c tui.Canvas, layout *sudoku.Layout) {
	banner := tui.Ink(role.Hint).Bold().Reverse()
	c.Row(0).Fill(' ', banner)
	c.Text(1, 0, tui.SayCount(len(m.all), "%d step", "%d steps"), banner)
	c = c.Below(1)
	lines := m.lines(c.Width())
	first := max(0, min(slices.Index(lines, listLine{step: m.index})-c.Height()/2, len(lines)-c.Height()))
	for y, line := range lines[first:min(first+c.Height(), len(lines))] {
		row, step := c.Row(y), m.all[line.step]
		row.OnClick(Row(line.step))
		switch {
		case line.count > 0:
			row.Right(0, tui.Muted.Of(strconv.Itoa(line.count)))
			row.Text(0, 0, line.title, tui.Strong)
		case line.title != "":
			row.Text(0, 0, line.title, tui.Strong)
		case line.step == m.index:
			chosen := tui.Ink(role.Hint).Reverse()
			row.Fill(' ', chosen)
			drawStep(row, step, layout, chosen, chosen)
		default:
			drawStep(row, step, layout, tui.Plain, tui.Muted)
		}
	}
}

// drawStep writes a step's move and, if its reason is told in parts, how many there are.
func drawStep(row tui.Canvas, step game.Hint, layout *sudoku.Layout, style, lengthStyle tui.Style) {
	end := row.Width()
	if len(step.Stages) > 0 {
		end = row.Right(0, lengthStyle.Of(tui.SayCount(len(step.Stages), "%d part", "%d parts"))) - 1
	}
	row.Text(1, 0, tui.Fit(shortMove(step, layout), end-1), style)
}

// shortMove is like "r1c2=5" or "r1c2-37 r4c2-3".
func shortMove(step game.Hint, layout *sudoku.Layout) string {
	var parts []string
	for _, c := range slices.Concat(step.Places, step.Restores) {
		parts = append(parts, layout.CellName(c.Cell)+"="+c.Digit.String())
	}
	removed := map[sudoku.Cell]sudoku.Digits{}
	for _, c := range slices.Concat(step.Removes, step.Erases) {
		removed[c.Cell] = removed[c.Cell].With(c.Digit)
	}
	for cell := range sudoku.Cell(layout.CellCount()) {
		if digits := removed[cell]; digits != 0 && len(step.Places) == 0 {
			parts = append(parts, layout.CellName(cell)+"-"+digits.String())
		}
	}
	return strings.Join(parts, " ")
}

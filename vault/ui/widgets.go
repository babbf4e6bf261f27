package ui

import (
	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
)

// button is a label, and the message that a click on it sends.
type button struct {
	label string
	msg   tea.Msg
}

// drawButtons centres buttons on a line.
func drawButtons(row tui.Canvas, focus int, buttons ...button) {
	const gap = 2
	width := -gap
	for _, b := range buttons {
		width += tui.ButtonWidth(b.label) + gap
	}
	x := (row.Width() - width) / 2
	for i, b := range buttons {
		x = row.Button(x, 0, b.label, i == focus, b.msg) + gap
	}
}

// drawProse wraps text to c, and ends it with an ellipsis if it is too long. It returns the lines that it took.
func drawProse(c tui.Canvas, text string, style tui.Style) int {
	lines := tui.Wrap(text, c.Width())
	if last := c.Height() - 1; last >= 0 && len(lines) > c.Height() {
		lines = append(lines[:last], tui.Fit(lines[last]+" …", c.Width()))
	}
	for y, line := range lines {
		c.Text(0, y, line, style)
	}
	return len(lines)
}

// highlight restyles the line that a cursor is on.
func highlight(tui.Style) tui.Style { return accent.Bold().Reverse() }

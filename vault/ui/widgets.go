package ui

import (
	"github.com/quartet/quartet/tui"
)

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

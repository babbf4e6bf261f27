package tui

import (
	"strings"

	"github.com/charmbracelet/bubbles/progress"
	"github.com/charmbracelet/lipgloss"
)

// Box clears c, draws a titled border round it and returns the inside.
func (c Canvas) Box(title string, style Style) Canvas {
	border := lipgloss.RoundedBorder()
	across := max(c.Width()-2, 0)
	c.Fill(' ', Plain)
	for y := range c.Height() {
		c.Text(0, y, border.Left, style)
		c.Text(c.Width()-1, y, border.Right, style)
	}
	c.Text(0, 0, border.TopLeft+strings.Repeat(border.Top, across)+border.TopRight, style)
	c.Text(0, c.Height()-1, border.BottomLeft+strings.Repeat(border.Bottom, across)+border.BottomRight, style)
	if title != "" {
		c.Text(2, 0, " "+Fit(title, across-4)+" ", style.Bold())
	}
	return c.Inset(1, 1)
}

// Window greys out what is on c and opens a box in its middle. It returns the
// inside, which has the size asked for if there is room.
func (c Canvas) Window(title string, width, height int) Canvas {
	const marginX, marginY = 2, 1
	c.Paint(Muted)
	c.checkWidth(width + 2*marginX + 2)
	outer := c.Middle(width+2*marginX+2, height+2*marginY+2)
	c.frame.footerY = max(c.frame.footerY, min(outer.area.Max.Y, c.frame.size.Y-1)) // a short screen's footer would cut through it
	return outer.Box(title, Ink(c.Accent())).Inset(marginX, marginY)
}

// Heading writes a title on line y, with a rule to the right edge.
func (c Canvas) Heading(y int, title string) {
	c.Row(y).Fill('─', Muted)
	c.Text(0, y, title+" ", Ink(c.Accent()).Bold())
}

// Note writes a remark at the right end of a heading on the first line.
func (c Canvas) Note(text string) { c.Right(0, Muted.Of(" "+text)) }

// Bar draws a progress bar across the first line of c. share runs from 0 to 1.
func (c Canvas) Bar(share float64, color Color) {
	full, empty := '━', '─'
	if c.ASCII() {
		full, empty = '#', '.'
	}
	bar := progress.New(progress.WithWidth(c.Width()), progress.WithoutPercentage(),
		progress.WithFillCharacters(full, empty), progress.WithSolidFill(color.spec()),
		progress.WithColorProfile(lipgloss.ColorProfile()))
	bar.EmptyColor = Grey.spec()
	c.Paste(0, 0, bar.ViewAs(share))
	c.Row(0).restoreRoles(color, Muted.fg)
}

package tui

import (
	"strings"

	"github.com/charmbracelet/bubbles/progress"
	tea "github.com/charmbracelet/bubbletea"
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
	c.Restyle(func(Style) Style { return Muted })
	outer := c.Middle(width+2*marginX+2, height+2*marginY+2)
	return outer.Box(title, Ink(c.Accent())).Inset(marginX, marginY)
}

// Heading writes a title on line y, with a rule to the right edge.
func (c Canvas) Heading(y int, title string) {
	c.Row(y).Fill('─', Muted)
	c.Text(0, y, title+" ", Ink(c.Accent()).Bold())
}

// Button draws [ label ], which sends msg when clicked, and returns the column after it.
func (c Canvas) Button(x, y int, label string, focused bool, msg tea.Msg) int {
	button := c.Sub(x, y, ButtonWidth(label), 1)
	style := Plain
	switch {
	case focused:
		style = Ink(c.Accent()).Bold().Reverse()
	case button.Hovered():
		style = Ink(c.Accent()).Bold()
	}
	button.Text(0, 0, "[ "+label+" ]", style)
	button.OnClick(msg)
	return x + button.Width()
}

// Buttons centres choices on line y, as buttons that send their answers. They close up where room is short.
func (c Canvas) Buttons(y, focus int, choices ...Choice) {
	gap := buttonGap
	if buttonsWidth(choices, gap) > c.Width() {
		gap = 1
	}
	x := max(0, (c.Width()-buttonsWidth(choices, gap))/2)
	for i, choice := range choices {
		end := c.Button(x, y, choice.Label, i == focus, choice.Answer)
		if before, _, found := strings.Cut(strings.ToLower(choice.Label), choice.Key); found && len(choice.Key) == 1 {
			c.Sub(x+len("[ ")+Width(before), y, 1, 1).Restyle(Style.Underline)
		}
		x = end + gap
	}
}

func buttonsWidth(choices []Choice, gap int) int {
	width := -gap
	for _, choice := range choices {
		width += ButtonWidth(choice.Label) + gap
	}
	return width
}

// KeyButton is a button that presses a key, which is underlined if the label has that letter.
func KeyButton(label, key string) Choice { return Choice{Label: label, Key: key, Answer: Press(key)} }

// ButtonWidth is the number of cells that a button with this label takes.
func ButtonWidth(label string) int { return Width(label) + len("[  ]") }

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
}

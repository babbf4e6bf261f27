package ui

import (
	"fmt"

	"github.com/dustin/go-humanize/english"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/game"
	"github.com/quartet/quartet/tui"
)

// noteJump is how many lines a key scrolls a long note by.
const noteJump = 8

// note is what the panel has to say. One with a title takes the panel over; one without is an aside.
type note struct {
	title  string
	colour tui.Color
	text   string
	scroll int
}

func aside(text string) note { return note{text: text} }

func welcome(layout *sudoku.Layout) note {
	return aside(fmt.Sprintf("Click a cell, or use the arrows and type %s.", digitKeys(layout.Size())))
}

// verdict is the answer of Check.
func verdict(g *game.Game) note {
	switch found, wrong := g.Check(), len(g.Mistakes()); {
	case found == game.Correct:
		return note{title: "Correct", colour: tui.Green, text: "Every digit is in its place."}
	case found == game.Unfinished:
		return note{title: "Not finished", colour: tui.Sky, text: "No mistakes so far, and " + tui.Counted(g.Empty(), "cell") + " to fill."}
	case wrong == 0:
		return note{title: "Has mistakes", colour: tui.Red, text: "Your digits break no rule yet, but no solution has them all. A hint says where."}
	default:
		return note{title: "Has mistakes", colour: tui.Red, text: english.Plural(wrong, "entry is", "entries are") + " wrong, and marked ×."}
	}
}

// height is the number of lines that the note takes at a width.
func (n note) height(width int) int {
	if n.text == "" {
		return 0
	}
	return n.headHeight(width) + len(tui.Wrap(n.text, width))
}

func (n note) headHeight(width int) int {
	if n.title == "" {
		return 0
	}
	return len(tui.Wrap(n.title, width-2))
}

// overflow is how far the note can scroll in a room. The last line of the room then tells of it.
func (n note) overflow(width, height int) int {
	if n.height(width) <= height {
		return 0
	}
	return n.height(width) - (height - 1)
}

func (n note) draw(c tui.Canvas) {
	head, overflow := n.headHeight(c.Width()), n.overflow(c.Width(), c.Height())
	banner := tui.Ink(n.colour).Bold().Reverse()
	c.Sub(0, 0, c.Width(), head).Fill(' ', banner)
	c.Inset(1, 0).Paragraph(0, n.title, banner)
	body, scroll := c.Below(head), min(n.scroll, overflow)
	if overflow > 0 {
		body = body.Sub(0, 0, body.Width(), body.Height()-1)
		last, way, label := c.Row(c.Height()-1), keyBelow, "▼ more: pgdown"
		if scroll == overflow {
			way, label = keyAbove, "▲ back: pgup"
		}
		last.Right(0, tui.Ink(n.colour).Of(label))
		last.OnClick(pressOf(way))
	}
	body.Paragraph(-scroll, n.text, tui.Plain)
}

package paint

import (
	"fmt"
	"strings"

	"github.com/quartet/quartet/tui"
)

// Piece is a player's token in that player's colour.
type Piece struct {
	Glyph, ASCII string
	Color        tui.Color
}

// Chip is the piece as it stands on the board: solid, with or without colour.
func (p Piece) Chip(c tui.Canvas) tui.Span { return Solid(p.Color, tui.White).Bold().Of(p.Mark(c)) }

// Badge is the chip with room round it, three cells wide.
func (p Piece) Badge(c tui.Canvas) tui.Span {
	chip := p.Chip(c)
	return chip.Style.Of(c.Pick(" ", "(") + chip.Text + c.Pick(" ", ")"))
}

// Mark is the bare glyph, which marks what the player owns.
func (p Piece) Mark(c tui.Canvas) string { return c.Pick(p.Glyph, p.ASCII) }

// Solid is text on a block of colour that stays a block under NO_COLOR.
func Solid(block, text tui.Color) tui.Style { return tui.Ink(block).On(text).Reverse() }

// The glyphs of buildings.
var (
	House = tui.Glyph{Symbol: "☗", ASCII: "^", Style: tui.Good}
	Hotel = tui.Glyph{Symbol: "▄▆▄", ASCII: "/H\\", Style: tui.Bad}
)

// Colours that are printed on the board and the cards, where the background is known.
const (
	felt       tui.Color = 194
	idle       tui.Color = 252 // a mortgaged square
	houseGreen tui.Color = 28
	hotelRed   tui.Color = 160
	faded      tui.Color = 241
)

// Buildings is what stands on a street.
type Buildings struct {
	Houses int
	Hotel  bool
}

// Span draws the buildings one by one.
func (b Buildings) Span(c tui.Canvas) tui.Span {
	if b.Hotel {
		return Hotel.On(c)
	}
	house := House.On(c)
	return house.Style.Of(strings.Repeat(house.Text, b.Houses))
}

// printed is Span on a pale ground, in figures where the buildings would not fit.
func (b Buildings) printed(c tui.Canvas, ground tui.Color, room int) tui.Span {
	text, ink := b.Span(c).Text, houseGreen
	count := fmt.Sprint(b.Houses)
	if b.Hotel {
		ink, count = hotelRed, "H"
	}
	if tui.Width(text) > room {
		text = count
		if room > 1 {
			text = House.On(c).Text + count
		}
	}
	return tui.Ink(ink).On(ground).Bold().Of(text)
}

package schematic

import (
	"image"
	"strings"

	"github.com/quartet/quartet/vault"
)

// arms is the set of sides on which a wire leaves a cell.
type arms uint8

const (
	armWest arms = 1 << iota
	armEast
	armNorth
	armSouth

	armsAcross = armWest | armEast
	armsDown   = armNorth | armSouth
)

// armSteps leads to the neighbour on each side, in the order of the arms.
var armSteps = [...]image.Point{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}}

// looks holds what a cell shows for each value.
type looks struct{ zero, one, unknown rune }

func fixed(glyph rune) looks { return looks{glyph, glyph, glyph} }

func (l looks) of(value vault.Value) rune {
	switch value {
	case vault.Zero:
		return l.zero
	case vault.One:
		return l.one
	default:
		return l.unknown
	}
}

// pen is the glyphs of wires in one character set.
type pen struct {
	across, down, join                         looks
	southEast, southWest, northEast, northWest looks
	open, stranded                             looks
	// tees stand in for a join whose dot would seem to touch a neighbour. They go by the side that has no arm.
	tees map[arms]looks
}

var (
	unicodePen = pen{
		across: looks{'─', '━', '╌'}, down: looks{'│', '┃', '╎'}, join: fixed('●'),
		southEast: looks{'┌', '┏', '╭'}, southWest: looks{'┐', '┓', '╮'},
		northEast: looks{'└', '┗', '╰'}, northWest: looks{'┘', '┛', '╯'},
		open: fixed('◇'), stranded: fixed('»'),
		tees: map[arms]looks{
			armWest: {'├', '┣', '├'}, armEast: {'┤', '┫', '┤'}, armNorth: {'┬', '┳', '┬'}, armSouth: {'┴', '┻', '┴'},
		},
	}
	asciiPen = pen{
		across: looks{'-', '=', '.'}, down: looks{'|', 'H', ':'}, join: fixed('*'),
		southEast: fixed('+'), southWest: fixed('+'), northEast: fixed('+'), northWest: fixed('+'),
		open: fixed('x'), stranded: fixed('!'),
		tees: map[arms]looks{armWest: fixed('>'), armEast: fixed('<'), armNorth: fixed('v'), armSouth: fixed('^')},
	}
)

func (s Style) pen() *pen {
	if s.ASCII {
		return &asciiPen
	}
	return &unicodePen
}

// wire returns the looks and the role of a cell that a wire leaves on these sides.
func (p *pen) wire(sides arms) (looks, Role) {
	switch sides {
	case armWest, armEast, armsAcross:
		return p.across, Wire
	case armNorth, armSouth, armsDown:
		return p.down, Wire
	case armSouth | armEast:
		return p.southEast, Wire
	case armSouth | armWest:
		return p.southWest, Wire
	case armNorth | armEast:
		return p.northEast, Wire
	case armNorth | armWest:
		return p.northWest, Wire
	default:
		return p.join, Join
	}
}

// toASCII redraws a symbol in ASCII, cell for cell.
var toASCII = strings.NewReplacer(
	"≥1 ", ">=1",
	"┌", "+", "┐", "+", "└", "+", "┘", "+", "┬", "+", "┴", "+", "├", "+", "┤", "+", "─", "-", "│", "|",
	"╓", "#", "╖", "#", "╙", "#", "╜", "#", "╥", "#", "╨", "#", "╟", "#", "╢", "#", "║", "#",
	"╲", `\`, "╱", "/", "‾", "-", "_", "-", "╮", ".", "╯", "'", "○", "o", "■", "#", "·", ".", "▶", ">",
).Replace

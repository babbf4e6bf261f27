package tui

import (
	"strconv"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"
)

// Color is an index into the terminal's 256 colours. The zero Color is the
// terminal's own.
type Color uint8

// The palette holds mid-tones, which read on black and on white alike, so that
// nothing has to ask the terminal what its background is.
const (
	Red    Color = 196
	Orange Color = 202
	Gold   Color = 172
	Green  Color = 34
	Teal   Color = 37
	Sky    Color = 32
	Blue   Color = 63
	Purple Color = 135
	Pink   Color = 169
	Brown  Color = 130
	Grey   Color = 244
)

// Black and White are for text on a coloured background only.
const (
	Black Color = 16
	White Color = 231
)

// shades gives each colour of the palette its pale form, and the stand-ins for
// both on a terminal of 16 colours, where the nearest by distance is often grey.
var shades = map[Color]struct {
	pale             Color
	basic, paleBasic ansi.BasicColor
}{
	Red:    {217, ansi.BrightRed, ansi.BrightRed},
	Orange: {216, ansi.Red, ansi.Yellow},
	Gold:   {222, ansi.Yellow, ansi.BrightYellow},
	Green:  {151, ansi.Green, ansi.BrightGreen},
	Teal:   {116, ansi.Cyan, ansi.Cyan},
	Sky:    {153, ansi.Cyan, ansi.BrightCyan},
	Blue:   {147, ansi.BrightBlue, ansi.BrightBlue},
	Purple: {183, ansi.Magenta, ansi.Magenta},
	Pink:   {218, ansi.BrightMagenta, ansi.BrightMagenta},
	Brown:  {180, ansi.Yellow, ansi.Yellow},
	Grey:   {252, ansi.BrightBlack, ansi.White},
}

// Pale is a light form of a palette colour, as a background for dark text.
func (c Color) Pale() Color {
	if shade, ok := shades[c]; ok {
		return shade.pale
	}
	return c
}

// spec is the colour as Lip Gloss and Bubbles spell it.
func (c Color) spec() string { return strconv.Itoa(int(c)) }

func (c Color) basic() ansi.BasicColor {
	if shade, ok := shades[c]; ok {
		return shade.basic
	}
	for _, shade := range shades {
		if shade.pale == c {
			return shade.paleBasic
		}
	}
	return ansi.Convert16(ansi.IndexedColor(c))
}

// Style is how a cell looks. Colours vanish under NO_COLOR; bold, underline and
// reverse stay, so whatever matters must be told by those or by the glyph.
type Style struct {
	fg, bg                   Color
	bold, underline, reverse bool
}

// The styles of ordinary text.
var (
	Plain  = Style{}
	Strong = Plain.Bold()
	Muted  = Ink(Grey)
	Good   = Ink(Green)
	Bad    = Ink(Red)
)

// Ink is text of colour c on the terminal's own background.
func Ink(c Color) Style { return Style{fg: c} }

// Ink returns s with text of colour c.
func (s Style) Ink(c Color) Style { s.fg = c; return s }

// On returns s on a background. Text without a colour turns black, since the
// terminal's own might be unreadable there.
func (s Style) On(c Color) Style {
	s.bg = c
	if s.fg == 0 {
		s.fg = Black
	}
	return s
}

// Bold returns s in bold.
func (s Style) Bold() Style { s.bold = true; return s }

// Underline returns s underlined.
func (s Style) Underline() Style { s.underline = true; return s }

// Reverse returns s with its colours swapped: the mark of a selection.
func (s Style) Reverse() Style { s.reverse = true; return s }

// Of pairs s with a text.
func (s Style) Of(text string) Span { return Span{Text: text, Style: s} }

// Gloss is s as a Lip Gloss style, for dressing a Bubbles component.
func (s Style) Gloss() lipgloss.Style {
	gloss := lipgloss.NewStyle().Bold(s.bold).Underline(s.underline).Reverse(s.reverse)
	if s.fg != 0 {
		gloss = gloss.Foreground(lipgloss.Color(s.fg.spec()))
	}
	if s.bg != 0 {
		gloss = gloss.Background(lipgloss.Color(s.bg.spec()))
	}
	return gloss
}

// showsOnBlank reports whether a space in this style differs from a bare one.
func (s Style) showsOnBlank() bool { return s.bg != 0 || s.reverse || s.underline }

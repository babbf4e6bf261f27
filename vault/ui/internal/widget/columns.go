package widget

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/ui/internal/board"
)

// Columns lines up digits under a heading.
type Columns struct {
	Head string
	// Widths has the cells that each digit takes, with the gap after it. Digits past them are cut off.
	Widths []int
}

// Spread gives each digit its name as a heading.
func Spread(names []string) Columns {
	cols := Columns{Head: strings.Join(names, " ")}
	for _, name := range names {
		cols.Widths = append(cols.Widths, tui.Width(name)+1)
	}
	return cols
}

// Packed puts as many digits as fit side by side, each under its name's initial.
func Packed(names []string, room int) Columns {
	names = names[:min(len(names), max(room, 1))]
	return Columns{Head: strings.Join(Initials(names), ""), Widths: slices.Repeat([]int{1}, len(names))}
}

// Initials gives one cell of each name: its first letter, or a dot. A digit would look like a value.
func Initials(names []string) []string {
	short := make([]string, len(names))
	for i, name := range names {
		initial, _ := utf8.DecodeRuneInString(strings.TrimPrefix(name, "~"))
		if short[i] = string(initial); tui.Width(short[i]) != 1 || !unicode.IsLetter(initial) {
			short[i] = "·"
		}
	}
	return short
}

// Spans lines up the digits. The result is exactly as wide as the heading.
func (cols Columns) Spans(digits string) []tui.Span {
	var spans []tui.Span
	left := tui.Width(cols.Head)
	for i, digit := range []rune(digits) {
		if i == len(cols.Widths) {
			spans[i-1] = tui.Muted.Of("…")
			break
		}
		width := min(cols.Widths[i], left)
		spans = append(spans, DigitStyle(string(digit)).Of(string(digit)+strings.Repeat(" ", width-1)))
		left -= width
	}
	return spans
}

// Unseen stands for a value that the player has not seen.
const Unseen = "?"

// DigitStyle is the style of 0, 1, X or [Unseen].
func DigitStyle(digit string) tui.Style {
	switch digit {
	case vault.One.String():
		return board.Ink(vault.One).Bold()
	case vault.Zero.String():
		return board.Ink(vault.Zero)
	case Unseen:
		return tui.Muted
	}
	return tui.Plain
}

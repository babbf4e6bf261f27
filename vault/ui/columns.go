package ui

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/ui/internal/board"
)

// columns sets digits under a heading.
type columns struct {
	head string
	// widths has the cells that each digit takes, with the gap after it. Digits past them are cut off.
	widths []int
}

// spreadColumns gives each digit its name as a heading.
func spreadColumns(names []string) columns {
	cols := columns{head: strings.Join(names, " ")}
	for _, name := range names {
		cols.widths = append(cols.widths, tui.Width(name)+1)
	}
	return cols
}

// packedColumns sets as many digits as there is room for side by side, each under its name's initial.
func packedColumns(names []string, room int) columns {
	names = names[:min(len(names), max(room, 1))]
	return columns{head: strings.Join(initials(names), ""), widths: slices.Repeat([]int{1}, len(names))}
}

// initials gives one cell of each name: its first letter, or a dot. A digit would pass for a value.
func initials(names []string) []string {
	short := make([]string, len(names))
	for i, name := range names {
		initial, _ := utf8.DecodeRuneInString(strings.TrimPrefix(name, "~"))
		if short[i] = string(initial); tui.Width(short[i]) != 1 || !unicode.IsLetter(initial) {
			short[i] = "·"
		}
	}
	return short
}

// spans is exactly as wide as the heading.
func (cols columns) spans(digits string) []tui.Span {
	var spans []tui.Span
	left := tui.Width(cols.head)
	for i, digit := range []rune(digits) {
		if i == len(cols.widths) {
			spans[i-1] = tui.Muted.Of("…")
			break
		}
		width := min(cols.widths[i], left)
		spans = append(spans, digitStyle(string(digit)).Of(string(digit)+strings.Repeat(" ", width-1)))
		left -= width
	}
	return spans
}

func digitStyle(digit string) tui.Style {
	switch digit {
	case vault.One.String():
		return board.Ink(vault.One).Bold()
	case vault.Zero.String():
		return board.Ink(vault.Zero)
	case unseen:
		return tui.Muted
	}
	return tui.Plain
}

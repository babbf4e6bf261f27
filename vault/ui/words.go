package ui

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/bubbles/key"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
)

var (
	accent = tui.Ink(tui.Teal)
	gold   = tui.Ink(tui.Gold)

	fullStar  = tui.Glyph{Symbol: "★", ASCII: "*", Style: gold.Bold()}
	emptyStar = tui.Glyph{Symbol: "☆", ASCII: ".", Style: tui.Muted}
)

const starsPerSafe = 3

func star(c tui.Canvas, earned bool) tui.Span {
	if earned {
		return fullStar.On(c)
	}
	return emptyStar.On(c)
}

// starRow shows the stars for opening, for par and for the names, in that order.
func starRow(c tui.Canvas, stars vault.Stars) []tui.Span {
	gap := tui.Plain.Of(" ")
	return []tui.Span{star(c, stars.Opened), gap, star(c, stars.WithinPar), gap, star(c, stars.Named)}
}

func starCount(stars int) []tui.Span {
	return []tui.Span{tui.Strong.Of(tui.Number(stars) + " "), fullStar.Style.Of(fullStar.Symbol)}
}

func tries(n int) string {
	if n == 1 {
		return "1 try"
	}
	return fmt.Sprintf("%d tries", n)
}

// listed joins names as a sentence does, and counts those past the first few.
func listed(names []string) string {
	const few = 6
	if len(names) > few {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:few-1], ", "), len(names)-few+1)
	}
	return tui.Listed(names)
}

// when gives a binding that works, and shows, only if it applies.
func when(applies bool, b key.Binding) key.Binding {
	b.SetEnabled(applies)
	return b
}

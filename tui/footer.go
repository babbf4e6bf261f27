package tui

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
)

const footerGap = 2

// drawFooter centres as many of a screen's keys as fit before those that are always shown.
func drawFooter(c Canvas, own, always []key.Binding) {
	own = enabled(own)
	if c.ASCII() {
		for i, b := range own {
			own[i].SetHelp(arrowWords.Replace(b.Help().Key), b.Help().Desc)
		}
	}
	for len(own) > 0 && footerWidth(slices.Concat(own, always)) > c.Width() {
		own = own[:len(own)-1]
	}
	shown := slices.Concat(own, always)
	c.Fill(' ', Plain)
	x := (c.Width() - footerWidth(shown)) / 2
	for _, b := range shown {
		item := c.Sub(x, 0, hintWidth(b), 1)
		does := Muted
		if press, ok := pressOf(b); ok {
			item.OnClick(press)
			if item.Hovered() {
				does = Plain.Underline()
			}
		}
		item.Line(0, 0, Ink(c.Accent()).Bold().Of(b.Help().Key), Plain.Of(" "), does.Of(b.Help().Desc))
		x += item.Width() + footerGap
	}
}

// arrowWords spares the player ^ and v, which would read as keys of their own.
var arrowWords = strings.NewReplacer("↑↓←→", "arrows", "←↑↓→", "arrows", "↑↓", "up/down")

func hintWidth(b key.Binding) int { return Width(b.Help().Key) + 1 + Width(b.Help().Desc) }

func footerWidth(bindings []key.Binding) int {
	width := -footerGap
	for _, b := range bindings {
		width += hintWidth(b) + footerGap
	}
	return width
}

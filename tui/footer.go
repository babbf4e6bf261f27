package tui

import (
	"slices"
	"strings"
)

const footerGap = 2

// drawFooter centres as many of a screen's commands as fit, followed by the global ones.
// The last are dropped first, but Back stays, since the mouse may have no other way out.
func drawFooter(c Canvas, own []Command) {
	for len(own) > 0 && footerWidth(c, slices.Concat(own, globalCommands)) > c.Width() {
		last := len(own) - 1
		if last > 0 && own[last].declared == CmdBack.declared {
			last--
		}
		own = slices.Concat(own[:last], own[last+1:])
	}
	shown := slices.Concat(own, globalCommands)
	c.Fill(' ', Plain)
	x := (c.Width() - footerWidth(c, shown)) / 2
	for _, command := range shown {
		item := c.Sub(x, 0, footerWidth(c, []Command{command}), 1)
		label := Muted
		if _, clickable := command.clickKey(c.frame.typing); clickable {
			item.OnClick(command)
			if item.Hovered() {
				label = Plain.Underline()
			}
		}
		item.Line(0, 0, c.footerKey(command), Plain.Of(" "), label.Of(command.Label()))
		x += item.Width() + footerGap
	}
}

func footerWidth(c Canvas, commands []Command) int {
	width := -footerGap
	for _, command := range commands {
		width += Width(c.footerKey(command).Text) + 1 + Width(command.Label()) + footerGap
	}
	return width
}

// arrowWords replaces arrows in ASCII, where ^ and v would look like keys of their own.
func arrowWords(keys string) string {
	if !strings.ContainsAny(keys, "↑↓←→") {
		return keys
	}
	return strings.NewReplacer("↑↓←→", Say("arrows"), "←↑↓→", Say("arrows"), "↑↓", Say("up/down"), "←→", "<>",
		"↑", Say("up"), "↓", Say("down"), "←", Say("left"), "→", Say("right")).Replace(keys)
}

func (c Canvas) footerKey(command Command) Span {
	key := c.keySpan(command)
	key.Text = withOwnLetter(key.Text)
	return key
}

// keySpan is a command's key as the footer and buttons draw it.
func (c Canvas) keySpan(command Command) Span {
	return Ink(c.Accent()).Bold().Of(c.keyText(command.shownKey(c.frame.typing)))
}

func (c Canvas) keyText(keys string) string {
	if c.ASCII() {
		return arrowWords(keys)
	}
	return keys
}

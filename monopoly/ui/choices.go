package ui

import (
	"fmt"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
)

// choice is a button, with the key that presses it.
type choice struct {
	label string
	key   key.Binding
	do    func() tui.Next
}

// choices is a row of buttons, of which Enter takes the one in focus.
type choices []choice

var (
	keyPrevious = tui.Bind("previous", "left", "shift+tab")
	keyNext     = tui.Bind("next", "right", "tab")
)

// chosen finds the choice whose own key msg is.
func (cs choices) chosen(msg tea.Msg) (choice, bool) {
	i := slices.IndexFunc(cs, func(c choice) bool { return tui.Pressed(msg, c.key) })
	if i < 0 {
		return choice{}, false
	}
	return cs[i], true
}

// update moves the focus or takes a choice.
func (cs choices) update(msg tea.Msg, focus *int) tui.Next {
	if c, ok := cs.chosen(msg); ok {
		return c.do()
	}
	if len(cs) == 0 {
		return tui.Stay()
	}
	*focus = min(*focus, len(cs)-1)
	switch {
	case tui.Pressed(msg, tui.KeyChoose):
		return cs[*focus].do()
	case tui.Pressed(msg, keyPrevious):
		*focus = wrap(*focus-1, len(cs))
	case tui.Pressed(msg, keyNext):
		*focus = wrap(*focus+1, len(cs))
	}
	return tui.Stay()
}

func wrap(i, n int) int { return (i%n + n) % n }

func (cs choices) keys() []key.Binding {
	var keys []key.Binding
	for _, c := range cs {
		keys = append(keys, c.key)
	}
	return keys
}

func (cs choices) view(line tui.Canvas, focus int) {
	var buttons []tui.Choice
	for _, c := range cs {
		buttons = append(buttons, tui.KeyButton(c.label, c.key.Keys()[0]))
	}
	line.Buttons(0, min(focus, len(cs)-1), buttons...)
}

var keyUp, keyDown = tui.Bind("up", "up", "k"), tui.Bind("down", "down", "j")

// verticalStep is -1 for a key or a turn of the wheel upwards, 1 for downwards, and otherwise 0.
func verticalStep(msg tea.Msg) int {
	switch event, mouse := msg.(tea.MouseMsg); {
	case mouse:
		return tui.WheelStep(tea.MouseEvent(event))
	case tui.Pressed(msg, keyUp):
		return -1
	case tui.Pressed(msg, keyDown):
		return 1
	}
	return 0
}

// drawList draws the page of a list that holds its cursor, and says when there is more.
func drawList(c tui.Canvas, length, cursor int, drawRow func(line tui.Canvas, i int)) {
	rows := c.Height()
	if length > rows {
		rows--
	}
	first := max(cursor, 0) / rows * rows
	last := min(first+rows, length)
	for i := first; i < last; i++ {
		drawRow(c.Row(i-first), i)
	}
	if length > rows {
		c.Centre(rows, tui.Muted.Of(fmt.Sprintf("↑↓ %d-%d of %d", first+1, last, length)))
	}
}

// cursorStyle marks the line of a list that the cursor is on.
func cursorStyle(c tui.Canvas, current bool) tui.Style {
	if current {
		return tui.Ink(c.Accent()).Bold().Reverse()
	}
	return tui.Plain
}

package editor

import (
	"slices"
	"strings"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
)

// drawSelection names what commands act on, with a button for each.
func (e *editor) drawSelection(c tui.Canvas) (hint string) {
	commands := e.partCommands()
	if e.gesture != nil {
		commands = e.gestureCommands()
	}
	x := c.Width()
	for _, command := range slices.Backward(commands) {
		if command.Enabled() && command.label != "" {
			button, style := c.Sub(x-len(command.label)-2, 0, len(command.label)+2, 1), tui.Plain
			if button.Hovered() {
				style, hint = tui.Ink(c.Accent()).Bold(), command.hint()
			}
			button.Line(0, 0, tui.Muted.Of("["), style.Of(command.label), tui.Muted.Of("]"))
			button.OnClick(clicked(command))
			x -= button.Width() + 1
		}
	}
	c.Text(0, 0, tui.Fit(e.subject(), x), tui.Ink(c.Accent()).Bold())
	return hint
}

// subject says what is under way, or what is selected.
func (e *editor) subject() string {
	if e.gesture != nil {
		doing, _ := e.gesture.describe(e)
		return doing
	}
	if p, found := e.pinAt(e.cursor); found && !p.output && len(e.marked) == 0 {
		return e.pinName(p)
	}
	targets := e.targets()
	if source, found := e.netAt(e.cursor); found && len(targets) == 0 {
		return "Wire of " + e.pinName(source)
	}
	switch len(targets) {
	case 0:
		return ""
	case 1:
		return describePart(e.level().Parts[targets[0]])
	}
	return e.called(targets)
}

func describePart(part vault.Part) string {
	if part.Hidden {
		return part.Name + ": hidden " + part.Kind.String()
	}
	return part.Name + ": " + part.Kind.String()
}

// advice is the next thing that a newcomer needs to know, for the mouse or for the keyboard.
func (e *editor) advice() string {
	either := func(mouse, keys string) string {
		if e.byMouse {
			return mouse
		}
		return keys
	}
	if e.gesture != nil {
		_, verb := e.gesture.describe(e)
		keys := "Steer with the arrows, and press Enter to " + verb + "."
		if _, isWire := e.gesture.(wiring); isWire {
			keys = "Choose the other end with the arrows or Tab, and press Enter."
		}
		if e.press != nil && e.press.dragged && !e.press.pans {
			return "Let go to " + verb + "."
		}
		return either("Click where it goes. The right button cancels.", keys)
	}
	switch {
	case len(e.level().Parts) == 0:
		return ""
	case len(e.sheet.restless) > 0:
		return "It oscillates: " + strings.Join(e.sheet.circuit.Names(e.sheet.restless), ", ")
	case len(e.marked) > 0:
		return either("Drag one to move them all. Click empty space to let go.", "Space selects more, m moves them, and Esc lets go.")
	case slices.ContainsFunc(e.check.Problems, func(p vault.Problem) bool { return p.Unfinished }):
		return either("Drag from a pin to wire it, a part to move it, empty space to select.",
			"Add parts with a. Go to one with Tab or the arrows, and press w to wire it.")
	case len(e.check.Problems) > 0:
		return either("Click Check to see what is wrong.", "Press e to see what is wrong.")
	}
	return either("Click a lever to try it. Click a gate, then Hide. Then Play, and Save.",
		"f flips a lever, h hides a gate, t tidies, p plays, and s saves.")
}

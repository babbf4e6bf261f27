package editor

import (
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
	for i := len(commands) - 1; i >= 0; i-- {
		if command := commands[i]; command.Enabled() && command.label != "" {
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

// advice is the next thing that a newcomer needs to know.
func (e *editor) advice() string {
	switch e.gesture.(type) {
	case wiring:
		return "Click the pin or the part that it goes to, or choose one with the arrows."
	case placing, pasting:
		return "Click where it goes, or steer it with the arrows and press Enter."
	case moving, boxing:
		return "Let go of the mouse, or steer with the arrows and press Enter."
	}
	switch {
	case len(e.level().Parts) == 0:
		return ""
	case len(e.sheet.circuit.Oscillating(e.sheet.state)) > 0:
		return "It oscillates: " + strings.Join(e.sheet.circuit.Names(e.sheet.circuit.Oscillating(e.sheet.state)), ", ")
	case len(e.marked) > 0:
		return "Drag them, or press m, to move them together. Esc lets go."
	case len(e.check.Problems) > 0:
		return "Drag from a pin to wire it, a part to move it, empty space to select."
	}
	return "Click a lever to try it. Hide some gates, then play it as a player would."
}

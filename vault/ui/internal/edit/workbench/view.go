package workbench

import (
	"slices"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/ui/internal/edit/editcmd"
	"github.com/quartet/quartet/vault/ui/internal/edit/gesture"
	"github.com/quartet/quartet/vault/ui/internal/widget"
)

// Look is what the host has to show round the canvas.
type Look struct {
	Toolbar []tui.Choice
	// Title, Badge, Verdict and Corner stand on the canvas's border: top left, top right, bottom left and bottom right.
	Title, Badge, Verdict, Corner []tui.Span
	// Wants, if set, is [board.Scene.Wants].
	Wants func(vault.PartID) vault.Value
	// OnVerdict is the command of a click on the verdict.
	OnVerdict tui.Command
	// Advice is shown when the workbench has nothing more urgent to say.
	Advice tui.Span
}

// View draws the workbench, and returns the canvas for the host's panel.
func (m *Model) View(c tui.Canvas, look Look) (panel tui.Canvas) {
	if c.Covered() {
		c = c.Clipped() // a covered screen is not told when the window shrinks
	}
	carried, _ := m.Canvas.Gesture().(gesture.Placing)
	hint := drawToolbar(c.Row(0), look.Toolbar) + m.palette().View(c.Row(paletteRow), carried.Entry, Button{editcmd.Add})
	frame := c.Rect(m.frame)
	frame.Box("", tui.Muted)
	m.Canvas.View(frame, look.Wants)
	drawEdge(frame.Row(0), look.Title, look.Badge)
	drawEdge(frame.Row(frame.Height()-1), look.Verdict, look.Corner).OnClick(Button{look.OnVerdict})
	if bounds := m.Canvas.Drawing.Bounds(); !bounds.Empty() && !bounds.Overlaps(m.Canvas.Area()) {
		label := tui.Say("Jump to the circuit")
		frame.Button((frame.Width()-tui.ButtonWidth(label))/2, frame.Height()-3, label, false, Button{editcmd.ShowCircuit})
	}
	if hint += m.drawButtons(c.Row(c.Height()-2).Inset(1, 0)); m.Canvas.Gesture() != nil {
		hint = "" // the mouse is still on what began the gesture, and the next step matters more
	}
	for _, line := range []tui.Span{m.Canvas.Notice, tui.Plain.Of(hint), tui.Muted.Of(m.advice()), look.Advice} {
		if line.Text != "" {
			c.Text(1, c.Height()-1, tui.Fit(line.Text, c.Width()-2), line.Style)
			break
		}
	}
	return c.Sub(m.frame.Max.X, m.frame.Min.Y, max(0, c.Width()-m.frame.Max.X), m.frame.Dy())
}

// drawEdge writes on both ends of a border, and returns the place of the left text. The right one gives way if room is short.
func drawEdge(edge tui.Canvas, left, right []tui.Span) tui.Canvas {
	edge = edge.Inset(2, 0).Clipped()
	padded := func(spans []tui.Span) []tui.Span {
		if len(spans) == 0 {
			return nil
		}
		return slices.Concat([]tui.Span{tui.Plain.Of(" ")}, spans, []tui.Span{tui.Plain.Of(" ")})
	}
	width := edge.Line(0, 0, padded(left)...)
	if width+tui.SpansWidth(padded(right)) <= edge.Width() {
		edge.Right(0, padded(right)...)
	}
	return edge.Sub(0, 0, width, 1)
}

func hintFor(cmd tui.Command) string { return tui.Say("Key %s: %s", cmd.Key(), cmd.Label()) }

// drawToolbar leaves out the tools that do not fit, and returns the hint of the one under the mouse.
func drawToolbar(c tui.Canvas, tools []tui.Choice) (hint string) {
	const widestGap = 3
	spare, x := c.Width()-1, 1
	for _, tool := range tools {
		spare -= tui.Width(tool.Label)
	}
	gap := max(1, min(widestGap, spare/len(tools)))
	for _, tool := range tools {
		button, style := c.Sub(x, 0, tui.Width(tool.Label), 1), tui.Muted
		if x += button.Width(); x > c.Width() {
			break
		}
		if tool.Command.Applies() {
			style = tui.Strong
			button.OnClick(Button{tool.Command})
			if button.Hovered() {
				style, hint = widget.Accent.Bold().Underline(), hintFor(tool.Command)
			}
		}
		button.Text(0, 0, tool.Label, style)
		x += gap
	}
	return hint
}

// drawButtons names what commands act on, with a button for each.
func (m *Model) drawButtons(c tui.Canvas) (hint string) {
	buttons := slices.DeleteFunc(m.buttons(), func(b tui.Choice) bool { return !b.Command.Applies() })
	spare := c.Width() - tui.Width(m.subject())
	for _, choice := range buttons {
		spare -= tui.Width(choice.Label) + len("[]")
	}
	x, gap := c.Width(), 1
	if spare < len(buttons) {
		gap = 0
	}
	for _, choice := range slices.Backward(buttons) {
		width := tui.Width(choice.Label) + len("[]")
		if width > x {
			continue
		}
		button, style := c.Sub(x-width, 0, width, 1), tui.Plain
		if button.Hovered() {
			style, hint = widget.Accent.Bold(), hintFor(choice.Command)
		}
		button.Line(0, 0, tui.Muted.Of("["), style.Of(choice.Label), tui.Muted.Of("]"))
		button.OnClick(Button{choice.Command})
		x -= width + gap
	}
	c.Text(0, 0, tui.Fit(m.subject(), max(x+gap-1, 0)), widget.Accent.Bold())
	return hint
}

// subject says what is under way, or what is selected.
func (m *Model) subject() string {
	c, targets := &m.Canvas, m.Canvas.Targets()
	if g := c.Gesture(); g != nil {
		doing, _ := g.Describe(c.Sheet, c.Cursor)
		return doing
	}
	if p, found := c.PinAt(c.Cursor); found && !p.Output && len(c.Marked) == 0 {
		return c.PinName(p)
	}
	switch source, onNet := c.NetAt(c.Cursor); {
	case len(targets) == 0 && onNet:
		return tui.Say("Wire of %s", c.PinName(source))
	case len(targets) == 0:
		return ""
	case len(targets) > 1:
		return c.NameOf(targets)
	}
	part := c.Level().Parts[targets[0]]
	switch {
	case part.Hidden:
		return tui.Say("%s: hidden %s", part.Name, widget.ShortName(part.Kind))
	case part.Chip != nil:
		return tui.Say("%s: %s", part.Name, part.Chip.Name)
	case part.WantsZero:
		return tui.Say("%s: bolt that wants 0", part.Name)
	}
	return tui.Say("%s: %s", part.Name, widget.ShortName(part.Kind))
}

// Either picks the words for the mouse or for the keyboard, whichever was used last.
func (m *Model) Either(mouse, keyboard string) string {
	if m.Canvas.ByMouse {
		return mouse
	}
	return keyboard
}

// advice explains the gesture or the selection, and is empty if there is neither.
func (m *Model) advice() string {
	c := &m.Canvas
	switch w, isWire := c.Gesture().(gesture.Wiring); {
	case c.Dragging() && c.Gesture() != nil:
		return tui.Say("Let go where it belongs.")
	case isWire && !w.From.Output:
		return m.Either(tui.Say("Click the lever, gate or wire that feeds it. The right button cancels."),
			tui.Say("Press the letter at the output that feeds it, or use %s and %s.", editcmd.Arrows.Key(), tui.CmdChoose.Key()))
	case isWire:
		return m.Either(tui.Say("Click the input that it feeds. The right button cancels."),
			tui.Say("Press the letter at the input that it feeds, or use %s and %s.", editcmd.Arrows.Key(), tui.CmdChoose.Key()))
	case c.Gesture() != nil:
		return m.Either(tui.Say("Click where it goes. The right button cancels."),
			tui.Say("Steer with %s, and finish with %s.", editcmd.Arrows.Key(), tui.CmdChoose.Key()))
	case len(c.Marked) > 0:
		return m.Either(tui.Say("Drag one to move them all. Click empty space to let go."),
			tui.Say("%s selects more, %s moves them, and %s lets go.", editcmd.Select.Key(), editcmd.Move.Key(), tui.CmdBack.Key()))
	case len(c.Oscillating) > 0:
		return tui.Say("It oscillates at %s.", tui.Listed(c.Circuit.Names(c.Oscillating)))
	}
	return ""
}

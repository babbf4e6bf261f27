package play

import (
	"slices"
	"strconv"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/profile"
	"github.com/quartet/quartet/vault/ui/internal/circuit"
	"github.com/quartet/quartet/vault/ui/internal/command"
	"github.com/quartet/quartet/vault/ui/internal/message"
	"github.com/quartet/quartet/vault/ui/internal/notebook"
	"github.com/quartet/quartet/vault/ui/internal/part"
	"github.com/quartet/quartet/vault/ui/internal/shown"
	"github.com/quartet/quartet/vault/ui/internal/widget"
)

func (m *model) View(c tui.Canvas) {
	if c.Covered() {
		c = c.Clipped() // a covered screen is not told when the window shrinks
	}
	l, g, selected := m.layout, m.shown(), m.circuit.Selected()
	stage := c.Stage(l.stage.X, l.stage.Y)
	m.drawDoor(stage.Rect(l.door))
	if l.roomy {
		m.message.View(stage.Rect(l.message).Inset(2, 0).Below(1), m.situation())
		part.View(stage.Rect(l.part).Box(tui.Say("Part"), tui.Muted).Inset(1, 0), g, selected)
		m.notebook.View(stage.Rect(l.notebook).Box(notebook.Title(m.game), tui.Muted).Inset(1, 0), g)
		return
	}
	if stage.Covered() && m.game.Opened() {
		return // the last lines would stick out from under the summary
	}
	if selected == vault.NoPart {
		l = l.withoutPart(notebook.Width(m.game.Circuit()))
	} else {
		part.View(withDivider(stage.Rect(l.part)), g, selected)
	}
	m.message.View(stage.Rect(l.message).Inset(1, 0), m.situation())
	pane := withDivider(stage.Rect(l.notebook))
	pane.Text(0, 0, notebook.Title(m.game), tui.Strong)
	pane.Row(0).OnClick(command.Notebook)
	m.notebook.View(pane.Below(1), g)
}

// withDivider draws a line down the left of a pane, and returns the rest.
func withDivider(pane tui.Canvas) tui.Canvas {
	if !pane.Covered() { // the end of the line would stick out from under a window
		pane.Sub(0, 0, 1, pane.Height()).Fill('│', tui.Muted)
	}
	return pane.Sub(2, 0, pane.Width()-2, pane.Height())
}

func (m *model) shown() shown.Game {
	return shown.Game{Game: m.game, Recalled: m.notebook.Recalled(m.game), Running: m.animation.running()}
}

func (m *model) situation() message.Situation {
	return message.Situation{
		Game: m.shown(), Origin: m.attempt.Origin, Level: m.level, PartSelected: m.circuit.Selected() != vault.NoPart,
		PartPaneShown: m.layout.roomy, BoltsInView: m.circuit.Shows(m.game.Circuit().Bolts()[0]),
	}
}

func (m *model) drawDoor(door tui.Canvas) {
	frame := widget.Accent
	if m.game.Opened() && m.game.Circuit().Opens(m.shown().Known()) {
		frame = widget.Gold
	}
	door.Box("", frame)
	m.circuit.View(door, m.shown(), circuit.Look{
		Notation: m.config.Notation(), Signal: float64(m.animation.elapsed) / float64(signalTime), Oscillating: m.message.Oscillating,
	})
	m.drawHUD(door.Row(0).Inset(2, 0))

	bottom := door.Row(door.Height()-1).Inset(2, 0)
	buttons, focus := []tui.Choice{command.Pull.Button(tui.Say("Pull the handle"))}, 0
	if m.game.Circuit().HasMemory() {
		buttons, focus = slices.Insert(buttons, 0, command.Reset.Button(tui.Say("Reset"))), 1
	}
	if m.animation.active {
		focus = -1
	}
	x := bottom.Width() - bottom.ButtonsWidth(buttons...)
	bottom.Sub(x, 0, bottom.Width()-x, 1).Buttons(0, focus, buttons...)
	if status := m.message.Status(m.shown(), x-3); status.Text != "" {
		bottom.Text(0, 0, " "+tui.Fit(status.Text, x-3)+" ", status.Style)
	}
}

// drawHUD writes the safe's name and the tries, par and stars into the door's top edge.
func (m *model) drawHUD(edge tui.Canvas) {
	g, space := m.game, tui.Plain.Of(" ")
	stars := m.stars
	if !m.animation.running() {
		stars = stars.With(g.Stars())
	}
	count, par := tui.Strong, "?"
	if g.Terms().Par > 0 {
		par = strconv.Itoa(g.Terms().Par)
		if g.Tries() > g.Terms().Par {
			count = widget.Warning
		}
	}
	x := edge.Right(0, slices.Concat(
		[]tui.Span{space}, tui.Muted.Say("Tries %s  Par %s", count.Of(strconv.Itoa(g.Tries())), tui.Strong.Of(par)), []tui.Span{space, space},
		widget.StarRow(edge, stars), []tui.Span{space},
	)...)

	note := ""
	if m.attempt.Source == profile.Endless {
		note = tui.Say("seed %s", strconv.FormatUint(m.attempt.Seed, 10)) + " "
	}
	if m.config.inEditor {
		note = tui.Say("play-test") + " "
	}
	title := tui.Fit(m.attempt.Title(m.level), x-tui.Width(note)-3)
	edge.Line(0, 0, space, tui.Strong.Of(title), space, tui.Muted.Of(note))
}

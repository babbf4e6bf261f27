package ui

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/profile"
)

func (m *play) View(c tui.Canvas) {
	l := m.layout
	stage := c.Stage(l.stage.X, l.stage.Y)
	m.drawDoor(stage.Rect(l.door))
	if l.roomy {
		m.drawMessage(stage.Rect(l.message).Inset(2, 0).Below(1))
		m.drawPart(stage.Rect(l.part).Box("Part", tui.Muted).Inset(1, 0))
		m.drawNotebook(stage.Rect(l.notebook).Box(m.notebookTitle(), tui.Muted).Inset(1, 0))
		return
	}
	if m.selected == vault.NoPart {
		l.message = l.message.Union(l.part)
	} else {
		m.drawPart(ruled(stage.Rect(l.part)))
	}
	m.drawMessage(stage.Rect(l.message).Inset(1, 0))
	notebook := ruled(stage.Rect(l.notebook))
	notebook.Text(0, 0, m.notebookTitle(), tui.Strong)
	notebook.Row(0).OnClick(tui.Press("b"))
	m.drawNotebook(notebook.Below(1))
}

// ruled draws a line down the left of a pane, and returns the rest.
func ruled(pane tui.Canvas) tui.Canvas {
	pane.Sub(0, 0, 1, pane.Height()).Fill('│', tui.Muted)
	return pane.Sub(2, 0, pane.Width()-2, pane.Height())
}

// shownState is what the wires show: a recalled try, or the last. At rest it is the zero State, in which nothing is known.
func (m *play) shownState() vault.State {
	switch {
	case m.recalled != noEntry:
		return m.game.Notebook()[m.recalled].State
	case m.game.AtRest():
		return vault.State{}
	}
	return m.game.State()
}

// knownState is shownState once the signal has arrived.
func (m *play) knownState() vault.State {
	if m.running() {
		return vault.State{}
	}
	return m.shownState()
}

func (m *play) drawDoor(door tui.Canvas) {
	frame := accent
	if m.game.Opened() && m.game.Circuit().Opens(m.knownState()) {
		frame = gold
	}
	door.Box("", frame)
	m.drawCircuit(door)
	m.drawHUD(door.Row(0).Inset(2, 0))

	sill := door.Row(door.Height()-1).Inset(2, 0)
	label := "Pull the handle"
	x := sill.Width() - tui.ButtonWidth(label)
	sill.Button(x, 0, label, m.pull == nil, tui.Press("enter"))
	if m.game.Circuit().HasMemory() {
		x -= tui.ButtonWidth("Reset") + 1
		sill.Button(x, 0, "Reset", false, vault.Reset{})
	}
	if status := m.status(); status.Text != "" {
		sill.Text(0, 0, " "+tui.Fit(status.Text, x-3)+" ", status.Style)
	}
}

// drawHUD writes the safe's name and the readings into the door's top edge.
func (m *play) drawHUD(edge tui.Canvas) {
	g, space := m.game, tui.Plain.Of(" ")
	stars := m.earlier
	if !m.running() {
		stars = stars.With(g.Stars())
	}
	count, par := tui.Strong, "?"
	if g.Terms().Par > 0 {
		par = strconv.Itoa(g.Terms().Par)
		if g.Tries() > g.Terms().Par {
			count = tui.Ink(tui.Orange).Bold()
		}
	}
	x := edge.Right(0, slices.Concat([]tui.Span{
		tui.Muted.Of(" Tries "), count.Of(strconv.Itoa(g.Tries())), tui.Muted.Of("  Par "), tui.Strong.Of(par), space, space,
	}, starRow(edge, stars), []tui.Span{space})...)

	seed := ""
	if m.origin.Source == profile.Endless {
		seed = fmt.Sprintf("seed %d ", m.origin.Seed)
	}
	title := tui.Fit(m.origin.title(m.level), x-tui.Width(seed)-3)
	edge.Line(0, 0, space, tui.Strong.Of(title), space, tui.Muted.Of(seed))
}

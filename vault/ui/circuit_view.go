package ui

import (
	"image"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/ui/internal/board"
)

// drawCircuit paints the schematic inside the door.
func (m *play) drawCircuit(door tui.Canvas) {
	inside := door.Inset(1, 1)
	m.scene().Paint(inside)
	m.drawPencilMarks(inside)
	inside.OnMouse(func(event tea.MouseEvent) tea.Msg { return sheetMouse(event) })
	m.drawLeverKeys(door.Inset(0, 1))
	m.drawScrollMarks(door)
}

func (m *play) scene() board.Scene {
	circuit, levers := m.game.Circuit(), m.game.Levers()
	if m.recalled != noEntry {
		levers = circuit.Setting(m.shownState())
	}
	scene := board.Scene{
		Drawing: m.sheet.masked, Corner: m.sheet.view.Min, Notation: m.config.notation(), State: m.shownState(),
		Lever: func(lever vault.PartID) bool { return levers[slices.Index(circuit.Levers(), lever)] },
		Style: m.partStyle,
	}
	if m.game.Finished() {
		scene.Drawing = m.sheet.revealed
	}
	if m.running() {
		scene.Signal = m.sheet.course.At(m.pull.share())
	}
	if m.selected != vault.NoPart {
		scene.Selected = func(part vault.PartID) bool { return part == m.selected }
		scene.Lit = func(net vault.Wire) bool {
			return net.Part == m.selected || slices.Contains(circuit.Inputs(m.selected), net)
		}
	}
	return scene
}

func (m *play) partStyle(part vault.PartID) tui.Style {
	switch {
	case slices.Contains(m.restless, part) && !m.running():
		return warning
	case m.level.Parts[part].Hidden:
		return board.Hidden
	}
	return tui.Plain
}

// drawPencilMarks writes each guess on the bottom edge of its gate.
func (m *play) drawPencilMarks(inside tui.Canvas) {
	const pastLead = 3
	for _, gate := range m.game.Circuit().Hidden() {
		if guess := m.game.Pencilled(gate); guess != vault.Unknown && !m.game.Finished() {
			box := m.sheet.masked.Box(gate).Sub(m.sheet.view.Min)
			inside.Text(box.Min.X+pastLead, box.Max.Y-1, guess.String(), board.Pencil)
		}
	}
}

// drawLeverKeys writes the levers' keys in a column before their names. Beside
// a drawing that fills the door, they stand on its edge.
func (m *play) drawLeverKeys(door tui.Canvas) {
	levers, s := m.game.Circuit().Levers(), m.sheet
	if s.view.Min.X > s.bounds.Min.X {
		return
	}
	for i, lever := range levers[:min(len(levers), len(leverKeys))] {
		box := s.masked.Box(lever)
		at := image.Pt(s.bounds.Min.X, box.Min.Y)
		if !s.blank(image.Rect(at.X, at.Y, box.Min.X, at.Y+1)) {
			continue
		}
		at = at.Sub(s.view.Min).Add(image.Pt(1, 0))
		key := door.Sub(max(at.X-leverKeyWidth, 0), at.Y, 1, 1)
		key.Text(0, 0, leverKeys[i:i+1], accent.Bold().Underline())
		key.OnClick(tui.Press(leverKeys[i : i+1]))
	}
}

// drawScrollMarks puts an arrow on each edge of the door past which the drawing goes on.
func (m *play) drawScrollMarks(door tui.Canvas) {
	bounds, view := m.sheet.bounds, m.sheet.view
	right, bottom := door.Width()-1, door.Height()-1
	for _, mark := range []struct {
		more       bool
		x, y       int
		arrow, key string
	}{
		{bounds.Min.Y < view.Min.Y, right, 1, "▲", "shift+up"},
		{bounds.Max.Y > view.Max.Y, right, bottom - 1, "▼", "shift+down"},
		{bounds.Min.X < view.Min.X, 0, bottom / 2, "◀", "shift+left"},
		{bounds.Max.X > view.Max.X, right, bottom / 2, "▶", "shift+right"},
	} {
		if mark.more {
			door.Text(mark.x, mark.y, mark.arrow, accent.Bold())
			door.Sub(mark.x, mark.y, 1, 1).OnClick(tui.Press(mark.key))
		}
	}
}

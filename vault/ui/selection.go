package ui

import (
	"image"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
)

func (m *play) navigate(msg tea.KeyMsg) {
	switch {
	case key.Matches(msg, keyNextPart):
		m.selectPart(m.sheet.following(m.selected, +1))
	case key.Matches(msg, keyLastPart):
		m.selectPart(m.sheet.following(m.selected, -1))
	}
	for _, h := range headings {
		if key.Matches(msg, h.selects) {
			m.selectPart(m.neighbour(h.step))
		}
		if key.Matches(msg, h.scrolls) {
			m.sheet.page(h.step)
		}
	}
}

// neighbour is the part that an arrow leads to. With nothing selected, it is a gate in view, and a hidden one if there is any.
func (m *play) neighbour(step image.Point) vault.PartID {
	if m.selected != vault.NoPart {
		return m.sheet.neighbour(m.selected, step)
	}
	noneHidden := len(m.game.Circuit().Hidden()) == 0
	return m.sheet.firstInView(func(id vault.PartID) bool {
		part := m.level.Parts[id]
		return part.Hidden || noneHidden && (part.Kind.IsGate() || part.Kind.IsMemory())
	})
}

func (m *play) selectPart(part vault.PartID) {
	m.selected = part
	if part != vault.NoPart {
		m.sheet.bringIntoView(part)
	}
}

// click flips a lever and selects anything else. A second click on a hidden gate pencils on it.
func (m *play) click(part vault.PartID) tui.Next {
	switch {
	case m.shownKind(part) == vault.Lever:
		return m.flip(part)
	case part == m.selected && m.canPencil():
		return m.apply(nextPencil(m.game, part))
	}
	m.selected = part
	return tui.Stay()
}

// shownKind is a part's kind as far as the player may know it. Every panel asks here, so that no hidden gate leaks.
func (m *play) shownKind(part vault.PartID) vault.Kind {
	if part == vault.NoPart || m.level.Parts[part].Hidden && !m.game.Finished() {
		return vault.Unknown
	}
	return m.level.Parts[part].Kind
}

func (m *play) leverSelected() bool { return m.shownKind(m.selected) == vault.Lever }

func (m *play) canPencil() bool {
	return m.selected != vault.NoPart && m.shownKind(m.selected) == vault.Unknown
}

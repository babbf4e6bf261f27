package editor

import (
	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/schematic"
)

// updatePreview shows what finishing the gesture would give. In a large level the parts go ahead as a ghost, and
// their wires catch up.
func (e *editor) updatePreview() {
	e.preview, e.ghost, e.lagging = nil, nil, nil
	if e.gesture == nil {
		return
	}
	edit := e.gesture.edit(e)
	if edit == nil {
		return
	}
	next, err := e.sheet.draft.Apply(edit)
	if err != nil || next.Revision() == e.sheet.draft.Revision() {
		return
	}
	switch carried := newcomers(e.level(), next.Level()); {
	case len(carried) > maxQuickParts:
		e.ghost = unwired(carried)
	case len(next.Level().Parts) > maxPreviewParts:
		e.ghost, e.lagging = unwired(carried), &next
	default:
		e.preview = new(e.simulated(newSheet(next, e.sheet.drawing.Follow)))
	}
}

// catchUp wires the preview that lags behind, off the input path and one job at a time.
func (e *editor) catchUp() tea.Cmd {
	if e.lagging == nil || e.catchingUp {
		return nil
	}
	e.catchingUp = true
	wanted, follow := e.lagging, e.sheet.drawing.Follow
	return func() tea.Msg {
		s := newSheet(*wanted, follow)
		return action(func(e *editor) tui.Next {
			if e.catchingUp = false; e.lagging == wanted {
				e.preview, e.ghost, e.lagging = new(e.simulated(s)), nil, nil
			}
			return tui.Stay()
		})
	}
}

// unwired draws parts where they stand, and nothing between them.
func unwired(parts []vault.Part) *schematic.Drawing {
	for i := range parts {
		parts[i].Inputs, parts[i].Hidden = make([]vault.Source, len(parts[i].Inputs)), false
	}
	return schematic.Placed(vault.Level{}).Follow(vault.Level{Parts: parts})
}

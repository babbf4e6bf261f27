package editor

import (
	"context"
	"image"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/internal/draft"
	"github.com/quartet/quartet/vault/schematic"
)

const (
	// maxQuickParts is the most parts that can be laid out, or wired afresh, between two keys.
	maxQuickParts = 40
	// maxPreviewParts is the most parts whose wires keep up with the mouse. In a larger level they lag behind.
	maxPreviewParts = 120
	// keptSheets is how many drawings are kept for undo and redo. Older steps are drawn again.
	keptSheets = 16
)

// sheet is a draft, drawn and simulated.
type sheet struct {
	draft   draft.Draft
	drawing *schematic.Drawing
	circuit *vault.Circuit
	state   vault.State
	// restless lists the parts that oscillate in that state.
	restless []vault.PartID
}

func (s sheet) in(state vault.State) sheet {
	s.state, s.restless = state, s.circuit.Oscillating(state)
	return s
}

func newSheet(d draft.Draft, draw func(vault.Level) *schematic.Drawing) sheet {
	// The author sees what each hidden gate is.
	revealed := d.Level()
	revealed.Parts = slices.Clone(revealed.Parts)
	for i := range revealed.Parts {
		revealed.Parts[i].Hidden = false
	}
	return sheet{draft: d, drawing: draw(revealed), circuit: vault.CompileDraft(d.Level())}
}

// drawAfresh draws a level with no earlier drawing to go by. One that is large and almost tidy keeps the wires of the
// automatic layout, which are quicker to find and leave no pin stranded.
func drawAfresh(level vault.Level) *schematic.Drawing {
	if len(level.Parts) <= maxQuickParts {
		return schematic.Placed(level)
	}
	automatic, strays := schematic.Automatic(level), 0
	for id, part := range level.Parts {
		if automatic.Box(vault.PartID(id)) != schematic.Footprint(part).Add(image.Point(*part.At)) {
			strays++
		}
	}
	if strays > maxQuickParts {
		return schematic.Placed(level)
	}
	return automatic.Follow(level)
}

func (e *editor) setting(circuit *vault.Circuit) vault.Setting {
	var setting vault.Setting
	for _, name := range circuit.Names(circuit.Levers()) {
		setting = append(setting, e.levers[name])
	}
	return setting
}

// simulated runs s from rest, with the levers as they stand.
func (e *editor) simulated(s sheet) sheet {
	return s.in(s.circuit.Run(e.setting(s.circuit)))
}

func (e *editor) flip() tui.Next {
	for _, id := range e.targets() {
		if part := e.level().Parts[id]; part.Kind == vault.Lever {
			e.levers[part.Name] = !e.levers[part.Name]
		}
	}
	return e.step()
}

// step lets the circuit follow the levers. Memory keeps its state, as between a player's tries.
func (e *editor) step() tui.Next {
	e.sheet = e.sheet.in(e.sheet.circuit.Step(e.sheet.state, e.setting(e.sheet.circuit)))
	return tui.Stay()
}

func (e *editor) reset() tui.Next {
	clear(e.levers)
	e.sheet = e.sheet.in(e.sheet.circuit.Rest())
	return e.say("The levers are at 0, and memory is as it starts.")
}

// apply makes an edit, and keeps the cursor on its part.
func (e *editor) apply(edit draft.Edit) tui.Next {
	part := e.current()
	return e.applyThen(edit, func() { e.keepTo(part) })
}

// applyThen makes an edit, and calls then once it shows.
func (e *editor) applyThen(edit draft.Edit, then func()) tui.Next {
	next, err := e.sheet.draft.Apply(edit)
	if err != nil {
		return e.refuse(err)
	}
	return e.turnTo(next, then)
}

// turnTo makes next the draft. Wires that the change leaves alone stay put in a large level.
func (e *editor) turnTo(next draft.Draft, then func()) tui.Next {
	known := slices.IndexFunc(e.recent, func(s sheet) bool { return s.draft.Revision() == next.Revision() })
	const routing = "Routing the wires"
	build := func() draft.Draft { return next }
	switch moved := len(newcomers(e.level(), next.Level())); {
	case known >= 0:
		s := e.recent[known]
		s.draft = next
		e.commit(s)
	case len(next.Level().Parts) <= maxQuickParts:
		e.commit(newSheet(next, schematic.Placed))
	case moved > maxQuickParts:
		return e.redraw(routing, build, drawAfresh, then)
	case moved > 0 && len(next.Level().Parts) > maxPreviewParts:
		return e.redraw(routing, build, e.sheet.drawing.Follow, then)
	default:
		e.commit(newSheet(next, e.sheet.drawing.Follow))
	}
	then()
	return tui.Stay()
}

// redraw works out a draft and draws it, off the input path.
func (e *editor) redraw(doing string, build func() draft.Draft, draw func(vault.Level) *schematic.Drawing, then func()) tui.Next {
	return tui.Work(doing, func(context.Context) tea.Msg {
		s := newSheet(build(), draw)
		return action(func(e *editor) tui.Next {
			e.commit(s)
			then()
			return tui.Stay()
		})
	})
}

// newcomers lists the parts of after that stand where nothing stood before.
func newcomers(before, after vault.Level) []vault.Part {
	places := make(map[vault.Point]bool, len(before.Parts))
	for _, part := range before.Parts {
		places[*part.At] = true
	}
	return slices.DeleteFunc(slices.Clone(after.Parts), func(part vault.Part) bool { return places[*part.At] })
}

func (e *editor) commit(s sheet) {
	if len(s.draft.Level().Parts) != len(e.level().Parts) {
		e.marked = nil
	}
	e.sheet = e.simulated(s)
	e.recent = slices.Insert(e.recent[:min(len(e.recent), keptSheets-1)], 0, s)
	e.keepUnsaved()
}

func (e *editor) tidy() tui.Next {
	d, part := e.sheet.draft, e.current()
	tidied := func() draft.Draft {
		next, _ := d.Apply(draft.Tidy{}) // tidying is never refused
		return next
	}
	then := func() {
		e.showCircuit()
		e.keepTo(part)
	}
	if len(d.Level().Parts) <= maxQuickParts {
		return e.turnTo(tidied(), then)
	}
	return e.redraw("Tidying", tidied, drawAfresh, then)
}

func (e *editor) undo() tui.Next { return e.turnTo(e.sheet.draft.Undo(), e.findCircuit) }
func (e *editor) redo() tui.Next { return e.turnTo(e.sheet.draft.Redo(), e.findCircuit) }

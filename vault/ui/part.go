package ui

import (
	"fmt"
	"slices"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/ui/internal/board"
)

// drawPart describes the selected part: its name, its table and its rule.
func (m *play) drawPart(pane tui.Canvas) {
	if m.selected == vault.NoPart {
		pane.Paragraph(1, "Click a gate, or select it with the arrows, to see its table.", tui.Muted)
		return
	}
	kind := m.shownKind(m.selected)
	x := pane.Text(0, 0, tui.Fit(m.level.Parts[m.selected].Name, pane.Width()/3)+"  ", tui.Strong)
	rule := kind.Rule()
	if m.canPencil() {
		m.drawPencil(pane.Sub(x, 0, pane.Width()-x, 1))
		rule = "The rows seen so far."
	} else {
		x = pane.Text(x, 0, kind.String(), accent.Bold())
		if value := m.knownState().Value(m.selected); value != vault.X && kind != vault.Lever {
			pane.Line(x, 0, tui.Muted.Of(", now "), digitStyle(value.String()).Of(value.String()))
		}
	}

	table, body := m.tableOf(m.selected), pane.Below(1)
	ruleHeight := len(tui.Wrap(rule, body.Width()))
	if body.Height() >= ruleHeight+1+min(len(table.rows), 1<<(maxTableInputs-1)) {
		body.Paragraph(0, rule, tui.Muted)
		if body.Height() > ruleHeight+1+len(table.rows) {
			ruleHeight++
		}
		table.draw(body.Below(ruleHeight))
		return
	}
	x = table.draw(body)
	if beside := body.Sub(x, 1, body.Width()-x-1, body.Height()-1); len(tui.Wrap(rule, beside.Width())) <= beside.Height() {
		beside.Paragraph(0, rule, tui.Muted)
	}
}

func (m *play) drawPencil(line tui.Canvas) {
	guess := m.game.Pencilled(m.selected)
	line.Line(0, 0, tui.Muted.Of("pencil ‹ "), board.Pencil.Of(fmt.Sprintf("%-4s", guess)), tui.Muted.Of(" ›"))
	line.OnClick(nextPencil(m.game, m.selected))
	line.Sub(len("pencil"), 0, 3, 1).OnClick(stepPencil(m.game, m.selected, -1))
}

func (m *play) tableOf(part vault.PartID) truthTable {
	var inputs []string
	for _, source := range m.level.Parts[part].Inputs {
		inputs = append(inputs, source.String())
	}
	var table truthTable
	switch kind, name := m.shownKind(part), m.level.Parts[part].Name; {
	case kind == vault.Unknown:
		table = seenTable(m.game.Rows(part), inputs, name)
	case kind.IsGate():
		table = gateTable(kind, inputs, name)
	case kind.IsMemory():
		table = memoryTable(kind)
	}
	table.mark(m.game.Circuit().Pins(m.knownState(), part))
	return table
}

// guesses lists what can be pencilled on a hidden gate, starting with nothing.
func guesses(g *vault.Game, gate vault.PartID) []vault.Kind {
	return append([]vault.Kind{vault.Unknown}, vault.GateKinds(len(g.Circuit().Inputs(gate)))...)
}

func nextPencil(g *vault.Game, gate vault.PartID) vault.Pencil { return stepPencil(g, gate, +1) }

func stepPencil(g *vault.Game, gate vault.PartID, step int) vault.Pencil {
	kinds := guesses(g, gate)
	i := slices.Index(kinds, g.Pencilled(gate))
	return vault.Pencil{Gate: gate, Kind: kinds[(i+step+len(kinds))%len(kinds)]}
}

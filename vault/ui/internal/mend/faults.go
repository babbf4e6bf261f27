package mend

import (
	"slices"
	"strings"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/internal/repair"
	"github.com/quartet/quartet/vault/ui/internal/popup"
	"github.com/quartet/quartet/vault/ui/internal/widget"
)

// describe says what was wrong.
func describe(f repair.Fault) string {
	switch f.Type {
	case repair.WrongGate:
		return tui.Say("%s was the wrong gate: it acted as %s.", f.Gate, widget.KindName(f.Kind))
	case repair.Stuck:
		return tui.Say("The wire of %s was stuck at %s.", f.Gate, f.Value)
	}
	return tui.Say("The wires of %s and %s were swapped.", f.Gate, f.With)
}

// chooseMend is the window that asks what is wrong at a gate. It answers with a [repair.Fault].
func (m *model) chooseMend(gate vault.PartID) tui.Screen {
	const width = 50
	c := m.game.Diagram()
	var items []tui.Item
	for _, f := range repair.FaultsAt(c, gate) {
		item := popup.Answer(tui.Say("Its wire is swapped with that of %s", f.With), f)
		switch f.Type {
		case repair.WrongGate:
			item.Label = tui.Say("It acts as %s", widget.KindName(f.Kind))
			item.Detail = m.overInputs(gate, func(in []vault.Value) string { return f.Kind.Eval(in).String() })
		case repair.Stuck:
			item.Label = tui.Say("Its wire is stuck at %s", f.Value)
			item.Detail = m.overInputs(gate, func([]vault.Value) string { return f.Value.String() })
		}
		item.Muted = slices.Contains(m.game.Failed, f)
		items = append(items, item)
	}
	// The table lines up with the details of the menu.
	line := func(label string, cell func([]vault.Value) string) string {
		values := m.overInputs(gate, cell)
		return "   " + label + strings.Repeat(" ", max(1, width-4-tui.Width(label+values))) + values
	}
	head := []tui.Span{
		tui.Muted.Of(line(tui.Say("With its inputs at"), vault.Digits)),
		tui.Plain.Of(line(tui.Say("%s should give", widget.KindName(c.Kind(gate))), func(in []vault.Value) string { return c.Kind(gate).Eval(in).String() })),
		tui.Strong.Of(line(tui.Say("Its wire reads"), func(in []vault.Value) string { return m.readingFor(gate, in) })),
	}
	window := popup.Model{Title: tui.Say("What is wrong with %s?", c.Part(gate).Name), Width: width, Head: head}
	return window.With(append(items, popup.Answer(tui.Say("Cancel"), nil))...)
}

// overInputs writes a cell for each row of a gate's truth table.
func (m *model) overInputs(gate vault.PartID, cell func([]vault.Value) string) string {
	var cells []string
	inputs := len(m.game.Diagram().Inputs(gate))
	for n := range 1 << min(inputs, 2) {
		text := cell(vault.Row(n, inputs))
		cells = append(cells, strings.Repeat(" ", max(0, len("0/1")-tui.Width(text)))+text)
	}
	return strings.Join(cells, " ")
}

// readingFor is what a gate's wire reads at the settings that should give it some inputs.
func (m *model) readingFor(gate vault.PartID, in []vault.Value) string {
	reading, visible := m.game.Reading(gate)
	if !visible {
		return widget.Unseen
	}
	var seen []string
	for n := range m.settings() {
		if slices.EqualFunc(m.game.Diagram().Inputs(gate), in, func(w vault.Wire, v vault.Value) bool { return m.game.Drawn(w.Part).At(n) == v }) {
			seen = append(seen, reading.At(n).String())
		}
	}
	if slices.Sort(seen); seen == nil {
		return "-"
	}
	return strings.Join(slices.Compact(seen), "/")
}

package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/profile"
)

var warning = tui.Ink(tui.Orange).Bold()

// status says in a few words what the wires show.
func (m *play) status() tui.Span {
	g := m.game
	switch {
	case m.running():
		return tui.Span{}
	case m.notice != "":
		return warning.Of(m.notice)
	case m.recalled != noEntry:
		return accent.Bold().Of("Looking back: " + m.boltReport())
	case g.Practising():
		return accent.Bold().Of("Live wires: " + m.boltReport())
	case g.AtRest():
		return tui.Muted.Of("Set the levers, then pull")
	case m.leversMoved():
		return tui.Muted.Of("Pull to try these levers")
	case g.Circuit().Opens(g.State()):
		return gold.Bold().Of("Open: " + m.boltReport())
	}
	return tui.Strong.Of("Shut: " + m.boltReport())
}

func (m *play) boltReport() string {
	bolts := m.shownState().Values(m.game.Circuit().Bolts())
	all := len(bolts)
	switch back := len(slices.DeleteFunc(bolts, func(v vault.Value) bool { return v != vault.One })); {
	case all == 1 && back == 1:
		return "the bolt is back"
	case all == 1:
		return "the bolt holds"
	case back == all:
		return "every bolt is back"
	default:
		return fmt.Sprintf("%d of %d bolts back", back, all)
	}
}

// message lists the paragraphs under the door, the most pressing first.
func (m *play) message() []tui.Span {
	paragraphs := []tui.Span{warning.Of(m.remark)}
	if len(m.restless) > 0 && !m.running() {
		names := listed(m.game.Circuit().Names(m.restless))
		paragraphs = append(paragraphs, warning.Of("The circuit oscillates at "+names+", and X opens no bolt."))
	}
	if hint := m.game.Hint(); hint != "" {
		paragraphs = append(paragraphs, gold.Of("Hint: "+hint))
	}
	text := cmp.Or(m.level.Text, "The safe opens when every bolt gets a 1.")
	advice := accent.Bold().Of(m.advice())
	if m.game.Opened() && !m.running() {
		paragraphs = append(paragraphs, advice, tui.Muted.Of(text))
	} else {
		paragraphs = append(paragraphs, tui.Plain.Of(text), advice)
	}
	return slices.DeleteFunc(paragraphs, func(p tui.Span) bool { return p.Text == "" })
}

// advice says what to do next, wherever a newcomer could not know.
func (m *play) advice() string {
	const lastTaught = 2 // the difficulty up to which the controls are pointed out
	g := m.game
	hidden := len(g.Circuit().Hidden()) > 0
	switch {
	case m.running():
		return ""
	case m.canGoOn():
		return "Press n for the next safe, or p to play with live wires."
	case g.Finished():
		return "Press p to play with live wires."
	case g.Opened():
		return "Tries are free now. Probe until you know the hidden gates, then press n to name them."
	case !m.sheet.shows(g.Circuit().Bolts()[0]) && len(g.Notebook()) == 0:
		return "The circuit is larger than the screen. Scroll to the bolts with Shift and the arrows, or drag."
	case g.CanPractise():
		return "" // an old hand
	case m.origin.Source == profile.Campaign && m.origin.Number == 1:
		return m.firstLesson()
	case m.selected != vault.NoPart || m.level.Difficulty > lastTaught:
		return ""
	case hidden && len(g.Notebook()) > 0:
		return "Select a ? gate to see what it has done so far."
	case m.level.Difficulty == vault.MinDifficulty && !m.layout.roomy:
		return "Click a gate, or select it with the arrows, to see its table."
	}
	return ""
}

func (m *play) firstLesson() string {
	switch {
	case m.leversMoved():
		return "When they look right, press Enter or click the handle. Par is the tries that careful thought needs: keep to it for a star."
	case m.game.AtRest():
		return "Flip a lever: press the number beside it, or click it. Flips are free; only pulls count as tries."
	}
	return "A thick wire carries 1 and a thin one 0. Flip a lever, and pull again."
}

func (m *play) wholeMessage() string {
	var paragraphs []string
	for _, p := range m.message() {
		paragraphs = append(paragraphs, p.Text)
	}
	return strings.Join(paragraphs, "\n\n")
}

// drawMessage sets the paragraphs apart if there is room, and offers the rest if there is too little.
func (m *play) drawMessage(pane tui.Canvas) {
	paragraphs := m.message()
	gap := 0
	if len(tui.Wrap(m.wholeMessage(), pane.Width())) <= pane.Height() {
		gap = 1
	}
	y := -gap
	for _, p := range paragraphs {
		y = pane.Paragraph(y+gap, p.Text, p.Style)
	}
	if y > pane.Height() {
		last := pane.Row(pane.Height() - 1)
		last.Fill(' ', tui.Plain)
		last.Line(0, 0, tui.Muted.Of("… "), accent.Bold().Of("m"), tui.Muted.Of(" more"))
		last.OnClick(tui.Press("m"))
	}
}

package ui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
)

// ledger sets out notebook entries in columns: the try, the levers and the bolts.
type ledger struct {
	circuit       *vault.Circuit
	levers, bolts columns
}

const (
	tryWidth    = 3
	ledgerArrow = " → "
)

// newLedger heads each digit with its part's name or, as width demands, with its initial.
func newLedger(circuit *vault.Circuit, width int) ledger {
	levers, bolts := circuit.Names(circuit.Levers()), circuit.Names(circuit.Bolts())
	room := width - tryWidth - len(" ") - tui.Width(ledgerArrow)
	for _, l := range []ledger{
		{circuit, spreadColumns(levers), spreadColumns(bolts)},
		{circuit, spreadColumns(levers), spreadColumns(initials(bolts))},
		{circuit, spreadColumns(initials(levers)), spreadColumns(initials(bolts))},
	} {
		if tui.Width(l.levers.head+l.bolts.head) <= room {
			return l
		}
	}
	packed := packedColumns(bolts, max(room/3, room-len(levers)))
	return ledger{circuit, packedColumns(levers, room-len(packed.widths)), packed}
}

// tryLabel is a dot for a free try. In a safe with memory, » marks one that started from rest.
func (l ledger) tryLabel(entry vault.Entry) string {
	label := "·"
	if entry.Try > 0 {
		label = strconv.Itoa(entry.Try)
	}
	if entry.FromRest && l.circuit.HasMemory() {
		label = "»" + label
	}
	return fmt.Sprintf("%*s", tryWidth, label)
}

func (l ledger) digits(entry vault.Entry) (levers, bolts []tui.Span) {
	return l.levers.spans(vault.Digits(entry.State.Values(l.circuit.Levers()))),
		l.bolts.spans(vault.Digits(entry.State.Values(l.circuit.Bolts())))
}

// notebookLines lists the entries, with noEntry wherever a hint has left a gap in the count of tries.
func notebookLines(entries []vault.Entry) []int {
	var lines []int
	for i, entry := range entries {
		if i > 0 && entries[i-1].Try > 0 && entry.Try > entries[i-1].Try+1 {
			lines = append(lines, noEntry)
		}
		lines = append(lines, i)
	}
	return lines
}

// notebookTitle explains the mark on a try from rest, where there can be one.
func (m *play) notebookTitle() string {
	if m.game.Circuit().HasMemory() && len(m.game.Notebook()) > 0 {
		return "Notebook (» reset)"
	}
	return "Notebook"
}

// drawNotebook lists the latest tries. A click on one shows its wires again.
func (m *play) drawNotebook(pane tui.Canvas) {
	entries := m.game.Notebook()
	if m.running() {
		entries = entries[:len(entries)-1]
	}
	if len(entries) == 0 {
		pane.Text(0, 0, "No tries yet.", tui.Muted)
		return
	}
	l := newLedger(m.game.Circuit(), pane.Width())
	pane.Text(0, 0, fmt.Sprintf("%*s %s   %s", tryWidth, "try", l.levers.head, l.bolts.head), tui.Muted)
	lines := notebookLines(entries)
	for y, i := range lines[max(0, len(lines)-(pane.Height()-1)):] {
		row := pane.Row(1 + y)
		if i == noEntry {
			row.Text(tryWidth+1, 0, "hint", tui.Muted)
			continue
		}
		levers, bolts := l.digits(entries[i])
		row.Line(0, 0, slices.Concat(
			[]tui.Span{tui.Muted.Of(l.tryLabel(entries[i]) + " ")}, levers, []tui.Span{tui.Muted.Of(ledgerArrow)}, bolts,
		)...)
		if i == m.recalled {
			row.Restyle(highlight)
		}
		row.OnClick(recall(i))
	}
}

// newNotebook is the screen that lists every try.
func newNotebook(g *vault.Game) tui.Screen {
	const width = 70
	l := newLedger(g.Circuit(), width)
	table := tui.Table{
		Name:    "Levers → bolts",
		Columns: []tui.Column{{Title: "Try", Right: true}, {Title: l.levers.head}, {}, {Title: l.bolts.head}},
		Note:    "A dot is a free try.",
	}
	if g.Circuit().HasMemory() {
		table.Note += " A try marked » came after a reset."
	}
	for _, entry := range g.Notebook() {
		levers, bolts := l.digits(entry)
		table.Rows = append(table.Rows, []string{l.tryLabel(entry), plainText(levers), "→", plainText(bolts)})
	}
	return &tui.Records{
		Title: "Notebook", Tables: []tui.Table{table}, Row: max(0, len(table.Rows)-1),
		Empty: "No tries yet. Every pull of the handle is noted here.",
		Verb:  "show its wires", Choose: func(_, row int) tui.Next { return tui.Back(recall(row)) },
	}
}

func plainText(spans []tui.Span) string {
	var text strings.Builder
	for _, span := range spans {
		text.WriteString(span.Text)
	}
	return text.String()
}

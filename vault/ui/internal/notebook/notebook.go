// Package notebook lists the tries of a game, in a pane and on a screen of its own.
package notebook

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/ui/internal/shown"
	"github.com/quartet/quartet/vault/ui/internal/widget"
)

// Model is the notebook's pane. It remembers which try the player is looking back at.
type Model struct{ recalled *Recall }

// Recall asks to show the wires of the entry with this index.
type Recall int

// Update looks back at a try.
func (m *Model) Update(msg Recall) { m.recalled = &msg }

// ShowLatest stops looking back.
func (m *Model) ShowLatest() { m.recalled = nil }

// Recalled is the entry that the player is looking back at, or nil.
func (m *Model) Recalled(g *vault.Game) *vault.Entry {
	if m.recalled == nil {
		return nil
	}
	return &g.Notebook()[*m.recalled]
}

// grid lines up notebook entries in columns: the try, the levers and the bolts.
type grid struct {
	circuit       *vault.Circuit
	levers, bolts widget.Columns
}

const (
	hintLine = -1
	tryWidth = 3
	arrow    = " → "
)

// newGrid heads each digit with its part's name or, if that is too wide, with the start of it. A lever and a bolt never
// have the same heading.
func newGrid(circuit *vault.Circuit, width int) grid {
	levers, bolts := circuit.Names(circuit.Levers()), circuit.Names(circuit.Bolts())
	room, initials := width-tryWidth-len(" ")-tui.Width(arrow), shorten(levers)
	short, unshared := shorten(bolts), slices.Clone(bolts)
	taken := widget.Initials(levers)
	for i, initial := range widget.Initials(bolts) {
		if slices.Contains(taken, initial) {
			short[i], unshared[i] = ansi.Truncate(bolts[i], 2, ""), ""
		}
	}
	for _, l := range []grid{
		{circuit, widget.Spread(levers), widget.Spread(bolts)},
		{circuit, widget.Spread(levers), widget.Spread(short)},
		{circuit, widget.Spread(initials), widget.Spread(bolts)},
		{circuit, widget.Spread(initials), widget.Spread(short)},
		{circuit, widget.Packed(levers, len(levers)), widget.Spread(short)},
	} {
		if tui.Width(l.levers.Head+l.bolts.Head) <= room {
			return l
		}
	}
	packed := widget.Packed(unshared, max(room/3, room-len(levers)))
	return grid{circuit, widget.Packed(levers, room-len(packed.Widths)), packed}
}

// Width is what the pane needs to head each digit with its part's whole name.
func Width(circuit *vault.Circuit) int {
	levers, bolts := widget.Spread(circuit.Names(circuit.Levers())), widget.Spread(circuit.Names(circuit.Bolts()))
	return tryWidth + tui.Width(" "+levers.Head+arrow+bolts.Head)
}

// shorten gives the initial of each name, or two letters where the initial would look like a zero.
func shorten(names []string) []string {
	short := widget.Initials(names)
	for i, name := range names {
		if strings.ContainsAny(short[i], "OoОо") {
			short[i] = ansi.Truncate(name, 2, "")
		}
	}
	return short
}

// tryLabel is a dot for a free try. In a safe with memory, » marks one that started from rest.
func (l grid) tryLabel(entry vault.Entry) string {
	label := "·"
	if entry.Try > 0 {
		label = strconv.Itoa(entry.Try)
	}
	if entry.FromRest && l.circuit.HasMemory() {
		label = "»" + label
	}
	return fmt.Sprintf("%*s", tryWidth, label)
}

func (l grid) digits(entry vault.Entry) (levers, bolts []tui.Span) {
	return l.levers.Spans(vault.Digits(entry.State.Values(l.circuit.Levers()))),
		l.bolts.Spans(vault.Digits(entry.State.Values(l.circuit.Bolts())))
}

// linesOf lists the entries, with hintLine wherever a hint has left a gap in the count of tries.
func linesOf(entries []vault.Entry) []int {
	var lines []int
	for i, entry := range entries {
		if i > 0 && entries[i-1].Try > 0 && entry.Try > entries[i-1].Try+1 {
			lines = append(lines, hintLine)
		}
		lines = append(lines, i)
	}
	return lines
}

// Title explains the mark on a try from rest, where there can be one.
func Title(g *vault.Game) string {
	if g.Circuit().HasMemory() && len(g.Notebook()) > 0 {
		return tui.Say("Notebook (» reset)")
	}
	return tui.Say("Notebook")
}

// View lists the latest tries. A click on one shows its wires again.
func (m *Model) View(pane tui.Canvas, g shown.Game) {
	entries := g.Notebook()
	if g.Running {
		entries = entries[:len(entries)-1]
	}
	if len(entries) == 0 {
		pane.Text(0, 0, tui.Say("No tries yet."), tui.Muted)
		return
	}
	l := newGrid(g.Circuit(), pane.Width())
	pane.Text(0, 0, fmt.Sprintf("%*s %s   %s", tryWidth, tui.SayIn("column", "try"), l.levers.Head, l.bolts.Head), tui.Muted)
	lines := linesOf(entries)
	for y, i := range lines[max(0, len(lines)-(pane.Height()-1)):] {
		row := pane.Row(1 + y)
		if i == hintLine {
			row.Text(tryWidth+1, 0, tui.Say("hint"), tui.Muted)
			continue
		}
		levers, bolts := l.digits(entries[i])
		row.Line(0, 0, slices.Concat(
			[]tui.Span{tui.Muted.Of(l.tryLabel(entries[i]) + " ")}, levers, []tui.Span{tui.Muted.Of(arrow)}, bolts,
		)...)
		if m.recalled != nil && *m.recalled == Recall(i) {
			row.Paint(widget.Highlight)
		}
		row.OnClick(Recall(i))
	}
}

// Screen lists every try. It answers with a [Recall].
func Screen(g *vault.Game) tui.Screen {
	const width = 70
	l := newGrid(g.Circuit(), width)
	table := tui.Table{
		Name:    tui.Say("Levers → bolts"),
		Columns: []tui.Column{{Title: tui.Say("Try"), Right: true}, {Title: l.levers.Head}, {}, {Title: l.bolts.Head}},
	}
	var notes []string
	if slices.ContainsFunc(g.Notebook(), func(entry vault.Entry) bool { return entry.Try == 0 }) {
		notes = append(notes, tui.Say("A dot is a free try."))
	}
	if g.Circuit().HasMemory() {
		notes = append(notes, tui.Say("A try marked » came after a reset."))
	}
	table.Note = strings.Join(notes, " ")
	for _, entry := range g.Notebook() {
		levers, bolts := l.digits(entry)
		table.Rows = append(table.Rows, []string{l.tryLabel(entry), plainText(levers), "→", plainText(bolts)})
	}
	return &tui.Records{
		Title: tui.Say("Notebook"), Tables: []tui.Table{table}, Row: max(0, len(table.Rows)-1),
		Empty: tui.Say("No tries yet. Every pull of the handle is noted here."),
		Verb:  tui.Say("show its wires"), Choose: func(_, row int) tui.Next { return tui.Back(Recall(row)) },
	}
}

func plainText(spans []tui.Span) string {
	var text strings.Builder
	for _, span := range spans {
		text.WriteString(span.Text)
	}
	return text.String()
}

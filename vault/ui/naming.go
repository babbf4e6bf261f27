package ui

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
)

// naming is the window in which all the hidden gates are pencilled and, once the safe is open, submitted.
type naming struct {
	play    *play
	menu    tui.Menu
	refusal string
}

func newNaming(p *play) *naming {
	m := &naming{play: p}
	m.menu.Items = m.items
	return m
}

func (m *naming) items() []tui.Item {
	g := m.play.game
	var items []tui.Item
	for _, gate := range g.Circuit().Hidden() {
		kinds := guesses(g, gate)
		item := tui.Item{
			Label: m.play.level.Parts[gate].Name, Chosen: slices.Index(kinds, g.Pencilled(gate)),
			Set: func(i int) { m.play.apply(vault.Pencil{Gate: gate, Kind: kinds[i]}) },
		}
		for _, kind := range kinds {
			item.Options = append(item.Options, kind.String()+strings.Repeat(" ", len("NAND")-len(kind.String())))
		}
		items = append(items, item)
	}
	if g.Opened() {
		items = append(items, tui.Item{Label: "Submit the names", Do: m.submit})
	}
	return append(items, tui.Item{Label: "Back to the safe", Do: func() tui.Next { return tui.Back(nil) }})
}

func (m *naming) submit() tui.Next {
	g := m.play.game
	if i := slices.IndexFunc(g.Circuit().Hidden(), func(gate vault.PartID) bool { return g.Pencilled(gate) == vault.Unknown }); i >= 0 {
		m.refusal, m.menu.Cursor = tui.Sentence(vault.ErrUnnamed), i
		return tui.Stay()
	}
	return tui.Confirm("Submit these names?", "You can submit them only once.", "Submit", vault.SubmitNames{})
}

func (m *naming) Init() tea.Cmd  { return nil }
func (m *naming) Overlay()       {}
func (m *naming) Keys() tui.Keys { return tui.Keys{Footer: append(m.menu.Keys(), tui.KeyBack)} }

func (m *naming) Update(msg tea.Msg) tui.Next {
	switch msg.(type) {
	case vault.SubmitNames:
		return tui.Back(msg)
	case tea.KeyMsg:
		m.refusal = ""
	}
	if tui.Pressed(msg, tui.KeyBack) {
		return tui.Back(nil)
	}
	return m.menu.Update(msg)
}

// tableHeight has room for a heading and four rows, or for eight if a hidden gate has more.
func (m *naming) tableHeight() int {
	circuit := m.play.game.Circuit()
	if slices.ContainsFunc(circuit.Hidden(), func(gate vault.PartID) bool { return len(circuit.Inputs(gate)) > 2 }) {
		return 1 + 8
	}
	return 1 + 4
}

func (m *naming) View(c tui.Canvas) {
	const width, menuWidth, tallest = 62, 26, 13
	g := m.play.game
	hidden := g.Circuit().Hidden()
	rows := min(max(len(m.items()), m.tableHeight()), tallest)
	inside := c.Window("Name the hidden gates", width, 2+rows+2)
	about := "Name them all for the third star."
	if !g.Opened() {
		about = "Pencil in your guesses. You submit them once the safe is open."
	}
	inside.Text(0, 0, about, tui.Plain)
	m.menu.View(inside.Sub(0, 2, menuWidth, rows))

	note := tui.Muted.Of("")
	gate := hidden[min(m.menu.Cursor, len(hidden)-1)]
	m.play.tableOf(gate).draw(inside.Sub(menuWidth+4, 2, width-menuWidth-4, rows))
	if guess := g.Pencilled(gate); guess != vault.Unknown {
		note.Text = guess.String() + ": " + guess.Rule()
	}
	if m.refusal != "" {
		note = tui.Bad.Of(m.refusal)
	}
	inside.Line(0, inside.Height()-1, note)
}

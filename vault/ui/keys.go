package ui

import (
	"image"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
)

// leverKeys has the key of each of the first levers.
const leverKeys = "1234567890"

var (
	keyPull      = tui.Bind("pull", "enter")
	keyFlip      = tui.Bind("flip", " ")
	keyPencil    = tui.Bind("pencil", " ")
	keyRubOut    = tui.Bind("rub out the pencil mark", "x", "backspace", "delete")
	keyDeselect  = tui.Bind("deselect", "esc")
	keyHint      = tui.Bind("hint", "i")
	keyReset     = tui.Bind("reset", "r")
	keyRestart   = tui.Bind("start this safe again", "ctrl+r")
	keyNames     = tui.Bind("name gates", "n")
	keyNextSafe  = tui.Bind("next safe", "n")
	keyPractice  = tui.Bind("practice", "p")
	keyNotebook  = tui.Bind("notebook", "b")
	keyMessage   = tui.Bind("read the whole message", "m")
	keyReference = tui.Bind("gate reference", "g")
	keyNextPart  = tui.Bind("select the next part", "tab")
	keyLastPart  = tui.Bind("select the previous part", "shift+tab")
)

// heading is a direction, with the keys that select and that scroll in it.
type heading struct {
	step             image.Point
	selects, scrolls key.Binding
}

var headings = []heading{
	{image.Pt(0, -1), tui.KeyUp, tui.Bind("scroll up", "shift+up", "K", "W", "pgup")},
	{image.Pt(0, +1), tui.KeyDown, tui.Bind("scroll down", "shift+down", "J", "S", "pgdown")},
	{image.Pt(-1, 0), tui.KeyLeft, tui.Bind("scroll left", "shift+left", "H", "A", "home")},
	{image.Pt(+1, 0), tui.KeyRight, tui.Bind("scroll right", "shift+right", "L", "D", "end")},
}

// leverFor gives the lever of a number key.
func leverFor(msg tea.KeyMsg, levers []vault.PartID) (vault.PartID, bool) {
	i := strings.Index(leverKeys, msg.String())
	if len(msg.String()) != 1 || i < 0 || i >= len(levers) {
		return vault.NoPart, false
	}
	return levers[i], true
}

func leverLegend(levers int) key.Binding {
	if levers <= 1 {
		return when(levers == 1, tui.Bind("flip", "1"))
	}
	return tui.Legend("1-"+string(leverKeys[min(levers, len(leverKeys)-1)-1]), "flip")
}

func (m *play) Keys() tui.Keys {
	g, circuit := m.game, m.game.Circuit()
	if m.pull != nil {
		return tui.Keys{Footer: []key.Binding{tui.Legend("any key", "skip")}}
	}
	resets := circuit.HasMemory()
	keys := tui.Keys{Capitals: tui.DirectionCapitals, Footer: []key.Binding{
		when(m.canGoOn(), keyNextSafe), when(g.Opened() && !g.Finished(), keyNames),
		leverLegend(len(circuit.Levers())), keyPull,
		when(m.leverSelected(), keyFlip), when(m.canPencil(), keyPencil),
		when(m.sheet.overflows(), tui.Legend("shift+←→", "scroll")),
		when(m.selected == vault.NoPart && !m.sheet.overflows(), tui.Legend("←→", "select")),
		when(!g.Opened(), keyHint), when(resets, keyReset), when(g.CanPractise(), keyPractice),
		when(m.selected == vault.NoPart, tui.KeyBack), when(m.selected != vault.NoPart, keyDeselect),
	}, More: []key.Binding{
		keyNextPart, keyLastPart, when(m.canPencil(), keyRubOut), when(!g.Opened() && len(circuit.Hidden()) > 0, keyNames),
		when(!resets, keyReset), keyNotebook, keyMessage, keyReference, keyRestart,
	}}
	for _, h := range headings {
		keys.More = append(keys.More, when(m.sheet.overflows(), h.scrolls))
	}
	return keys
}

package tui

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
)

// helpScreen lists a screen's keys. Choosing a line presses its key, so every
// command can be reached by the arrows or the mouse alone. It covers the screen
// whole, since the clock stands still.
type helpScreen struct {
	menu Menu
}

func newHelp(keys Keys, quit key.Binding) *helpScreen {
	var items []Item
	for _, b := range enabled(slices.Concat(keys.Footer, keys.More)) {
		item := helpItem(b)
		if press, ok := pressOf(b); ok {
			item.Do = func() Next { return Back(press) }
		}
		items = append(items, item)
	}
	leave := helpItem(quit)
	leave.Label, leave.Do = "Save and quit", Quit
	items = append(items, leave)
	return &helpScreen{menu: Menu{Items: func() []Item { return items }}}
}

func helpItem(b key.Binding) Item {
	labels := []string{b.Help().Key}
	if _, single := pressOf(b); single {
		for _, name := range b.Keys()[1:] {
			if !slices.Contains(labels, strings.ToLower(name)) {
				labels = append(labels, keyLabel(name))
			}
		}
	}
	return Item{Label: UpperFirst(b.Help().Desc), Detail: strings.Join(labels, "  ")}
}

func (h *helpScreen) Init() tea.Cmd { return nil }
func (h *helpScreen) Keys() Keys    { return Keys{Footer: append(h.menu.Keys(), KeyBack)} }

func (h *helpScreen) Update(msg tea.Msg) Next {
	if Pressed(msg, KeyBack) {
		return Back(nil)
	}
	return h.menu.Update(msg)
}

func (h *helpScreen) View(c Canvas) {
	const width, headHeight = 60, 2
	stage := c.Stage(width, headHeight+len(h.menu.Items()))
	stage.Heading(0, "Keys")
	stage.Right(0, Muted.Of(" choose a line to do it"))
	h.menu.View(stage.Below(headHeight))
}

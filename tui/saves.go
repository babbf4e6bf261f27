package tui

import (
	"fmt"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui/shelf"
)

// SavedGames is the part of a store that Continue needs.
type SavedGames interface {
	// Saves lists the saved games, the latest first.
	Saves() []shelf.Save
	DropSave(shelf.SaveID)
}

// ContinueItems is a menu's Continue entry, followed by one for the list of
// saved games: nothing if there are none. resume opens a save, or says why it cannot.
func ContinueItems(store SavedGames, resume func(shelf.Save) (Screen, error)) []Item {
	saves := store.Saves()
	if len(saves) == 0 {
		return nil
	}
	items := []Item{{Label: "Continue", Hint: saves[0].Title, Do: func() Next {
		return openSave(saves[0], resume, Open)
	}}}
	if len(saves) > 1 {
		items = append(items, Item{
			Label: "Saved games", Detail: fmt.Sprint(len(saves)), Hint: "Continue or delete an earlier game",
			Do: func() Next { return Open(newSaveList(store, resume)) },
		})
	}
	return items
}

func openSave(save shelf.Save, resume func(shelf.Save) (Screen, error), open func(Screen) Next) Next {
	screen, err := resume(save)
	if err != nil {
		return Tell("Cannot open this game", Sentence(err)+"\n\nThe save is left as it is.")
	}
	return open(screen)
}

// saveList is the screen that lists the saved games.
type saveList struct {
	Form
	store SavedGames
}

var keyDelete = Bind("delete", "x", "delete")

func newSaveList(store SavedGames, resume func(shelf.Save) (Screen, error)) *saveList {
	return &saveList{store: store, Form: Form{Title: "Saved games", Menu: Menu{Items: func() []Item {
		var items []Item
		for _, save := range store.Saves() {
			items = append(items, Item{
				Label: save.Title, Detail: save.Updated.Format("2 Jan 15:04"), Hint: save.Title,
				Do: func() Next { return openSave(save, resume, Replace) },
			})
		}
		return items
	}}}}
}

func (l *saveList) Keys() Keys {
	return Keys{Footer: append(l.Menu.Keys(), keyDelete, KeyBack)}
}

func (l *saveList) Update(msg tea.Msg) Next {
	switch msg := msg.(type) {
	case shelf.SaveID:
		l.store.DropSave(msg)
		if len(l.store.Saves()) == 0 {
			return Back(nil)
		}
	case tea.KeyMsg:
		if key.Matches(msg, keyDelete) {
			save := l.store.Saves()[l.Menu.Cursor]
			return Confirm("Delete this game?", save.Title+"\n\nIt cannot be brought back.", "Delete", save.ID)
		}
	}
	return l.Form.Update(msg)
}

package ui

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/tui/shelf"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/profile"
	"github.com/quartet/quartet/vault/strategy"
)

// open goes on with the player's saved game of a safe, or starts one.
func (c Config) open(choice *Choice) tui.Next {
	return prepare("Fetching the safe", func() (tui.Screen, error) {
		if save, saved := c.saves().bySafe()[choice.origin.Safe]; saved {
			// A save that does not load stays as it is, and must not bar the safe for good.
			if screen, err := c.resume(save); err == nil {
				return screen, nil
			}
		}
		level, err := choice.build()
		if err != nil {
			return nil, err
		}
		return c.start(choice.origin, level, &keeper{store: c.Store, player: c.player()})
	})
}

func (c Config) resume(save shelf.Save) (tui.Screen, error) {
	from, game, err := loadSave(save)
	if err != nil {
		return nil, err
	}
	return newPlay(c, from, game, &keeper{store: c.Store, player: save.Player, save: save.ID}), nil
}

// TryOut plays a level as a player would, but keeps nothing of it. It works out par, so it belongs in a command.
func (c Config) TryOut(level vault.Level) (tui.Screen, error) {
	return c.start(origin{Safe: profile.Safe{Source: profile.Custom}}, level, nil)
}

func (c Config) start(from origin, level vault.Level, k *keeper) (tui.Screen, error) {
	circuit, err := vault.Compile(level)
	if err != nil {
		return nil, err
	}
	par, noPar := strategy.ParOf(circuit)
	standing := c.progress()[from.Safe]
	terms := vault.Terms{Par: par.Tries, TriesBefore: standing.Spent, OpenedBefore: standing.Openings > 0}
	m := newPlay(c, from, vault.NewGame(circuit, terms), k)
	if noPar != nil {
		m.remark = "There is no par: " + noPar.Error() + "."
	}
	return m, nil
}

// failed is the result of slow work that came to nothing.
type failed struct {
	title string
	err   error
}

func (f failed) tell() tui.Next { return tui.Tell(f.title, tui.Sentence(f.err)) }

func cannotOpen(err error) failed { return failed{"Cannot play this safe", err} }

// prepare builds a screen under a spinner. The screen that asks hands its messages to [prepared].
func prepare(doing string, build func() (tui.Screen, error)) tui.Next {
	return tui.Work(doing, func(context.Context) tea.Msg {
		screen, err := build()
		if err != nil {
			return cannotOpen(err)
		}
		return screen
	})
}

// prepared shows the outcome of [prepare], if that is what msg is.
func prepared(msg tea.Msg, show func(tui.Screen) tui.Next) (tui.Next, bool) {
	switch msg := msg.(type) {
	case tui.Screen:
		return show(msg), true
	case failed:
		return msg.tell(), true
	}
	return tui.Stay(), false
}

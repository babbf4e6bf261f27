package ui

import (
	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/tui/shelf"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/profile"
	"github.com/quartet/quartet/vault/strategy"
)

const fetching = "Fetching the safe"

// Play goes on with the player's saved game of a safe, or starts one. It belongs on top of the menu.
func (c Config) Play(choice *Choice) tui.Screen { return c.loaderOf(choice) }

func (c Config) open(choice *Choice) tui.Next { return tui.Open(c.Play(choice)) }

// moveOn plays a safe in place of a screen.
func (c Config) moveOn(from tui.Screen, choice *Choice) tui.Next {
	next := c.loaderOf(choice)
	next.backdrop = from
	return tui.Replace(next)
}

func (c Config) loaderOf(choice *Choice) *loader {
	return &loader{doing: fetching, build: func() (tui.Screen, error) {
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
	}}
}

// resumeSlowly is resume for a menu, which must not wait for a large circuit to be laid out.
func (c Config) resumeSlowly(save shelf.Save) (tui.Screen, error) {
	return &loader{doing: fetching, build: func() (tui.Screen, error) { return c.resume(save) }}, nil
}

func (c Config) resume(save shelf.Save) (tui.Screen, error) {
	from, game, err := loadSave(save)
	if err != nil {
		return nil, err
	}
	return newPlay(c, from, game, &keeper{store: c.Store, player: save.Player, save: save.ID}), nil
}

// tryOut plays a level as a player would, but keeps nothing of it.
func (c Config) tryOut(level vault.Level) tui.Screen {
	from := origin{Safe: profile.Safe{Source: profile.Custom}}
	return &loader{doing: fetching, build: func() (tui.Screen, error) { return c.start(from, level, nil) }}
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

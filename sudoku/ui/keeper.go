package ui

import (
	"fmt"
	"time"

	"github.com/quartet/quartet/sudoku/game"
	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/tui/shelf"
)

// saveEvery has each second of the clock saved, so that a crash loses no more. Moves are saved as they are made.
const saveEvery = time.Second / 2

// keeper keeps a game in the store: as a save while it lasts, and then as a
// record. Without a store, as in a lesson, it keeps nothing.
type keeper struct {
	store   Store
	game    *game.Game
	save    shelf.SaveID
	savedAt time.Duration // on the game's clock
	done    bool
}

func (k *keeper) keepIfDue() {
	if k.game.Elapsed()-k.savedAt >= saveEvery {
		k.keep()
	}
}

func (k *keeper) keep() {
	g := k.game
	switch {
	case k.store == nil || k.done:
	case !g.Won():
		k.save = k.store.PutSave(shelf.Save{ID: k.save, Title: saveTitle(g), State: g.Save()})
	case recordsIn(k.store).Admits(g):
		k.store.Finish(k.save, shelf.Record{Data: g.Record().Encode()}, nil)
	default:
		k.store.DropSave(k.save)
	}
	k.savedAt, k.done = g.Elapsed(), g.Won()
}

// glance is how long a player may look at a new puzzle, and leave, without it being kept.
const glance = 20 * time.Second

// forgetIfGlanced keeps the list of saves clear of puzzles that were only looked at. A daily one stays, for its clock.
func (k *keeper) forgetIfGlanced() {
	g := k.game
	if k.store != nil && !g.Touched() && g.Elapsed() < glance && !g.Class().Brought && g.Origin().Daily == "" {
		k.store.DropSave(k.save)
		k.done = true
	}
}

func saveTitle(g *game.Game) string {
	name := className(g.Class())
	if origin := g.Origin(); origin.Daily != "" {
		name = "Daily " + name
	} else if origin.Name != "" {
		name = origin.Name
	}
	return fmt.Sprintf("%s, %d to fill, %s", name, g.Empty(), tui.Stopwatch(g.Elapsed()))
}

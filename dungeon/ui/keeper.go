package ui

import (
	"fmt"
	"time"

	"github.com/quartet/quartet/dungeon"
	"github.com/quartet/quartet/dungeon/scores"
	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/tui/shelf"
)

// saveEvery leaves the disk time to keep the promise that a crash loses a second at most.
const saveEvery = 500 * time.Millisecond

// keeper keeps a run in the store: as a save while it lasts, and then as a record.
type keeper struct {
	store   Store
	game    *dungeon.Game
	save    shelf.SaveID
	savedAt time.Duration // on the level's clock
	record  shelf.RecordID
}

func (k *keeper) wake() time.Duration { return k.savedAt + saveEvery - k.game.Elapsed() }

func (k *keeper) keepIfDue() {
	if k.game.Running() && k.wake() <= 0 {
		k.keep()
	}
}

func (k *keeper) keep() {
	g := k.game
	k.savedAt = g.Elapsed()
	untouched := g.Level().Number() == 1 && !g.Started()
	if untouched || k.record != 0 {
		return
	}
	if setup := g.Setup(); setup.Daily != "" && k.save == 0 {
		k.store.SetSetting(dailySetting(setup.Mode), setup.Daily)
	}
	if g.Ending() != dungeon.NotOver {
		k.record = k.store.Finish(k.save, shelf.Record{Data: scores.Encode(g)}, g.Replay().Encode())
		return
	}
	k.save = k.store.PutSave(shelf.Save{ID: k.save, Title: saveTitle(g), State: g.Save()})
}

func saveTitle(g *dungeon.Game) string {
	kind := string(g.Setup().Mode)
	switch setup := g.Setup(); {
	case setup.Daily != "":
		kind = "daily " + kind
	case g.Rival() != nil:
		kind += ", racing " + tui.Number(g.Rival().Score())
	case setup.Chosen:
		kind += fmt.Sprint(", seed ", setup.Seed)
	}
	return fmt.Sprintf("Level %d, %s points, %s", g.Level().Number(), tui.Number(g.Player().Score()), kind)
}

package bot

import (
	"time"

	"github.com/quartet/quartet/dungeon"
)

// hands carries out a bot's decisions with the pilot and the actions that a person has.
type hands struct {
	game  *dungeon.Game
	pilot *dungeon.Pilot
}

func newHands(g *dungeon.Game) *hands { return &hands{game: g, pilot: dungeon.NewPilot(g)} }

// try takes an action, and reports whether the rules allowed it.
func (h *hands) try(action dungeon.Action) bool {
	_, err := h.game.Do(action)
	return err == nil
}

// waitWhile lets time pass from change to change.
func (h *hands) waitWhile(busy func() bool) {
	for h.game.Running() && busy() {
		h.pilot.Advance(h.pilot.UntilChange())
	}
}

func (h *hands) walkTo(goal dungeon.Point) {
	h.pilot.WalkTo(goal)
	h.waitWhile(h.pilot.OnErrand)
}

func (h *hands) searching() bool {
	_, _, searching := h.game.Search()
	return searching
}

// search goes to a container and empties it, and reports whether that worked.
func (h *hands) search(at dungeon.Point) bool {
	h.walkTo(at)
	if h.game.Question() == dungeon.OpenLock && !h.try(dungeon.TurnKey{}) {
		h.try(dungeon.PickLock{})
	}
	begun := h.searching()
	h.waitWhile(h.searching)
	h.try(dungeon.Dismiss{})
	return begun
}

// leave takes the exit or, failing that, lets the time run out.
func (h *hands) leave() {
	h.walkTo(h.game.Level().Exit())
	if !h.try(dungeon.Descend{}) {
		h.waitWhile(func() bool { return true })
	}
}

func (h *hands) drink() {
	drink(h.game.Player(), h.game.Elapsed(), func(slot dungeon.Slot) { h.try(dungeon.Use(slot)) })
}

// drink is every bot's habit: heal when hurt, and keep a speed potion working.
// It changes player, and tells also of each slot used.
func drink(player *dungeon.Player, now time.Duration, also func(dungeon.Slot)) {
	for {
		slot, found := player.Find(dungeon.Potion)
		if !found || player.Health() == player.MaxHealth() {
			if slot, found = player.Find(dungeon.Haste); !found {
				return
			}
		}
		if _, err := player.Use(slot, now); err != nil {
			return
		}
		if also != nil {
			also(slot)
		}
	}
}

package bot

import (
	"math/rand/v2"
	"time"

	"github.com/quartet/quartet/dungeon"
)

// sight is a container as a player sees it: nothing of what it holds.
type sight struct {
	at     dungeon.Point
	chest  bool
	locked bool
	nook   bool
	warns  bool
	// cost is the time to walk there and search it.
	cost time.Duration
}

// margin is kept in hand on the way to the exit, for a trap or an obstacle.
const margin = 4 * time.Second

// look lists the containers that leave time to reach the exit afterwards.
func look(g *dungeon.Game) []sight {
	level, player, now := g.Level(), g.Player(), g.Elapsed()
	fromHere, fromExit := level.DistancesFrom(player.At()), level.DistancesFrom(level.Exit())
	_, hasKey := player.Find(dungeon.Key)
	pace := paceOf(player, now)
	var sights []sight
	for _, c := range level.Containers() {
		seen := sight{at: c.At(), chest: c.Tile() == dungeon.ChestTile, locked: c.Locked(), nook: level.Nook(c.At()), warns: c.Warns()}
		if hasKey {
			c = c.Unlocked()
		}
		done := c.Search(player, pace.after(stepsOrFar(fromHere, c.At())-1)).End()
		seen.cost = done - now
		if !c.Searched() && paceOf(player, done).after(stepsOrFar(fromExit, c.At()))+margin < level.Time() {
			sights = append(sights, seen)
		}
	}
	return sights
}

// forage searches the containers that appeal most for their cost, while any does, and leaves.
func forage(h *hands, appeal func(sight, *dungeon.Player) float64) {
	for h.game.Ending() == dungeon.NotOver {
		h.drink()
		choose := func() (best sight, most float64) {
			for _, seen := range look(h.game) {
				if worth := appeal(seen, h.game.Player()) / seen.cost.Seconds(); worth > most {
					best, most = seen, worth
				}
			}
			return best, most
		}
		target, worth := choose()
		if worth == 0 {
			break
		}
		// Think again if the target starts to smell on the way.
		if h.approach(target) && !h.search(target.at) {
			break
		}
	}
	h.leave()
}

// approach sets out for a container, and reports false if a new warning about it cut the walk short.
func (h *hands) approach(target sight) bool {
	h.pilot.WalkTo(target.at)
	for h.game.Running() && h.pilot.OnErrand() {
		for _, event := range h.pilot.Advance(h.pilot.UntilChange()) {
			if event == (dungeon.Warned{At: target.at}) {
				h.pilot.Stop()
				return false
			}
		}
	}
	return true
}

// nearest makes a bot take whatever is quickest to get at.
func nearest(sight, *dungeon.Player) float64 { return 1 }

// promising reads the signs: the kind of container, where it stands, and the smell of powder.
func promising(seen sight, player *dungeon.Player) float64 {
	if seen.warns && player.Health() < player.MaxHealth() {
		return 0
	}
	worth := 1.0
	switch {
	case seen.locked:
		worth = 7
	case seen.chest:
		worth = 2.5
	}
	if seen.nook {
		worth *= 2
	}
	return worth
}

// wander presses random keys, and says yes to every question.
func wander(h *hands, random *rand.Rand) {
	for level := h.game.Level().Number(); h.game.Ending() == dungeon.NotOver && h.game.Level().Number() == level; {
		h.pilot.Press(dungeon.Directions()[random.IntN(4)])
		h.pilot.Advance(h.game.Player().StepTime(h.game.Elapsed()))
		_ = h.try(dungeon.Descend{}) || h.try(dungeon.PickLock{})
		h.waitWhile(h.searching)
		h.try(dungeon.Dismiss{})
	}
}

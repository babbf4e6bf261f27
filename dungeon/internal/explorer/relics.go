package explorer

import (
	"slices"

	"github.com/quartet/quartet/dungeon"
	"github.com/quartet/quartet/dungeon/internal/relic"
)

// This file has all that the bot knows of particular relics.

// favourites are taken before any others, in this order.
var favourites = []relic.ID{"chain", "apron", "gloves", "charge", "boots", "die", "strap", "glass", "amulet", "hook", "lark", "shrine"}

func (s Style) chooseRelic(g *dungeon.Game) {
	offer := g.Player().Kit().Offer
	if g.Question() != dungeon.ChooseRelic {
		return
	}
	choose := s.Relic
	if choose == nil {
		choose = favourite
	}
	if _, err := g.Do(dungeon.Choose(choose(offer))); err != nil {
		_, _ = g.Do(dungeon.Dismiss{}) // it answers any question
	}
}

func favourite(offer []relic.ID) int {
	for _, id := range favourites {
		if i := slices.Index(offer, id); i >= 0 {
			return i
		}
	}
	return 0
}

// defusingWorth is the points that a defused bomb brings.
func defusingWorth(kit relic.Kit) int {
	points := 25
	if slices.Contains(kit.Relics, "pliers") {
		points += 200
	}
	if slices.Contains(kit.Relics, "horn") || slices.Contains(kit.Relics, "charge") {
		points += 60
	}
	return points
}

// nextTrapIsHarmless reports whether the next trap will do no harm.
func nextTrapIsHarmless(kit relic.Kit) bool {
	return slices.Contains(kit.Relics, "apron") && !slices.Contains(kit.Used, "apron")
}

// hasHook reports whether rubbish is searched in passing, for [relic.HookBonus] more.
func hasHook(kit relic.Kit) bool { return slices.Contains(kit.Relics, "hook") }

// secondsWorth is the points for each second that is left at the exit.
func secondsWorth(kit relic.Kit) int {
	if slices.Contains(kit.Relics, "lark") {
		return 50
	}
	return 0
}

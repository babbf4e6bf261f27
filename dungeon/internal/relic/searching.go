package relic

import "github.com/quartet/quartet/dungeon/internal/site"

// HookBonus is what the ragman's hook adds to the points of rubbish, in percent.
const HookBonus = 400

// These change how containers are searched.
var searching = []*Relic{
	{
		ID: "hook", Name: "Ragman's hook", Text: "You search rubbish as you run past it, and it pays five times as much.", Partners: []ID{"chain"},
		On: map[Moment]func(Hero){Stepped: Hero.SearchRubbish},
		Bonus: func(_ Hero, f Find) int {
			if f.Kind != site.Rubbish {
				return 0
			}
			return HookBonus
		},
	},
	{
		ID: "glass", Name: "Spyglass", Text: "From two steps away, you see into one chest of each hoard.", Partners: []ID{"pliers"},
		On: map[Moment]func(Hero){Stepped: func(h Hero) { h.Peek(2) }},
	},
	{
		ID: "hammer", Name: "Sledgehammer", Text: "You search faster and smash locks at once, but break the cheapest thing behind a lock.",
		Stats: func(s *Stats) { s.SmashesLocks, s.Search = true, s.Search-20 },
	},
	{
		ID: "gloves", Name: "Silk gloves", Text: "Every search takes a third less time.", Partners: []ID{"chain"},
		Stats: func(s *Stats) { s.Search -= 33 },
	},
}

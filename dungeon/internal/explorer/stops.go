package explorer

import (
	"slices"

	"github.com/quartet/quartet/dungeon/internal/grid"
	"github.com/quartet/quartet/dungeon/internal/region"
	"github.com/quartet/quartet/dungeon/internal/relic"
	"github.com/quartet/quartet/dungeon/internal/site"
)

type purpose int

const (
	toLeave purpose = iota
	toSearch
	toLift
	toOpen // a cracked wall or a gate
)

// stop is a place on a route, with what the bot expects of it.
type stop struct {
	at      grid.Point
	purpose purpose
	// stands is the cells from which it is walked into.
	stands grid.Set
	takes  site.Millis
	// points are expected, and risk is the expected cost of a wound, also in points.
	points, risk int
	// promise is a share of what the stop makes reachable. It keeps a route in the search until that has been collected.
	promise int
	// needs holds a bit for each stop that must come first.
	needs uint64
	// ruined is when the water gets there.
	ruined site.Millis
	fuse   site.Millis
	// must says that a route may not leave without it. crown says that its fuse sets the clock even if less time is left.
	must, crown bool
	// blasts says that a bomb is set there instead of a search.
	blasts bool
}

func stopAt(at grid.Point, p purpose, takes site.Millis) stop {
	return stop{at: at, purpose: p, takes: takes, stands: grid.SetOf(at).Grown(), ruined: site.Never}
}

// heartPrices says how many points of the first level a heart is worth, by the number of hearts that are left.
var heartPrices = []int{1: 20_000, 2: 500, 3: 260, 4: 160, 5: 100}

// scaled turns points of the first level into those of the present one.
func (e *explorer) scaled(points int) int { return points * (10 + e.game.Level().Number()) / 10 }

func (e *explorer) heartPrice(v *view) int {
	return e.scaled(heartPrices[max(1, min(v.health, len(heartPrices)-1))])
}

// stops lists all that is worth going to, except the exit.
func (e *explorer) stops(v *view) []stop {
	const maxStops = 60 // a route has a bit for each
	var stops []stop
	for _, c := range v.containers {
		s := e.stopFor(v, c)
		wanted := s.must || !e.Hurries && (e.Greedy || c.odds.Certain() || s.points > s.risk)
		if wanted && !e.done.Has(c.at) && e.skippedUntil[c.at] <= e.now() {
			stops = append(stops, s)
		}
	}
	slices.SortStableFunc(stops, func(a, b stop) int { return b.points - a.points })
	return e.withDoors(v, stops[:min(len(stops), maxStops)])
}

func (e *explorer) stopFor(v *view, c container) stop {
	if c.kind >= site.Idol {
		return e.stopForIdol(v, c)
	}
	s := stopAt(c.at, toSearch, c.takes)
	if e.Greedy {
		s.points = 1
		return s
	}
	first := e.firstOdds[c.at]
	if !slices.ContainsFunc(v.site.Hoards, func(h site.Hoard) bool { return h.Has(c.at) }) {
		first = site.Odds{}
	}
	kit := e.game.Player().Kit()
	s.points = e.scaled(region.Worth(c.kind, first)) * (100 - c.odds.Percent()) / 100
	switch {
	case c.odds.Certain():
		s.points = defusingWorth(kit)
	case c.kind == site.Rubbish && hasHook(kit):
		s.points, s.takes = s.points*(100+relic.HookBonus)/100, 0
	case c.odds.Risky() && kit.Stats().BlastsSearch && kit.Bombs > 0:
		s.points, s.takes, s.blasts = s.points*c.odds.Chests, 0, true
	case !nextTrapIsHarmless(kit):
		s.risk = e.heartPrice(v) * c.odds.Percent() / 100
	}
	if !e.IgnoresRule {
		s.ruined = v.site.FloodTime(c.at)
	}
	return s
}

func (e *explorer) stopForIdol(v *view, c container) stop {
	const woundPercent = 15 // about how often a collapse costs a heart
	s := stopAt(c.at, toLift, c.takes)
	s.points, s.risk, s.fuse = c.points, e.heartPrice(v)*woundPercent/100, c.fuse
	s.crown = c.kind == site.Crown
	s.must = s.crown || e.Idols == Always
	if e.Greedy {
		s.points, s.risk = 1, 0
	}
	if !s.crown && !e.IgnoresRule {
		s.ruined = v.site.FloodTime(c.at)
	}
	if e.Idols == Never {
		s.points = 0
	}
	return s
}

// floor is what can be walked on now or after a wait. That includes a cracked wall with a bomb on it.
func (e *explorer) floor(v *view) grid.Set {
	floor := v.site.Walkable().Or(e.done)
	for _, bomb := range site.All[*site.Bomb](v.site) {
		floor.Add(bomb.At)
	}
	return floor
}

// withDoors adds the stop that opens a door, and makes the stops behind it depend on that. It drops those that stay out of reach.
func (e *explorer) withDoors(v *view, stops []stop) []stop {
	outside := grid.SetOf(e.game.Player().At()).Reach(e.floor(v))
	inside := func(s stop) bool { return !s.stands.Meets(outside) }
	door, needsBomb, found := e.door(v, outside)
	keg := func(s stop) bool {
		return !inside(s) && slices.ContainsFunc(v.containers, func(c container) bool { return c.at == s.at && c.odds.Certain() })
	}
	if !found || e.Greedy || e.Hurries || e.IgnoresRule || needsBomb && !slices.ContainsFunc(stops, keg) {
		return slices.DeleteFunc(stops, inside)
	}
	for i := range stops {
		if inside(stops[i]) {
			stops[i].needs = 1 << len(stops)
			door.promise += stops[i].points / 4
		}
	}
	if i := slices.IndexFunc(stops, keg); needsBomb {
		door.needs, stops[i].promise = 1<<i, door.promise
	}
	return append(stops, door)
}

// door is the next thing to do towards opening a cracked wall or a gate.
func (e *explorer) door(v *view, outside grid.Set) (door stop, needsBomb, found bool) {
	const blasting, forcing, pushing site.Millis = 1900, 600, 500
	kit := e.game.Player().Kit()
	crowbar := kit.Stats().Crowbar
	for _, crack := range site.All[*site.Crack](v.site) {
		door = stopAt(crack.At, toOpen, 0)
		if door.stands.Meets(outside) && !outside.Has(crack.At) {
			door.takes = blasting
			if crowbar {
				door.takes = forcing
			}
			return door, !crowbar && kit.Bombs == 0, true
		}
	}
	for _, gate := range site.All[*site.Gate](v.site) {
		if gate.Fixed {
			continue
		}
		if crowbar {
			return stopAt(gate.At, toOpen, forcing), false, true
		}
		for _, boulder := range site.All[*site.Boulder](v.site) {
			way, pushes, possible := boulder.NextPush(v.site, gate.Plate)
			if behind := grid.Next(boulder.At, way.Opposite()); possible && outside.Has(behind) {
				door = stopAt(boulder.At, toOpen, site.Millis(pushes)*pushing)
				door.stands = grid.SetOf(behind)
				return door, false, true
			}
		}
	}
	return stop{}, false, false
}

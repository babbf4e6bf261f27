// Package explorer is the bot that plays expeditions. It knows only what the screen shows, and learns of any change 250 ms late.
//
// It plans on two scales: route.go orders the containers of the whole level, and steer.go finds the next step between the dangers.
package explorer

import (
	"time"

	"github.com/quartet/quartet/dungeon"
	"github.com/quartet/quartet/dungeon/internal/grid"
	"github.com/quartet/quartet/dungeon/internal/relic"
	"github.com/quartet/quartet/dungeon/internal/site"
)

// Style is a way of playing. The zero Style is the careful one, which sets par unless one that Hurries scores more.
// The others are for comparison with it.
type Style struct {
	// Greedy searches whatever is nearest, and looks at neither odds nor dangers.
	Greedy bool
	// IgnoresRule leaves cracked walls and boulders alone, and does not look at carts, water or crushers.
	IgnoresRule bool
	// Hurries goes straight to the exit, and stops only for the crown.
	Hurries bool
	Idols   IdolHabit
	// Relic picks one of an offer, or -1 for none. Without it, the bot takes its favourite.
	Relic func(offer []relic.ID) int
}

// IdolHabit is when a bot lifts an idol.
type IdolHabit int

// The habits.
const (
	WhenItPays IdolHabit = iota
	Always
	Never
)

// explorer plays one level.
type explorer struct {
	Style
	game *dungeon.Game
	viewQueue
	// firstOdds are those that each container started with, which tell how rich it is.
	firstOdds map[grid.Point]site.Odds
	// done is the containers that it has emptied itself. It need not wait to see that.
	done grid.Set
	// distances holds the walks from each place that has been a stop, with every door open.
	distances map[grid.Point]*grid.Field

	goal      stop
	plannedAt site.Millis
	plannedOn int // the containers' state, as [view.summary] gives it
	// skippedUntil is the time until which a stop is skipped, after the bot has waited for it without success.
	skippedUntil map[grid.Point]site.Millis
	goalSince    site.Millis
}

// PlayLevel plays until the present level is left or the run ends. It chooses a relic first, if there is an offer.
func (s Style) PlayLevel(g *dungeon.Game) {
	s.chooseRelic(g)
	e := &explorer{
		Style: s, game: g,
		firstOdds: map[grid.Point]site.Odds{}, distances: map[grid.Point]*grid.Field{}, skippedUntil: map[grid.Point]site.Millis{},
	}
	for _, c := range e.look(g).containers {
		e.firstOdds[c.at] = c.odds
	}
	for g.Ending() == dungeon.NotOver && g.Question() != dungeon.TakeExit {
		e.act(e.look(g))
		if !g.Started() {
			return // no first move is possible, so the clock will never run
		}
	}
	if !e.try(dungeon.Escape{}) {
		e.try(dungeon.Descend{})
	}
}

func (e *explorer) now() site.Millis { return millis(e.game.Elapsed()) }

func millis(d time.Duration) site.Millis { return site.Millis(d.Milliseconds()) }

func (e *explorer) stepTime() site.Millis { return millis(e.game.Player().StepTime(e.game.Elapsed())) }

func (e *explorer) try(action dungeon.Action) bool {
	events, err := e.game.Do(action)
	e.noteSearches(events)
	return err == nil
}

// wait lets time pass. The clock starts with the first move, so before that it makes any move that it can.
func (e *explorer) wait(d site.Millis) {
	for _, way := range grid.Directions() {
		if !e.game.Started() {
			e.try(dungeon.Move(way))
		}
	}
	e.noteSearches(e.game.Advance(time.Duration(d) * time.Millisecond))
}

func (e *explorer) noteSearches(events []dungeon.Event) {
	for _, event := range events {
		if searched, ok := event.(dungeon.Searched); ok {
			e.done.Add(searched.At)
		}
	}
}

// act makes one move or none, and waits until the next can be made.
func (e *explorer) act(v *view) {
	search, _, searching := e.game.Search()
	if !searching {
		e.reconsider(v)
	}
	here, goal := e.game.Player().At(), e.goal
	if searching {
		goal.takes = millis(search.End()) - e.now()
	}
	next, arrived := e.steer(v, goal)
	switch {
	case arrived && searching:
		e.wait(min(goal.takes, e.stepTime()))
	case arrived:
		e.work(v, goal)
	case next != here && e.try(dungeon.Move(grid.Towards(here, next))):
		e.wait(e.stepTime())
	default:
		e.wait(e.stepTime())
	}
}

// work does what a stop is for, from a cell beside it.
func (e *explorer) work(v *view, goal stop) {
	here := e.game.Player().At()
	if goal.blasts && e.try(dungeon.SetBomb{}) {
		area := v.site.BlastArea(here)
		for _, c := range v.containers {
			if area.Has(c.at) && c.kind < site.Idol {
				e.skippedUntil[c.at] = site.Never
			}
		}
		e.plannedAt = -site.Never
		return
	}
	e.try(dungeon.Move(grid.Towards(here, goal.at)))
	if _, _, searching := e.game.Search(); !searching {
		// Wait to see whether that has changed the level.
		e.look(e.game)
		e.wait(Reaction)
		e.plannedAt = -site.Never
	}
}

// reconsider plans the route again when something has changed, and at least once a second.
func (e *explorer) reconsider(v *view) {
	const often, patience, pause site.Millis = 1000, 4500, 3000
	now, state := e.now(), v.summary(e.done)
	if state == e.plannedOn && now < e.plannedAt+often {
		return
	}
	if now > e.goalSince+patience && e.goal.purpose == toSearch {
		e.skippedUntil[e.goal.at] = now + pause
	}
	goal := e.firstStop(v)
	if goal.at != e.goal.at {
		e.goalSince = now
	}
	e.goal, e.plannedAt, e.plannedOn = goal, now, state
}

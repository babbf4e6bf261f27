package bot

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/quartet/quartet/dungeon"
)

// detour is a container as seen from a stop, on the way to the exit.
type detour struct {
	index  int
	points int
	// whole is the time to go there, search it and reach the exit. share is what
	// it would add to a longer route, which walks much of that way anyhow.
	whole, share time.Duration
}

// weighDetours lists for each stop the other containers, the most points for their time first.
func (p *planner) weighDetours(player *dungeon.Player) {
	for _, from := range p.stops {
		quickest := map[int]detour{}
		for i, to := range p.stops {
			search := to.container.Search(player, 0).Duration
			walk := time.Duration(from.steps[i]+to.toExit) * p.step
			extra := walk - time.Duration(from.toExit)*p.step
			d := detour{index: to.index, points: to.points, whole: walk + search - p.step, share: search + 2*p.step + extra/3}
			if known, ok := quickest[to.index]; !ok || d.whole < known.whole {
				quickest[to.index] = d
			}
		}
		from.detours = slices.SortedFunc(maps.Values(quickest), func(a, b detour) int {
			return cmp.Or(cmp.Compare(time.Duration(b.points)*a.share, time.Duration(a.points)*b.share), a.index-b.index)
		})
	}
}

// outlook guesses what a route will still earn, by filling its spare time with
// the best of what is left. Without it, the routes that save a rich container
// for the way out would lose to those that grab it first.
func (p *planner) outlook(at *stop, visited uint64, now time.Duration) int {
	left := p.limit - now
	spare, points := left-time.Duration(at.toExit-1)*p.step, 0
	for _, d := range at.detours {
		if visited&(1<<d.index) != 0 || d.whole >= left {
			continue
		}
		if d.share >= spare {
			return points + int(time.Duration(d.points)*max(spare, 0)/d.share)
		}
		spare, points = spare-d.share, points+d.points
	}
	return points
}

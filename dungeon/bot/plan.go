package bot

import (
	"cmp"
	"slices"
	"time"

	"github.com/quartet/quartet/dungeon"
)

// The planner is a beam search over partial routes. Routes are sorted into
// buckets by the time that they have used, and only the most promising of each
// bucket grow by another container. So the work is at most
// buckets × beamWidth × stops, whatever the level.
const (
	buckets   = 60
	beamWidth = 90
)

// slacks are the margins kept for moving obstacles, which the plan knows nothing
// of. The best route for each is tried in the real game.
var slacks = [...]time.Duration{0, 300 * time.Millisecond, 800 * time.Millisecond, 1500 * time.Millisecond, 3 * time.Second, 6 * time.Second}

// stop is a container, and the cell to search it from.
type stop struct {
	container dungeon.Container
	stand     dungeon.Point

	bit    uint64 // the container's, in a set of them
	items  []dungeon.Item
	points int
	toExit int
	steps  []int // to each other stop
}

// route is a partial route, as a chain back to the start.
type route struct {
	before  *route
	last    *stop
	visited uint64
	now     time.Duration
	player  dungeon.Player
	promise int
}

func (r *route) points() int { return r.player.Score() + r.player.Carried() }

func (r *route) stops() []stop {
	var stops []stop
	for ; r.before != nil; r = r.before {
		stops = append(stops, *r.last)
	}
	slices.Reverse(stops)
	return stops
}

type planner struct {
	stops []*stop
	limit time.Duration
	rate  float64 // points that a second is likely to be worth
	beams [buckets][]*route
	floor [buckets]int // the promise that a route must beat to enter a beam
	best  [len(slacks)]*route
}

// plan lists the routes worth trying. The last goes straight to the exit.
func plan(g *dungeon.Game) [][]stop {
	p := &planner{limit: g.Level().Time()}
	origin := &route{last: p.survey(g.Level()), player: *g.Player()}
	drink(&origin.player, 0, nil)
	p.beams[0] = []*route{origin}
	for bucket := range buckets {
		p.trim(bucket)
		for _, r := range p.beams[bucket] {
			p.grow(r, bucket)
		}
	}

	var routes [][]stop
	for _, r := range slices.Compact(p.best[:]) {
		if r != nil {
			routes = append(routes, r.stops())
		}
	}
	return append(routes, nil)
}

// survey lists the stops and the distances between them, and returns the start as one.
func (p *planner) survey(level *dungeon.Level) *stop {
	total := 0
	for i, c := range level.Containers() {
		items, points := c.Items(), 0
		for _, item := range items {
			points += item.Points()
		}
		total += points
		for _, side := range dungeon.Directions() {
			if stand := c.At().Step(side); level.Tile(stand) == dungeon.Floor && slices.ContainsFunc(items, dungeon.Item.Good) {
				p.stops = append(p.stops, &stop{container: c, stand: stand, bit: 1 << i, items: items, points: points})
			}
		}
	}
	p.rate = float64(total) / 2 / p.limit.Seconds()

	start := &stop{stand: level.Start()}
	for _, from := range append([]*stop{start}, p.stops...) {
		distances := level.DistancesFrom(from.stand)
		from.toExit = stepsOrFar(distances, level.Exit())
		for _, to := range p.stops {
			from.steps = append(from.steps, stepsOrFar(distances, to.stand))
		}
	}
	return start
}

func stepsOrFar(distances *dungeon.Distances, to dungeon.Point) int {
	if steps, ok := distances.To(to); ok {
		return steps
	}
	return 1 << 20
}

// grow tries each container that r has not visited as its next.
func (p *planner) grow(r *route, bucket int) {
	pace := paceOf(&r.player, r.now)
	for i, next := range p.stops {
		if r.visited&next.bit != 0 {
			continue
		}
		grown := route{before: r, last: next, visited: r.visited | next.bit, player: r.player}
		container := next.container
		if container.Locked() && grown.player.SpendKey() {
			container = container.Unlocked()
		}
		grown.now = container.Search(&r.player, pace.after(r.last.steps[i])).End()
		if grown.now >= p.limit || !takeAll(&grown.player, next.items, grown.now) {
			continue
		}
		drink(&grown.player, grown.now, nil)
		p.consider(grown, bucket)
	}
}

func (p *planner) consider(r route, from int) {
	// The last step, onto the exit, has only to begin in time.
	spare := p.limit - paceOf(&r.player, r.now).after(r.last.toExit-1)
	if spare <= 0 {
		return
	}
	for i, slack := range slacks {
		if spare > slack && (p.best[i] == nil || r.points() > p.best[i].points()) {
			p.best[i] = new(r)
		}
	}

	// Time in hand is worth points, and the walk to the exit will cost some of it.
	inHand := (p.limit - r.now + spare) / 2
	r.promise = r.points() + int(p.rate*inHand.Seconds())
	bucket := max(from+1, int(r.now*buckets/p.limit))
	if bucket < buckets && r.promise >= p.floor[bucket] {
		p.beams[bucket] = append(p.beams[bucket], new(r))
		if len(p.beams[bucket]) >= 4*beamWidth {
			p.trim(bucket)
		}
	}
}

// trim keeps a beam's most promising routes, and of those that differ only in their order the best.
func (p *planner) trim(bucket int) {
	beam := p.beams[bucket]
	slices.SortStableFunc(beam, func(a, b *route) int { return cmp.Compare(b.promise, a.promise) })
	type ending struct{ visited, last uint64 }
	seen := map[ending]bool{}
	beam = slices.DeleteFunc(beam, func(r *route) bool {
		end := ending{r.visited, r.last.bit}
		known := seen[end]
		seen[end] = true
		return known
	})
	if len(beam) >= beamWidth {
		beam = beam[:beamWidth]
		p.floor[bucket] = beam[beamWidth-1].promise
	}
	p.beams[bucket] = beam
}

// takeAll reports whether the player survives these finds.
func takeAll(player *dungeon.Player, items []dungeon.Item, now time.Duration) bool {
	for _, item := range items {
		if player.Take(item, now); player.Health() == 0 {
			return false
		}
	}
	return true
}

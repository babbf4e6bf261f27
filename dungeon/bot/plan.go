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
	points  int // with the treasure that is being carried
	promise int
}

func (r *route) stops() []stop {
	var stops []stop
	for ; r.before != nil; r = r.before {
		stops = append(stops, *r.last)
	}
	slices.Reverse(stops)
	return stops
}

type planner struct {
	stops     []*stop
	limit     time.Duration
	step      time.Duration
	pointTime time.Duration         // how much time a point is likely to be worth
	beams     [buckets + 1][]*route // the last takes what is too late to grow
	floor     [buckets + 1]int      // the promise that a route must beat to enter a beam
	best      [len(slacks)]*route
}

// plan lists the routes worth trying. The last goes straight to the exit.
func plan(g *dungeon.Game) [][]stop {
	p := &planner{limit: g.Level().Time(), step: g.Player().StepTime(0)}
	origin := &route{last: p.survey(g.Level()), player: *g.Player()}
	origin.points = origin.player.Score() + origin.player.Carried()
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
	p.pointTime = 2 * p.limit / time.Duration(total+1)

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
	_, hasKey := r.player.Find(dungeon.Key)
	for i, next := range p.stops {
		if r.visited&next.bit != 0 {
			continue
		}
		container := next.container
		turnsKey := hasKey && container.Locked()
		if turnsKey {
			container = container.Unlocked()
		}
		now := container.Search(&r.player, pace.after(r.last.steps[i])).End()
		// Most routes can be ruled out before the cost of playing the finds through.
		if now >= p.limit || p.hopeless(r.points+next.points, now, next, bucket) {
			continue
		}
		grown := &route{before: r, last: next, visited: r.visited | next.bit, now: now, player: r.player}
		if turnsKey {
			grown.player.SpendKey()
		}
		if takeAll(&grown.player, next.items, now) {
			drink(&grown.player, now, nil)
			grown.points = grown.player.Score() + grown.player.Carried()
			p.consider(grown, bucket)
		}
	}
}

// promise values a route by its points and its time in hand, some of which the walk to the exit will cost.
func (p *planner) promise(points int, now time.Duration, at *stop) int {
	inHand := p.limit - now - time.Duration(at.toExit)*p.step/2
	return points + int(inHand/p.pointTime)
}

func (p *planner) bucketAt(now time.Duration, after int) int {
	return max(after+1, int(now*buckets/p.limit))
}

func (p *planner) hopeless(points int, now time.Duration, at *stop, after int) bool {
	return p.promise(points, now, at) < p.floor[p.bucketAt(now, after)]
}

func (p *planner) consider(r *route, after int) {
	// The last step, onto the exit, has only to begin in time.
	spare := p.limit - paceOf(&r.player, r.now).after(r.last.toExit-1)
	if spare <= 0 {
		return
	}
	for i, slack := range slacks {
		if spare > slack && (p.best[i] == nil || r.points > p.best[i].points) {
			p.best[i] = r
		}
	}
	r.promise = p.promise(r.points, r.now, r.last)
	bucket := p.bucketAt(r.now, after)
	if p.beams[bucket] = append(p.beams[bucket], r); len(p.beams[bucket]) >= 3*beamWidth {
		p.trim(bucket)
	}
}

// trim keeps a beam's most promising routes, and of those that differ only in their order the best.
func (p *planner) trim(bucket int) {
	beam := p.beams[bucket]
	slices.SortFunc(beam, func(a, b *route) int { return cmp.Compare(b.promise, a.promise) })
	kept := beam[:0]
	for _, r := range beam {
		twin := func(better *route) bool { return better.visited == r.visited && better.last.bit == r.last.bit }
		if !slices.ContainsFunc(kept, twin) {
			kept = append(kept, r)
		}
		if len(kept) == beamWidth {
			p.floor[bucket] = r.promise
			break
		}
	}
	p.beams[bucket] = kept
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

package dungeon

import (
	"cmp"
	"slices"
	"time"

	"github.com/quartet/quartet/dungeon/internal/grid"
	"github.com/quartet/quartet/dungeon/internal/relic"
	"github.com/quartet/quartet/dungeon/internal/site"
)

// This file has the searches of an expedition: hoards with their odds, traps, and the idol.

// defusingPoints is what a defused bomb pays.
const defusingPoints = 25

// pedestal holds an idol. Lifting that cuts the clock to fuse.
type pedestal struct {
	fuse  millis
	crown bool
}

//lang:messages
func (s pedestal) Search(p *Player, start time.Duration) TimedAction {
	lifting := TimedAction{"Lifting the idol", p.searchTime(millis(site.LiftTime)), start}
	if s.crown {
		lifting.Description = "Lifting the crown"
	}
	return lifting
}

// Idol is the points of the idol on this container, and the time that lifting it leaves. Both are zero if it is not an idol's.
func (c Container) Idol(p *Player) (points int, fuse time.Duration) {
	stand, ok := c.Searchable.(pedestal)
	if !ok {
		return 0, 0
	}
	for _, item := range c.items {
		points += item.Points()
	}
	return points, (stand.fuse + millis(p.stats.Collapse)).duration()
}

// Kind says what sort of container it is.
func (c Container) Kind() site.CacheKind {
	switch stand, isIdol := c.Searchable.(pedestal); {
	case stand.crown:
		return site.Crown
	case isIdol:
		return site.Idol
	case c.Locked():
		return site.LockedChest
	case c.Tile() == ChestTile:
		return site.Chest
	}
	return site.Rubbish
}

// Sealed reports whether the exit stays shut until the crown is lifted.
func (l *Level) Sealed() bool {
	return slices.ContainsFunc(l.containers, func(c Container) bool { return c.Kind() == site.Crown && !c.searched })
}

func (l *Level) hoardOf(p Point) (site.Hoard, bool) {
	i := slices.IndexFunc(l.site.Hoards, func(h site.Hoard) bool { return h.Has(p) })
	if i < 0 {
		return site.Hoard{}, false
	}
	return l.site.Hoards[i], true
}

// HoardOdds counts a hoard's chests that have been neither searched nor seen into, and the traps among them.
func (l *Level) HoardOdds(hoard site.Hoard) (odds site.Odds) {
	for _, at := range hoard.Chests {
		if c := l.containerAt(at); c != nil && !c.noticed {
			odds.Chests++
			if c.trapped() {
				odds.Traps++
			}
		}
	}
	return odds
}

// Odds is all that a player can know of the container at p, on an expedition. A bomb outside a hoard is always known.
func (l *Level) Odds(p Point) site.Odds {
	c := l.containerAt(p)
	if c == nil || l.site == nil {
		return site.Odds{}
	}
	if hoard, found := l.hoardOf(p); found && !c.noticed {
		return l.HoardOdds(hoard)
	}
	if c.trapped() {
		return site.Odds{Traps: 1, Chests: 1}
	}
	return site.Odds{Chests: 1}
}

// empty marks a container as searched, and turns its cell into floor.
func (g *Game) empty(c *Container) {
	c.searched, g.searching = true, g.searching && g.facing != c.at
	g.level.set(c.at, Floor)
	g.level.site.Ground.Add(c.at)
}

// searchByHand ends a search on an expedition.
func (g *Game) searchByHand(c *Container) {
	odds := g.level.Odds(c.at)
	stand, isIdol := c.Searchable.(pedestal)
	g.empty(c)
	switch {
	case isIdol:
		g.lift(c, stand)
	case odds.Certain():
		kind := site.Defused
		if g.player.kit.Bombs < relic.MaxBombs {
			g.player.kit.Bombs++
		} else {
			kind = site.DefusedAndLeft
		}
		g.player.score += defusingPoints
		g.tell(site.Event{Kind: kind, At: c.at, Amount: defusingPoints})
		g.relicsAct(relic.Defused)
	case c.trapped():
		g.level.site.Sound(site.Noise{At: c.at, Loud: true})
		g.wound(site.ByTrap)
	default:
		g.level.site.Sound(site.Noise{At: g.player.at})
		g.takeFinds(c, odds)
	}
	g.emit(Searched{c.at})
}

// takeFinds scores the good things in a container.
func (g *Game) takeFinds(c *Container, odds site.Odds) {
	kit, now := &g.player.kit, siteTime(g.now)
	kit.Chain++
	if kit.LastFind == 0 || now-kit.LastFind > relic.ChainTime {
		kit.Chain = 0
	}
	kit.LastFind = now
	percent := 100 + g.relicBonus(relic.Find{Kind: c.Kind(), Odds: odds, Chain: kit.Chain})
	if kit.Idol > 0 {
		percent *= 2
	}
	items := c.items
	if c.Locked() && g.player.stats.SmashesLocks && len(items) > 1 {
		cheapest := slices.Index(items, slices.MinFunc(items, func(a, b Item) int { return cmp.Compare(a.value, b.value) }))
		items = slices.Concat(items[:cheapest], items[cheapest+1:])
	}
	for _, item := range items {
		if item.Points() > 0 {
			g.emit(Found{item}, g.player.earn(item.Points()*percent/100))
		} else if item.Good() {
			g.emit(Found{item}, item.Activate(&g.player, g.now))
		}
	}
	g.relicsAct(relic.Found)
}

// searchAtOnce takes what is good in a container without the time or the risk of a search.
func (g *Game) searchAtOnce(c *Container) {
	g.empty(c)
	if !c.trapped() {
		g.takeFinds(c, site.Odds{})
	}
	g.emit(Searched{c.at})
}

func (g *Game) blastOpen(area grid.Set) {
	for i := range g.level.containers {
		c := &g.level.containers[i]
		if _, isIdol := c.Searchable.(pedestal); !isIdol && !c.searched && area.Has(c.at) {
			g.searchAtOnce(c)
		}
	}
}

// lift starts the collapse. An idol only ever shortens the time left, and the crown sets it.
func (g *Game) lift(c *Container, stand pedestal) {
	points, fuse := c.Idol(&g.player)
	g.player.kit.Idol += points
	if stand.crown || fuse < g.TimeLeft() {
		g.level.time = min(toMillis(g.now+fuse), maxLevelTime)
	}
	if !g.level.site.Collapsing() {
		g.level.site.StartCollapse()
	}
	g.tell(site.Event{Kind: site.Collapsing, At: c.at, Amount: int(g.TimeLeft().Milliseconds())})
}

// ruinWetContainers leaves the crown alone, since the exit depends on it.
func (g *Game) ruinWetContainers() {
	for i := range g.level.containers {
		c := &g.level.containers[i]
		if !c.searched && g.level.site.Wet(c.at) && c.Kind() != site.Crown {
			c.ruined = true
			g.empty(c)
			g.tell(site.Event{Kind: site.Ruined, At: c.at})
		}
	}
}

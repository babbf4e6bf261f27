package dungeon

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/quartet/quartet/dungeon/internal/grid"
	"github.com/quartet/quartet/dungeon/internal/site"
)

// levelData is a level as saves and replays write it.
type levelData struct {
	Terrain    Terrain         `json:"terrain"`
	Time       millis          `json:"time_ms"`
	Rows       []string        `json:"rows"`
	Start      Point           `json:"start"`
	Containers []containerData `json:"containers"`
	Movers     []moverData     `json:"movers,omitempty"`
	Site       *site.Site      `json:"site,omitempty"`
}

type containerData struct {
	Point
	Items    string `json:"items"`
	Locked   bool   `json:"locked,omitempty"`
	Smells   bool   `json:"smells,omitempty"`
	Noticed  bool   `json:"noticed,omitempty"`
	Searched bool   `json:"searched,omitempty"`
	Waiting  string `json:"waiting,omitempty"`
	Ruined   bool   `json:"ruined,omitempty"`
	// Fuse makes it an idol's pedestal.
	Fuse  millis `json:"fuse_ms,omitempty"`
	Crown bool   `json:"crown,omitempty"`
}

type moverData struct {
	Point
	Kind    MoverKind `json:"kind"`
	Heading Direction `json:"heading"`
	Period  millis    `json:"period_ms"`
	Seed    uint64    `json:"seed,omitempty"`
}

// The limits of a stored level, so that playing it cannot take unlimited work.
const (
	maxLevelTime   millis = 600_000
	minMoverPeriod millis = 100
	maxMovers             = 32
	maxContainers         = 64
	maxItems              = 32
	maxItemValue          = 100_000
)

func (l *Level) data() levelData {
	data, drawn := levelData{Terrain: l.terrain, Time: l.time, Start: l.start, Site: l.site}, Level{tiles: l.tiles}
	for _, c := range l.containers {
		stand, _ := c.Searchable.(pedestal)
		data.Containers = append(data.Containers, containerData{
			c.at, writeItems(c.items), c.Locked(), c.smells, c.noticed, c.searched, writeItems(c.waiting), c.ruined, stand.fuse, stand.crown,
		})
		drawn.set(c.at, c.Tile()) // also where it has become floor
	}
	data.Rows = drawn.Rows(Tile.ASCII)
	for _, m := range l.movers {
		data.Movers = append(data.Movers, moverData{m.at, m.kind, m.heading, m.period, m.seed})
	}
	return data
}

func (data levelData) level(number int) (*Level, error) {
	l := &Level{number: number, terrain: data.Terrain, time: data.Time, start: data.Start, site: data.Site}
	if err := l.readRows(data.Rows); err != nil {
		return nil, err
	}
	switch {
	case l.site == nil && moverMix[l.terrain] == nil, l.site != nil && l.terrain != Terrain(l.site.Region):
		return nil, fmt.Errorf("unknown terrain %.20q", l.terrain)
	case l.time <= 0 || l.time > maxLevelTime:
		return nil, fmt.Errorf("a time of %d ms", l.time)
	case !l.isFloor(l.start):
		return nil, errors.New("the start is not on the floor")
	case len(data.Movers) > maxMovers || len(data.Containers) > maxContainers:
		return nil, errors.New("too many containers or moving obstacles")
	}
	for _, m := range data.Movers {
		if err := m.check(); err != nil {
			return nil, fmt.Errorf("the obstacle at %d,%d: %w", m.X, m.Y, err)
		}
		l.movers = append(l.movers, Mover{m.Kind, m.Point, m.Heading, m.Period, m.Seed})
	}
	if err := l.readContainers(data.Containers); err != nil || l.site == nil {
		return l, err
	}
	l.surveySite()
	return l, l.checkSite()
}

func (l *Level) checkSite() error {
	if len(l.site.Hoards) > maxContainers {
		return errors.New("too many hoards")
	}
	free := map[Point]bool{}
	for _, c := range l.containers {
		free[c.at] = true
	}
	for _, hoard := range l.site.Hoards {
		for _, p := range hoard.Chests {
			if !free[p] {
				return fmt.Errorf("a hoard has no chest of its own at %d,%d", p.X, p.Y)
			}
			free[p] = false
		}
	}
	return l.site.Check()
}

func (m moverData) check() error {
	switch {
	case m.Kind != Gate && m.Kind != Slider && m.Kind != Boulder:
		return fmt.Errorf("unknown kind %.20q", m.Kind)
	case !within(m.Heading, North, West):
		return fmt.Errorf("unknown heading %d", m.Heading)
	case !within(m.Period, minMoverPeriod, maxLevelTime):
		return fmt.Errorf("a period of %d ms", m.Period)
	case !grid.OnMap(m.Point) || !grid.OnMap(m.Step(m.Heading)):
		return errors.New("it leaves the map")
	}
	return nil
}

func (l *Level) readRows(rows []string) error {
	if len(rows) != Height || slices.ContainsFunc(rows, func(row string) bool { return len(row) != Width }) {
		return fmt.Errorf("the map is not %d by %d", Width, Height)
	}
	exits := 0
	for p := range grid.Cells {
		tile := Floor
		for tile <= Exit && tile.ASCII() != unicode.ToUpper(rune(rows[p.Y][p.X])) {
			tile++
		}
		if tile > Exit || !grid.Inside(p) && tile != Wall {
			return fmt.Errorf("an impossible tile at %d,%d", p.X, p.Y)
		}
		if l.set(p, tile); tile == Exit {
			l.exit = p
			exits++
		}
	}
	if exits != 1 {
		return fmt.Errorf("%d exits", exits)
	}
	return nil
}

func (l *Level) readContainers(containers []containerData) error {
	unmatched := map[Point]bool{}
	for p := range grid.Cells {
		if l.Tile(p).isContainer() {
			unmatched[p] = true
		}
	}
	for _, data := range containers {
		c, err := data.container(l)
		if err != nil {
			return err
		}
		if !unmatched[c.at] || c.Tile() != l.Tile(c.at) {
			return fmt.Errorf("the map has no such container at %d,%d", c.at.X, c.at.Y)
		}
		delete(unmatched, c.at)
		l.containers = append(l.containers, c)
	}
	if len(unmatched) > 0 {
		return errors.New("a container on the map has no contents")
	}
	return nil
}

func (data containerData) container(l *Level) (Container, error) {
	items, itemsErr := readItems(data.Items)
	waiting, waitingErr := readItems(data.Waiting)
	c := Container{rubbish{}, data.Point, items, data.Smells, data.Noticed, data.Searched, data.Ruined, waiting}
	switch {
	case len(waiting) > 0 && (l.site != nil || !c.searched) || data.Fuse != 0 && (l.site == nil || !within(data.Fuse, 1, maxLevelTime)):
		return c, fmt.Errorf("an impossible container at %d,%d", c.at.X, c.at.Y)
	case data.Fuse != 0:
		c.Searchable = pedestal{data.Fuse, data.Crown}
	case data.Locked:
		c.Searchable = lockedChest{}
	case l.Tile(c.at) == ChestTile:
		c.Searchable = chest{}
	}
	return c, cmp.Or(itemsErr, waitingErr)
}

// writeItems gives "jewel:50 bomb:1".
func writeItems(items []Item) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = fmt.Sprintf("%s:%d", item.Kind(), item.value)
	}
	return strings.Join(words, " ")
}

func readItems(text string) ([]Item, error) {
	var items []Item
	for word := range strings.FieldsSeq(text) {
		kind, digits, _ := strings.Cut(word, ":")
		value, err := strconv.Atoi(digits)
		line := lootOf(Kind(kind))
		if err != nil || line == nil || value < 0 || value > maxItemValue || len(items) == maxItems {
			return nil, fmt.Errorf("an impossible item %.20q", word)
		}
		items = append(items, Item{line, value})
	}
	return items, nil
}

package dungeon

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"time"

	"github.com/quartet/quartet/dungeon/internal/relic"
)

const saveFormat = "quartet-dungeon-save"

// saveData holds the state itself, beside the recording that led to it.
type saveData struct {
	header
	Level       levelData           `json:"level"`
	At          Point               `json:"at"`
	Health      int                 `json:"health"`
	Pack        string              `json:"pack"`
	Places      []int8              `json:"places,omitempty"`
	Kit         relic.Kit           `json:"kit,omitzero"`
	Effects     [effectCount]millis `json:"effects_until_ms"`
	Now         millis              `json:"now_ms"`
	Started     bool                `json:"started"`
	StepEnds    millis              `json:"step_ends_ms"`
	Facing      Point               `json:"facing"`
	Searching   bool                `json:"searching"`
	SearchStart millis              `json:"search_start_ms"`
	Question    Question            `json:"question"`
	Recording   replayData          `json:"recording"`
	Rival       *replayData         `json:"rival,omitempty"`
}

func toMillis(d time.Duration) millis { return millis(d.Milliseconds()) }

// Save writes the game so that [Load] resumes it exactly.
func (g *Game) Save() []byte {
	data := saveData{
		header: header{saveFormat, g.rules.version()}, Level: g.level.data(),
		At: g.player.at, Health: g.player.health, Pack: writeItems(g.player.pack), Places: g.player.places[:len(g.player.pack)], Kit: g.player.kit,
		Now: toMillis(g.now), Started: g.started, StepEnds: toMillis(g.stepEnds),
		Facing: g.facing, Searching: g.searching, SearchStart: toMillis(g.searchStart),
		Question: g.question, Recording: g.Replay().data(),
	}
	for effect, until := range g.player.until {
		data.Effects[effect] = toMillis(until)
	}
	if g.rival != nil {
		data.Rival = new(g.rival.data())
	}
	return encode(data)
}

// maxSaveSize is the size in bytes of the largest save that loads.
const maxSaveSize = 64 << 20

// Load reads and checks a saved game.
func Load(text []byte) (*Game, error) {
	if len(text) > maxSaveSize {
		return nil, fmt.Errorf("the save is larger than %d MiB", maxSaveSize>>20)
	}
	text = bytes.ToLower(text) // letter case does not matter
	data, err := decode[saveData](text, header{saveFormat, newestVersion}, saveName)
	if err != nil {
		return nil, err
	}
	g, err := data.game(text)
	if err != nil {
		return nil, fmt.Errorf("the save is damaged: %w", err)
	}
	return g, nil
}

func (data saveData) game(file []byte) (*Game, error) {
	recording, err := data.Recording.replay(file)
	if err != nil {
		return nil, err
	}
	g := &Game{
		setup: recording.setup, rules: &recording.rules, stages: recording.stages, ending: recording.ending,
		player: Player{rules: &recording.rules, at: data.At, health: data.Health, score: recording.score},
		now:    data.Now.duration(), started: data.Started, stepEnds: data.StepEnds.duration(),
		facing: data.Facing, searching: data.Searching, searchStart: data.SearchStart.duration(), question: data.Question,
	}
	for effect, until := range data.Effects {
		g.player.until[effect] = until.duration()
	}
	if g.level, err = data.Level.level(len(g.stages)); err != nil {
		return nil, err
	}
	if err := data.equip(g); err != nil {
		return nil, err
	}
	if data.Rival != nil {
		if g.rival, err = data.Rival.replay(file); err != nil {
			return nil, err
		}
	}
	return g, g.check()
}

// equip gives the adventurer the backpack and the kit.
func (data saveData) equip(g *Game) error {
	pack, err := readItems(data.Pack)
	switch onSite := g.level.site != nil; {
	case err != nil:
		return err
	case len(pack) > g.rules.PackSlots:
		return errors.New("the backpack is overfull")
	case onSite != (g.setup.Mode == Expedition):
		return errors.New("the level is not of its mode")
	case !data.Kit.Valid(), !onSite && !reflect.ValueOf(data.Kit).IsZero():
		return errors.New("the relics or the bombs are impossible")
	case (data.Question == ChooseRelic) != (len(data.Kit.Offer) > 0):
		return errors.New("the offer of relics does not match the question")
	case onSite:
		g.player.kit, g.player.stats = data.Kit, data.Kit.Stats()
		g.updateSite()
	}
	for _, item := range pack {
		g.player.stow(item)
	}
	// A save of the first release has no places, and its items keep those that they were just given.
	for i, place := range data.Places {
		if len(data.Places) != len(pack) || !within(int(place), 0, g.rules.PackSlots-1) || slices.Index(data.Places, place) != i {
			return errors.New("the places in the backpack are impossible")
		}
		g.player.places[i] = place
	}
	return nil
}

func (g *Game) check() error {
	alive := g.ending == NotOver
	switch p := g.player; {
	case !g.level.Tile(p.at).walkable():
		return errors.New("the adventurer is inside a wall")
	case !within(p.health, 0, p.MaxHealth()) || alive && p.health == 0:
		return fmt.Errorf("a health of %d", p.health)
	case g.now < 0 || g.TimeLeft() < 0 || alive && g.TimeLeft() == 0:
		return errors.New("the clock is out of range")
	case (g.searching || g.question == OpenLock) && (!g.level.unsearchedAt(g.facing) || g.Facing().searched):
		return errors.New("the search has no container")
	case g.question == TakeExit && p.at != g.level.exit, g.question == ChooseRelic && g.level.number == 1:
		return fmt.Errorf("the question %q cannot be open here", g.question)
	case !slices.Contains([]Question{NoQuestion, OpenLock, TakeExit, ReadReport, ChooseRelic}, g.question):
		return fmt.Errorf("unknown question %.20q", g.question)
	}
	if search, _, searching := g.Search(); searching && (search.Start < 0 || search.Start > g.now || search.End() <= g.now) {
		return errors.New("the search is out of step with the clock")
	}
	return nil
}

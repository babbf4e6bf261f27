package dungeon

import (
	"slices"
	"time"
)

// Setup is what a run starts from.
type Setup struct {
	Mode Mode   `json:"mode"`
	Seed uint64 `json:"seed"`
	// Chosen marks a seed that was picked or retried, and so may have been seen before.
	Chosen bool `json:"chosen,omitempty"`
	// Daily is the UTC date, as 2006-01-02, of a daily run that counts.
	Daily string `json:"daily,omitempty"`
}

// Question is a choice that the game is waiting for. The clock is stopped until it is answered.
type Question string

// The questions, with the actions that answer them besides [Dismiss].
const (
	NoQuestion  Question = ""
	OpenLock    Question = "lock" // PickLock, TurnKey
	TakeExit    Question = "exit" // Descend, or Escape on the final level
	ReadReport  Question = "report"
	ChooseRelic Question = "relic" // Choose
)

// Ending is why a run is over.
type Ending string

// The endings.
const (
	NotOver   Ending = ""
	Blown     Ending = "bombs"
	OutOfTime Ending = "time"
	// Only an expedition ends in these ways.
	Caught  Ending = "caught"
	Crushed Ending = "crushed"
	Won     Ending = "won"
)

// Possible reports whether a run of this mode can end so.
func (e Ending) Possible(mode Mode) bool {
	return e == Blown || e == OutOfTime || mode == Expedition && (e == Caught || e == Crushed || e == Won)
}

// Game is one run. All its times count from the first move of the present level.
type Game struct {
	setup  Setup
	rules  *rules
	level  *Level
	player Player

	now         time.Duration
	started     bool
	stepEnds    time.Duration
	facing      Point // the container last walked into
	searching   bool
	searchStart time.Duration
	question    Question
	ending      Ending

	stages []Stage // the recording, the present level last
	rival  *Replay // whose levels this run is played on, if it is a race or a playback
	events []Event
}

// New starts a run. The mode must be one of [Modes].
func New(setup Setup) *Game { return begin(setup, modes[setup.Mode].rules, nil) }

// Race starts a run against an earlier one, with the same rules, and on the same levels as far as that run got.
func Race(rival *Replay) *Game {
	return begin(Setup{Mode: rival.setup.Mode, Seed: rival.setup.Seed, Chosen: true}, rival.rules, rival)
}

func begin(setup Setup, r rules, rival *Replay) *Game {
	g := &Game{setup: setup, rules: &r, player: newPlayer(&r), rival: rival}
	g.enter(1)
	g.events = nil
	return g
}

// enter starts a level. Score, health and the backpack carry over; time and effects do not.
func (g *Game) enter(number int) {
	var untouched *Level
	if g.rival != nil && number <= len(g.rival.stages) {
		untouched = g.rival.stages[number-1].level
	} else {
		untouched = generate(g.rules.Edition, g.setup.Mode, g.setup.Seed, number)
	}
	*g = Game{
		setup: g.setup, rules: g.rules, level: untouched.clone(), player: g.player,
		stages: append(g.stages, Stage{level: untouched}), rival: g.rival, events: g.events,
	}
	g.player.at, g.player.until = untouched.start, [effectCount]time.Duration{}
	g.warnOfBombs()
	if untouched.site != nil {
		g.updateSite()
	}
}

// Setup is what the run started from.
func (g *Game) Setup() Setup { return g.setup }

// Level is the present level, in its current state.
func (g *Game) Level() *Level { return g.level }

// Player is a copy of the adventurer.
func (g *Game) Player() *Player { return new(g.player) }

// Rival is the run that this one races, or nil.
func (g *Game) Rival() *Replay { return g.rival }

// Question is the choice that the game is waiting for.
func (g *Game) Question() Question { return g.question }

// Ending is why the run is over, or [NotOver].
func (g *Game) Ending() Ending { return g.ending }

// Do applies an action and tells what happened, or refuses it and changes nothing.
func (g *Game) Do(action Action) ([]Event, error) {
	if g.ending != NotOver {
		return nil, errOver
	}
	stage, when := len(g.stages)-1, g.now
	if err := action.apply(g); err != nil {
		return nil, err
	}
	g.stages[stage].inputs = append(g.stages[stage].inputs, inputOf(when, action))
	return g.takeEvents(), nil
}

func (g *Game) emit(events ...Event) {
	for _, event := range events {
		if event != nil {
			g.events = append(g.events, event)
		}
	}
}

func (g *Game) takeEvents() []Event {
	events := g.events
	g.events = nil
	return events
}

func (g *Game) die(cause Ending) {
	g.ending, g.searching = cause, false
	g.closeStage()
	g.emit(Died{cause})
}

// Clone is a game that can be played on without touching this one.
func (g *Game) Clone() *Game {
	copied := *g
	copied.level, copied.stages = g.level.clone(), slices.Clone(g.stages)
	last := &copied.stages[len(copied.stages)-1]
	last.inputs = slices.Clip(last.inputs)
	return &copied
}

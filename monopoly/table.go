package monopoly

import (
	"cmp"
	"errors"
	"slices"
	"time"
)

// ErrNothingToUndo refuses an undo past the last roll or card.
var ErrNothingToUndo = errors.New("undo stops at the last roll or card")

// undoPoint is the table as it was before an action.
type undoPoint struct {
	game   *Game
	action Action
	lines  int // added to the log since
	moves  int // added to the history
}

// deepestUndo is how many of the latest steps can be undone, so that a save stays small.
const deepestUndo = 100

// Table is a game as people play it: with undo, a log, a history, a clock and a record of everyone's wealth.
type Table struct {
	game     *Game
	undo     []undoPoint
	log      []Entry
	wealth   [][MostPlayers]Money
	elapsed  time.Duration
	history  history
	unranked bool
	draft    Action
}

// NewTable starts a game.
func NewTable(players []Player, options Options, seed uint64) (*Table, error) {
	game, err := New(players, options, seed)
	if err != nil {
		return nil, err
	}
	t := &Table{game: game}
	t.record(game.events, Trade{})
	return t, nil
}

// Position is the current position. The pointer stays valid through later actions and undos.
func (t *Table) Position() *Position { return &t.game.Position }

// Seed is what the game was started with.
func (t *Table) Seed() uint64 { return t.game.seed }

// WealthByRound holds everyone's wealth at the start of each round, and then now.
func (t *Table) WealthByRound() [][MostPlayers]Money {
	return append(slices.Clone(t.wealth), t.wealthNow())
}

func (t *Table) wealthNow() (wealth [MostPlayers]Money) {
	for seat := range t.game.Playing().All {
		wealth[seat] = t.game.Wealth(seat)
	}
	return wealth
}

// Apply takes actions as one step, which one undo takes back. It stops early if
// one of them opens a question, and changes nothing if any is refused.
func (t *Table) Apply(actions ...Action) ([]Event, error) {
	before := t.game.clone()
	var events []Event
	var moves []pastAction
	for i, a := range actions {
		if i > 0 && t.game.Decision().Kind != before.Decision().Kind {
			break
		}
		happened, err := t.game.Apply(a)
		if err != nil {
			*t.game = *before
			return nil, err
		}
		events = append(events, happened...)
		moves = append(moves, pastAction{a, before.players[a.Seat].Skill == Person, before.TimeIsUp()})
	}
	if len(actions) == 0 {
		return nil, nil
	}
	t.undo = append(t.undo[max(0, len(t.undo)-deepestUndo+1):], undoPoint{game: before, action: actions[0], moves: len(moves)})
	t.history.add(before, moves)
	t.draft = Action{}
	t.record(events, cmp.Or(t.game.offers.Trade, before.offers.Trade))
	// Undo stops once the players have seen a roll or a card. Real dice can be taken back, since they may be mistyped.
	isFinal := func(e Event) bool {
		return e.Kind == Drew || e.Kind == Won || !t.game.options.RealDice && (e.Kind == Rolled || e.Kind == Threw)
	}
	if slices.ContainsFunc(events, isFinal) {
		t.undo = nil
	}
	return events, nil
}

func (t *Table) record(events []Event, terms Trade) {
	t.logEvents(events, terms)
	if len(t.wealth) < t.game.Round() {
		t.wealth = append(t.wealth, t.wealthNow())
	}
}

// Undoable lists the actions that undo can take back, the latest last. Each has the seat that took it.
func (t *Table) Undoable() []Action {
	actions := make([]Action, len(t.undo))
	for i, point := range t.undo {
		actions[i] = point.action
	}
	return actions
}

// Undo takes back the latest action. Who sits where, and the time, stay as they are.
func (t *Table) Undo() error {
	if len(t.undo) == 0 {
		return ErrNothingToUndo
	}
	point := t.undo[len(t.undo)-1]
	t.undo, t.draft = t.undo[:len(t.undo)-1], Action{}
	players, timeUp := t.game.players, t.game.TimeIsUp()
	*t.game = *point.game
	t.history.takeBack(point.moves)
	t.log = t.log[:max(0, len(t.log)-point.lines)]
	t.wealth = t.wealth[:min(len(t.wealth), t.game.Round())]
	for seat, player := range players {
		t.setSkill(Seat(seat), player.Skill)
	}
	if timeUp {
		t.callTime()
	}
	return nil
}

// Elapsed is how long the game has been played.
func (t *Table) Elapsed() time.Duration { return t.elapsed }

// Advance adds to the time played. At the time limit, the round becomes the last.
func (t *Table) Advance(d time.Duration) {
	if t.game.winners != 0 {
		return
	}
	t.elapsed += d
	if limit := t.game.options.TimeLimit; limit > 0 && t.elapsed >= limit {
		t.callTime()
	}
}

func (t *Table) callTime() {
	if !t.game.TimeIsUp() {
		t.game.turn.TimeUp = true
		t.addEntry(Entry{Event: Event{Kind: timeCalled, Seat: Bank}})
	}
}

// HandOver gives a seat to a computer player, or back to a [Person].
func (t *Table) HandOver(seat Seat, skill Skill) error {
	if !t.game.isPlaying(seat) || !skill.known() {
		return errNotPlaying
	}
	t.setSkill(seat, skill)
	return nil
}

func (t *Table) setSkill(seat Seat, skill Skill) {
	if player := &t.game.players[seat]; player.Skill != skill {
		player.Skill, t.draft = skill, Action{}
		t.addEntry(Entry{Event: Event{Kind: handedOver, Seat: seat}, skill: skill})
	}
}

package monopoly

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"
)

// The formats of a save. Version 1 stored the log as English text.
const (
	// plainSaveVersion stores the log as events.
	plainSaveVersion = 2
	// saveVersion is for a game with its own board, the speed die, real dice, other starting cash,
	// turns that end by themselves or no coach, and for one that is unranked or has an unsent offer.
	saveVersion = 3
)

type tableData struct {
	Version int                  `json:"version"`
	Players []Player             `json:"players"`
	Options Options              `json:"options"`
	Seed    uint64               `json:"seed"`
	Elapsed time.Duration        `json:"elapsed_ns"`
	Game    gameData             `json:"game"`
	Undo    []undoData           `json:"undo"`
	Log     []entryData          `json:"log,omitempty"` // written by appendLog
	Wealth  [][MostPlayers]Money `json:"wealth"`
	// Start and Moves are the history. A save without them starts its history at the saved position.
	Start    *gameData    `json:"start,omitempty"`
	Moves    []pastAction `json:"moves,omitempty"`
	Unranked bool         `json:"unranked,omitempty"`
	Draft    Action       `json:"draft,omitzero"`
}

type undoData struct {
	Game   gameData `json:"game"`
	Action Action   `json:"action"`
	Lines  int      `json:"lines"`
	Moves  int      `json:"moves,omitempty"`
}

type gameData struct {
	Seats     [MostPlayers]seatState `json:"fortunes"`
	Levels    [Squares]Level         `json:"levels"`
	Mortgaged Deeds                  `json:"mortgaged"`
	Pot       Money                  `json:"pot"`
	Turn      turn                   `json:"turn"`
	Tasks     []task                 `json:"agenda,omitempty"`
	Auction   auction                `json:"auction,omitzero"`
	Shortage  shortage               `json:"shortage,omitzero"`
	Offers    offers                 `json:"market,omitzero"`
	Winners   Seats                  `json:"winners"`
	Decks     [deckCount]pile        `json:"decks"`
	Random    []byte                 `json:"random"`
}

func (g *Game) data() gameData {
	random, _ := g.random.MarshalBinary() // it cannot fail
	return gameData{g.seats, g.levels, g.mortgaged, g.pot, g.turn, g.tasks, g.auction, g.shortage, g.offers, g.winners, g.decks, random}
}

// Save writes the table, its undo history included, so that [Load] resumes it exactly.
func (t *Table) Save() []byte {
	data := tableData{
		Version: plainSaveVersion, Players: t.game.players, Options: t.game.options, Seed: t.game.seed,
		Elapsed: t.elapsed, Game: t.game.data(), Wealth: t.wealth, Moves: t.history.moves, Unranked: t.unranked, Draft: t.draft,
	}
	if len(data.Moves) > 0 {
		data.Start = new(t.history.start.data())
	}
	if data.Options.needNewFormat() || t.unranked || t.draft != (Action{}) {
		data.Version = saveVersion
	}
	for _, point := range t.undo {
		data.Undo = append(data.Undo, undoData{point.game.data(), point.action, point.lines, point.moves})
	}
	text, err := json.Marshal(data)
	if err != nil {
		panic(err) // it holds only strings, numbers and booleans
	}
	const bytesPerEntry = 64
	text = slices.Grow(text[:len(text)-len("}")], bytesPerEntry*len(t.log))
	return append(appendLog(append(text, `,"log":`...), t.log), '}')
}

// maxSaveSize is the size in bytes of the largest save that loads.
const maxSaveSize = 64 << 20

// Load reads and checks a saved table.
func Load(text []byte) (*Table, error) {
	if len(text) > maxSaveSize {
		return nil, fmt.Errorf("the save is larger than %d MiB", maxSaveSize>>20)
	}
	var data tableData
	err := json.Unmarshal(text, &data)
	if data.Version > saveVersion {
		return nil, fmt.Errorf("the save is from a newer release (format %d)", data.Version)
	}
	var t *Table
	if err == nil {
		t, err = data.table()
	}
	if err != nil {
		return nil, fmt.Errorf("the save is damaged: %w", err)
	}
	return t, nil
}

func (data tableData) table() (t *Table, err error) {
	if data.Version < 1 {
		return nil, fmt.Errorf("there is no format %d", data.Version)
	}
	if err := errors.Join(CheckPlayers(data.Players), data.Options.Check()); err != nil {
		return nil, err
	}
	t = &Table{wealth: data.Wealth, elapsed: data.Elapsed, unranked: data.Unranked}
	if t.game, err = data.game(data.Game); err != nil {
		return nil, err
	}
	if data.Start != nil {
		if t.history.start, err = data.game(*data.Start); err != nil {
			return nil, err
		}
		t.history.moves = data.Moves
	}
	if t.log, err = t.game.loadLog(data.Log); err != nil {
		return nil, err
	}
	for _, point := range data.Undo {
		game, err := data.game(point.Game)
		if err != nil {
			return nil, err
		}
		if game.Check(point.Action) != nil || point.Lines < 0 {
			return nil, errors.New("its history holds an illegal action")
		}
		t.undo = append(t.undo, undoPoint{game, point.Action, point.Lines, point.Moves})
	}
	t.SetDraft(data.Draft)
	return t, t.validateHistory()
}

func (data tableData) game(d gameData) (*Game, error) {
	g := &Game{seed: data.Seed, decks: d.Decks, Position: Position{
		options: data.Options.normalised(), board: data.Options.PlayedOn(),
		players: slices.Clone(data.Players), seats: d.Seats, mortgaged: d.Mortgaged, pot: d.Pot,
		turn: d.Turn, tasks: d.Tasks, auction: d.Auction, shortage: d.Shortage, offers: d.Offers, winners: d.Winners,
	}}
	for square, level := range d.Levels {
		g.setLevel(Square(square), level)
	}
	if err := g.random.UnmarshalBinary(d.Random); err != nil {
		return nil, err
	}
	return g, g.validate()
}

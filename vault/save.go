package vault

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// The formats of a saved game. A game is saved in the oldest format that can hold it.
const (
	firstSaveVersion = 1
	// hintDataVersion adds a hint that is data.
	hintDataVersion = 2
	// goalsAndChipsVersion adds what [Level.HasGoalsOrChips] reports.
	goalsAndChipsVersion = 3
	lastSaveVersion      = goalsAndChipsVersion
)

// maxSaveSize is the most bytes that [LoadGame] reads.
const maxSaveSize = 128 << 20

type savedGame struct {
	Version   int             `json:"version"`
	Level     Level           `json:"level"`
	Terms     Terms           `json:"terms"`
	Levers    Setting         `json:"levers"`
	Notebook  []savedEntry    `json:"notebook"`
	AtRest    bool            `json:"atRest"`
	Tries     int             `json:"tries"`
	Hints     int             `json:"hints"`
	Hint      string          `json:"hint,omitempty"`
	HintData  *Hint           `json:"hintData,omitempty"`
	Pencil    map[PartID]Kind `json:"pencil,omitempty"`
	Opened    bool            `json:"opened"`
	Practice  bool            `json:"practice,omitempty"`
	Practised bool            `json:"practised,omitempty"`
	Verdicts  []Verdict       `json:"verdicts,omitempty"`
}

type savedEntry struct {
	Try      int  `json:"try"`
	FromRest bool `json:"fromRest,omitempty"`
	// Values has a digit or an X for each part.
	Values string `json:"values"`
}

// MarshalJSON saves the whole game, its level included, with a format version.
func (g *Game) MarshalJSON() ([]byte, error) {
	saved := savedGame{
		Version: firstSaveVersion, Level: g.circuit.Level(), Terms: g.terms, Levers: g.levers, AtRest: g.atRest,
		Tries: g.tries, Hints: g.hints, Hint: g.hintText, HintData: g.hint, Pencil: g.pencil,
		Opened: g.opened, Practice: g.practice, Practised: g.practised, Verdicts: g.verdicts,
	}
	if g.hint != nil {
		saved.Version = hintDataVersion
	}
	if saved.Level.HasGoalsOrChips() {
		saved.Version = goalsAndChipsVersion
	}
	for _, entry := range g.notebook {
		saved.Notebook = append(saved.Notebook, savedEntry{entry.Try, entry.FromRest, Digits([]Value(entry.State.values))})
	}
	return json.Marshal(saved)
}

// UnmarshalJSON is [LoadGame], for a game within a larger record.
func (g *Game) UnmarshalJSON(data []byte) error {
	loaded, err := LoadGame(data)
	if err == nil {
		*g = *loaded
	}
	return err
}

// LoadGame reads and checks what [Game.MarshalJSON] wrote.
func LoadGame(data []byte) (*Game, error) { return LoadGameContext(context.Background(), data) }

// LoadGameContext is [LoadGame], but stops with ctx's error when ctx is cancelled.
func LoadGameContext(ctx context.Context, data []byte) (*Game, error) {
	if len(data) > maxSaveSize {
		return nil, fmt.Errorf("the save is larger than %d MiB", maxSaveSize>>20)
	}
	var saved savedGame
	err := json.Unmarshal(data, &saved)
	if saved.Version > lastSaveVersion {
		return nil, fmt.Errorf("the save is from a newer release (format %d)", saved.Version)
	}
	var g *Game
	if err == nil {
		g, err = saved.game(ctx)
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		return nil, fmt.Errorf("the save is damaged: %w", err)
	}
	return g, nil
}

func (s savedGame) game(ctx context.Context) (*Game, error) {
	if s.Version < firstSaveVersion {
		return nil, errors.New("it has no format version")
	}
	circuit, err := Compile(s.Level)
	if err != nil {
		return nil, err
	}
	g := NewGame(circuit, s.Terms)
	for gate, kind := range s.Pencil {
		if _, err := g.Apply(Pencil{gate, kind}); err != nil {
			return nil, fmt.Errorf("a pencil mark: %w", err)
		}
	}
	for i, entry := range s.Notebook {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		state, ok := circuit.parseState(entry.Values)
		if !ok || entry.Try < 0 || entry.Try > s.Tries {
			return nil, fmt.Errorf("notebook entry %d does not fit the safe", i+1)
		}
		g.notebook = append(g.notebook, Entry{entry.Try, entry.FromRest, state})
		s.Notebook[i].Values = "" // so that a large notebook is not in memory twice
	}
	g.levers, g.atRest, g.tries, g.hints = s.Levers, s.AtRest, s.Tries, s.Hints
	g.hint, g.hintText = s.HintData, printable(s.Hint)
	g.opened, g.practice, g.practised = s.Opened, s.Practice, s.Practised
	if len(s.Verdicts) > 0 {
		g.verdicts = s.Verdicts
	}
	return g, g.validate()
}

// parseState reads a state, and checks that each gate and bolt agrees with its inputs.
func (c *Circuit) parseState(digits string) (State, bool) {
	var values Values
	if len(digits) != c.Len() || values.UnmarshalText([]byte(digits)) != nil {
		return State{}, false
	}
	state := State{string(values), c.scope}
	// One slice serves for every part. A new one each time would double the memory that a large save takes to load.
	pins := make([]Value, 0, MaxInputs)
	disagrees := func(id PartID) bool {
		pins = pins[:0]
		for _, wire := range c.inputs[id] {
			pins = append(pins, state.flatWire(wire))
		}
		return !(Seen{pins, state.Value(id)}).allows(c.kinds[id])
	}
	return state, !slices.ContainsFunc(c.gates, disagrees) && !slices.ContainsFunc(c.bolts, disagrees)
}

func (g *Game) validate() error {
	graded := func(v Verdict, gate PartID) bool { return v.Gate == gate && v.Named == g.Pencilled(gate) }
	switch {
	case len(g.levers) != len(g.circuit.levers):
		return errors.New("its levers do not fit the safe")
	case len(g.notebook) > MaxNotebook || len(g.notebook) == 0 && (!g.atRest || g.opened):
		return errors.New("its notebook is the wrong length")
	case min(g.terms.Par, g.terms.TriesBefore, g.hints) < 0 || g.tries < g.terms.TriesBefore+g.hints:
		return errors.New("its tries do not add up")
	case g.hint != nil && !g.hint.fits(g.circuit):
		return errHintUnfit
	case g.practice && !g.CanPractise():
		return errors.New("it practises on a safe that was never opened")
	case g.verdicts != nil && (!g.opened || !slices.EqualFunc(g.verdicts, g.circuit.hidden, graded)):
		return errors.New("its names do not fit the safe")
	}
	return nil
}

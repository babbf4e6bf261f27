package storage

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/tui/shelf"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/internal/builtin"
	"github.com/quartet/quartet/vault/profile"
	"github.com/quartet/quartet/vault/ui/internal/safe"
	"github.com/quartet/quartet/vault/ui/internal/shown"
)

// The formats of a saved attempt. The first two differ only in the IDs of campaign and custom safes; see oldids.go.
// The third is for challenges and repairs.
const firstVersion, stableIDVersion, workVersion = 1, 2, 3

// savedAttempt is the stored form of an attempt. The game has a format of its own.
type savedAttempt struct {
	savedOrigin
	Game json.RawMessage `json:"game"`
}

// savedOrigin is the start of a [savedAttempt]. Reading it alone does not copy the game, which may be large.
type savedOrigin struct {
	Version int         `json:"version"`
	Origin  safe.Origin `json:"origin"`
}

// gameHeading is what a save's title needs of its game.
type gameHeading struct {
	Level struct {
		Name, Text string
		Difficulty int
	}
	Tries  int
	Opened bool
}

// translated is a level without parts, in the player's language.
func (h gameHeading) translated() vault.Level {
	return builtin.Translate(vault.Level{Name: h.Level.Name, Text: h.Level.Text, Difficulty: h.Level.Difficulty}, tui.Say)
}

// Attempt is a game of one safe. It is stored as a save until no star is left to play for, and as results.
// An Attempt that does not come from a [Storage] stores nothing.
type Attempt struct {
	safe.Origin
	Game *vault.Game
	// english is the circuit to save, if Game is on a translated copy of it.
	english *vault.Circuit

	store  Store
	player string
	saver  *tui.Autosaver
	// homework is set for the safe of a pack, which is stored there, as the work on one task.
	homework *Homework
	task     int
}

// Attempt goes on with one of the pack's safes.
func (h *Homework) Attempt(task int) (*Attempt, error) {
	game, err := h.Tasks[task].Replay(*h.Work(task))
	return &Attempt{Origin: safe.Origin{Safe: profile.Safe{Source: profile.Custom}}, Game: game, homework: h, task: task}, err
}

// InPack reports whether the safe is homework, which cannot be started again.
func (a *Attempt) InPack() bool { return a.homework != nil }

// NewAttempt is an attempt that is stored. The caller sets its Game.
func (s Storage) NewAttempt(from safe.Origin) *Attempt {
	return s.attempt(from, shelf.Save{Player: s.Profile().Player})
}

func (s Storage) attempt(from safe.Origin, save shelf.Save) *Attempt {
	return &Attempt{Origin: from, store: s.Store, player: save.Player, saver: tui.NewAutosaver(s.Store, save, nil)}
}

// Stored reports whether the attempt's saves and results are kept under the player's profile.
func (a *Attempt) Stored() bool { return a.store != nil }

// Apply carries out an action and stores the outcome. Screens change the game in no other way.
func (a *Attempt) Apply(action vault.Action) (vault.Event, error) {
	if a.InPack() {
		defer a.homework.Keep()
		return a.homework.Work(a.task).Apply(a.Game, action)
	}
	event, err := a.Game.Apply(action)
	if err != nil || !a.Stored() {
		return event, err
	}
	now := tui.Snapshot{State: a.encode(), Over: a.Game.Finished()}
	if recorded, ok := recordedAs[event]; ok {
		now.Record = a.result(recorded)
	}
	if a.saver.Store(now); now.Over {
		a.saver = tui.NewAutosaver(a.store, shelf.Save{Player: a.player}, nil) // in case the player starts the safe again
	}
	return event, nil
}

var recordedAs = map[vault.Event]profile.Event{vault.Opened: profile.Opened, vault.Named: profile.Submitted}

func (a *Attempt) result(event profile.Event) []byte {
	return profile.Result{Safe: a.Safe, Event: event, Tries: a.Game.Tries(), Stars: a.Game.Stars()}.Encode()
}

func (a *Attempt) encode() []byte {
	saved := savedAttempt{savedOrigin: savedOrigin{firstVersion, a.Origin}}
	if a.Source == profile.Campaign || a.Source == profile.Custom {
		saved.Version = stableIDVersion
	}
	// A game has nothing in it that JSON cannot hold.
	saved.Game, _ = json.Marshal(a.untranslated())
	state, _ := json.Marshal(saved)
	return state
}

// Describe makes a save's title, without loading the whole game.
func (s Storage) Describe(save shelf.Save) (string, error) {
	saved, err := s.readOrigin(save)
	if err != nil {
		return "", err
	}
	var state struct{ Game gameHeading }
	if err := json.Unmarshal(save.State, &state); err != nil {
		return "", err
	}
	game := state.Game
	if saved.Version == workVersion {
		return describeWork(saved.Origin, game)
	}
	title := saved.Origin.Title(game.translated())
	if current, found := safe.InCampaign(saved.Origin.Safe); found {
		title = current.Title(builtin.Translate(current.Level, tui.Say))
	}
	if game.Opened {
		return tui.Say("%s: gates to name", title), nil
	}
	return tui.SayCount(game.Tries, "%[2]s: %[1]d try", "%[2]s: %[1]d tries", title), nil
}

// read gives a save with its stable ID, and with the game still encoded.
func (s Storage) read(save shelf.Save) (savedAttempt, error) {
	origin, err := s.readOrigin(save)
	if err != nil {
		return savedAttempt{}, err
	}
	var state struct{ Game json.RawMessage }
	err = json.Unmarshal(save.State, &state)
	return savedAttempt{origin, state.Game}, err
}

// readOrigin says which safe a save is of, by its stable ID.
func (s Storage) readOrigin(save shelf.Save) (savedOrigin, error) {
	var saved savedOrigin
	err := json.Unmarshal(save.State, &saved)
	switch {
	case saved.Version > workVersion:
		return saved, fmt.Errorf("the save is from a newer release (format %d)", saved.Version)
	case err != nil:
		return saved, fmt.Errorf("the save is damaged: %w", err)
	case saved.Version < firstVersion || saved.Origin.ID == "" || saved.Origin.Number < 0:
		return saved, errors.New("the save is damaged: it does not say which safe it is of")
	}
	var state struct{ Game struct{ Level vault.Level } }
	if saved.Version == firstVersion && saved.Origin.Source == profile.Custom && json.Unmarshal(save.State, &state) == nil {
		s.LinkOldResults(state.Game.Level)
		saved.Origin = safe.Custom(state.Game.Level).Origin
	}
	saved.Origin.Safe = s.withStableID(saved.Origin.Safe)
	return saved, nil
}

// Load reads a saved attempt.
func (s Storage) Load(ctx context.Context, save shelf.Save) (*Attempt, error) {
	saved, err := s.readOrigin(save)
	if err != nil {
		return nil, err
	}
	attempt := s.attempt(saved.Origin, save)
	state := struct{ Game inPlace }{func(game []byte) (err error) {
		attempt.Game, err = vault.LoadGameContext(ctx, game)
		return err
	}}
	if err = json.Unmarshal(save.State, &state); err == nil && attempt.Game == nil {
		err = state.Game(nil) // there is no game, which gets the usual error
	}
	return attempt, err
}

// inPlace reads a JSON value where it lies. A [json.RawMessage] would copy it first.
type inPlace func(value []byte) error

func (read *inPlace) UnmarshalJSON(value []byte) error { return (*read)(value) }

// Saves lists the saved games of the player who is signed in.
func (s Storage) Saves() []shelf.Save {
	player := s.Profile().Player
	return slices.DeleteFunc(s.Store.Saves(), func(save shelf.Save) bool { return save.Player != player })
}

// DropSave records the game's tries as it deletes it, so that they still count.
func (s Storage) DropSave(id shelf.SaveID) {
	for _, save := range s.Saves() {
		if save.ID != id {
			continue
		}
		if g, err := s.LoadRepair(save); err == nil {
			s.NewWork(s.OriginOf(save), save).Finish(profile.Result{Event: profile.Abandoned, Tries: g.Used()})
			return
		}
		if attempt, err := s.Load(context.Background(), save); err == nil {
			attempt.saver.Store(tui.Snapshot{Over: true, Record: attempt.result(profile.Abandoned)})
			return
		}
	}
	s.Store.DropSave(id)
}

// SavesBySafe gives the latest save of each safe that has one. It stops early if ctx is cancelled.
func (s Storage) SavesBySafe(ctx context.Context) map[profile.Safe]shelf.Save {
	saves := map[profile.Safe]shelf.Save{}
	for _, save := range slices.Backward(s.Saves()) {
		if ctx.Err() != nil {
			break
		}
		if saved, err := s.readOrigin(save); err == nil {
			saves[saved.Origin.Safe] = save
		}
	}
	return saves
}

// Translate moves the game to its level in the player's language, if that is a built-in one. It is still saved in English.
func (a *Attempt) Translate() {
	if translated := shown.Translated(a.Game); translated != a.Game {
		a.english, a.Game = a.Game.Circuit(), translated
	}
}

func (a *Attempt) untranslated() *vault.Game {
	if a.english == nil {
		return a.Game
	}
	game, _ := a.Game.MovedTo(a.english) // a translation has the same fingerprint
	return game
}

package storage

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/tui/shelf"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/format"
	"github.com/quartet/quartet/vault/internal/draft"
	"github.com/quartet/quartet/vault/internal/repair"
	"github.com/quartet/quartet/vault/profile"
	"github.com/quartet/quartet/vault/ui/internal/safe"
	"github.com/quartet/quartet/vault/workshop"
)

// Work stores a challenge or a repair: as a save while it is under way, and as results.
type Work struct {
	safe.Origin
	store  Store
	player string
	saver  *tui.Autosaver
}

// NewWork goes on from a save, which may be the zero Save.
func (s Storage) NewWork(from safe.Origin, save shelf.Save) *Work {
	save.Player = s.Profile().Player
	return &Work{Origin: from, store: s.Store, player: save.Player, saver: tui.NewAutosaver(s.Store, save, nil)}
}

// Keep saves the work. game is JSON.
func (w *Work) Keep(game []byte) {
	state, _ := json.Marshal(savedAttempt{savedOrigin{workVersion, w.Origin}, game}) // JSON can hold all of it
	w.saver.Store(tui.Snapshot{State: state})
}

// Finish records a result in place of the save.
func (w *Work) Finish(result profile.Result) { w.finish(result, "") }

// Solve records a circuit that works, in place of the save.
func (w *Work) Solve(level vault.Level, verdict workshop.Verdict) {
	w.finish(profile.Result{Event: profile.Opened, Tries: verdict.Size, Stars: verdict.Stars}, string(format.TOML(level)))
}

func (w *Work) finish(result profile.Result, solution string) {
	result.Safe = w.Safe
	w.saver.Store(tui.Snapshot{Over: true, Record: result.EncodeWith(solution)})
	w.saver = tui.NewAutosaver(w.store, shelf.Save{Player: w.player}, nil)
}

// builtCircuit is the game of a saved challenge.
type builtCircuit struct {
	// File is a level file.
	File string `json:"file"`
	// ByHand says that the player has placed parts, so that edits must not tidy them.
	ByHand bool `json:"byHand,omitempty"`
}

// KeepCircuit saves what has been built for a challenge.
func (w *Work) KeepCircuit(level vault.Level, byHand bool) {
	game, _ := json.Marshal(builtCircuit{string(format.TOML(level)), byHand}) // JSON can hold all of it
	w.Keep(game)
}

// OriginOf says what a save is of. It is empty if the save cannot be read.
func (s Storage) OriginOf(save shelf.Save) safe.Origin {
	if saved, err := s.readOrigin(save); err == nil {
		return saved.Origin
	}
	return safe.Origin{}
}

// LoadCircuit reads what [Work.KeepCircuit] saved.
func (s Storage) LoadCircuit(save shelf.Save) (level vault.Level, byHand bool, err error) {
	saved, err := s.read(save)
	if err != nil {
		return level, false, err
	}
	var built builtCircuit
	if err := json.Unmarshal(saved.Game, &built); err != nil {
		return level, false, fmt.Errorf("the save is damaged: %w", err)
	}
	level, err = readCircuit(built.File)
	return level, built.ByHand, err
}

func readCircuit(text string) (vault.Level, error) {
	file, err := format.Read("your circuit.toml", strings.NewReader(text))
	if err != nil {
		return vault.Level{}, err
	}
	return file.Level, nil
}

// LoadRepair reads a saved repair.
func (s Storage) LoadRepair(save shelf.Save) (*repair.Game, error) {
	saved, err := s.read(save)
	if err != nil {
		return nil, err
	}
	return repair.Load(saved.Game)
}

// describeWork makes the title of a saved challenge or repair.
func describeWork(from safe.Origin, game gameHeading) (string, error) {
	if from.Source == profile.Repair {
		return tui.Say("Repair: %s", from.Title(game.translated())), nil
	}
	if challenge, found := workshop.Find(from.ID); found {
		return tui.Say("Workshop: %s", tui.Say(challenge.Name)), nil
	}
	return "", fmt.Errorf("this release has no challenge %q", from.ID)
}

// Solution is the player's smallest circuit for a challenge.
func (s Storage) Solution(id string) (vault.Level, bool) { return s.solutions().of(id) }

// solutions has the record of the smallest circuit for each challenge, by its ID.
type solutions map[string]shelf.Record

func (s Storage) solutions() solutions {
	found, sizes, player := solutions{}, map[string]int{}, s.Profile().Player
	for _, record := range s.Records() {
		result, err := profile.DecodeResult(record.Data)
		if err != nil || record.Player != player || result.Safe.Source != profile.Workshop {
			continue
		}
		if least, solved := sizes[result.Safe.ID]; !solved || result.Tries <= least {
			found[result.Safe.ID], sizes[result.Safe.ID] = record, result.Tries
		}
	}
	return found
}

func (s solutions) of(id string) (vault.Level, bool) {
	text := profile.DecodeSolution(s[id].Data)
	level, err := readCircuit(text)
	return level, text != "" && err == nil
}

// Chips makes a chip of each challenge that the player has solved and that offer accepts, the last challenge first.
func (s Storage) Chips(offer func(workshop.Challenge, vault.Level) bool) []vault.Level {
	var chips []vault.Level
	solutions := s.solutions()
	for _, challenge := range slices.Backward(workshop.All()) {
		if level, solved := solutions.of(challenge.ID); solved && offer(challenge, level) {
			if chip, err := draft.AsChip(level, challenge.ChipName); err == nil {
				chips = append(chips, chip)
			}
		}
	}
	return chips
}

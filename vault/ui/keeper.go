package ui

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/quartet/quartet/tui/shelf"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/profile"
)

const saveVersion = 1

// savedAttempt is the stored form of an attempt. The game has a format of its own.
type savedAttempt struct {
	Version int             `json:"version"`
	Origin  origin          `json:"origin"`
	Game    json.RawMessage `json:"game"`
}

// keeper keeps one player's attempt in the store: as a save until no star is left to play for, and as results.
type keeper struct {
	store  Store
	player string
	save   shelf.SaveID
}

// keep stores what an event has made of the attempt.
func (k *keeper) keep(from origin, g *vault.Game, event vault.Event) {
	if recorded, ok := recordedAs[event]; ok {
		var ended shelf.SaveID
		if g.Finished() {
			ended, k.save = k.save, 0
		}
		k.record(ended, from, g, recorded)
	}
	if g.Finished() {
		return
	}
	// A game has nothing in it that JSON cannot hold.
	game, _ := json.Marshal(g)
	state, _ := json.Marshal(savedAttempt{Version: saveVersion, Origin: from, Game: game})
	k.save = k.store.PutSave(shelf.Save{ID: k.save, Player: k.player, Title: saveTitle(from, g), State: state})
}

var recordedAs = map[vault.Event]profile.Event{vault.Opened: profile.Opened, vault.Named: profile.Submitted}

func (k *keeper) record(ended shelf.SaveID, from origin, g *vault.Game, event profile.Event) {
	result := profile.Result{Safe: from.Safe, Event: event, Tries: g.Tries(), Stars: g.Stars()}
	k.store.Finish(ended, shelf.Record{Player: k.player, Data: result.Encode()}, nil)
}

func saveTitle(from origin, g *vault.Game) string {
	title := from.title(g.Circuit().Level())
	if g.Opened() {
		return title + ": gates to name"
	}
	return title + ": " + tries(g.Tries())
}

func readSave(save shelf.Save) (savedAttempt, error) {
	var saved savedAttempt
	err := json.Unmarshal(save.State, &saved)
	switch {
	case saved.Version > saveVersion:
		return saved, fmt.Errorf("the save is from a newer release (format %d)", saved.Version)
	case err != nil:
		return saved, fmt.Errorf("the save is damaged: %w", err)
	case saved.Version != saveVersion || saved.Origin.ID == "" || saved.Origin.Number < 0:
		return saved, errors.New("the save is damaged: it does not say which safe it is of")
	}
	return saved, nil
}

func loadSave(save shelf.Save) (origin, *vault.Game, error) {
	saved, err := readSave(save)
	if err != nil {
		return origin{}, nil, err
	}
	game, err := vault.LoadGame(saved.Game)
	return saved.Origin, game, err
}

// ownSaves is the saved games of one player.
type ownSaves struct {
	store  Store
	player string
}

func (c Config) saves() ownSaves { return ownSaves{c.Store, c.player()} }

func (o ownSaves) Saves() []shelf.Save {
	return slices.DeleteFunc(o.store.Saves(), func(save shelf.Save) bool { return save.Player != o.player })
}

// DropSave leaves a result behind, or deleting a game would wipe out its tries.
func (o ownSaves) DropSave(id shelf.SaveID) {
	for _, save := range o.Saves() {
		if save.ID != id {
			continue
		}
		if from, game, err := loadSave(save); err == nil {
			(&keeper{store: o.store, player: o.player}).record(id, from, game, profile.Abandoned)
			return
		}
	}
	o.store.DropSave(id)
}

// bySafe gives the latest save of each safe that has one.
func (o ownSaves) bySafe() map[profile.Safe]shelf.Save {
	saves := map[profile.Safe]shelf.Save{}
	for _, save := range slices.Backward(o.Saves()) {
		if saved, err := readSave(save); err == nil {
			saves[saved.Origin.Safe] = save
		}
	}
	return saves
}

// Package try saves a try at a trial that is under way. The save holds the trial's map beside the game, so that a
// player's own map can be continued without its file.
package try

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/quartet/quartet/dungeon"
	"github.com/quartet/quartet/dungeon/trial"
)

const format, version = "quartet-dungeon-try", 1

// ErrNotATry is the error for any other save.
var ErrNotATry = errors.New("the save is not of a trial")

type data struct {
	Format  string          `json:"format"`
	Version int             `json:"version"`
	ID      string          `json:"trial,omitempty"`
	Map     string          `json:"map"`
	Game    json.RawMessage `json:"game"`
}

// Save writes a try so that [Load] resumes it exactly.
func Save(t *trial.Trial, game *dungeon.Game) []byte {
	text, err := json.Marshal(data{format, version, t.ID, t.Text, game.Save()})
	if err != nil {
		panic(err) // a game's save is valid JSON
	}
	return text
}

// Load reads and checks a saved try. A trial that has been redrawn since comes back as a player's own map, and earns no medal in the list.
func Load(text []byte) (*trial.Trial, *dungeon.Game, error) {
	var saved data
	switch err := json.Unmarshal(text, &saved); {
	case saved.Format != format:
		return nil, nil, ErrNotATry
	case saved.Version > version:
		return nil, nil, fmt.Errorf("the try is from a newer release (format %d)", saved.Version)
	case err != nil:
		return nil, nil, fmt.Errorf("the save is damaged: %w", err)
	}
	game, err := dungeon.Load(saved.Game)
	if err != nil {
		return nil, nil, err
	}
	if !game.Final() {
		return nil, nil, errors.New("the save is damaged: its game is not of a trial")
	}
	if i := slices.IndexFunc(trial.All(), func(t *trial.Trial) bool { return t.ID == saved.ID && t.Text == saved.Map }); i >= 0 {
		return trial.All()[i], game, nil
	}
	own, err := trial.Parse(saved.Map)
	if err != nil {
		return nil, nil, fmt.Errorf("the save is damaged: %w", err)
	}
	return own, game, nil
}

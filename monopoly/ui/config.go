// Package ui holds Monopoly's screens. They turn keys and clicks into the
// actions of package monopoly, and draw what comes of them.
package ui

import (
	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/tui/shelf"
)

// Store is where games, records and settings are kept.
type Store interface {
	tui.SavedGames
	PutSave(shelf.Save) shelf.SaveID
	Finish(save shelf.SaveID, record shelf.Record, attachment []byte) shelf.RecordID
	Records() []shelf.Record
	Setting(name string) string
	SetSetting(name, value string)
}

// Config is what the screens need from outside.
type Config struct {
	Store   Store
	NewSeed func() uint64
}

// Play is the screen of a game that has not been saved yet.
func (c Config) Play(game *monopoly.Table) tui.Screen { return newTable(c, game, 0) }

// Resume is the screen of a saved game.
func (c Config) Resume(save shelf.Save) (tui.Screen, error) {
	game, err := monopoly.Load(save.State)
	if err != nil {
		return nil, err
	}
	return newTable(c, game, save.ID), nil
}

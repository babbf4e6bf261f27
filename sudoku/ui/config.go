// Package ui holds the sudoku's screens. They turn keys and clicks into the
// actions of package game, and draw what comes of them.
package ui

import (
	"context"
	"time"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/game"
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
	Now     func() time.Time
	NewSeed func() uint64
	// Version is the release, for the title page.
	Version string
	// Folder is where the choice of a file starts, and ReadFile reads the puzzles of the one chosen,
	// whose path may start with "~".
	Folder   string
	ReadFile func(ctx context.Context, path string) ([]sudoku.Puzzle, error)
}

// recordsIn lists the games won. One that this release cannot read is passed over, and stays in the store.
func recordsIn(store Store) game.Records {
	var records game.Records
	for _, stored := range store.Records() {
		if record, err := game.DecodeRecord(stored.Data, stored.At); err == nil {
			records = append(records, record)
		}
	}
	return records
}

// Package ui holds the dungeon's screens. They turn keys and clicks into the
// actions of package dungeon, and draw what comes of them.
package ui

import (
	"time"

	"github.com/quartet/quartet/dungeon"
	"github.com/quartet/quartet/dungeon/scores"
	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/tui/shelf"
)

// Store is where runs, records and settings are kept.
type Store interface {
	tui.SavedGames
	PutSave(shelf.Save) shelf.SaveID
	Finish(save shelf.SaveID, record shelf.Record, replay []byte) shelf.RecordID
	Records() []shelf.Record
	Attachment(shelf.RecordID) ([]byte, error)
	Setting(name string) string
	SetSetting(name, value string)
}

// Config is what the screens need from outside.
type Config struct {
	Store   Store
	Now     func() time.Time
	NewSeed func() uint64
}

// History lists the finished runs. A record that this release cannot read is passed over, and stays in the store.
func (c Config) History() scores.History {
	var history scores.History
	for _, record := range c.Store.Records() {
		if run, err := scores.Decode(int64(record.ID), record.At, record.Data); err == nil {
			history = append(history, run)
		}
	}
	return history
}

// ReplayOf fetches the recording of a finished run. It may read the disk.
func (c Config) ReplayOf(run scores.Run) (*dungeon.Replay, error) {
	text, err := c.Store.Attachment(shelf.RecordID(run.ID))
	if err != nil {
		return nil, err
	}
	return dungeon.DecodeReplay(text)
}

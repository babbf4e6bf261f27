// Package ui holds vault's screens. They turn keys and clicks into the actions
// of package vault, and draw what comes of them.
package ui

import (
	"time"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/tui/shelf"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/profile"
	"github.com/quartet/quartet/vault/ui/editor"
)

// Store is where games, results, settings and profiles are kept. Only the calls that return an error may block.
type Store interface {
	tui.SavedGames
	PutSave(shelf.Save) shelf.SaveID
	Finish(save shelf.SaveID, record shelf.Record, attachment []byte) shelf.RecordID
	Records() []shelf.Record
	Setting(name string) string
	SetSetting(name, value string)

	Profiles() []shelf.Profile
	AddProfile(p shelf.Profile, adoptGuest bool) error
	Secret(player string) (string, error)
	SetSecret(player, secret string) error
	DeleteProfile(player string) error
}

// Config is what the screens need from outside.
type Config struct {
	Store        Store
	Now          func() time.Time
	NewSeed      func() uint64
	PasswordCost profile.Cost
	// OwnLevels reads the player's own levels from the disk.
	OwnLevels func() []OwnLevel
	// Files is where the editor opens and saves levels.
	Files editor.Files
}

// Editor sets the level editor up with the player's settings. Its screens belong on top of the menu.
func (c Config) Editor() editor.Config {
	return editor.Config{Settings: c.Store, Files: c.Files, Notation: c.notation(), SetNotation: c.setNotation, Play: c.tryOut}
}

// OwnLevel is a level file in the player's folder.
type OwnLevel struct {
	File  string
	Level vault.Level
	// Err says why the file cannot be played.
	Err error
}

const playerSetting = "player"

// profile is the one that is signed in, if any.
func (c Config) profile() (shelf.Profile, bool) {
	player := c.Store.Setting(playerSetting)
	for _, p := range c.Store.Profiles() {
		if p.Player == player {
			return p, true
		}
	}
	return shelf.Profile{Player: shelf.Guest, Name: profile.GuestName}, false
}

func (c Config) player() string {
	p, _ := c.profile()
	return p.Player
}

func (c Config) name() string {
	p, _ := c.profile()
	return p.Name
}

func (c Config) signIn(player string) { c.Store.SetSetting(playerSetting, player) }

func (c Config) progress() profile.Progress { return c.progressOf(c.player()) }

// progressOf passes over a record that this release cannot read. It stays in the store.
func (c Config) progressOf(player string) profile.Progress {
	progress := profile.Progress{}
	for _, record := range c.Store.Records() {
		if record.Player != player {
			continue
		}
		if result, err := profile.DecodeResult(record.Data); err == nil {
			progress.Add(result)
		}
	}
	return progress
}

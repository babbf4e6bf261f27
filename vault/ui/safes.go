package ui

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"sync"
	"time"

	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/campaign"
	"github.com/quartet/quartet/vault/generate"
	"github.com/quartet/quartet/vault/profile"
)

// origin says where a safe came from.
type origin struct {
	profile.Safe
	// Number is a campaign level's, and Seed an endless safe's.
	Number int    `json:"number,omitempty"`
	Seed   uint64 `json:"seed,omitempty"`
}

func (o origin) title(level vault.Level) string {
	switch {
	case o.Source == profile.Campaign:
		return fmt.Sprintf("%d. %s", o.Number, level.Name)
	case o.Source == profile.Endless:
		return fmt.Sprintf("Endless, difficulty %d", level.Difficulty)
	case o.Source == profile.Daily:
		return "Daily safe, " + o.ID
	case level.Name == "":
		return "Untitled"
	}
	return level.Name
}

// Choice is a safe to play. Its level is made only if no game of it is saved.
type Choice struct {
	origin origin
	build  func() (vault.Level, error)
}

// campaignLevels is shared, and never changed.
var campaignLevels = sync.OnceValue(campaign.Levels)

// Campaign is the level of this number, which must be one of the campaign's.
func Campaign(number int) *Choice {
	level := campaignLevels()[number-1]
	// A name outlasts a number, which changes when a level is put in before it.
	return given(origin{Safe: profile.Safe{Source: profile.Campaign, ID: level.Name}, Number: number}, level)
}

// Endless is the safe that a seed makes.
func Endless(difficulty int, seed uint64) *Choice {
	return &Choice{
		origin: origin{Safe: profile.Safe{Source: profile.Endless, ID: fmt.Sprintf("%d/%d", difficulty, seed)}, Seed: seed},
		build:  func() (vault.Level, error) { return generate.Level(difficulty, seed) },
	}
}

// Daily is the safe of a day, by UTC.
func Daily(now time.Time) *Choice {
	return &Choice{origin: origin{Safe: dailySafe(now)}, build: func() (vault.Level, error) { return generate.Daily(now.UTC()) }}
}

func dailySafe(now time.Time) profile.Safe {
	return profile.Safe{Source: profile.Daily, ID: now.UTC().Format(time.DateOnly)}
}

// Custom is a level from a file. It is known by what it holds, so it may be moved, and once edited it is a new safe.
func Custom(level vault.Level) *Choice {
	text, _ := json.Marshal(level) // a level has nothing in it that JSON cannot hold
	return given(origin{Safe: profile.Safe{Source: profile.Custom, ID: fmt.Sprintf("%x", sha256.Sum256(text))}}, level)
}

func given(from origin, level vault.Level) *Choice {
	return &Choice{origin: from, build: func() (vault.Level, error) { return level, nil }}
}

func campaignLength() int { return len(campaignLevels()) }

// firstUnopened gives the first level of the campaign that the player has yet to open, or nil.
func firstUnopened(progress profile.Progress) *Choice {
	for i := range campaignLength() {
		if choice := Campaign(i + 1); progress[choice.origin.Safe].Openings == 0 {
			return choice
		}
	}
	return nil
}

// NextLevel is where the player stands in the campaign: the first level not yet opened, or else the last.
func (c Config) NextLevel() *Choice {
	return cmp.Or(firstUnopened(c.progress()), Campaign(campaignLength()))
}

// hasSequel reports whether another safe naturally comes after this one.
func (o origin) hasSequel() bool {
	return o.Source == profile.Endless || o.Source == profile.Campaign && o.Number < campaignLength()
}

// sequel is the next level, or a new endless safe of the same difficulty.
func (c Config) sequel(o origin, level vault.Level) *Choice {
	if o.Source == profile.Endless {
		return Endless(level.Difficulty, c.NewSeed())
	}
	return Campaign(o.Number + 1)
}

package ui

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/dungeon"
	"github.com/quartet/quartet/dungeon/scores"
	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/tui/shelf"
)

// Play starts a run. On a chosen seed, the best earlier run of its levels is the ghost. It may read the disk.
func (c Config) Play(setup dungeon.Setup) tui.Screen {
	if setup.Chosen {
		for _, run := range c.History().Table(scores.BoardOf(setup)) {
			if rival, err := c.ReplayOf(run); err == nil && rival.Genuine() {
				return c.Race(rival)
			}
		}
	}
	return newPlay(c, dungeon.New(setup), 0)
}

// Race starts a run against the ghost of a replay.
func (c Config) Race(rival *dungeon.Replay) tui.Screen { return newPlay(c, dungeon.Race(rival), 0) }

// Daily starts today's run, or goes on with it. Once it has been begun, another
// start is practice, ranked against its seed only. It may read the disk.
func (c Config) Daily(mode dungeon.Mode) tui.Screen {
	setup := scores.DailySetup(mode, c.Now())
	if !c.dailyBegun(setup) {
		return c.Play(setup)
	}
	for _, save := range c.Store.Saves() {
		if game, err := dungeon.Load(save.State); err == nil && game.Setup() == setup {
			return newPlay(c, game, save.ID)
		}
	}
	return c.Play(again(setup))
}

// again is the setup for playing a seed once more.
func again(setup dungeon.Setup) dungeon.Setup {
	return dungeon.Setup{Mode: setup.Mode, Seed: setup.Seed, Chosen: true}
}

func dailySetting(mode dungeon.Mode) string { return "last daily " + string(mode) }

func (c Config) dailyBegun(setup dungeon.Setup) bool {
	return c.Store.Setting(dailySetting(setup.Mode)) == setup.Daily
}

func (c Config) resume(save shelf.Save) (tui.Screen, error) {
	game, err := dungeon.Load(save.State)
	if err != nil {
		return nil, err
	}
	return newPlay(c, game, save.ID), nil
}

// prepare builds a screen off the input path. The screen that asked gets it, or an error, as a message.
func prepare(doing string, build func() (tui.Screen, error)) tui.Next {
	return tui.Work(doing, func(context.Context) tea.Msg {
		screen, err := build()
		if err != nil {
			return err
		}
		return screen
	})
}

// prepared handles what prepare sends, going to the screen by [tui.Open] or [tui.Replace].
func prepared(msg tea.Msg, goTo func(tui.Screen) tui.Next) (tui.Next, bool) {
	switch msg := msg.(type) {
	case tui.Screen:
		return goTo(msg), true
	case error:
		return tui.Tell("That did not work", tui.Sentence(msg)), true
	}
	return tui.Stay(), false
}

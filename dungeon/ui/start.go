package ui

import (
	"errors"
	"fmt"

	"github.com/quartet/quartet/dungeon"
	"github.com/quartet/quartet/dungeon/internal/try"
	"github.com/quartet/quartet/dungeon/scores"
	"github.com/quartet/quartet/dungeon/trial"
	"github.com/quartet/quartet/dungeon/ui/internal/play"
	"github.com/quartet/quartet/dungeon/ui/internal/scene"
	"github.com/quartet/quartet/dungeon/ui/internal/watch"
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
	return c.play(dungeon.New(setup), 0)
}

// Race starts a run against the ghost of a replay.
func (c Config) Race(rival *dungeon.Replay) tui.Screen { return c.play(dungeon.Race(rival), 0) }

// Daily starts today's run, or goes on with it. Once it has been begun, another
// start is practice, ranked against its seed only. It may read the disk.
func (c Config) Daily(mode dungeon.Mode) tui.Screen {
	setup := scores.DailySetup(mode, c.Now())
	if !c.dailyBegun(setup) {
		return c.Play(setup)
	}
	for _, save := range c.Store.Saves() {
		if game, err := dungeon.Load(save.State); err == nil && game.Setup() == setup {
			return c.play(game, save.ID)
		}
	}
	return c.Play(again(setup))
}

// again is the setup for playing a seed once more.
func again(setup dungeon.Setup) dungeon.Setup {
	return dungeon.Setup{Mode: setup.Mode, Seed: setup.Seed, Chosen: true}
}

func dailySetting(mode dungeon.Mode) string { return "last daily " + string(mode) }

// seedSetting marks a daily run's seed that the player has chosen and played, on that run's day or before it.
func seedSetting(setup dungeon.Setup) string { return fmt.Sprint("seen ", setup.Mode, " ", setup.Seed) }

// dailyBegun reports whether the levels of a daily run have been played, as that run or by their seed.
func (c Config) dailyBegun(setup dungeon.Setup) bool {
	return c.Store.Setting(dailySetting(setup.Mode)) == setup.Daily || c.Store.Setting(seedSetting(setup)) != ""
}

// noteBegun keeps a daily run from counting once its levels have been played.
func (c Config) noteBegun(setup dungeon.Setup) {
	if setup.Daily > c.Store.Setting(dailySetting(setup.Mode)) {
		c.Store.SetSetting(dailySetting(setup.Mode), setup.Daily)
	}
	if setup.Chosen && scores.DailyToCome(setup.Seed, c.Now()) && c.Store.Setting(seedSetting(setup)) == "" {
		c.Store.SetSetting(seedSetting(setup), "yes")
	}
}

// load reads the save of a try at a trial, or of a run, for which the trial is nil.
func load(save shelf.Save) (*trial.Trial, *dungeon.Game, error) {
	t, game, err := try.Load(save.State)
	if errors.Is(err, try.ErrNotATry) {
		game, err = dungeon.Load(save.State)
	}
	return t, game, err
}

func (c Config) resume(save shelf.Save) (tui.Screen, error) {
	switch t, game, err := load(save); {
	case err != nil:
		return nil, err
	case t != nil:
		return c.playTrial(t, game, save.ID), nil
	default:
		return c.play(game, save.ID), nil
	}
}

// Watch is the screen that plays a replay. It needs no store: race runs when the player asks to race it.
func Watch(replay *dungeon.Replay, race func() tui.Next) tui.Screen { return watch.New(replay, race) }

func (c Config) watch(replay *dungeon.Replay) tui.Screen {
	return Watch(replay, func() tui.Next { return tui.Replace(c.Race(replay)) })
}

// play is the screen of a game, which keeps it in the store under this save, or under a new one if that is zero.
func (c Config) play(game *dungeon.Game, save shelf.SaveID) tui.Screen {
	saver := tui.NewAutosaver(c.Store, shelf.Save{ID: save}, func() tui.Snapshot { return c.snapshot(game) })
	return play.New(game, play.Options{Saver: saver, Summary: c.summary, KeepWalking: c.keepsWalking(game.Setup().Mode)})
}

// snapshot stores nothing before the first move. From that move on, a daily run counts as begun.
func (c Config) snapshot(g *dungeon.Game) tui.Snapshot {
	if g.Level().Number() == 1 && !g.Started() {
		return tui.Snapshot{}
	}
	c.noteBegun(g.Setup())
	if g.Ending() != dungeon.NotOver {
		return tui.Snapshot{Over: true, Record: scores.Encode(g), Attachment: g.Replay().Encode()}
	}
	return tui.Snapshot{State: g.Save()}
}

func describeSave(save shelf.Save) (string, error) {
	t, g, err := load(save)
	if err != nil {
		return "", err
	}
	setup, level, score := g.Setup(), g.Level().Number(), g.Player().Score()
	switch mode := modeName(setup.Mode); {
	case t != nil:
		return tui.Say("Trial: %s, %d s left", scene.TrialName(t), scene.WholeSeconds(g.TimeLeft())), nil
	case setup.Daily != "":
		return tui.Say("Level %d, %d points, daily %s", level, score, mode), nil
	case g.Rival() != nil:
		return tui.Say("Level %d, %d points, %s, racing %d", level, score, mode, g.Rival().Score()), nil
	case setup.Chosen:
		return tui.Say("Level %d, %d points, %s, seed %s", level, score, mode, fmt.Sprint(setup.Seed)), nil
	default:
		return tui.Say("Level %d, %d points, %s", level, score, mode), nil
	}
}

package ui

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/dungeon"
	"github.com/quartet/quartet/dungeon/internal/try"
	"github.com/quartet/quartet/dungeon/scores"
	"github.com/quartet/quartet/dungeon/trial"
	"github.com/quartet/quartet/dungeon/ui/internal/play"
	"github.com/quartet/quartet/dungeon/ui/internal/scene"
	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/tui/shelf"
)

func trialSetting(t *trial.Trial) string { return "trial " + t.ID }

// BestOf is the best score with which a trial has been left by its exit. Those of a player's own maps are not kept.
func (c Config) BestOf(t *trial.Trial) int {
	best, _ := strconv.Atoi(c.Store.Setting(trialSetting(t))) // 0 if there is none
	return best
}

// PlayTrial starts a try at a trial.
func (c Config) PlayTrial(t *trial.Trial) tui.Screen { return c.playTrial(t, t.Start(), 0) }

// playTrial keeps a try under this save, or under a new one if that is zero. At its end, only a best score is kept.
func (c Config) playTrial(t *trial.Trial, game *dungeon.Game, save shelf.SaveID) tui.Screen {
	t.Par() // now, so that drawing never waits for it
	bestBefore := c.BestOf(t)
	snapshot := func() tui.Snapshot {
		switch {
		case !game.Started():
			return tui.Snapshot{}
		case game.Ending() == dungeon.NotOver:
			return tui.Snapshot{State: try.Save(t, game)}
		}
		if score := game.Player().Score(); t.ID != "" && game.Ending() == dungeon.Won && score > c.BestOf(t) {
			c.Store.SetSetting(trialSetting(t), strconv.Itoa(score))
		}
		return tui.Snapshot{Over: true}
	}
	return play.New(game, play.Options{
		Trial: t, KeepWalking: c.keepsWalking(dungeon.Expedition), Saver: tui.NewAutosaver(c.Store, shelf.Save{ID: save}, snapshot),
		Summary: func(ended *dungeon.Game, _ shelf.RecordID) tui.Screen {
			return newTrialResult(c, t, ended.Replay(), bestBefore)
		},
	})
}

func (c Config) trialsItem() tui.Item {
	item := tui.Item{Label: tui.Say("Trials"), Hint: tui.Say("Short levels that teach the expedition's rules, with medals to win")}
	item.Do = func() tui.Next {
		return tui.OpenWhenReady(tui.Say("Working out par"), "", func(context.Context) (tui.Screen, error) { return newTrialList(c), nil })
	}
	return item
}

// trialList shows the trials with their medals.
type trialList struct {
	tui.Form
	config Config
	medals []scores.Medal
}

// newTrialList starts on the first trial without a medal.
func newTrialList(c Config) *trialList {
	l := &trialList{config: c}
	l.readMedals()
	l.Menu = tui.Menu{Items: l.items, Cursor: max(0, slices.Index(l.medals, scores.NoMedal))}
	return l
}

func (l *trialList) readMedals() {
	l.medals = nil
	for _, t := range trial.All() {
		l.medals = append(l.medals, scores.MedalFor(l.config.BestOf(t), t.Par()))
	}
}

func (l *trialList) items() []tui.Item {
	var items []tui.Item
	for i, t := range trial.All() {
		items = append(items, tui.Item{
			Label: fmt.Sprintf("%2d  %s", i+1, scene.TrialName(t)), Hint: scene.TrialHint(t),
			Do: func() tui.Next { return tui.Open(l.config.PlayTrial(t)) },
		})
	}
	return items
}

func (l *trialList) Update(msg tea.Msg) tui.Next {
	if msg == (tui.Returned{}) {
		l.readMedals()
	}
	return l.Form.Update(msg)
}

func (l *trialList) View(c tui.Canvas) {
	const width, menuWidth, hintHeight = 66, 32, 2
	all := trial.All()
	stage := c.Stage(width, 2+len(all)+1+hintHeight)
	stage.Heading(0, tui.Say("Trials"))
	golds := len(slices.DeleteFunc(slices.Clone(l.medals), func(m scores.Medal) bool { return m != scores.Gold }))
	stage.Note(tui.Say("%d of %d gold", golds, len(all)))
	l.Menu.View(stage.Sub(0, 2, menuWidth, len(all)))
	for i, t := range all {
		row := stage.Sub(menuWidth+2, 2+i, width-menuWidth-2, 1)
		row.Line(0, 0, scene.Medal(c, l.medals[i]))
		if best := l.config.BestOf(t); best > 0 {
			row.Right(0, tui.Muted.Say("%s, par %d", tui.Strong.Of(tui.Number(best)), t.Par())...)
		}
	}
	stage.Below(stage.Height()-hintHeight).Paragraph(0, l.Menu.Current().Hint, tui.Muted)
}

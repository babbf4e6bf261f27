package ui

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quartet/quartet/dungeon"
	"github.com/quartet/quartet/dungeon/bot"
	"github.com/quartet/quartet/dungeon/internal/explorer"
	"github.com/quartet/quartet/dungeon/scores"
	"github.com/quartet/quartet/dungeon/trial"
	"github.com/quartet/quartet/tui/tuitest"
)

func playMap(t *testing.T, text string) table {
	t.Helper()
	own, err := trial.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	config := testConfig()
	return sitAt(t, config, config.PlayTrial(own))
}

// reach has the careful bot play up to a level, on the first seed that it gets there with.
func reach(level int) *dungeon.Game {
	for seed := uint64(1); ; seed++ {
		if g := bot.Careful.Play(dungeon.Setup{Mode: dungeon.Expedition, Seed: seed}, level-1); g.Ending() == dungeon.NotOver {
			return g
		}
	}
}

func TestANewcomerStartsAnExpeditionWithOneKeyAndIsToldWhatToDo(t *testing.T) {
	d := tuitest.New(t, testConfig().Menu())
	d.Press("enter")
	d.Expect("Level 1/12", "The Cellars", "You are ☺", "cracked wall")
	d.GoldenStyled("dungeon/screens/expedition")
}

func TestTheHelpListsSpaceOnlyForWhatItDoesNow(t *testing.T) {
	d := start(t, dungeon.Expedition)
	d.Press("?")
	d.Expect("Stop", "space", "Pause")
	d.ExpectNo("p  space")
}

func TestARelicIsChosenBetweenLevelsAndTheChoiceCanWait(t *testing.T) {
	d := start(t, dungeon.Expedition)
	d.descend()
	d.Expect("Take a relic down to level 2", "% of par")
	d.GoldenStyled("dungeon/screens/relics")
	offer := d.game.Player().Kit().Offer
	d.Answer("esc")
	d.Wait(time.Second)
	d.ClickOn("Continue")
	d.Wait(time.Second)
	d.Answer("2")
	d.Expect("Level 2/12", "The idol doubles")
	d.ExpectNo("cracked wall")
	d.Answer("esc")
	saved, err := dungeon.Load(d.config.Store.Saves()[0].State)
	if err != nil || !slices.Equal(saved.Player().Kit().Relics, offer[1:2]) {
		t.Errorf("saved %v of %v: %v", saved.Player().Kit().Relics, offer, err)
	}
}

func TestEveryRegionIsDrawnInEveryGlyphSet(t *testing.T) {
	game := reach(12)
	for _, set := range []string{"full", "basic", "ascii"} {
		dungeonGame.UseSettings(t, "glyphs = '"+set+"'")
		d := tuitest.New(t, testConfig().watch(game.Replay()))
		for _, level := range []string{"3", "6", "9"} {
			d.Press(level)
			d.Wait(6 * time.Second)
			d.Golden("dungeon/screens/level-" + level + "-" + set)
		}
		d.Press("right", "right")
		d.Wait(6 * time.Second)
		d.Golden("dungeon/screens/level-11-" + set)
	}
}

func TestTheLastExitEndsTheRunOrLeadsOnDown(t *testing.T) {
	var won *dungeon.Game
	for seed := uint64(1); won == nil || won.Ending() != dungeon.Won; seed++ {
		won = bot.Careful.Play(dungeon.Setup{Mode: dungeon.Expedition, Seed: seed}, 12)
	}
	atExit := func() table {
		playback := won.Replay().PlayFrom(12)
		playback.Advance(won.Elapsed() - ms)
		game, config := playback.Game().Clone(), testConfig()
		d := sitAt(t, config, config.play(game, 0))
		d.Press("p", "e")
		d.waitFor("You have the crown")
		return d
	}
	d := atExit()
	d.Answer("y")
	d.waitFor("You escaped")
	d.Golden("dungeon/screens/won")

	d = atExit()
	d.Answer("g")
	d.Expect("level 13")
	d.Answer("enter")
	d.Expect("The clock starts when you move.") // the ghost's run ended on level 12
	d.Answer("down")
	d.Wait(2 * time.Minute)
	d.Expect("You won the crown", "Out of time")
	d.Answer("t")
	d.Expect("Won, and went on")
}

func TestOnePressWalksOnUntilSpaceStopsIt(t *testing.T) {
	d := playMap(t, "######################\n#@..................>#\n######################")
	from := d.game.Player().At().X
	d.Press("right")
	d.Wait(700 * ms)
	d.Press(" ")
	d.Wait(time.Second)
	d.Press("shift+left")
	d.Wait(time.Second)
	if steps := d.game.Player().At().X - from; steps != 6-1 {
		t.Errorf("%d steps", steps)
	}
}

func TestTheKeypadMovesInEveryMode(t *testing.T) {
	for _, mode := range dungeon.Modes() {
		byArrows, byKeypad := start(t, mode), start(t, mode)
		for i, arrow := range []string{"down", "right", "up", "left"} {
			byArrows.Press(arrow)
			byKeypad.Press("2684"[i : i+1])
			byArrows.Wait(time.Second)
			byKeypad.Wait(time.Second)
			if got, want := byKeypad.game.Player().At(), byArrows.game.Player().At(); got != want || !byKeypad.game.Started() && i == 3 {
				t.Errorf("%s, %s: at %v, want %v", mode, arrow, got, want)
			}
		}
	}
}

func TestADialogHidesTheMap(t *testing.T) {
	d := playMap(t, "#######\n#=@..>#\n#######")
	d.Press("right")
	d.waitFor("Leave already?")
	d.ExpectNo("■")
}

func TestATrialKeepsItsBestScoreAndLeadsToTheNext(t *testing.T) {
	first, config := trial.All()[0], testConfig()
	played := first.Start()
	explorer.Style{}.PlayLevel(played)
	_, searched := played.Replay().Route(1)

	d := sitAt(t, config, config.PlayTrial(first))
	for _, container := range searched {
		d.clickCell(container)
		for d.game.Level().Tile(container) != dungeon.Floor && d.game.Ending() == dungeon.NotOver {
			d.Wait(100 * ms)
		}
	}
	d.Press("e")
	d.waitFor("Next trial")
	d.Golden("dungeon/screens/trial-result")
	d.Answer("enter")
	d.Expect(trial.All()[1].Name)
	d.Answer("esc")
	d.ClickOn("Trials")
	d.Wait(time.Second)
	d.Golden("dungeon/screens/trials")
	if best := config.BestOf(first); scores.MedalFor(best, first.Par()) != scores.Gold || len(config.Store.Saves())+len(config.Store.Records()) > 0 {
		t.Errorf("best %d, with %d saves and %d records", best, len(config.Store.Saves()), len(config.Store.Records()))
	}
}

func TestADailySeedThatWasPlayedByChoiceIsPractice(t *testing.T) {
	config := testConfig()
	seed := scores.DailySetup(dungeon.Adventure, config.Now()).Seed
	d := sitAt(t, config, config.Play(dungeon.Setup{Mode: dungeon.Adventure, Seed: seed, Chosen: true}))
	d.Press("up", "down", "left", "esc")
	if daily := sitAt(t, config, config.Daily(dungeon.Adventure)).game.Setup().Daily; daily != "" {
		t.Errorf("it counts for %s", daily)
	}
	if sitAt(t, config, config.Daily(dungeon.Classic)).game.Setup().Daily == "" {
		t.Error("another mode's daily run does not count")
	}
}

func TestTheCallToLeaveIsNotMadeAtTheExit(t *testing.T) {
	d := start(t, dungeon.Adventure)
	d.Press("e")
	d.waitFor("Go down to level 2?")
	d.Answer("n")
	d.waitFor("0:02")
	if strings.Contains(d.Screen(), "s away") {
		t.Error(d.Screen())
	}
}

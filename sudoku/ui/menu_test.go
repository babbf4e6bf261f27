package ui

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/game"
	"github.com/quartet/quartet/sudoku/generate"
	"github.com/quartet/quartet/sudoku/ui/internal/choice"
	"github.com/quartet/quartet/sudoku/ui/internal/job"
	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/tui/shelf"
	"github.com/quartet/quartet/tui/tuitest"
)

func TestTheMenuGivesTheRulesOfTheChosenBoard(t *testing.T) {
	d := drive(t, newConfig().Menu())
	d.GoldenStyled("sudoku/screens/menu")
	d.ClickOn("Size and variant")
	d.Golden("sudoku/screens/size-and-variant")
	d.Press("right", "right", "right", "down", "enter")
	d.ClickOn("Jigsaw")
	d.ClickOn("Diagonal")
	d.ClickOn("Done")
	d.Expect("row, column, region and diagonal with 1 to C")
	d.Press("esc")
	d.Expect("row, column, region and diagonal with 1 to C", "▸ Play", "A new puzzle: 12×12 diagonal jigsaw, easy")
}

func TestTheLevelIsChosenOnThePlayLine(t *testing.T) {
	d := drive(t, newConfig().Menu())
	d.Press("right", "right")
	d.Expect("‹ 9×9, hard ›")
	d.Press("enter")
	d.Expect("9×9, hard", "Digits left")
}

func TestAGameStartedAmongTheChoicesExitsToTheStartScreen(t *testing.T) {
	d := drive(t, newConfig().Menu())
	d.Press("v", "left", "up", "enter")
	d.Expect("8×8, easy", "Digits left")
	d.Press("n", "esc")
	d.Expect("▸ Continue")
}

func TestPlayMakesTheChosenPuzzleAndTheChoiceIsRemembered(t *testing.T) {
	c := newConfig()
	d := drive(t, c.Menu())
	d.Press("v", "left", "left", "left", "down", "right", "down", "right", "down", "right")
	d = drive(t, c.Menu())
	d.Expect("‹ 6×6 diagonal, medium ›", "Time limit: 1 min")
	d.Press("enter")
	d.Expect("6×6 diagonal, medium", "Left 1:00", "seed 101")
	d.Press("n", "esc")
	d.ClickOn("Play")
	if d.Expect("seed 102"); len(c.Store.Saves()) != 2 {
		t.Errorf("two games left %d saves", len(c.Store.Saves()))
	}
}

func TestAPuzzleThatWasOnlyLookedAtLeavesNoSave(t *testing.T) {
	c := newConfig()
	d := drive(t, c.Menu())
	for saves, studied := range []time.Duration{time.Second, time.Minute} {
		d.ClickOn("Play")
		d.Wait(studied)
		if d.Press("esc"); len(c.Store.Saves()) != saves {
			t.Errorf("after %v there are %d saves", studied, len(c.Store.Saves()))
		}
	}
}

func TestTheDailyTakesTheTimeLimitAndIsRankedOnce(t *testing.T) {
	c := newConfig()
	order := Order{Order: generate.Order{Size: 4}, Limit: time.Minute}
	for _, standing := range []string{"Your first", "Only your first solve counts"} {
		d := drive(t, c.PlayDaily(order))
		d.Expect("Left 1:00")
		for presses := 0; presses < 3*4*4 && !d.Shows("Correct"); presses++ {
			d.Press("i")
		}
		d.Wait(3 * time.Second)
		d.Expect(standing)
	}
	if len(c.Store.Records()) != 1 {
		t.Errorf("there are %d records", len(c.Store.Records()))
	}
}

func TestAVariantThatCannotJoinSaysWhy(t *testing.T) {
	c := newConfig()
	c.Store.SetSetting("variants", "jigsaw")
	d := drive(t, c.Menu())
	d.Press("v", "down", "enter")
	d.ClickOn("Colour")
	if d.Expect("Colours go by the place in a box"); choice.Chosen(c.Store).Variants != sudoku.Jigsaw {
		t.Errorf("the variants are %s", choice.Chosen(c.Store).Variants)
	}
}

func TestALevelThatABoardCannotReachIsNotOffered(t *testing.T) {
	c := newConfig()
	c.Store.SetSetting("level", "expert")
	d := drive(t, c.Menu())
	d.Press("v", "left", "left", "left", "left", "left", "down", "down")
	d.Expect("‹ 4×4 ›", "‹ medium ›", "Singles solve every 4×4")
	d.Press("right")
	d.Expect("‹ easy ›")
}

func TestDamagedSettingsFallBackToTheUsualPuzzle(t *testing.T) {
	store := tuitest.NewShelf()
	for _, name := range []string{"size", "variants", "level", "time limit"} {
		store.SetSetting(name, "77")
	}
	if got := choice.Chosen(store); got != (job.Order{Order: generate.Order{Size: 9, Level: sudoku.Easy}}) {
		t.Errorf("got %+v", got)
	}
}

func TestTheDailyIsTheSameForEveryoneAndGoesOnWhereItWasLeft(t *testing.T) {
	mine, theirs := drive(t, newConfig().Menu()), newConfig()
	theirs.Now = func() time.Time { return tuitest.Epoch.Add(11 * time.Hour).In(time.FixedZone("east", 5*3600)) }
	other := drive(t, theirs.Menu())
	mine.ClickOn("Daily puzzle")
	other.ClickOn("Daily puzzle")
	if mine.Expect("daily 2026-03-14"); mine.Screen() != other.Screen() {
		t.Fatalf("two dailies:\n%s\n%s", mine.Screen(), other.Screen())
	}
	mine.Wait(7 * time.Second)
	mine.Press("esc")
	mine.ClickOn("Daily puzzle")
	mine.Expect("Time 0:07")
}

func TestTheVariantOfTheDayIsOnTheDailyLine(t *testing.T) {
	d := drive(t, newConfig().Menu())
	variant := englishName(game.DailyVariant(tuitest.Epoch))
	d.Press("down", "right")
	d.Expect("‹ "+variant+" ›", "The variant of the day")
	d.ClickOn("Daily puzzle")
	d.Expect("9×9 "+variant, "daily 2026-03-14")
}

func TestTheDailyLineShowsTheTimeOfTheOneThatIsSolved(t *testing.T) {
	c := newConfig()
	seed, date := game.Daily(c.Now())
	won := game.Record{Class: game.Class{Size: 9, Level: sudoku.Medium}, Origin: game.Origin{Seed: seed, Daily: date}, Time: 247 * time.Second}
	c.Store.Finish(0, shelf.Record{Data: won.Encode()}, nil)
	d := drive(t, c.Menu())
	d.Expect("‹ plain ✓ 4:07 ›")
	d.Press("down", "right")
	d.ExpectNo("✓")
}

func TestASizeWithoutBoxesIsAJigsaw(t *testing.T) {
	c := newConfig()
	c.Store.SetSetting("variants", "killer")
	d := drive(t, c.Menu())
	d.Press("v", "left", "left")
	d.Expect("‹ 7×7 ›", "has no boxes")
	d.Press("up", "enter")
	d.Expect("7×7 jigsaw killer")
}

func TestEveryVariantHasALessonToTry(t *testing.T) {
	for i, variant := range sudoku.RuleVariants() {
		d, name := open(t, newConfig(), "Learn"), tui.UpperFirst(englishName(variant))
		d.Press(slices.Repeat([]string{"down"}, len(lessonTechniques())+i)...)
		d.Press("enter")
		d.Expect(name)
		for presses := 0; presses < 3 && !d.Shows("That's it"); presses++ {
			d.Press("i")
		}
		d.Expect("That's it")
		d.Press("enter")
		if d.Expect(name); d.Shows("That's it") {
			t.Errorf("the next position of %s is already solved", variant)
		}
	}
}

func TestHowToPlayReachesItsEnd(t *testing.T) {
	d := drive(t, newConfig().Menu())
	d.ClickOn("How to play")
	d.Expect("The rules")
	d.Press("pgdown", "pgdown")
	d.Expect("leave when you like")
}

func TestTheLongestMenuShowsWhole(t *testing.T) {
	c := newConfig()
	startGame(t, c, small, 0)
	startGame(t, c, needsXWing, 0).Wait(5 * time.Second)
	d := drive(t, c.Menu())
	d.Expect("Continue", "Saved games", "Settings", "Quit", "test, 54 to fill, 0:05")
	d.Golden("sudoku/screens/menu-with-saves")
}

func TestEveryBoardOfTheMenuHasItsRule(t *testing.T) {
	d := drive(t, newConfig().Menu())
	d.Press("v", "down")
	for d.Press("right"); !d.Shows("‹ plain ›"); d.Press("right") {
		d.Expect("Fill every row, column")
	}
}

func TestAReleasedSaveIsDescribedFromItsState(t *testing.T) {
	state, err := os.ReadFile(filepath.Join(tuitest.Root(t), "testdata", "sudoku", "save-v1.json"))
	if err != nil {
		t.Fatal(err)
	}
	c := newConfig()
	c.Store.PutSave(shelf.Save{Title: "an old title", State: state})
	drive(t, c.Menu()).Expect("4×4 diagonal killer, medium, ", " to fill, 1:25")
}

func TestRecordsThatCannotBeReadAreCounted(t *testing.T) {
	c := newConfig()
	c.Store.Finish(0, shelf.Record{Data: []byte(`{"version":99}`)}, nil)
	open(t, c, "Records").Expect("1 record was skipped")
}

func TestExtraEntersAfterAWinDoNotResumeAnotherGame(t *testing.T) {
	c := newConfig()
	startGame(t, c, needsXWing, 0)
	s := startGame(t, c, small, 0)
	keys(s.Driver, smallKeys)
	s.Wait(3 * time.Second)
	s.Press("right", "right", "enter", "enter", "enter", "enter")
	s.Expect("Continue", "Pick a line")
}

func TestTheCursorStaysAfterCombiningVariants(t *testing.T) {
	d := open(t, newConfig(), "Size and variant")
	d.Press("down", "enter", "end", "enter")
	d.Expect("▸ Variant")
}

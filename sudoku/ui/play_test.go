package ui

import (
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/game"
	"github.com/quartet/quartet/sudoku/ui/internal/play"
	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/tui/shelf"
)

func TestGivensAreFixedAndEntriesCanBeChanged(t *testing.T) {
	s := startGame(t, newConfig(), small, 0)
	s.Press("3", "2", "left", "4")
	s.Expect("That digit is given")
	if s.game.Digit(0) != 1 || s.game.Digit(1) != 2 {
		t.Errorf("the first cells hold %v and %v", s.game.Digit(0), s.game.Digit(1))
	}
}

func TestAClickOpensAPickerWhileTheClockRuns(t *testing.T) {
	s := startGame(t, newConfig(), small, 0)
	before := s.View()
	if s.Hover(s.position(6)); s.View() == before {
		t.Error("the cell under the mouse does not light up")
	}
	s.Click(s.position(6))
	s.Wait(3 * time.Second)
	s.Expect("Time 0:03")
	s.GoldenStyled("sudoku/screens/picker")
	erase := s.Find("Erase")
	s.Click(erase.X, erase.Y-2)
	s.ExpectNo("Erase")
	if s.game.Digit(6) != 1 {
		t.Fatalf("the picker placed %v", s.game.Digit(6))
	}
	s.Click(s.position(6))
	if s.ClickOn("Erase"); s.game.Digit(6) != sudoku.Empty {
		t.Error("Erase left the digit")
	}
}

func TestThePickerWorksByKeysAndStaysOpenForMarks(t *testing.T) {
	s := startGame(t, newConfig(), small, 0)
	s.Press("enter", "down", "down", "down", "enter", "up", "up", "enter", "up", "enter")
	if s.Expect("Erase"); s.game.Marks(1) != sudoku.DigitsOf(2, 4) {
		t.Errorf("the marks are %v", s.game.Marks(1))
	}
	s.Press("esc")
	s.ExpectNo("Erase")
	s.Expect("Pencil", "2 4")
}

func TestARightClickSwitchesToThePencilUntilThePickerCloses(t *testing.T) {
	s := startGame(t, newConfig(), small, 0)
	x, y := s.position(8)
	s.Send(tea.MouseMsg{X: x, Y: y, Button: tea.MouseButtonRight, Action: tea.MouseActionPress})
	if s.Press("1", "3", "esc"); s.game.Marks(8) != sudoku.DigitsOf(1, 3) {
		t.Fatalf("the marks are %v", s.game.Marks(8))
	}
	s.Press("1")
	s.Expect("1 is repeated")
}

func TestCheckTellsUnfinishedFromMistakenFromCorrect(t *testing.T) {
	s := startGame(t, newConfig(), small, 0)
	s.ClickOn("Check")
	s.Expect("Not finished")
	s.Press("3")
	s.ExpectNo("3×")
	s.ClickOn("Check")
	s.Expect("Has mistakes", "3×")
	keys(s.Driver, smallKeys)
	s.Wait(3 * time.Second)
	s.Press("b")
	s.ClickOn("Check")
	s.Expect("Correct")
}

func TestClearAsksFirst(t *testing.T) {
	s := startGame(t, newConfig(), small, 0)
	s.Expect("┃   1")
	s.Press("2", "x")
	s.ExpectNo("┃   1") // the clock is stopped
	if s.Answer("enter"); s.game.Entries() != 1 {
		t.Fatal("Cancel cleared the board")
	}
	s.Press("x")
	if s.Answer("y"); s.game.Entries() != 0 || s.game.Digit(0) != 1 {
		t.Error("Clear left an entry or took a given")
	}
}

func TestTakingADigitBackGivesBackTheMarksThatItTidied(t *testing.T) {
	for _, way := range []string{"backspace", "2"} {
		s := startGame(t, newConfig(), small, 0)
		s.Press("n")
		before := s.game.Marks(2)
		if s.Press("3"); s.game.Marks(2) == before {
			t.Fatal("nothing was tidied")
		}
		if s.Press(way); s.game.Marks(2) != before {
			t.Errorf("after %s the marks are %v, not %v", way, s.game.Marks(2), before)
		}
	}
}

func TestSeeingTheSameHintAgainIsFree(t *testing.T) {
	s := startGame(t, newConfig(), small, 0)
	s.Press("i", "esc", "i", "esc")
	s.Expect("Hints 1")
	s.Press("2", "i")
	s.Expect("Hints 2")
}

func TestUndoGoesToTheCellThatItChanges(t *testing.T) {
	s := startGame(t, newConfig(), small, 0)
	s.Press("n", "2", "down", "down", "u")
	s.Expect("r1c2", "2 3")
}

func TestPauseHidesTheBoardAndStopsTheClock(t *testing.T) {
	s := startGame(t, newConfig(), small, 0)
	s.Wait(2 * time.Second)
	s.Press("p", "2")
	s.Wait(time.Minute)
	s.ExpectNo("┃")
	s.ExpectNo("Digits left")
	if !s.Idle() || s.game.Entries() != 0 {
		t.Error("something goes on during a pause")
	}
	s.ClickOn("Resume")
	s.Wait(time.Second)
	s.Expect("Time 0:03", "┃")
}

func TestEachHighlightCanBeTurnedOffOrOn(t *testing.T) {
	for _, label := range []string{"Light the cursor's row", "Light equal digits", "Light conflicts", "Mark wrong entries"} {
		s := startGame(t, newConfig(), small, 0)
		s.Press("4")
		before := s.View()
		s.Press("o")
		preview := func() string { return strings.Join(strings.Split(s.View(), "\n")[s.Find("┏").Y:][:4], "") }
		previewBefore := preview()
		if s.ClickOn(label); preview() == previewBefore {
			t.Errorf("%q makes no difference to the preview", label)
		}
		if s.Press("esc"); s.View() == before {
			t.Errorf("%q makes no difference", label)
		}
	}
}

func TestLettersAreDigitsOnlyOnLargeBoards(t *testing.T) {
	s := startGame(t, newConfig(), small, 0)
	s.Press("d")
	s.Expect("r1c3")
	s = startGame(t, newConfig(), `{"size":16,"givens":[`+zeros(256)+`]}`, 0)
	if s.Press("d", "l", "G"); s.game.Digit(0) != 13 || s.game.Digit(1) != 16 {
		t.Errorf("got %v and %v", s.game.Digit(0), s.game.Digit(1))
	}
}

func TestLetterKeysWorkOnTheRussianLayout(t *testing.T) {
	suite.UseSettings(t, `keyboard = "russian"`)
	s := startGame(t, newConfig(), `{"size":12,"givens":[`+zeros(144)+`]}`, 0)
	if s.Press("ф", "д", "С", "г"); s.game.Digit(0) != 10 || s.game.Entries() != 1 {
		t.Errorf("A, l, C and u left %v and %v", s.game.Digit(0), s.game.Digit(1))
	}
}

func TestWinningEntersTheRecordsAndEndsTheSave(t *testing.T) {
	c := newConfig()
	for _, win := range []struct {
		seed     uint64
		time     time.Duration
		standing string
	}{
		{1, time.Minute, "Your first"},
		{2, 30 * time.Second, "A new best, ahead of 1:00"},
		{1, 10 * time.Second, "Only your first solve counts, and it took 1:00"},
		{3, 45 * time.Second, "Rank 2 of 3"},
	} {
		setup, err := game.Admit(t.Context(), puzzlesOf(t, small)[0], "") // without a name it counts as generated
		if err != nil {
			t.Fatal(err)
		}
		setup.Origin.Seed = win.seed
		s := drive(t, c.Menu(), play.New(c.env(), game.New(setup), shelf.Save{}))
		s.Wait(win.time)
		keys(s, smallKeys)
		s.Wait(3 * time.Second)
		s.Expect(win.standing, tui.Stopwatch(win.time), "no hints")
		if win.time == time.Minute {
			s.GoldenStyled("sudoku/screens/victory")
		}
	}
	if len(c.Store.Saves()) != 0 {
		t.Error("a won game can be continued")
	}
	d := drive(t, c.Menu())
	d.ClickOn("Records")
	d.Golden("sudoku/screens/records")
}

func TestAnOwnPuzzleCountsOnlyOnItsFirstSolve(t *testing.T) {
	c := newConfig()
	for i, standing := range []string{"Your first solve of this puzzle", "Only your first solve counts, and it took 1:00"} {
		s := startGame(t, c, small, 0)
		s.Wait(time.Minute / time.Duration(i+1))
		keys(s.Driver, smallKeys)
		s.Wait(3 * time.Second)
		s.Expect(standing)
	}
	d := open(t, c, "Records")
	d.Expect("1:00", "The first solve of each puzzle")
	d.ExpectNo("0:30")
	d.ExpectNo("Rank")
}

func TestRunningOutOfTimeOffersToPlayOnUnranked(t *testing.T) {
	c := newConfig()
	s := startGame(t, c, small, time.Minute)
	s.Wait(59 * time.Second)
	s.Expect("Left 0:01")
	s.Wait(time.Second)
	s.Expect("Time is up")
	s.Answer("n")
	s.ClickOn("Continue")
	s.Wait(time.Second)
	s.Expect("Time is up")
	s.Answer("y")
	keys(s.Driver, "\t\t\t\t\t\t\t\t\t\t"+smallKeys)
	s.Wait(3 * time.Second)
	s.Expect("not ranked")
	if len(c.Store.Records())+len(c.Store.Saves()) != 0 {
		t.Error("the game left a record or a save")
	}
}

func TestContinueRestoresEntriesMarksHistoryAndTime(t *testing.T) {
	c := newConfig()
	s := startGame(t, c, small, 0)
	s.Wait(65 * time.Second)
	s.Press("2", "right", " ", "3", "4", "q")
	d := drive(t, c.Menu())
	d.Press("enter")
	d.Expect("Time 1:05", "r1c3", "3 4")
	d.Press("u", "u", "u")
	d.Expect("r1c2", "No marks")
	d.Press("r")
	d.Expect("Your 2")
}

func TestAboutShowsTheTitlePageAndExitTheMenu(t *testing.T) {
	s := startGame(t, newConfig(), small, 0)
	s.ClickOn("About")
	s.Golden("sudoku/screens/about")
	s.ClickOn("Back to the game")
	s.ClickOn("Exit")
	s.Expect("▸ Continue")
}

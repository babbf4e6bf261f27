package game_test

import (
	"bytes"
	"errors"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/game"
)

// small has the one solution smallSolution.
const (
	small         = "1..4" + ".4.." + "..2." + "2..3"
	smallSolution = "1234" + "3412" + "4321" + "2143"
)

func gridOf(text string) sudoku.Grid {
	var grid sudoku.Grid
	for _, symbol := range text {
		digit, _ := sudoku.ParseDigit(symbol)
		grid = append(grid, digit)
	}
	return grid
}

func puzzleOf(text string) sudoku.Puzzle {
	size := map[int]int{16: 4, 81: 9}[len(text)]
	return sudoku.Puzzle{Layout: sudoku.Plain(size), Givens: gridOf(text)}
}

func smallSetup() game.Setup {
	return game.Setup{Puzzle: puzzleOf(small), Solution: gridOf(smallSolution), Origin: game.Origin{Level: sudoku.Medium, Seed: 7}}
}

func admitted(t *testing.T, text string) *game.Game {
	t.Helper()
	setup, err := game.Admit(t.Context(), puzzleOf(text), "test")
	if err != nil {
		t.Fatal(err)
	}
	return game.New(setup)
}

func apply(t *testing.T, g *game.Game, actions ...game.Action) {
	t.Helper()
	for _, action := range actions {
		if err := g.Apply(action); err != nil {
			t.Fatalf("%#v: %v", action, err)
		}
	}
}

func fill(t *testing.T, g *game.Game, solution string) {
	t.Helper()
	for cell, digit := range gridOf(solution) {
		if !g.Given(sudoku.Cell(cell)) {
			apply(t, g, game.Place{Cell: sudoku.Cell(cell), Digit: digit})
		}
	}
}

// board is every digit and mark that shows.
func board(g *game.Game) string {
	text := ""
	for cell := range sudoku.Cell(g.Layout().CellCount()) {
		text += g.Digit(cell).String() + g.Marks(cell).String() + " "
	}
	return text
}

func TestRefusedActionsChangeNothing(t *testing.T) {
	g := game.New(smallSetup())
	apply(t, g, game.Place{Cell: 1, Digit: 2})
	before := g.Save()
	for action, want := range map[game.Action]error{
		game.Place{Cell: 0, Digit: 2}:  game.ErrGiven,
		game.Erase{Cell: 0}:            game.ErrGiven,
		game.Mark{Cell: 1, Digit: 3}:   game.ErrFilled,
		game.Place{Cell: 2, Digit: 5}:  game.ErrOffBoard,
		game.Place{Cell: 2}:            game.ErrOffBoard,
		game.Place{Cell: 16, Digit: 1}: game.ErrOffBoard,
		game.Redo{}:                    game.ErrNoRedo,
		game.PlayOn{}:                  game.ErrTimeLeft,
	} {
		if err := g.Apply(action); !errors.Is(err, want) || !bytes.Equal(g.Save(), before) {
			t.Errorf("%#v gave %v, want %v and no change", action, err, want)
		}
	}
}

func TestCheckTellsTheThreeVerdictsApart(t *testing.T) {
	g := game.New(smallSetup())
	apply(t, g, game.Place{Cell: 1, Digit: 2})
	if got := g.Check(); got != game.Unfinished {
		t.Errorf("a right entry gives %v", got)
	}
	apply(t, g, game.Place{Cell: 1, Digit: 3})
	if len(g.Clashes()) != 0 || g.Check() != game.Mistaken || !slices.Equal(g.Mistakes(), []sudoku.Cell{1}) {
		t.Errorf("a wrong entry that clashes with nothing gives %v, %v", g.Check(), g.Mistakes())
	}
	fill(t, g, smallSolution)
	if g.Check() != game.Correct || !g.Won() || !errors.Is(g.Apply(game.Undo{}), game.ErrWon) {
		t.Error("the solution does not win for good")
	}
}

func TestPlacingTidiesOnlyThePeersMarks(t *testing.T) {
	g := game.New(smallSetup())
	apply(t, g, game.FillMarks{})
	if got := g.Marks(1).String() + " " + g.Marks(2).String() + " " + g.Marks(4).String(); got != "23 3 3" {
		t.Fatalf("filled marks are %s", got)
	}
	apply(t, g, game.Place{Cell: 2, Digit: 3, Tidy: true})
	if got := g.Marks(1).String() + " " + g.Marks(4).String(); got != "2 3" {
		t.Errorf("tidied marks are %s", got)
	}
}

func TestAClashingDigitCostsNoMarks(t *testing.T) {
	g := game.New(smallSetup())
	apply(t, g, game.FillMarks{})
	before := board(g)
	apply(t, g, game.Place{Cell: 2, Digit: 2, Tidy: true}, game.Erase{Cell: 2})
	if board(g) != before {
		t.Errorf("got %s, want %s", board(g), before)
	}
}

func TestClearLeavesTheGivensAndCanBeUndone(t *testing.T) {
	g := game.New(smallSetup())
	fresh := board(g)
	apply(t, g, game.Place{Cell: 1, Digit: 2}, game.Mark{Cell: 2, Digit: 3})
	written := board(g)
	if apply(t, g, game.Clear{}); board(g) != fresh {
		t.Errorf("cleared to %s", board(g))
	}
	if apply(t, g, game.Undo{}); board(g) != written {
		t.Errorf("undone to %s", board(g))
	}
}

func TestANewMoveEndsRedo(t *testing.T) {
	g := game.New(smallSetup())
	apply(t, g, game.Place{Cell: 1, Digit: 2}, game.Undo{}, game.Mark{Cell: 2, Digit: 3})
	if err := g.Apply(game.Redo{}); !errors.Is(err, game.ErrNoRedo) {
		t.Errorf("redo gave %v", err)
	}
}

func TestUndoAndRedoRetraceEveryMoveAcrossASave(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := game.New(smallSetup())
		boards := []string{board(g)}
		for range rapid.IntRange(0, 30).Draw(t, "moves") {
			cell, digit := sudoku.Cell(rapid.IntRange(1, 10).Draw(t, "cell")), sudoku.Digit(rapid.IntRange(1, 4).Draw(t, "digit"))
			action := rapid.SampledFrom([]game.Action{
				game.Place{Cell: cell, Digit: digit, Tidy: true}, game.Mark{Cell: cell, Digit: digit},
				game.Erase{Cell: cell}, game.FillMarks{}, game.Clear{},
			}).Draw(t, "action")
			if before := g.Save(); g.Apply(action) == nil && !bytes.Equal(before, g.Save()) {
				boards = append(boards, board(g))
			}
		}
		for _, way := range []game.Action{game.Undo{}, game.Redo{}} {
			var err error
			if g, err = game.Load(g.Save()); err != nil {
				t.Fatal(err)
			}
			slices.Reverse(boards)
			for _, want := range boards[1:] {
				if err := g.Apply(way); err != nil || board(g) != want {
					t.Fatalf("%T gave %s (%v), want %s", way, board(g), err, want)
				}
			}
			if g.Apply(way) == nil {
				t.Fatalf("%T went past the end", way)
			}
		}
	})
}

func TestRunningOutOfTimeStopsPlayUntilThePlayerGoesOnUnranked(t *testing.T) {
	setup := smallSetup()
	setup.Limit = time.Minute
	g := game.New(setup)
	g.Elapse(90 * time.Second)
	if err := g.Apply(game.FillMarks{}); !errors.Is(err, game.ErrTimeUp) || g.Elapsed() != time.Minute {
		t.Fatalf("at %v a move gave %v", g.Elapsed(), err)
	}
	apply(t, g, game.PlayOn{})
	g.Elapse(time.Second)
	fill(t, g, smallSolution)
	g.Elapse(time.Hour)
	if g.Ranked() || g.Elapsed() != 61*time.Second {
		t.Errorf("ranked %v after %v", g.Ranked(), g.Elapsed())
	}
}

func TestCombinationsThatTheBoardRulesOutComeApart(t *testing.T) {
	spec := sudoku.StandardSpec(9, sudoku.Killer)
	spec.Cages = []sudoku.Cage{{Sum: 10, Cells: []sudoku.Cell{0, 1}}}
	layout, err := sudoku.NewLayout(spec)
	if err != nil {
		t.Fatal(err)
	}
	g := game.New(game.Setup{Puzzle: sudoku.Puzzle{Layout: layout, Givens: layout.NewGrid()}})
	apply(t, g, game.Place{Cell: 8, Digit: 7})
	open, ruledOut := g.Combinations(layout.Cages()[0])
	want := []sudoku.Digits{sudoku.DigitsOf(1, 9), sudoku.DigitsOf(2, 8), sudoku.DigitsOf(4, 6)}
	if !slices.Equal(open, want) || !slices.Equal(ruledOut, []sudoku.Digits{sudoku.DigitsOf(3, 7)}) {
		t.Errorf("got %v and %v", open, ruledOut)
	}
}

func TestTheDailyFollowsTheUTCDate(t *testing.T) {
	seed, date := game.Daily(time.Date(2026, time.March, 15, 1, 0, 0, 0, time.FixedZone("east", 3*60*60)))
	if seed != 20260314 || date != "2026-03-14" {
		t.Errorf("got %d, %s", seed, date)
	}
}

func TestAPuzzleRepeatedByItsSeedIsNotRankedAgain(t *testing.T) {
	made := func(origin game.Origin) *game.Game {
		setup := smallSetup()
		setup.Origin = origin
		return game.New(setup)
	}
	daily := game.Origin{Level: sudoku.Medium, Seed: 20260314, Daily: "2026-03-14"}
	records := game.Records{made(game.Origin{Level: sudoku.Medium, Seed: 7}).Record(), made(daily).Record()}
	for origin, want := range map[game.Origin]bool{
		{Level: sudoku.Medium, Seed: 7}:        false,
		{Level: sudoku.Medium, Seed: 20260314}: false,
		daily:                                  false,
		{Level: sudoku.Medium, Seed: 8}:        true,
		{Level: sudoku.Easy, Seed: 7}:          true,
	} {
		if got := records.Admits(made(origin)); got != want {
			t.Errorf("%+v is admitted: %v", origin, got)
		}
	}
}

func TestAnotherPuzzleOfTheSameSeedIsRanked(t *testing.T) {
	before := smallSetup()
	before.Puzzle.Givens = before.Solution.Clone()
	before.Puzzle.Givens[0] = 0
	if records := (game.Records{game.New(before).Record()}); !records.Admits(game.New(smallSetup())) {
		t.Error("it is taken for the puzzle that the seed gave before")
	}
}

func TestADailyPuzzleWonThroughItsSeedCountsAsWon(t *testing.T) {
	setup := smallSetup()
	setup.Origin.Seed = 20260314
	record := game.New(setup).Record()
	for date, want := range map[string]bool{"2026-03-14": true, "2026-03-15": false, "": false} {
		if _, won := (game.Records{record}).Daily(record.Class, date); won != want {
			t.Errorf("%q is won: %v", date, won)
		}
	}
}

package game_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/game"
)

// The first puzzle of Wikipedia's article, and Arto Inkala's of 2012.
const (
	gentle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	inkala = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
)

// pointed needs pointing.
const pointed = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......"

func hintOf(t *testing.T, g *game.Game) *game.Hint {
	t.Helper()
	hint, err := g.Snapshot().Hint(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return &hint
}

// followHints wins a game by hints alone, and returns their titles.
func followHints(t *testing.T, g *game.Game, tidy bool) (titles []string) {
	t.Helper()
	for !g.Won() {
		hint, before := hintOf(t, g), board(g)
		if apply(t, g, game.FollowHint{Hint: hint, Tidy: tidy}); board(g) == before {
			t.Fatalf("the hint changes nothing: %+v", hint)
		}
		if !strings.HasPrefix(hint.Move, "Placed ") && !strings.HasPrefix(hint.Move, "Removed ") {
			t.Fatalf("a hint's own move needed mending: %+v", hint)
		}
		titles = append(titles, hint.Title)
	}
	return titles
}

func TestHintsAloneWinWhetherOrNotMarksAreTidied(t *testing.T) {
	for _, tidy := range []bool{true, false} {
		if titles := followHints(t, admitted(t, pointed), tidy); !slices.Contains(titles, "Pointing") {
			t.Errorf("the hints were %v", titles)
		}
	}
}

func TestTheHardestPuzzleStillHasAHint(t *testing.T) {
	g := admitted(t, inkala)
	hint := hintOf(t, g)
	if !strings.Contains(hint.Title, "chain") || len(hint.Removes) == 0 {
		t.Fatalf("got %+v", hint)
	}
	lost := hint.Removes[0]
	if apply(t, g, game.FollowHint{Hint: hint}); g.Marks(lost.Cell) == 0 || g.Marks(lost.Cell).Has(lost.Digit) {
		t.Errorf("a cell without marks lost %v, and now has %v", lost.Digit, g.Marks(lost.Cell))
	}
}

func TestAWrongEntryComesBeforeAMissingMarkAndThatBeforeAStep(t *testing.T) {
	g := game.New(smallSetup())
	apply(t, g, game.FillMarks{}, game.Mark{Cell: 1, Digit: 2}, game.Place{Cell: 14, Digit: 1})
	for _, want := range []string{"Erased the 1 in r4c3.", "Pencilled 2 into r1c2.", "Placed "} {
		hint := hintOf(t, g)
		if !strings.HasPrefix(hint.Move, want) {
			t.Fatalf("got %q, want %q", hint.Move, want)
		}
		apply(t, g, game.FollowHint{Hint: hint})
	}
}

func TestAWrongEntryThatBreaksARuleIsToldByThatRule(t *testing.T) {
	g := game.New(smallSetup())
	apply(t, g, game.Place{Cell: 2, Digit: 1})
	if hint := hintOf(t, g); !strings.Contains(hint.Why, "row 1") || !slices.Equal(hint.Cells, []sudoku.Cell{0, 2}) {
		t.Errorf("got %q about %v", hint.Why, hint.Cells)
	}
}

func TestHintsWorkFromAFullSetOfMarks(t *testing.T) {
	g := admitted(t, inkala)
	apply(t, g, game.FillMarks{})
	for digit := range g.Marks(1).Without(1).All() {
		apply(t, g, game.Mark{Cell: 1, Digit: digit})
	}
	if hint := hintOf(t, g); hint.Title != "Naked single" || hint.Move != "Placed 1 in r1c2." {
		t.Errorf("got %s: %s", hint.Title, hint.Move)
	}
}

func TestPartialMarksChangeNoHintWhetherTheyAreRightOrWrong(t *testing.T) {
	want := hintOf(t, admitted(t, gentle)).Move
	for _, corner := range []bool{false, true} {
		for _, digit := range []sudoku.Digit{1, 2, 4} { // r1c3 allows these, and is 4
			g := admitted(t, gentle)
			apply(t, g, game.MarkCells{Cells: []sudoku.Cell{2}, Digit: digit, Corner: corner})
			if got := hintOf(t, g).Move; got != want {
				t.Errorf("with the mark %v the hint is %q, want %q", digit, got, want)
			}
		}
	}
}

func TestAHintSkipsAStepThatHandWrittenMarksShowAsMade(t *testing.T) {
	g := admitted(t, pointed)
	first := hintOf(t, g)
	for ; len(first.Removes) == 0; first = hintOf(t, g) {
		apply(t, g, game.FollowHint{Hint: first})
	}
	for _, removed := range first.Removes {
		for digit := range first.Candidates[removed.Cell].Without(removed.Digit).All() {
			apply(t, g, game.Mark{Cell: removed.Cell, Digit: digit})
		}
	}
	if next := hintOf(t, g); next.Move == first.Move {
		t.Errorf("the hint is still %q", next.Move)
	}
}

func TestAllHintsListsEachSingleOnceAndOnlyTrueMoves(t *testing.T) {
	g := admitted(t, gentle)
	hints, err := g.AllHints(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	const solution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
	placed := map[sudoku.Cell]int{}
	for _, hint := range hints {
		for _, c := range hint.Places {
			if placed[c.Cell]++; c.Digit.String() != solution[c.Cell:c.Cell+1] {
				t.Errorf("%s: %s", hint.Title, hint.Move)
			}
		}
		for _, c := range hint.Removes {
			if c.Digit.String() == solution[c.Cell:c.Cell+1] {
				t.Errorf("%s: %s", hint.Title, hint.Move)
			}
		}
	}
	for cell := range sudoku.Cell(len(solution)) {
		if g.Candidates(cell).Count() == 1 && placed[cell] != 1 {
			t.Errorf("the single in cell %d is listed %d times", cell, placed[cell])
		}
	}
}

func TestAHintsMoveIsOneUndo(t *testing.T) {
	g := admitted(t, gentle)
	apply(t, g, game.FillMarks{})
	before := board(g)
	if apply(t, g, game.FollowHint{Hint: hintOf(t, g), Tidy: true}, game.Undo{}); board(g) != before {
		t.Errorf("got %s, want %s", board(g), before)
	}
}

func TestHintsChooseFreelyAmongSeveralSolutions(t *testing.T) {
	g := admitted(t, "1234"+strings.Repeat(".", 12))
	apply(t, g, game.Place{Cell: 4, Digit: 4})
	if titles := followHints(t, g, true); !slices.Contains(titles, "A free choice") || g.Digit(4) != 4 {
		t.Errorf("the hints %v led to %s", titles, board(g))
	}
}

func TestACancelledHintIsAnError(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := admitted(t, inkala).Hint(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestFillingMarksKeepsToACagesCombinations(t *testing.T) {
	spec := sudoku.StandardSpec(9, sudoku.Killer)
	spec.Cages = []sudoku.Cage{{Sum: 4, Cells: []sudoku.Cell{0, 1}}, {Sum: 14, Cells: []sudoku.Cell{2, 3}}}
	layout, err := sudoku.NewLayout(spec)
	if err != nil {
		t.Fatal(err)
	}
	g := game.New(game.Setup{Puzzle: sudoku.Puzzle{Layout: layout, Givens: layout.NewGrid()}})
	apply(t, g, game.Place{Cell: 3, Digit: 8}, game.FillMarks{})
	if want := ".13 .13 .6 8 .12345679 "; !strings.HasPrefix(board(g), want) {
		t.Errorf("got %s, want %s", board(g), want)
	}
}

func TestAHintNamesTheMarksThatItRemoved(t *testing.T) {
	g := admitted(t, inkala)
	hint := hintOf(t, g)
	lost := hint.Removes[0]
	if want := "Removed " + lost.Digit.String() + " from " + g.Layout().CellName(lost.Cell) + "."; len(hint.Removes) != 1 || hint.Move != want {
		t.Errorf("%v is told as %q", hint.Removes, hint.Move)
	}
}

package game_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/game"
)

func TestAPuzzleWithoutASolutionIsRefusedWithItsCells(t *testing.T) {
	for text, want := range map[string][]sudoku.Cell{
		"1..1" + "...." + "...." + "....": {0, 3},
		// Row 1 has no place for a 3 once box 2 has one. The 4 has no part in that.
		"12.." + "..3." + "...." + "4...": {0, 1, 6},
	} {
		_, err := game.Admit(t.Context(), puzzleOf(text), "test")
		cause, _ := errors.AsType[game.Unsolvable](err)
		if !slices.Equal(cause.Cells, want) || !strings.Contains(err.Error(), "r1c1") {
			t.Errorf("%s: got %v, want the cells %v", text, err, want)
		}
	}
}

func TestAFullGridIsNoPuzzle(t *testing.T) {
	if _, err := game.Admit(t.Context(), puzzleOf(smallSolution), "test"); !errors.Is(err, game.ErrFull) {
		t.Errorf("got %v", err)
	}
}

const ambiguous = "1234" + "...." + "...." + "...."

func TestAnyValidFillingWinsAnAmbiguousPuzzle(t *testing.T) {
	for _, filling := range []string{smallSolution, "1234" + "4321" + "2143" + "3412"} {
		g := admitted(t, ambiguous)
		apply(t, g, game.Place{Cell: 4, Digit: gridOf(filling)[4]})
		if g.Check() != game.Unfinished {
			t.Errorf("a start on %s is called a mistake", filling)
		}
		if fill(t, g, filling); !g.Won() {
			t.Errorf("%s does not win", filling)
		}
	}
}

func TestADeadEndInAnAmbiguousPuzzleIsAMistake(t *testing.T) {
	g := admitted(t, ambiguous)
	apply(t, g, game.Place{Cell: 8, Digit: 3}, game.Place{Cell: 12, Digit: 4})
	if len(g.Clashes()) != 0 || g.Check() != game.Mistaken {
		t.Errorf("got %v with the clashes %v", g.Check(), g.Clashes())
	}
}

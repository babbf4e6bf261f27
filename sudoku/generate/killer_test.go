package generate_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/generate"
	"github.com/quartet/quartet/sudoku/teacher"
)

func TestAKillerPastEasyLooksLikeANewspapers(t *testing.T) {
	for i, variants := range []sudoku.Variants{0, sudoku.Jigsaw, sudoku.Diagonal} {
		for _, level := range sudoku.Levels()[1:] {
			order := generate.Order{Size: 9, Variants: sudoku.Killer | variants, Level: level, Seed: uint64(i)}
			made := mustMake(t, order)
			checkMade(t, order, made)
			layout := made.Puzzle.Layout
			if cages := len(layout.Cages()); made.Puzzle.Givens.Filled() > 0 || cages < 24 || cages > 35 {
				t.Errorf("%+v: %d givens and %d cages", order, made.Puzzle.Givens.Filled(), cages)
			}
			for _, cage := range layout.Cages() {
				opposite := layout.CageOf(80 - cage.Cells[0])
				if len(cage.Cells) == 1 || slices.ContainsFunc(cage.Cells, func(cell sudoku.Cell) bool { return layout.CageOf(80-cell) != opposite }) {
					t.Errorf("%+v: the cage %v has one cell, or no mirror image", order, cage.Cells)
				}
			}
			if i == 0 && !reflect.DeepEqual(mustMake(t, order).Puzzle.Layout.Spec(), layout.Spec()) {
				t.Errorf("%+v made another puzzle the second time", order)
			}
		}
	}
}

func TestTheSmallestKillerWithEveryRuleCanBeHard(t *testing.T) {
	for seed := range uint64(10) {
		order := generate.Order{Size: 4, Variants: sudoku.Diagonal | sudoku.Jigsaw | sudoku.Killer, Level: sudoku.Hard, Seed: seed}
		checkMade(t, order, mustMake(t, order))
	}
}

func TestAJigsawKillerCanNeedATechniqueThatIsNotAboutCages(t *testing.T) {
	order := generate.Order{Size: 9, Variants: sudoku.Jigsaw | sudoku.Killer, Level: sudoku.Expert, Seed: 1}
	made, err := generate.Needing(t.Context(), order, teacher.XYWing)
	if err != nil {
		t.Fatal(err)
	}
	checkMade(t, order, made)
}

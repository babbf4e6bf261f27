package teacher_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/generate"
	"github.com/quartet/quartet/sudoku/solver"
	"github.com/quartet/quartet/sudoku/teacher"
)

func positionWith(t *testing.T, givens map[sudoku.Cell]sudoku.Digit, rules ...sudoku.Rule) *teacher.Position {
	t.Helper()
	spec := sudoku.StandardSpec(9, 0)
	spec.Rules = rules
	layout, err := sudoku.NewLayout(spec)
	if err != nil {
		t.Fatal(err)
	}
	puzzle := sudoku.Puzzle{Layout: layout, Givens: layout.NewGrid()}
	for cell, digit := range givens {
		puzzle.Givens[cell] = digit
	}
	return teacher.NewPosition(puzzle)
}

func TestTheLimitsOfAllThermometersAreOneStep(t *testing.T) {
	position := positionWith(t, nil,
		sudoku.Rule{Kind: sudoku.ThermometerRule, Cells: []sudoku.Cell{27, 28, 29}},
		sudoku.Rule{Kind: sudoku.ThermometerRule, Cells: []sudoku.Cell{80, 79}})
	step, _ := position.Next(t.Context())
	if !strings.Contains(step.Why, "r4c3 is third on this thermometer, so it is at least 3.") {
		t.Errorf("the reason is %q", step.Why)
	}
	position.Apply(step)
	for cell, want := range map[sudoku.Cell]string{27: "1234567", 28: "2345678", 29: "3456789", 80: "12345678", 79: "23456789"} {
		if got := position.Candidates(cell).String(); got != want {
			t.Errorf("cell %d has %s, want %s", cell, got, want)
		}
	}
}

func TestTheLimitsOfManyCellsAreShownOneReasonAtATime(t *testing.T) {
	position := positionWith(t, nil, sudoku.Rule{Kind: sudoku.ThermometerRule, Cells: []sudoku.Cell{0, 1, 2, 3, 4, 5, 6, 7}})
	step, _ := position.Next(t.Context())
	if len(step.Stages) != 4 {
		t.Fatalf("the stages are %+v", step.Stages)
	}
	// The bulb of a thermometer of eight is 1 or 2, so it loses seven digits.
	if first := step.Stages[0]; !strings.Contains(first.Text, "r1c1") || len(first.False) != 7 || first.False[6] != (sudoku.Candidate{Cell: 0, Digit: 9}) {
		t.Errorf("the first stage is %+v", first)
	}
	if last := step.Stages[3]; last.Text != "The same reasoning limits 5 more cells." || !slices.Equal(last.False, step.Removes) {
		t.Errorf("the last stage is %+v", last)
	}
}

func TestADigitOnAnXPlacesItsPartner(t *testing.T) {
	position := positionWith(t, map[sudoku.Cell]sudoku.Digit{0: 3}, sudoku.Rule{Kind: sudoku.XVRule, Cells: []sudoku.Cell{0, 1}, Values: []int{10}})
	if step, _ := position.Next(t.Context()); !slices.Equal(step.Places, []sudoku.Candidate{{Cell: 1, Digit: 7}}) {
		t.Errorf("the step is %+v", step)
	}
}

func TestARenbanOfFiveKeepsTheFiveFromItsRow(t *testing.T) {
	position := positionWith(t, nil, sudoku.Rule{Kind: sudoku.RenbanRule, Cells: []sudoku.Cell{0, 1, 2, 3, 4}})
	steps := position.Steps(t.Context(), teacher.RulePointing)
	want := []sudoku.Candidate{{Cell: 5, Digit: 5}, {Cell: 6, Digit: 5}, {Cell: 7, Digit: 5}, {Cell: 8, Digit: 5}}
	if len(steps) != 1 || !slices.Equal(steps[0].Removes, want) {
		t.Errorf("the steps are %+v", steps)
	}
}

func TestPublishedPuzzlesWithRulesAreExplainedWithoutAFalseStep(t *testing.T) {
	for _, puzzle := range sampled(teacher.PuzzlesIn(t, teacher.Published(t, "modern/fpuzzles.jsonl")), 5) {
		checkExplanation(t, puzzle, solver.Solve(t.Context(), puzzle).Solution)
	}
}

func TestNoTechniqueOffersAFalseStepUnderAnyRule(t *testing.T) {
	sizes, seeds := []int{6}, uint64(1)
	if *whole {
		sizes, seeds = []int{4, 6, 9}, 3
	}
	for _, size := range sizes {
		for _, variant := range sudoku.RuleVariants() {
			for seed := range seeds {
				if generate.CheckBoard(size, variant) == nil {
					made := thinned(t, size, variant, seed)
					checkEveryStep(t, made.Puzzle, made.Solution, teacher.Before(teacher.NestedChain))
				}
			}
		}
	}
}

func TestGeneratedPuzzlesWithRulesAreExplainedWithoutAssumingOneSolution(t *testing.T) {
	for _, variant := range sudoku.RuleVariants() {
		made, err := generate.Puzzle(t.Context(), generate.Order{Size: 9, Variants: variant, Level: sudoku.Expert, Seed: 1})
		if err != nil {
			t.Fatal(err)
		}
		unsound := teacher.ToolkitOf(teacher.UniqueRectangle, teacher.BUG)
		if met := checkEveryStep(t, made.Puzzle, made.Solution, unsound); met&^teacher.UpTo(sudoku.Expert) != 0 || met&unsound != 0 {
			t.Errorf("an expert %s takes the techniques %b", variant, met)
		}
	}
}

func TestAReasonStatesOnlyTheLimitThatFollowsFromTheRule(t *testing.T) {
	// The 2 in the column of r1c2 is no concern of the rule.
	for want, rule := range map[string]sudoku.Rule{
		"r1c2 is second on this thermometer, so it is at least 2.": {Kind: sudoku.ThermometerRule, Cells: []sudoku.Cell{0, 1}},
		"r1c2 is greater than r1c1, so it is at least 2.":          {Kind: sudoku.GreaterRule, Cells: []sudoku.Cell{1, 0}},
	} {
		step, _ := positionWith(t, map[sudoku.Cell]sudoku.Digit{73: 2}, rule).Next(t.Context())
		if !strings.Contains(step.Why, want) {
			t.Errorf("the reason is %q, want %q", step.Why, want)
		}
	}
}

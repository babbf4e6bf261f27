package main

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/quartet/quartet/tui/tuitest"
)

// The first puzzle of Wikipedia's article, which hidden singles in boxes solve.
const (
	gentle       = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	gentleSolved = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
)

func TestRateAnswersEachPuzzleOnALine(t *testing.T) {
	for input, want := range map[string]tuitest.Result{
		gentle:                         {Stdout: "1.2\tmedium\thidden single\n"},
		"." + gentleSolved[1:]:         {Stdout: "1.0\teasy\tlast cell\n"},
		gentleSolved:                   {Stdout: "0.0\teasy\t-\n"},
		inkalaSpoilt + "\n" + noGivens: {Stdout: "none\t-\t-\nmultiple\t-\t-\n", Code: 1},
	} {
		if got := run(t, input, "rate"); got != want {
			t.Errorf("%q gave %+v, want %+v", input, got, want)
		}
	}
}

func TestTeachingStopsAtABrokenLineAndNamesIt(t *testing.T) {
	for _, command := range []string{"rate", "explain"} {
		got := run(t, gentle+"\n"+gentle[1:]+"\n", command, "-")
		if got.Code != 1 || !strings.Contains(got.Stdout, "1.2") || !strings.Contains(got.Stderr, "line 2") {
			t.Errorf("%s gave %+v", command, got)
		}
	}
}

func TestTeachingCreatesNoStore(t *testing.T) {
	dir := t.TempDir()
	for _, command := range []string{"rate", "explain"} {
		tuitest.Exec(t, tuitest.Command(dir, command), gentle)
	}
	if files, err := os.ReadDir(dir); err != nil || len(files) > 0 {
		t.Errorf("got %v, %v", files, err)
	}
}

func TestExplainTellsEveryStepInWords(t *testing.T) {
	got := run(t, gentle+"\n"+noGivens, "explain")
	for _, want := range []string{"line 1 is medium, and rated 1.2", "  1. hidden single (1.2)", " 51. last cell", "line 2 has several solutions"} {
		if !strings.Contains(got.Stdout, want) {
			t.Errorf("no %q in:\n%s", want, got.Stdout)
		}
	}
	if steps := strings.Count(got.Stdout, "Place "); steps != strings.Count(gentle, ".") || got.Code != 1 {
		t.Errorf("%d digits are placed, and the exit code is %d", steps, got.Code)
	}
}

func TestTheStepsInJSONLeadToTheSolution(t *testing.T) {
	type candidate struct{ Cell, Digit int }
	var got struct {
		Outcome, Level string
		Steps          []struct{ Places, Removes []candidate }
	}
	if err := json.Unmarshal([]byte(run(t, inkala, "explain", "--json").Stdout), &got); err != nil {
		t.Fatal(err)
	}
	grid := []byte(inkala)
	for _, step := range got.Steps {
		for _, c := range step.Places {
			grid[c.Cell] = byte('0' + c.Digit)
		}
		for _, c := range step.Removes {
			if inkalaSolved[c.Cell] == byte('0'+c.Digit) {
				t.Errorf("the true %+v is removed", c)
			}
		}
	}
	if got.Outcome != "solved" || got.Level != "extreme" || string(grid) != inkalaSolved {
		t.Errorf("%s and %s, ending in %s", got.Outcome, got.Level, grid)
	}
}

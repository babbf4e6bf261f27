package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/quartet/quartet/tui/tuitest"
)

// Arto Inkala's puzzle of 2012, with its published solution.
const (
	inkala       = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
	inkalaSolved = "812753649943682175675491283154237896369845721287169534521974368438526917796318452"
)

var (
	inkalaSpoilt = "82" + inkala[2:] // breaks no rule yet, but the only solution has a 1 there
	noGivens     = strings.Repeat(".", 81)
)

// publicPuzzles returns the path of a file in ../shared/sudoku.
func publicPuzzles(tb testing.TB, name string) string {
	tb.Helper()
	path := filepath.Join(tuitest.Root(tb), "..", "shared", "sudoku", name)
	if _, err := os.Stat(path); err != nil {
		tb.Skipf("the public puzzles in ../shared are absent: %v", err)
	}
	return path
}

func TestSolveAnswersEachPuzzleOnALine(t *testing.T) {
	for input, want := range map[string]tuitest.Result{
		inkala:                          {Stdout: inkalaSolved + "\n"},
		inkalaSpoilt + "\n" + inkala:    {Stdout: "none\n" + inkalaSolved + "\n", Code: 1},
		inkala + "\r\n\r\n" + noGivens:  {Stdout: inkalaSolved + "\nmultiple\n", Code: 1},
		"88" + inkala[2:]:               {Stdout: "none\n", Code: 1},
		"12.4\n3.12\n21.3\n.321\n\n# 4": {Stdout: "1234341221434321\n"},
	} {
		if got := run(t, input, "solve"); got != want {
			t.Errorf("%q gave %+v, want %+v", input, got, want)
		}
	}
}

func TestSolveKeepsTheOrderWithAnyNumberOfJobs(t *testing.T) {
	var input, want strings.Builder
	for i := range 2000 {
		puzzle, answer := inkala, inkalaSolved
		switch {
		case i%13 == 0:
			puzzle, answer = noGivens, "multiple"
		case i%7 != 0:
			puzzle = inkalaSolved[:80] + "."
		}
		// Renaming the digits makes neighbouring answers differ.
		rename := func(c rune) rune {
			if c < '1' || c > '9' {
				return c
			}
			return '1' + (c+rune(i))%9
		}
		input.WriteString(strings.Map(rename, puzzle) + "\n")
		want.WriteString(strings.Map(rename, answer) + "\n")
	}
	path := filepath.Join(t.TempDir(), "puzzles.txt")
	if err := os.WriteFile(path, []byte(input.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, args := range [][]string{{"--jobs", "1"}, {"--jobs", "7", "-"}, {"--jobs", "3", path}} {
		if got := run(t, input.String(), append([]string{"solve"}, args...)...); got.Stdout != want.String() || got.Code != 1 {
			t.Errorf("%v: wrong answers, or exit code %d: %s", args, got.Code, got.Stderr)
		}
	}
}

func TestSolveWritesGrids(t *testing.T) {
	const want = "1 2 | 3 4\n3 4 | 1 2\n----+----\n2 1 | 4 3\n4 3 | 2 1\n\nmultiple\n\n"
	if got := run(t, "12.4\n3.12\n21.3\n.321\n\n"+noGivens, "solve", "--format", "grid"); got.Stdout != want {
		t.Errorf("got %+v", got)
	}
}

func TestSolveWritesAnObjectForEveryPuzzle(t *testing.T) {
	got := run(t, inkala+"\n"+inkalaSpoilt+"\n"+noGivens, "solve", "--format", "JSON")
	var answers []string
	for line := range strings.Lines(got.Stdout) {
		var object struct {
			Givens, Solution []int
			Outcome          string
		}
		if err := json.Unmarshal([]byte(line), &object); err != nil || len(object.Givens) != 81 {
			t.Fatalf("%s: %v", line, err)
		}
		for _, digit := range object.Solution {
			object.Outcome += strconv.Itoa(digit)
		}
		answers = append(answers, object.Outcome)
	}
	if strings.Join(answers, " ") != inkalaSolved+" none multiple" || got.Code != 1 {
		t.Errorf("got %v, exit code %d", answers, got.Code)
	}
}

func TestSolveAnswersWhatCameBeforeAFault(t *testing.T) {
	got := run(t, inkala+"\n"+inkala[1:]+"\n"+inkala, "solve")
	if got.Stdout != inkalaSolved+"\n" || got.Code != 1 || !strings.Contains(got.Stderr, "stdin: line 2: ") {
		t.Errorf("got %+v", got)
	}
}

func TestSolveRefusesWithAReason(t *testing.T) {
	for _, c := range []struct {
		args, reason string
		code         int
	}{
		{"solve", "stdin: no puzzle found", 1},
		{"solve absent.txt", "absent.txt", 1},
		{"solve --jobs 0", "--jobs must be from 1", 2},
		{"solve --format pdf", "line, grid, json", 2},
	} {
		got := run(t, "", strings.Fields(c.args)...)
		if got.Code != c.code || got.Stdout != "" || !strings.Contains(got.Stderr, c.reason) {
			t.Errorf("%s: got %+v", c.args, got)
		}
	}
}

func TestSolveGivesProjectEulersSum(t *testing.T) {
	got, sum := run(t, "", "solve", publicPuzzles(t, "formats/euler96_sudoku.txt")), 0
	for line := range strings.Lines(got.Stdout) {
		corner, err := strconv.Atoi(line[:3])
		if err != nil {
			t.Fatal(err)
		}
		sum += corner
	}
	if sum != 24702 || got.Code != 0 {
		t.Errorf("the sum is %d, and the exit code %d", sum, got.Code)
	}
}

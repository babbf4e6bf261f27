//go:build unix

package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/quartet/quartet/tui/tuitest"
)

func TestSolveAnswersWhileTheInputIsOpen(t *testing.T) {
	t.Parallel()
	terminal := tuitest.Start(t, tuitest.Command(t.TempDir(), "solve"))
	// Enough to leave a batch part filled.
	const many = 3*minBatch + 1
	for range many {
		terminal.Type(inkala + "\n")
	}
	terminal.Type(noGivens + "\n\n")
	terminal.WaitFor("multiple")
	terminal.Type(inkalaSpoilt + "\n")
	terminal.WaitFor("none")
	terminal.Type("\x04")
	if code := terminal.Wait(); code != 1 {
		t.Errorf("exit code %d", code)
	}
}

func TestSolveShowsABarDuringLongWork(t *testing.T) {
	t.Parallel()
	cmd := tuitest.Command(t.TempDir(), "solve", "--jobs", "1", publicPuzzles(t, "variants/variants.jsonl"))
	terminal := tuitest.Start(t, cmd)
	terminal.WaitFor("Solving #")
}

func TestASlowPuzzleIsReportedOnATerminal(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "slow.jsonl")
	if err := os.WriteFile(path, []byte(easyJSON+endless()), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, command := range []string{"solve", "rate"} {
		t.Run(command, func(t *testing.T) {
			t.Parallel()
			tuitest.Start(t, tuitest.Command(t.TempDir(), command, path)).WaitFor("Still working on the puzzle on line 2.")
		})
	}
}

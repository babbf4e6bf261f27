//go:build unix

package main

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/quartet/quartet/tui/tuitest"
)

func TestPlayRefusesWhatItCannotDo(t *testing.T) {
	t.Parallel()
	for args, want := range map[string]tuitest.Result{
		"":                                   {Code: 1, Stderr: "needs a terminal"},
		"missing.sdk":                        {Code: 1, Stderr: "missing.sdk"},
		"-":                                  {Code: 2, Stderr: "name a file"},
		"--size 7":                           {Code: 2, Stderr: "--variant jigsaw"},
		"--time-limit -1m":                   {Code: 2, Stderr: "--time-limit"},
		"--daily --seed 1":                   {Code: 2, Stderr: "--daily"},
		"a.sdk --size 9":                     {Code: 2, Stderr: "a file has its own"},
		"--size 6 --variant colour,diagonal": {Code: 2, Stderr: "6×6"},
	} {
		got := run(t, "", append([]string{"play"}, strings.Fields(args)...)...)
		if got.Code != want.Code || got.Stdout != "" || !strings.Contains(got.Stderr, want.Stderr) {
			t.Errorf("play %s gave %+v, want %+v", args, got, want)
		}
	}
}

func TestPlayStartsThePuzzleOfItsFlags(t *testing.T) {
	t.Parallel()
	term := tuitest.Start(t, tuitest.Command(t.TempDir(), strings.Fields("play --size 6 --variant jigsaw --difficulty easy --seed 42 --time-limit 10m")...))
	for _, text := range []string{"6×6 jigsaw, easy", "seed 42", "Left "} {
		term.WaitFor(text)
	}
	if term.Type("q"); term.Wait() != 0 || !term.Restored() {
		t.Error("q did not leave cleanly")
	}
}

func TestAGameSurvivesASignalAndItsWinIsInTheRecords(t *testing.T) {
	t.Parallel()
	dir, path := t.TempDir(), filepath.Join(t.TempDir(), "monday.txt")
	if err := os.WriteFile(path, []byte(".."+gentleSolved[2:]), 0o600); err != nil {
		t.Fatal(err)
	}
	records := func() tuitest.Result { return tuitest.Exec(t, tuitest.Command(dir, "records"), "") }
	if got := records(); got != (tuitest.Result{Stderr: "No puzzles solved yet.\n"}) {
		t.Errorf("got %+v", got)
	}

	term := tuitest.Start(t, tuitest.Command(dir, "play", path))
	term.WaitFor("r1c1")
	term.Type("5")
	term.WaitFor("Your 5")
	term.Signal(syscall.SIGTERM)
	term.Wait()

	term = tuitest.Start(t, tuitest.Command(dir))
	term.WaitFor("monday.txt, 1 to fill")
	term.Type("\r")
	term.WaitFor("Your 5")
	term.Type("\t3")
	term.WaitFor("Correct")
	term.Type("\x03")
	term.Wait()
	if got := records(); !strings.Contains(got.Stdout, "9×9, your own") || !strings.Contains(got.Stdout, "monday.txt") {
		t.Errorf("got %+v", got)
	}
	got := tuitest.Exec(t, tuitest.Command(dir, "records", "--json"), "").Stdout
	if !strings.HasPrefix(got, `{"size":9,"variants":[],"rank":1,"time_ms":`) || !strings.Contains(got, `,"hints":0,"name":"monday.txt","played":"`) {
		t.Errorf("got %s", got)
	}
}

func TestAFramedGridWithoutPasteBracketsIsReadWhole(t *testing.T) {
	t.Parallel()
	grid, err := os.ReadFile(filepath.Join(tuitest.Root(t), "testdata", "sudoku", "formats", "framed.txt"))
	if err != nil {
		t.Fatal(err)
	}
	for line, ready := range map[string]string{"": "Daily puzzle", "Type or paste": "Your own puzzle"} {
		term := tuitest.Start(t, tuitest.Command(t.TempDir()))
		if line != "" {
			term.ClickOn(line)
		}
		term.WaitFor(ready)
		term.Type("The quick quiz\r" + strings.ReplaceAll(string(grid), "\n", "\r"))
		term.WaitFor("Digits left")
		term.Type(tuitest.Esc)
		term.WaitFor("pasted, 54 to fill")
	}
}

func TestADraggedPathWithoutPasteBracketsOpens(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "my quiz.txt")
	if err := os.WriteFile(path, []byte(".."+gentleSolved[2:]), 0o600); err != nil {
		t.Fatal(err)
	}
	term := tuitest.Start(t, tuitest.Command(t.TempDir()))
	term.ClickOn("Open a file")
	term.WaitFor("type a path")
	term.Type(strings.ReplaceAll(path, " ", `\ `) + " ")
	term.WaitFor("Digits left")
	term.WaitFor("my quiz.txt")
}

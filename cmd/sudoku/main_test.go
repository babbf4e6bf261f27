package main

import (
	"testing"

	"github.com/quartet/quartet/tui/tuitest"
)

func TestMain(m *testing.M) { tuitest.Main(m, main) }

// run starts the program with input on its stdin, and waits for it to end.
func run(t *testing.T, input string, args ...string) tuitest.Result {
	t.Helper()
	return tuitest.Exec(t, tuitest.Command(t.TempDir(), args...), input)
}

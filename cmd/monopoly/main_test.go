package main

import (
	"os"
	"strings"
	"testing"

	"github.com/quartet/quartet/tui/tuitest"
)

func TestMain(m *testing.M) { tuitest.Main(m, main) }

// runStoreless runs a command that needs no store, and checks that it makes none.
func runStoreless(t *testing.T, commandLine string) tuitest.Result {
	t.Helper()
	dir := t.TempDir()
	result := tuitest.Exec(t, tuitest.Command(dir, strings.Fields(commandLine)...), "")
	if files, _ := os.ReadDir(dir); len(files) > 0 {
		t.Errorf("%s made %v", commandLine, files)
	}
	return result
}

// outputOf is what such a command prints, when it must succeed without a message.
func outputOf(t *testing.T, commandLine string) string {
	t.Helper()
	result := runStoreless(t, commandLine)
	if result.Code != 0 || result.Stderr != "" {
		t.Fatalf("%s: exit code %d: %s", commandLine, result.Code, result.Stderr)
	}
	return result.Stdout
}

func TestWrongUsageExitsWith2AndNamesTheFault(t *testing.T) {
	for commandLine, fault := range map[string]string{
		"play --player Ann --bot easy":             "6 to 13 characters",
		"play --player Player-1 --player PLAYER-1": "another player has that name",
		"play --player Player-1:yak --bot easy":    `"yak"`,
		"play --player Player-1":                   "2 to 4 players",
		"play --bot grand":                         "easy normal hard",
		"play --time-limit -5m":                    "negative",
		"rules extra":                              `"extra"`,
		"odds --jail never":                        "short, long",
		"simulate --games 0":                       "--games",
		"simulate --jobs 0":                        "--jobs",
		"simulate --rounds 0":                      "--rounds",
		"simulate --seed -1":                       "--seed",
		"simulate --rules house":                   "standard, official",
		"simulate --house-rule free-beer":          `"free-beer"`,
		"simulate --bots hard":                     "from 2 to 4",
		"simulate --bots hard,grand":               `"grand"`,
		"simulate --bots easy,easy,easy,easy,easy": "from 2 to 4",
	} {
		if got := runStoreless(t, commandLine); got.Code != 2 || got.Stdout != "" || !strings.Contains(got.Stderr, fault) {
			t.Errorf("%s: got %+v", commandLine, got)
		}
	}
}

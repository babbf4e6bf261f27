package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/quartet/quartet/dungeon"
	"github.com/quartet/quartet/tui/tuitest"
)

func TestMain(m *testing.M) { tuitest.Main(m, main) }

func run(t *testing.T, dataDir string, args ...string) tuitest.Result {
	t.Helper()
	return tuitest.Exec(t, tuitest.Command(dataDir, args...), "")
}

func TestMapPrintsTheLevelsThatRunsGet(t *testing.T) {
	out := run(t, t.TempDir(), "map", "--mode", "CLASSIC", "--seed", "7", "-n", "2", "--json").Stdout
	lines := strings.Split(strings.TrimSpace(out), "\n")
	var second struct {
		Seed, Level int
		Step        int `json:"step_ms"`
		Time        int `json:"time_ms"`
		Rows        []string
		Containers  []struct {
			X, Y  int
			Kind  string
			Items []struct{ Kind string }
		}
	}
	if err := json.Unmarshal([]byte(lines[len(lines)-1]), &second); err != nil || len(lines) != 2 {
		t.Fatalf("%v:\n%s", err, out)
	}
	if second.Seed != 8 || second.Level != 1 || second.Step != 500 || second.Time != 60_000 {
		t.Errorf("got %+v", second)
	}
	level := dungeon.New(dungeon.Setup{Mode: dungeon.Classic, Seed: 8}).Level()
	if start := level.Start(); []rune(second.Rows[start.Y])[start.X] != '☺' || len(second.Containers) != len(level.Containers()) {
		t.Errorf("not the run's level:\n%s", strings.Join(second.Rows, "\n"))
	}
	for _, c := range second.Containers {
		if want := map[string]rune{"rubbish": '▲', "chest": '■'}[c.Kind]; []rune(second.Rows[c.Y])[c.X] != want || len(c.Items) == 0 {
			t.Errorf("%+v is not on the map", c)
		}
	}
}

func TestASimulatedRunVerifiesUntilItsScoreIsEdited(t *testing.T) {
	dir := t.TempDir()
	file := filepath.Join(dir, "run.replay")
	var summary struct {
		Runs, Survived int
		Score          json.Number `json:"median_score"`
	}
	out := run(t, dir, "simulate", "--bot", "careful", "--runs", "1", "--levels", "2", "--seed", "5", "--record", file, "--json")
	if err := json.Unmarshal([]byte(out.Stdout), &summary); err != nil || summary.Runs != 1 || summary.Survived != 1 {
		t.Fatalf("%v: %+v", err, out)
	}
	if got := run(t, dir, "replay", file, "--verify"); got.Code != 0 || got.Stderr != "" || !strings.Contains(got.Stdout, summary.Score.String()+" points, level 2,") {
		t.Errorf("got %+v", got)
	}

	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	edited := "\uFEFF" + strings.Replace(string(text), `"score":`, "\r\n\"score\": 9", 1)
	if got := tuitest.Exec(t, tuitest.Command(dir, "replay", "-", "--verify"), edited); got.Code != 1 ||
		!strings.Contains(got.Stderr, "stdin: it claims") || !strings.Contains(got.Stderr, "but earns "+summary.Score.String()) {
		t.Errorf("got %+v", got)
	}
}

func TestExitCodesAndThatNoStoreIsMade(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "data")
	for _, c := range []struct {
		line string
		code int
		says string
	}{
		{"--version", 0, "dungeon version"},
		{"map --help", 0, "get\n\nExamples:"},
		{"completion bash", 0, "bash completion"},
		{"scores", 0, "No runs yet"},
		{"", 1, "needs a terminal"},
		{"play", 1, "needs a terminal"},
		{"export 1 -o x", 1, "has no rank 1"},
		{"replay missing --verify", 1, "missing"},
		{"replay main.go --verify", 1, "main.go: line 1: not a dungeon replay"},
		{"scoers", 2, "Did you mean"},
		{"play --mode fast", 2, "want one of adventure, classic"},
		{"play --seed -1", 2, "whole number"},
		{"play --daily --seed 1", 2, "seed"},
		{"map --level 0", 2, "--level must be from 1"},
		{"export 1", 2, "output"},
		{"simulate --record -", 2, "--record needs a file"},
		{"help map", 0, "get\n\nExamples:"},
		{"help mpa", 2, "Did you mean"},
		{"completion", 0, "powershell"},
		{"completion dos", 2, `unknown command "dos"`},
	} {
		if got := run(t, dir, strings.Fields(c.line)...); got.Code != c.code || !strings.Contains(got.Stdout+got.Stderr, c.says) {
			t.Errorf("dungeon %s: got %+v", c.line, got)
		}
	}
	if _, err := os.Stat(dir); err == nil {
		t.Error("a store was made")
	}
}

func TestCommandsPrintEnglishInEveryLanguage(t *testing.T) {
	dir := t.TempDir()
	for _, line := range []string{"trials", "scores", "keys", "map --mode expedition --seed 1 --level 2", "replay main.go --verify"} {
		russian := tuitest.Command(dir, append(strings.Fields(line), "--lang", "ru")...)
		russian.Env = append(russian.Env, "LC_ALL=ru_RU.UTF-8")
		if got, want := tuitest.Exec(t, russian, ""), run(t, dir, strings.Fields(line)...); got != want {
			t.Errorf("dungeon %s: got %+v, want %+v", line, got, want)
		}
	}
}

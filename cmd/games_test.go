//go:build unix

// Package cmd_test holds the four real binaries to what they all promise.
package cmd_test

import (
	"flag"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/quartet/quartet/tui/tuitest"

	// These make go test compile the games before the tests start. Building them here too would do that work twice at once.
	_ "github.com/quartet/quartet/dungeon/ui"
	_ "github.com/quartet/quartet/monopoly/ui"
	_ "github.com/quartet/quartet/sudoku/ui"
	_ "github.com/quartet/quartet/vault/ui"
)

// game is how to make one move in a game, and to know that move again.
type game struct {
	name string
	play []string
	// ready shows once the game has begun, and moved after the keys of move.
	ready, move, moved string
	// kept shows when a game with that move is continued.
	kept string
	// busy are keys that make it save again and again, and leave the move standing.
	busy string
	// records is the command that prints finished games.
	records string
	// readers are the commands that take a file.
	readers []string
}

var games = []game{
	{
		name: "dungeon", play: []string{"play", "--seed", "2"}, ready: "The clock starts",
		move: tuitest.Down, moved: "0:44", kept: "Paused", busy: "pp",
		records: "scores", readers: []string{"replay --verify"},
	},
	{
		name: "sudoku", play: []string{"play", "--seed", "2"}, ready: "Digits left",
		move: "i", moved: "Hints 1", kept: "Hints 1", busy: "nu",
		records: "records", readers: []string{"solve", "rate", "explain", "convert --format json"},
	},
	{
		name: "vault", play: []string{"play", "1"}, ready: "Two keys",
		move: "1" + tuitest.Enter, moved: "Tries 1", kept: "Tries 1", busy: "1",
		records: "leaderboard", readers: []string{"check", "solve", "draw", "table"},
	},
	{
		name: "monopoly", play: []string{"play", "--player", "Player-1", "--player", "Player-2", "--seed", "2"}, ready: "your roll",
		move: "r", moved: "rolls 6+3", kept: "rolls 6+3", busy: "bu",
		records: "records",
	},
}

var binaries string

func TestMain(m *testing.M) {
	var err error
	if binaries, err = os.MkdirTemp("", "quartet"); err == nil {
		err = os.Chmod(binaries, 0o755) // one test plays as another user
	}
	if err != nil {
		log.Fatal(err)
	}
	// These tests mostly wait for a screen, so more of them run at once than there are cores. The command line overrides this.
	if err := flag.Set("test.parallel", "6"); err != nil {
		log.Fatal(err)
	}
	m.Run()
	_ = os.RemoveAll(binaries)
}

var build = sync.OnceValues(func() ([]byte, error) {
	// go test runs these tests again only if a file that they looked at has changed.
	err := filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ".git") {
			return filepath.SkipDir
		}
		_, _ = os.Stat(path)
		return err
	})
	if err != nil {
		return nil, err
	}
	return exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o", binaries, "./...").CombinedOutput()
})

func eachGame(t *testing.T, test func(*testing.T, game)) {
	t.Parallel()
	for _, g := range games {
		t.Run(g.name, func(t *testing.T) {
			t.Parallel()
			test(t, g)
		})
	}
}

func (g game) command(t *testing.T, dir string, args ...string) *exec.Cmd {
	t.Helper()
	if output, err := build(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	cmd := exec.Command(filepath.Join(binaries, g.name), args...)
	cmd.Env = []string{"QUARTET_DATA_DIR=" + dir, "XDG_CONFIG_HOME=" + binaries}
	return cmd
}

func (g game) run(t *testing.T, dir string, args ...string) tuitest.Result {
	t.Helper()
	return tuitest.Exec(t, g.command(t, dir, args...), "")
}

// begin starts a game, and makes its move.
func (g game) begin(t *testing.T, dir string) *tuitest.Terminal {
	t.Helper()
	term := tuitest.Start(t, g.command(t, dir, g.play...))
	term.WaitFor(g.ready)
	term.Type(g.move)
	term.WaitFor(g.moved)
	return term
}

// expectKept continues the latest game, and finds the move in it.
func (g game) expectKept(t *testing.T, dir string) {
	t.Helper()
	term := tuitest.Start(t, g.command(t, dir))
	term.ClickOn("Continue")
	term.WaitFor(g.kept)
	if strings.Contains(term.Screen(), "not saving") {
		t.Errorf("the store cannot be used:\n%s", term.Screen())
	}
	term.Type(tuitest.CtrlC)
	term.Wait()
}

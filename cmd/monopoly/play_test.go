//go:build unix

package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/quartet/quartet/tui/tuitest"
)

func TestAGameIsSavedListedResumedAndRecorded(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for _, name := range []string{"Player-1:Ship", "Игрок-2"} {
		game := tuitest.Start(t, tuitest.Command(dir, "play", "--player", name, "--player", "Player-3", "--rounds", "9", "--seed", "4"))
		game.WaitFor("Round 1 of 9")
		game.Type("q")
		game.Wait()
	}
	saves := strings.Split(strings.TrimSpace(tuitest.Exec(t, tuitest.Command(dir, "saves"), "").Stdout), "\n")
	if len(saves) != 3 || !strings.HasSuffix(saves[2], "Round 1: Player-1, Player-3") {
		t.Fatalf("saves: %q", saves)
	}

	missing := tuitest.Start(t, tuitest.Command(dir, "resume", "99"))
	if missing.WaitFor(`no saved game has the ID "99"`); missing.Wait() != 1 {
		t.Error("a missing game did not exit with 1")
	}

	game := tuitest.Start(t, tuitest.Command(dir, "resume", strings.Fields(saves[2])[0]))
	game.WaitFor("♆ P1")
	game.ClickOn("Player-1")
	game.ClickOn("Resign")
	game.WaitFor("Resign?")
	game.Answer("y")
	game.WaitFor("Player-3 wins!")
	game.Type("q")
	game.Wait()
	if records := tuitest.Exec(t, tuitest.Command(dir, "records"), "").Stdout; !strings.Contains(records, "Player-3  $1,500") {
		t.Errorf("records: %s", records)
	}

	const rest = `"rounds":1,"seconds":\d+,"seed":4,"rules":"standard","short":false,"round_limit":9,"time_limit_seconds":0,"house_rules":\[\],` +
		`"board":"Atlantic City","speed_die":false,"real_dice":false}\n$`
	for command, want := range map[string]string{
		"records": `^{"played":"[-\d]+T[:\d]+Z","players":\[{"name":"Player-3","token":"hat","skill":"person","wealth":1500,"won":true},` +
			`{"name":"Player-1","token":"ship","skill":"person","wealth":0,"won":false}\],` + rest,
		"saves": `^{"id":2,"saved":"[-\d]+T[:\d]+Z","players":\[{"name":"Игрок-2",.*"won":false}\],` + rest,
	} {
		if got := tuitest.Exec(t, tuitest.Command(dir, command, "--json"), "").Stdout; !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("%s --json: %s", command, got)
		}
	}
}

func TestListingMakesNoStore(t *testing.T) {
	t.Parallel()
	for _, command := range []string{"saves", "records"} {
		if got := runStoreless(t, command); got.Code != 0 || got.Stdout != "" || !strings.HasPrefix(got.Stderr, "No game") {
			t.Errorf("%s: got %+v", command, got)
		}
		if got := outputOf(t, command+" --json"); got != "" {
			t.Errorf("%s --json: got %q", command, got)
		}
	}
}

func TestPlayKeepsItsDefaultBoardInRussian(t *testing.T) {
	t.Parallel()
	term := tuitest.Start(t, tuitest.Command(t.TempDir(), "play", "--lang", "ru", "--player", "Annabel", "--player", "Robert"))
	term.WaitFor("Раунд 1")
	term.WaitFor("Нью-Йорк")
}

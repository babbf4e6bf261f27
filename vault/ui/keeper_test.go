package ui

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/quartet/quartet/tui/shelf"
	"github.com/quartet/quartet/tui/tuitest"
	"github.com/quartet/quartet/vault"
)

func TestContinueBringsBackLeversNotebookAndPencil(t *testing.T) {
	c := testConfig()
	d := playing(t, c, Custom(hiddenGate(vault.And)))
	d.try("1")
	d.Press("2", "right", " ", "q")

	d = atMenu(t, c)
	d.Expect("Test safe: 1 try")
	d.ClickOn("Continue")
	d.Expect("Tries 1 ", "B [1 ■]", "1 1 0 → 0", "╨AND╜")
}

func TestTriesAddUpHoweverTheSafeIsStartedAgain(t *testing.T) {
	c, safe := testConfig(), Custom(plainAnd())
	d := playing(t, c, safe)
	d.try("1")
	d.Press("ctrl+r")
	d.Answer("y")
	d.Expect("No tries yet", "Tries 1 ")
	d.try("2")

	playing(t, c, safe).Expect("Tries 2 ")
	c.saves().DropSave(c.Store.Saves()[0].ID)
	d = playing(t, c, safe)
	d.Expect("No tries yet")
	d.try("12")
	d.Expect("Opened in 3 tries", "☆  Over the par of 1")
}

func TestAReplayEarnsAMissedStarButNotOnTheLeaderboard(t *testing.T) {
	c := testConfig()
	d := playing(t, c, Campaign(1))
	d.try("1")
	d.try("2")
	d.choose("Play again")
	d.try("12")
	d.Expect("★  Within the par")
	d.choose("Leave")
	d.Expect("Novice  3 ★")
	d.ClickOn("Leaderboard")
	d.Expect("1  Guest  Novice      2      1      2")
	d.Golden("vault/screens/leaderboard")
}

func TestAnOpenedSafeStaysSavedUntilItsGatesAreNamed(t *testing.T) {
	c := testConfig()
	playing(t, c, Custom(hiddenGate(vault.And))).try("12")
	d := atMenu(t, c)
	d.Expect("gates to name")
	d.ClickOn("Continue")
	d.submit(1)
	if saves := c.Store.Saves(); len(saves) > 0 {
		t.Errorf("still saved: %s", saves[0].Title)
	}
}

func TestATryOutKeepsNothing(t *testing.T) {
	c := testConfig()
	d := table{tuitest.New(t, c.Menu(), c.tryOut(hiddenGate(vault.And)))}
	d.try("12")
	d.submit(1)
	d.Answer("esc", "esc")
	d.Expect("How to play")
	if len(c.Store.Saves())+len(c.Store.Records()) > 0 {
		t.Error("the store has changed")
	}
}

func sampleSave(tb testing.TB) []byte {
	tb.Helper()
	state, err := os.ReadFile(filepath.Join(tuitest.Root(tb), "testdata", "vault", "attempt-v1.json"))
	if err != nil {
		tb.Fatal(err)
	}
	return state
}

func TestASaveOfVersion1Opens(t *testing.T) {
	c := testConfig()
	c.Store.PutSave(shelf.Save{State: sampleSave(t)})
	d := atMenu(t, c)
	d.ClickOn("Continue")
	d.Expect("Endless, difficulty 3 seed 7", "Tries 1 ", "1 1 0 → 0")
}

func TestASaveThatCannotBeReadIsLeftAsItIs(t *testing.T) {
	for state, cause := range map[string]string{`{"version":2}`: "newer release", `{"version":1}`: "damaged", "{": "damaged"} {
		c := testConfig()
		c.Store.PutSave(shelf.Save{State: []byte(state)})
		d := atMenu(t, c)
		d.ClickOn("Continue")
		d.Expect(cause)
		d.Answer("enter")
		d.Expect("Continue", "enter choose")
	}
}

func FuzzLoadSave(f *testing.F) {
	f.Add(sampleSave(f))
	f.Fuzz(func(t *testing.T, state []byte) {
		if screen, err := testConfig().resume(shelf.Save{State: state}); err == nil {
			d := tuitest.New(t, screen)
			d.Press("right", "n")
			d.View()
		}
	})
}

package ui

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/quartet/quartet/dungeon"
	"github.com/quartet/quartet/dungeon/internal/site"
	"github.com/quartet/quartet/dungeon/ui/internal/scene"
	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/tui/tuitest"
)

func TestPauseWorksBeforeTheFirstMove(t *testing.T) {
	d := start(t, dungeon.Adventure)
	d.Press("p")
	d.Expect("Paused")
	d.ExpectNo("▓")
	d.Press("p")
	d.Expect("The clock starts when you move.")
}

func TestOpeningTheHelpEndsAWalk(t *testing.T) {
	d := onOpenRow(t)
	d.Press("e", "?", "esc")
	at := d.game.Player().At()
	d.Wait(time.Second)
	if now := d.game.Player().At(); now != at {
		t.Errorf("the walk went on from %v to %v", at, now)
	}
}

func TestClickingTheExitUnderfootAsksAgain(t *testing.T) {
	d := start(t, dungeon.Adventure)
	d.Press("e")
	d.waitFor("Go down to level 2?")
	d.Answer("n")
	d.clickCell(d.game.Level().Exit())
	d.Expect("Go down to level 2?")
}

func TestAReportThatWasLeftOpenComesBackAsItWas(t *testing.T) {
	d := start(t, dungeon.Classic)
	d.clickCell(d.nearest(holding(dungeon.Jewel)))
	d.waitFor("[ OK ]")
	aboveTheLog := func(screen string) string { return strings.Join(strings.Split(screen, "\n")[:20], "\n") }
	before := aboveTheLog(d.Screen())
	d.Press("q")

	later := tuitest.New(t, d.config.Menu())
	later.Press("enter")
	if after := aboveTheLog(later.Screen()); after != before {
		t.Errorf("it was\n%s\nand is\n%s", before, after)
	}
}

func TestRecordsShowARaceThatWasStartedFromThem(t *testing.T) {
	config := testConfig()
	d := sitAt(t, config, config.Play(dungeon.Setup{Mode: dungeon.Adventure, Seed: 2, Chosen: true}))
	d.Press("down")
	d.Wait(time.Minute)
	d.Answer("t", "enter", "r", "down")
	d.Wait(time.Minute)
	d.Expect("Rank 2 of 2")
	d.Answer("esc")
	d.Expect("Records", "adventure, seed 2")
	if rows := strings.Count(d.Screen(), "Out of time"); rows != 2 {
		t.Errorf("%d rows:\n%s", rows, d.Screen())
	}
}

func TestTwoSearchesInOneLateFrameAreToldApart(t *testing.T) {
	containers := dungeon.Generate(dungeon.Classic, 2, 1).Containers()
	first, second := containers[0].Items()[0], containers[1].Items()[0]
	var n scene.News
	finds := n.Add([]dungeon.Event{dungeon.Found{Item: first}, dungeon.Searched{}, dungeon.Found{Item: second}, dungeon.Searched{}},
		dungeon.New(dungeon.Setup{Mode: dungeon.Classic}))
	if len(finds) != 1 || finds[0].Item != second {
		t.Errorf("the last search found %v", finds)
	}
}

func TestATryOutlivesACrashAndLeavesNoSaveOnceItIsOver(t *testing.T) {
	d := playMap(t, "name: Long hall\n##########################\n#@......................>#\n##########################")
	d.Press("right")
	d.Wait(2 * time.Second) // and the program is killed

	later := tuitest.New(t, d.config.Menu())
	later.Expect("Continue", "Trial: Long hall")
	later.Press("enter")
	later.Expect("Paused", "Long hall")
	if left := later.Shows("0:18") || later.Shows("0:19"); !left {
		t.Errorf("more than a second is lost:\n%s", later.Screen())
	}
	later.Press("p", "e")
	table{Driver: later}.waitFor("You made it")
	if saves := d.config.Store.Saves(); len(saves) > 0 {
		t.Errorf("%d saves are left", len(saves))
	}
}

func TestQuittingKeepsATryAndGivingUpDoesNot(t *testing.T) {
	for key, want := range map[string]int{"q": 1, "esc": 0} {
		t.Run(key, func(t *testing.T) {
			d := playMap(t, "######\n#.@.>#\n######")
			d.Press("left")
			d.Wait(time.Second)
			d.Press(key)
			if got := len(d.config.Store.Saves()); got != want {
				t.Errorf("%s leaves %d saves", key, got)
			}
		})
	}
}

func TestTimeDoesNotRunOutUnaskedOnTheExit(t *testing.T) {
	d := playMap(t, "#######\n#=@..>#\n#######")
	d.Press("right")
	d.waitFor("Leave already?")
	d.Answer("n")
	d.waitFor("You made it")

	for answer, then := range map[string]string{"n": "Out of time", "y": "Level 2"} {
		t.Run(answer, func(t *testing.T) {
			d := start(t, dungeon.Adventure)
			d.Press("e")
			d.waitFor("Go down to level 2?")
			d.Answer("n")
			d.waitFor("You have 1 s left")
			d.Answer(answer)
			d.waitFor(then)
		})
	}
}

func TestAHarmlessBlastLeavesItsFindsInTheLog(t *testing.T) {
	var n scene.News
	spared := dungeon.Happened{Event: site.Event{Kind: site.Spared, Cause: site.ByBlast, Relic: "charge"}}
	n.Add([]dungeon.Event{spared, spared, spared}, dungeon.New(dungeon.Setup{Mode: dungeon.Expedition}))
	if !reflect.DeepEqual(n.Log, tui.Log{}) {
		t.Errorf("the log has %v", n.Log)
	}
}

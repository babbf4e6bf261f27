package ui

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quartet/quartet/dungeon"
	"github.com/quartet/quartet/dungeon/ui/internal/play"
	"github.com/quartet/quartet/dungeon/ui/internal/scene"
	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/tui/tuitest"
)

var dungeonGame = tuitest.Game{Name: "dungeon", Commands: Commands(), Messages: Messages()}

func TestMain(m *testing.M) { dungeonGame.Main(m) }

const ms = time.Millisecond

// table is a driver on the dungeon's menu, with a game open above it.
type table struct {
	*tuitest.Driver
	config Config
	game   *dungeon.Game
}

func testConfig() Config {
	return Config{Store: tuitest.NewShelf(), Now: func() time.Time { return tuitest.Epoch }, NewSeed: func() uint64 { return 2 }}
}

func sitAt(t *testing.T, config Config, screen tui.Screen) table {
	t.Helper()
	return table{tuitest.New(t, config.Menu(), screen), config, screen.(*play.Model).Game}
}

// start plays seed 2, whose first level in adventure has a long open row just below the start.
func start(t *testing.T, mode dungeon.Mode) table {
	t.Helper()
	config := testConfig()
	return sitAt(t, config, config.Play(dungeon.Setup{Mode: mode, Seed: 2}))
}

func (d table) clickCell(p dungeon.Point) { d.Click(1+p.X*scene.CellWidth, 2+p.Y) }

// nearest is the closest unsearched container that suits.
func (d table) nearest(suits func(dungeon.Container) bool) dungeon.Point {
	distances := d.game.Level().DistancesFrom(d.game.Player().At())
	containers := slices.DeleteFunc(d.game.Level().Containers(), func(c dungeon.Container) bool { return c.Searched() || !suits(c) })
	return slices.MinFunc(containers, func(a, b dungeon.Container) int {
		toA, _ := distances.To(a.At())
		toB, _ := distances.To(b.At())
		return toA - toB
	}).At()
}

func holding(kind dungeon.Kind) func(dungeon.Container) bool {
	return func(c dungeon.Container) bool {
		return !c.Locked() && slices.ContainsFunc(c.Items(), func(item dungeon.Item) bool { return item.Kind() == kind })
	}
}

func (d table) waitFor(text string) {
	for range 700 {
		if d.Shows(text) {
			break
		}
		d.Wait(100 * ms)
	}
	d.Expect(text)
}

// searchDespiteWarnings clicks on a bomb's container until it goes off.
func (d table) searchDespiteWarnings(bomb dungeon.Point) {
	for !d.Shows("BOOM") && d.game.Ending() == dungeon.NotOver {
		d.clickCell(bomb)
		d.Wait(100 * ms)
	}
	d.Expect("BOOM")
}

func (d table) descend() {
	d.Press("e")
	d.waitFor("Go down to level")
	d.Answer("enter")
}

// hold holds a key as a terminal reports it: once, and after a delay many times a second.
func (d table) hold(key string, delay time.Duration, rate int, duration time.Duration, watch func()) {
	d.Press(key)
	d.Wait(delay)
	for gap, held := time.Second/time.Duration(rate), delay; held < duration; held += gap {
		d.Press(key)
		if watch != nil {
			watch()
		}
		d.Wait(min(gap, duration-held))
	}
}

func onOpenRow(t *testing.T) table {
	t.Helper()
	text := dungeon.New(dungeon.Setup{Mode: dungeon.Adventure, Seed: 2}).Replay().Encode()
	withoutMovers, err := dungeon.DecodeReplay(bytes.Replace(text, []byte(`"movers"`), []byte(`"ignored"`), 1))
	if err != nil {
		t.Fatal(err)
	}
	config := testConfig()
	d := sitAt(t, config, config.Race(withoutMovers))
	d.clickCell(dungeon.Point{X: 2, Y: 10})
	d.Wait(3 * time.Second)
	return d
}

func TestAHeldKeyCoversTheSameGroundAtAnyRepeatRateWithoutALurch(t *testing.T) {
	for _, delay := range []time.Duration{250 * ms, 500 * ms, 660 * ms} {
		var covered []int
		for _, rate := range []int{15, 30, 60} {
			d := onOpenRow(t)
			from, began := d.game.Player().At().X, d.Now()
			d.hold("right", delay, rate, delay+1150*ms, func() {
				// One step for the press, one for the first repeat, and one for each 110 ms since.
				if most := 2 + int((d.Now().Sub(began)-delay)/(110*ms)); d.game.Player().At().X-from > most {
					t.Fatalf("a lurch after a delay of %v at %d repeats a second", delay, rate)
				}
			})
			released := d.game.Player().At().X
			d.Wait(2 * time.Second)
			if overshoot := d.game.Player().At().X - released; overshoot > 1 {
				t.Errorf("an overshoot of %d at %d repeats a second", overshoot, rate)
			}
			covered = append(covered, released-from)
		}
		if !slices.Equal(covered, []int{12, 12, 12}) {
			t.Errorf("after a delay of %v: covered %v", delay, covered)
		}
	}
}

func TestRepeatsOfAHeldKeyDoNotInterruptAWalkButAPressDoes(t *testing.T) {
	d := onOpenRow(t)
	d.Press("up")
	d.clickCell(dungeon.Point{X: 12, Y: 10})
	d.Wait(400 * ms)
	d.hold("up", 33*ms, 30, 500*ms, nil)
	d.Wait(time.Second)
	if at := d.game.Player().At(); at != (dungeon.Point{X: 12, Y: 10}) {
		t.Fatalf("the walk ended at %v", at)
	}
	d.Press("e", "z")
	d.Wait(10 * time.Second)
	d.ExpectNo("Go down")
}

func TestShiftRunsAndRussianKeysMove(t *testing.T) {
	dungeonGame.UseSettings(t, "keyboard = 'russian'")
	d := onOpenRow(t)
	d.Press("В") // Shift+D
	d.Wait(time.Second)
	if at := d.game.Player().At(); at.X < 4 {
		t.Errorf("the run ended at %v", at)
	}
}

func TestAdventureLogsAFindAndShowsAWound(t *testing.T) {
	d := start(t, dungeon.Adventure)
	bomb := d.nearest(holding(dungeon.Bomb))
	d.clickCell(bomb)
	d.waitFor("You smell gunpowder")
	d.Wait(5 * time.Second)
	d.ExpectNo("♡") // the new danger has stopped the walk
	d.searchDespiteWarnings(bomb)
	d.Expect("Found ", "health", "♡")
	d.GoldenStyled("dungeon/screens/wounded")
}

func TestClassicShowsEachFindInADialogThatStopsTheClock(t *testing.T) {
	d := start(t, dungeon.Classic)
	d.clickCell(d.nearest(holding(dungeon.Jewel)))
	d.waitFor("[ OK ]")
	left := d.game.TimeLeft()
	d.Wait(time.Minute)
	d.Golden("dungeon/screens/report")
	d.Answer("enter")
	if d.game.TimeLeft() != left || d.Shows("[ OK ]") {
		t.Errorf("the clock went from %v to %v:\n%s", left, d.game.TimeLeft(), d.Screen())
	}
}

func TestOutsideClassicALockOpensWithoutAQuestion(t *testing.T) {
	d := start(t, dungeon.Adventure)
	for locked := d.nearest(dungeon.Container.Locked); !d.Shows("Picking the lock") && d.game.Ending() == dungeon.NotOver; d.Wait(time.Second) {
		d.clickCell(locked)
	}
	d.Expect("Picking the lock")
}

func TestInClassicALockedChestAsksAndAHeldKeyDoesNotAnswer(t *testing.T) {
	d := start(t, dungeon.Classic)
	d.clickCell(d.nearest(dungeon.Container.Locked))
	for !d.Shows("Pick the lock?") && d.game.Ending() == dungeon.NotOver {
		d.Wait(33 * ms)
	}
	d.hold("y", 33*ms, 30, 2*time.Second, nil)
	d.GoldenStyled("dungeon/screens/lock")
	d.Answer("y")
	d.Expect("Picking the lock")
}

func TestTheExitAsksAgainAfterStayingAndTellsTheShareOfPar(t *testing.T) {
	d := start(t, dungeon.Adventure)
	d.clickCell(d.nearest(holding(dungeon.Jewel)))
	d.waitFor("Found")
	d.Press("e")
	d.waitFor("Go down to level 2?")
	d.Answer("n")
	d.Expect("Level 1")
	d.descend()
	d.Expect("Level 2", "% of par", "The clock starts when you move.")
	d.Press("v")
	d.Golden("dungeon/screens/routes")
}

func TestPauseHidesTheMapAndStopsTheClock(t *testing.T) {
	for name, pause := range map[string]func(table){
		"key":          func(d table) { d.Press("p") },
		"small window": func(d table) { d.Resize(40, 10); d.Wait(time.Minute); d.Resize(80, 24) },
	} {
		t.Run(name, func(t *testing.T) {
			d := onOpenRow(t)
			pause(d)
			d.Wait(time.Minute)
			d.ExpectNo("▓")
			d.Expect("Paused", "0:42")
			if !d.Idle() {
				t.Errorf("%s: a paused game still ticks", name)
			}
			d.Press("p")
			d.Wait(time.Second)
			d.Expect("▓", "0:41")
		})
	}
}

func TestDroppingFromTheBackpackAsksFirst(t *testing.T) {
	d := start(t, dungeon.Adventure)
	d.clickCell(d.nearest(holding(dungeon.Key)))
	d.waitFor("(packed)")
	packed := len(d.game.Player().Pack())
	d.Press("b", "x")
	d.Answer("enter") // the focus is on Cancel
	d.Press("x")
	d.Answer("y")
	d.Expect("Dropped the")
	if left := len(d.game.Player().Pack()); left != packed-1 {
		t.Errorf("%d of %d things are left", left, packed)
	}
}

func TestLeavingSavesAndContinueResumesExactly(t *testing.T) {
	d := start(t, dungeon.Adventure)
	d.clickCell(d.nearest(holding(dungeon.Jewel)))
	d.Wait(1234 * ms)
	d.Press("q")
	saves := d.config.Store.Saves()
	if len(saves) != 1 || string(saves[0].State) != string(d.game.Save()) || d.game.Elapsed() != 1234*ms {
		t.Fatalf("%d saves, at %v", len(saves), d.game.Elapsed())
	}
	later := tuitest.New(t, d.config.Menu())
	later.Press("enter")
	later.Expect("Paused", "0:44")
}

func TestANewGameLeavesTheSavedOneAndAnUntouchedOneIsNotSaved(t *testing.T) {
	d := onOpenRow(t)
	d.Press("esc")
	d.ClickOn("New game")
	d.Press("esc")
	d.ExpectNo("Saved games")
	d.ClickOn("New game")
	d.Press("down", "esc")
	d.Expect("Saved games")
}

func TestTheEndIsSummedUpRankedAndCanBeRetriedAgainstItsGhost(t *testing.T) {
	d := start(t, dungeon.Adventure)
	d.clickCell(d.nearest(holding(dungeon.Jewel)))
	d.waitFor("Found")
	d.descend()
	d.Press("left", "up")
	d.waitFor("Out of time on level 2")
	d.GoldenStyled("dungeon/screens/summary")
	if len(d.config.Store.Saves()) != 0 {
		t.Error("the finished run is still a saved game")
	}

	d.Answer("r")
	d.Expect("seed 2", "You race a ghost")
	d.Press("down")
	d.waitFor("behind")
	d.Expect("☻")
	d.waitFor("Rank 2 of 2 in adventure, seed 2")
	d.Expect("behind the ghost")
}

func TestAHighScoreCanBeWatched(t *testing.T) {
	d := start(t, dungeon.Adventure)
	d.descend()
	d.Press("left", "up")
	d.waitFor("Your first record")
	d.Answer("t")
	d.Golden("dungeon/screens/records")
	d.Press("enter", "right")
	d.Expect("Level 2 of 2")
	d.Press("up", "up")
	d.Wait(250*ms + 2*time.Second)
	d.Press("p")
	d.Wait(time.Minute)
	d.Expect("0:36", "paused")
	d.Press("p")
	d.waitFor("Out of time: 10 points")
}

func TestOnlyTheDaysFirstDailyRunCounts(t *testing.T) {
	config := testConfig()
	config.Store.SetSetting(modeSetting, string(dungeon.Adventure))
	d := sitAt(t, config, config.Daily(dungeon.Adventure))
	d.Expect("seed 20260314", "This one counts")
	d.Press("left", "up", "esc")
	d.ClickOn("Daily run")
	d.Press("p")
	d.waitFor("Your first record in adventure, daily runs")
	d.Answer("esc")
	d.Expect("streak 1")
	d.ClickOn("Daily run")
	d.Press("left", "up")
	d.waitFor("in adventure, seed 20260314")
}

func TestGoldenScreens(t *testing.T) {
	d := start(t, dungeon.Adventure)
	d.GoldenStyled("dungeon/screens/start")
	d.Resize(140, 45)
	d.Golden("dungeon/screens/start-large")
	d.Resize(80, 24)
	d.Press("?")
	d.Golden("dungeon/screens/help")
	d.Press("esc", "esc")
	d.GoldenStyled("dungeon/screens/menu")
	if !d.Idle() {
		t.Error("the menu ticks")
	}
}

func TestASCIIScreensHoldNothingElse(t *testing.T) {
	config := testConfig()
	d := tuitest.NewWith(t, tui.Options{ASCII: true}, config.Menu())
	for _, keys := range [][]string{{}, {"enter", "down"}, {"p"}, {"?"}, {"esc", "esc", "end", "up", "up", "up", "enter"}, {"pgdown"}} {
		d.Press(keys...)
		if strings.ContainsFunc(d.Screen(), func(r rune) bool { return r > '~' }) {
			t.Errorf("after %v:\n%s", keys, d.Screen())
		}
	}
}

func TestRandomInputBreaksNoScreen(t *testing.T) {
	finished := start(t, dungeon.Adventure)
	finished.descend()
	finished.Press("left", "up")
	finished.waitFor("Retry")
	replay := finished.game.Replay()
	for seed, first := range []tui.Screen{
		finished.config.Menu(), finished.config.Race(replay), finished.config.watch(replay), finished.config.summary(finished.game, 1),
		finished.config.Play(dungeon.Setup{Mode: dungeon.Classic}),
	} {
		tuitest.New(t, finished.config.Menu(), first).Monkey(uint64(seed), 400)
	}
}

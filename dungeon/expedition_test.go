package dungeon_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quartet/quartet/dungeon"
	"github.com/quartet/quartet/dungeon/internal/grid"
	"github.com/quartet/quartet/dungeon/internal/region"
	"github.com/quartet/quartet/dungeon/internal/relic"
	"github.com/quartet/quartet/dungeon/internal/site"
	"github.com/quartet/quartet/dungeon/trial"
)

const ms = time.Millisecond

// outing is a game on a small text map.
type outing struct {
	*dungeon.Game
	t      *testing.T
	events []site.Event
}

// on puts a wall round some rows, which are set apart by spaces. Settings come before a semicolon.
func on(t *testing.T, text string, relics ...relic.ID) *outing {
	t.Helper()
	parts := strings.Split(text, ";")
	rows := strings.Fields(parts[len(parts)-1])
	edge := strings.Repeat("#", len(rows[0])+2)
	parsed, err := trial.Parse(strings.Join(parts[:len(parts)-1], "\n") + "\n" + edge + "\n#" + strings.Join(rows, "#\n#") + "#\n" + edge)
	if err != nil {
		t.Fatal(err)
	}
	g := parsed.Start()
	g.GiveRelics(relics)
	return &outing{Game: g, t: t}
}

func (o *outing) note(events []dungeon.Event) {
	for _, event := range events {
		if happened, ok := event.(dungeon.Happened); ok {
			o.events = append(o.events, happened.Event)
		}
	}
}

func (o *outing) do(action dungeon.Action) *outing {
	o.t.Helper()
	events, err := o.Do(action)
	if err != nil {
		o.t.Fatalf("%#v at %v: %v", action, o.Player().At(), err)
	}
	o.note(events)
	return o
}

func (o *outing) wait(d time.Duration) *outing {
	o.note(o.Advance(d))
	return o
}

// walk makes the moves n, e, s and w. After each it waits for a slow step, or for the search.
func (o *outing) walk(moves string) *outing {
	o.t.Helper()
	for _, letter := range moves {
		o.do(dungeon.Move(strings.IndexRune("nesw", letter)))
		if search, _, searching := o.Search(); searching {
			o.wait(search.Duration)
		} else {
			o.wait(240 * ms)
		}
	}
	return o
}

func (o *outing) count(kind site.EventKind) int {
	return len(slices.DeleteFunc(slices.Clone(o.events), func(e site.Event) bool { return e.Kind != kind }))
}

func (o *outing) blockedEast() bool {
	_, err := o.Clone().Do(dungeon.Move(dungeon.East))
	return err != nil
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

func TestEachSearchChangesTheOddsOfTheRestOfAHoard(t *testing.T) {
	o := on(t, "traps: A 1; @AAAA.>")
	hoard := o.Level().Site().Hoards[0]
	for left := 4; left > 1; left-- {
		want(t, "odds", o.Level().HoardOdds(hoard), site.Odds{Traps: 1 - o.count(site.Hurt), Chests: left})
		o.walk("ee")
	}
	o.walk("e")
	want(t, "wounds and defused bombs", o.count(site.Hurt)+o.count(site.Defused), 1)
	want(t, "health", o.Player().Health(), 5-o.count(site.Hurt))
}

func TestAKnownBombIsDefusedAndOpensACrackedWall(t *testing.T) {
	o := on(t, "!@...%=>").walk("eee")
	want(t, "blocked without a bomb", o.blockedEast(), true)
	o.walk("wwww")
	want(t, "bombs", o.Player().Kit().Bombs, 1)
	o.walk("eeee" + "www").wait(time.Second).walk("eeee" + "e")
	want(t, "health", o.Player().Health(), 5)
	want(t, "score", o.Player().Score(), 25+160)
}

func TestABlastHurtsWhoeverStandsInIt(t *testing.T) {
	o := on(t, "!@..>").walk("w").do(dungeon.SetBomb{}).wait(2 * time.Second)
	want(t, "health", o.Player().Health(), 4)
}

func TestABoulderOnItsPlateHoldsTheGateOpen(t *testing.T) {
	o := on(t, "......## @*._..+> ......##")
	want(t, "blocked", o.walk("neeeees").blockedEast(), true)
	o.walk("nwwwwws" + "ee" + "eee")
	want(t, "blocked with the boulder in place", o.blockedEast(), false)
}

func TestWaterSlowsAndRuins(t *testing.T) {
	o := on(t, "water: 0.5; ~.=..@.........>").walk("e")
	dry := o.Player().StepTime(0)
	o.wait(4 * time.Second)
	want(t, "containers ruined", o.count(site.Ruined), 1)
	want(t, "emptied", o.Level().Containers()[0].Searched(), true)
	want(t, "a wet step", o.Player().StepTime(0), dry*180/100)
}

func TestTheIdolCutsTheClockDoublesFindsAndScoresAtTheExit(t *testing.T) {
	o := on(t, "fuse: 5; I@=>").walk("w")
	want(t, "time left", o.TimeLeft(), 5*time.Second)
	want(t, "a doubled chest", o.walk("e").Player().Score(), 2*160)
	o.walk("ee").do(dungeon.Escape{})
	want(t, "with the idol", o.Player().Score(), 2*160+200)
	want(t, "ending", o.Ending(), dungeon.Won)
}

func TestTheExitIsShutUntilTheCrownIsLifted(t *testing.T) {
	o := on(t, "K@>")
	want(t, "shut", o.blockedEast(), true)
	want(t, "shut after the lifting", o.walk("w").blockedEast(), false)
}

func TestEachGuardianCatchesWhoeverStandsInItsSight(t *testing.T) {
	for _, breed := range "WHR" {
		o := on(t, ">@......"+string(breed)).walk("e").wait(5 * time.Second)
		if o.count(site.Spotted) == 0 || o.Player().Health() == 5 {
			t.Errorf("%c: spotted %d times, with %d health", breed, o.count(site.Spotted), o.Player().Health())
		}
	}
}

func TestAColumnHidesFromAGuardian(t *testing.T) {
	o := on(t, ">@.O......R ##...######").walk("e").wait(10 * time.Second)
	want(t, "spotted", o.count(site.Spotted), 0)
}

func TestAWardenCanBeOutrun(t *testing.T) {
	o := on(t, ">"+strings.Repeat(".", 28)+"@......W").walk("e")
	for o.count(site.Spotted) == 0 {
		o.wait(20 * ms)
	}
	pilot := dungeon.NewPilot(o.wait(500 * ms).Game)
	pilot.WalkTo(o.Level().Exit())
	pilot.Advance(10 * time.Second)
	want(t, "at the exit", o.Question(), dungeon.TakeExit)
	want(t, "health", o.Player().Health(), 5)
}

func TestABlastLuresAGuardian(t *testing.T) {
	o := on(t, "!@........ #.#######W >.#######.").walk("w").do(dungeon.SetBomb{}).walk("ss").wait(time.Second)
	want(t, "mood", site.All[*site.Guardian](o.Level().Site())[0].Mood != site.Patrolling, true)
}

// A cell that is marked as dangerous, or an angry guardian, is the notice. The adventurer stands still, so cannot have walked into harm.
func TestEverythingThatHurtsShowsItself600msBefore(t *testing.T) {
	causes := map[site.Cause]bool{}
	for _, text := range []string{
		">@--------", ">@1", ">@......W", ">@......H", ">@......R", "fuse: 19; ......... >...@I... .........",
	} {
		o := on(t, text).walk("e")
		for calm := o.Elapsed(); o.Running(); o.events = nil {
			s := o.wait(20 * ms).Level().Site()
			if i := slices.IndexFunc(o.events, func(e site.Event) bool { return e.Kind == site.Hurt }); i >= 0 {
				if causes[o.events[i].Cause] = true; o.Elapsed()-calm < 600*ms {
					t.Errorf("%s: %s hurt after %v", text, o.events[i].Cause, o.Elapsed()-calm)
				}
			}
			if !new(s.Threatened()).Has(o.Player().At()) && !s.Hunted() && o.Elapsed() > 2*time.Second {
				calm = o.Elapsed()
			} else if o.Elapsed() <= 2*time.Second {
				calm = -time.Second
			}
		}
	}
	want(t, "causes seen", len(causes), 4)
}

func TestRelicsChangeTheRules(t *testing.T) {
	score := func(o *outing) int { return o.Player().Score() }
	health := func(o *outing) int { return o.Player().Health() }
	bombs := func(o *outing) int { return o.Player().Kit().Bombs }
	clock := func(o *outing) int { return int(o.TimeLeft().Milliseconds()) }
	speed := func(o *outing) int { return o.Player().Pace(0) }
	afterWaiting := func(d time.Duration, read func(*outing) int) func(*outing) int {
		return func(o *outing) int { return read(o.wait(d)) }
	}
	atExit := func(read func(*outing) int) func(*outing) int {
		return func(o *outing) int { return read(o.do(dungeon.Escape{})) }
	}
	// Each reading must be higher with the relic than without it.
	cases := map[relic.ID]struct {
		text, moves string
		read        func(*outing) int
	}{
		"boots":     {"@.>", "e", speed},
		"fins":      {"@~.>", "e", speed},
		"crowbar":   {".@%>", "", func(o *outing) int { return map[bool]int{false: 1}[o.blockedEast()] }},
		"strap":     {"I@>", "w", clock},
		"hourglass": {"@.>", "", clock},
		"sand":      {"=@>", "w", clock},
		"hook":      {"@..> .^..", "e", score},
		"glass":     {"traps: A 1; @...A.A.A>", "ee", func(o *outing) int { return o.count(site.Peeked) }},
		"hammer":    {"$@>", "w", clock},
		"gloves":    {"=@>", "w", clock},
		"pliers":    {"!@>", "w", score},
		"horn":      {"@.>", "", bombs},
		"charge":    {"@.>", "", bombs},
		"apron":     {"traps: A 3; .A.. A@A> .A..", "nw", health},
		"helmet":    {">@1", "e", afterWaiting(3*time.Second, health)},
		"cloak":     {">@.....W", "e", afterWaiting(100*ms, func(o *outing) int { return -o.count(site.Spotted) })},
		"smoke":     {">@.....W", "e", afterWaiting(2*time.Second, health)},
		"amulet":    {"@.>", "", health},
		"feather":   {">@1", "e", afterWaiting(14*time.Second, health)},
		"shrine":    {"I1@>", "w", func(o *outing) int { return atExit(health)(o.wait(3 * time.Second).walk("wee")) }},
		"die":       {"traps: A 1; .A.. A@A> .A..", "nw", score},
		"chain":     {"=@= #.>", "we", score},
		"ruby":      {">@1=", "e", func(o *outing) int { return score(o.wait(8200 * ms).walk("e")) }},
		"lark":      {"@>", "e", atExit(score)},
	}
	for _, r := range relic.All() {
		c, tested := cases[r.ID]
		if !tested {
			t.Errorf("%s has no test", r.ID)
			continue
		}
		if with, without := c.read(on(t, c.text, r.ID).walk(c.moves)), c.read(on(t, c.text).walk(c.moves)); with <= without {
			t.Errorf("%s: %d with it, and %d without", r.ID, with, without)
		}
	}
}

func TestTheHookMakesRubbishPayFiveTimesAndNothingElse(t *testing.T) {
	for text, times := range map[string]int{"^@>": 5, "=@>": 1} {
		want(t, text, on(t, text, "hook").walk("w").Player().Score(), times*on(t, text).walk("w").Player().Score())
	}
}

func TestOnePressKeepsWalkingAndAnEarlyTurnIsRemembered(t *testing.T) {
	o := on(t, "@......... ######.### ######>###")
	pilot := dungeon.NewPilot(o.Game)
	pilot.Cruise(dungeon.East)
	pilot.Advance(3 * 130 * ms)
	pilot.Cruise(dungeon.South) // two cells before the opening
	pilot.Advance(2 * time.Second)
	want(t, "at", o.Player().At(), o.Level().Exit())
}

// The way out is found on a forecast. This plays it through the real rules.
func TestEveryLevelCanBeLeftUnhurtAndInTime(t *testing.T) {
	for seed := range uint64(12) {
		leaveEveryLevel(t, seed)
	}
}

func BenchmarkLeavingEveryLevelOf1000Seeds(b *testing.B) {
	for b.Loop() {
		for seed := range uint64(1000) {
			leaveEveryLevel(b, 1000+seed)
		}
	}
}

func leaveEveryLevel(tb testing.TB, seed uint64) {
	g := dungeon.New(dungeon.Setup{Mode: dungeon.Expedition, Seed: seed})
	for number := 1; number <= region.Levels; number++ {
		plan := region.Generate(seed, number)
		way, _ := plan.FindWayOut(plan.Time * 2 / 3)
		for _, next := range way.Cells[1:] {
			if _, _, searching := g.Search(); next != g.Player().At() && !searching {
				if _, err := g.Do(dungeon.Move(grid.Towards(g.Player().At(), next))); err != nil {
					tb.Fatalf("seed %d, level %d, to %v: %v", seed, number, next, err)
				}
			}
			g.Advance(time.Duration(way.Pace) * ms)
		}
		if g.Question() != dungeon.TakeExit || g.Player().Health() != 5 {
			tb.Fatalf("seed %d, level %d: at %v after %v with %d health", seed, number, g.Player().At(), g.Elapsed(), g.Player().Health())
		}
		_, _ = g.Do(dungeon.Descend{})
		_, _ = g.Do(dungeon.Dismiss{}) // no relic
	}
}

func TestAClickWalkWaitsForACartInsteadOfMeetingIt(t *testing.T) {
	for delay := range 14 {
		o := on(t, "@.......... #.......... #---------# #........>#").walk("e").wait(time.Duration(delay) * 200 * ms)
		pilot := dungeon.NewPilot(o.Game)
		pilot.WalkTo(o.Level().Exit())
		pilot.Advance(10 * time.Second)
		if o.Player().Health() < 5 {
			t.Errorf("it was hit after a delay of %d", delay)
		}
	}
}

func TestAClickOnACrackedWallStepsBackFromTheBomb(t *testing.T) {
	o := on(t, "!@...%=>").walk("w")
	pilot := dungeon.NewPilot(o.Game)
	pilot.WalkTo(site.All[*site.Crack](o.Level().Site())[0].At)
	pilot.Advance(3 * time.Second)
	want(t, "cracks", len(site.All[*site.Crack](o.Level().Site())), 0)
	want(t, "health", o.Player().Health(), 5)
}

func TestASaveWithAQuestionThatCannotBeOpenIsRefused(t *testing.T) {
	save := string(dungeon.New(dungeon.Setup{Mode: dungeon.Expedition}).Save())
	for _, added := range []string{`"question":"exit"`, `"question":"relic","kit":{"offer":["boots"]}`} {
		_, err := dungeon.Load([]byte(save[:strings.LastIndex(save, "}")] + "," + added + "}"))
		if err == nil || !strings.Contains(err.Error(), "cannot be open") {
			t.Errorf("%s: %v", added, err)
		}
	}
}

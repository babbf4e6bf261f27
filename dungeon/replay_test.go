package dungeon

import (
	"bytes"
	"math/rand/v2"
	"os"
	"runtime"
	"strings"
	"testing"
	"time"
)

// randomTurn gives a random input, and lets a random time pass in slices no longer than frame.
func randomTurn(random *rand.Rand, p *Pilot, frame time.Duration) {
	g := p.game
	anyWay := Direction(random.IntN(4))
	switch roll := random.IntN(12); {
	case g.question != NoQuestion:
		answers := []Action{PickLock{}, TurnKey{}, Descend{}, Descend{}, Dismiss{}, Choose(1)}
		_, _ = g.Do(answers[random.IntN(len(answers))]) // refusals are part of the game
	case g.TimeLeft() < 25*time.Second:
		p.WalkTo(g.level.exit)
	case roll < 2:
		p.Press(anyWay)
	case roll < 3:
		p.Run(anyWay)
	case roll < 5:
		_, _ = g.Do([]Action{Use(0), Use(1), Drop(2), SetBomb{}}[random.IntN(4)])
	case !p.OnErrand() && !g.searching:
		p.WalkTo(g.level.containers[random.IntN(len(g.level.containers))].at)
	}
	for left := time.Duration(random.IntN(1500)) * ms; left > 0; left -= frame {
		p.Advance(min(left, frame))
	}
}

func randomRun(mode Mode, seed uint64, frame time.Duration) *Game {
	random, p := rand.New(rand.NewPCG(seed, 1)), NewPilot(New(Setup{Mode: mode, Seed: seed}))
	for range 150 {
		randomTurn(random, p, frame)
	}
	return p.game
}

func TestASaveResumesExactlyAtEveryStep(t *testing.T) {
	for seed := range uint64(9) {
		setup := Setup{Mode: Modes()[seed%3], Seed: seed}
		straight, reloaded := NewPilot(New(setup)), NewPilot(New(setup))
		dice, sameDice := rand.New(rand.NewPCG(seed, 1)), rand.New(rand.NewPCG(seed, 1))
		for turn := range 120 {
			randomTurn(dice, straight, time.Hour)
			randomTurn(sameDice, reloaded, time.Hour)
			save := reloaded.game.Save()
			if !bytes.Equal(save, straight.game.Save()) {
				t.Fatalf("seed %d: the games part at turn %d", seed, turn)
			}
			var err error
			if reloaded.game, err = Load(save); err != nil {
				t.Fatalf("seed %d, turn %d: %v", seed, turn, err)
			}
		}
	}
}

func TestTheSameInputsGiveTheSameRunAtAnyFrameRate(t *testing.T) {
	for seed := range uint64(4) {
		mode := []Mode{Adventure, Expedition}[seed%2]
		want := randomRun(mode, seed, time.Hour)
		for _, frame := range []time.Duration{time.Second / 144, time.Second / 7} {
			if !bytes.Equal(randomRun(mode, seed, frame).Save(), want.Save()) {
				t.Errorf("seed %d plays differently in frames of %v", seed, frame)
			}
			playback := want.Replay().Play()
			for !playback.Done() {
				playback.Advance(frame)
			}
			if !bytes.Equal(playback.Game().Replay().Encode(), want.Replay().Encode()) {
				t.Errorf("seed %d plays back differently in frames of %v: %v", seed, frame, playback.Err())
			}
		}
	}
}

func TestAReplayStillPlaysAfterTheRulesOrTheGeneratorChange(t *testing.T) {
	text := randomRun(Adventure, 3, time.Hour).Replay().Encode()
	today := modes[Adventure]
	t.Cleanup(func() { modes[Adventure] = today })
	modes[Adventure] = modes[Classic]

	replay, err := DecodeReplay(text)
	if err != nil {
		t.Fatal(err)
	}
	if err := replay.Verify(); err != nil || replay.Score() == 0 || replay.Genuine() {
		t.Errorf("score %d, genuine %t: %v", replay.Score(), replay.Genuine(), err)
	}
}

func TestAReplayWithWrongResultsIsRefused(t *testing.T) {
	g := position(t, Classic, "=@.>", "jewel:50")
	search(t, g, West)
	must(t, g, Move(East))
	text := string(g.Replay().Encode())
	for _, c := range []struct{ honest, lie, want string }{
		{`"score":50`, `"score":51`, "claims 51 points, but earns 50"},
		{`"points":50`, `"points":9`, "claims 9 points on level 1"},
		{`"searched":1`, `"searched":2`, "claims 2 searches on level 1, but makes 1"},
		{`"health":5`, `"health":4`, "claims a health of 4 after level 1, but has 5"},
		{`"time_ms":1000`, `"time_ms":900`, "claims 900ms on level 1, but takes 1s"},
		{`"version":2`, "\n\"version\":1.5", "line 2: version cannot be number 1.5"},
		{`"seed":0`, "\n\"seed\":\"n/a\"", "line 2: seed cannot be string"},
		{`-replay"`, `-save"`, `its format is not "quartet-dungeon-replay"`},
		{`"containers"`, `"movers":[{"x":3,"y":1,"kind":"bat"}],"containers"`, `the obstacle at 3,1: unknown kind "bat"`},
		{`"seed":0`, `"seed":null`, "seed or its score is missing"},
		{text, "\r\n", "it is empty"},
		{`0c 0e"`, `0c 0e 1e"`, "action 4, at 1.001s: you cannot move yet"},
		{`0c 0e"`, `500c"`, "the clock stands at 1s"},
		{`0c 0e"`, `0z"`, "an impossible action"},
		{`"version":2`, `"version":3`, "newer release"},
		{`"step_ms":500`, `"step_ms":0`, "out of range"},
		{`"step_ms":500`, `"step_ms":"x"`, "step_ms cannot be string"},
		{`jewel:50`, `wand:1`, `impossible item "wand:1"`},
		{`"containers":[`, "\n\n\"containers\":[1,", "line 3: containers cannot be number"},
		{`#=..>`, `#=...`, "0 exits"},
		{`{"format"`, "\n\n<html>", "line 3: not a dungeon replay"},
	} {
		replay, err := DecodeReplay([]byte(strings.Replace(text, c.honest, c.lie, 1)))
		if err == nil {
			err = replay.Verify()
		}
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.lie, err, c.want)
		}
	}
}

func TestActionsAfterTheExitAreRefused(t *testing.T) {
	g := position(t, Classic, "@>")
	must(t, g, Move(East), Descend{})
	replay, err := DecodeReplay(bytes.Replace(g.Replay().Encode(), []byte("0e 0d"), []byte("0e 0d 0w"), 1))
	if err != nil {
		t.Fatal(err)
	}
	if err := replay.Verify(); err == nil || !strings.Contains(err.Error(), "after taking the exit") {
		t.Errorf("got %v", err)
	}
}

func TestLetterCaseDoesNotMatterInAReplay(t *testing.T) {
	text := sample(t, "v1.replay")
	shouted := strings.NewReplacer("TRUE", "true", "FALSE", "false").Replace(strings.ToUpper(string(text)))
	for _, variant := range []string{shouted, strings.ToLower(string(text))} {
		replay, err := DecodeReplay([]byte(variant))
		if err != nil {
			t.Fatal(err)
		}
		if !bytes.Equal(replay.Encode(), text) {
			t.Errorf("%.60s... reads as another replay", variant)
		}
	}
}

func sample(tb testing.TB, name string) []byte {
	tb.Helper()
	text, err := os.ReadFile("../testdata/dungeon/" + name)
	if err != nil {
		tb.Fatal(err)
	}
	return text
}

func TestFormatOneStillOpens(t *testing.T) {
	replay, err := DecodeReplay(sample(t, "v1.replay"))
	if err != nil {
		t.Fatal(err)
	}
	if err := replay.Verify(); err != nil || len(replay.stages) < 3 {
		t.Errorf("%d levels: %v", len(replay.stages), err)
	}
	g, err := Load(sample(t, "save-v1.json"))
	if err != nil {
		t.Fatal(err)
	}
	if err := g.Replay().Verify(); err != nil || !g.Running() {
		t.Errorf("running %t: %v", g.Running(), err)
	}
}

// The samples were written by the releases that their names give. If one fails, mend the code and leave the file alone.
func TestAReleasedReplayIsStillGenuine(t *testing.T) {
	for _, name := range []string{"v1-adventure.replay", "v1-classic.replay", "v2-adventure.replay", "v2-classic.replay", "v2-expedition.replay"} {
		replay, err := DecodeReplay(sample(t, name))
		if err != nil {
			t.Fatal(name, err)
		}
		if err := replay.Verify(); err != nil || !replay.Genuine() {
			t.Errorf("%s: genuine %t: %v", name, replay.Genuine(), err)
		}
	}
}

func TestASaveOfFormatTwoStillOpens(t *testing.T) {
	g, err := Load(sample(t, "save-v2.json"))
	if err != nil {
		t.Fatal(err)
	}
	if err := g.Replay().Verify(); err != nil || !g.Running() || len(g.player.kit.Relics) == 0 {
		t.Errorf("running %t, with %v: %v", g.Running(), g.player.kit.Relics, err)
	}
}

func FuzzDecodeReplay(f *testing.F) {
	f.Add(sample(f, "v1.replay"))
	f.Add(sample(f, "v2-expedition.replay"))
	f.Fuzz(func(t *testing.T, text []byte) {
		if replay, err := DecodeReplay(text); err == nil {
			_ = replay.Verify()
			replay.Route(1)
			if _, err := DecodeReplay(replay.Encode()); err != nil {
				t.Errorf("it reads, but not again: %v", err)
			}
		}
	})
}

func FuzzLoad(f *testing.F) {
	f.Add(sample(f, "save-v1.json"))
	f.Add(sample(f, "save-v2.json"))
	f.Fuzz(func(t *testing.T, text []byte) {
		if g, err := Load(text); err == nil {
			randomTurn(rand.New(rand.NewPCG(1, 1)), NewPilot(g), time.Hour)
			if _, err := Load(g.Save()); err != nil {
				t.Errorf("it loads, but not again: %v", err)
			}
		}
	})
}

func TestAReplayOfEmptyLevelsIsRefusedByTheirNumber(t *testing.T) {
	text := strings.Replace(string(sample(t, "v1.replay")), `"levels":[`, `"levels":[`+strings.Repeat("{},", maxReplayLevels), 1)
	if _, err := DecodeReplay([]byte(text)); err == nil || !strings.Contains(err.Error(), "more than 20000 levels") {
		t.Errorf("got %v", err)
	}
}

func TestALevelWithTooManyHoardsIsRefused(t *testing.T) {
	text := strings.Replace(string(sample(t, "v2-expedition.replay")), `"hoards":[`, `"hoards":[`+strings.Repeat("{},", maxContainers), 1)
	if _, err := DecodeReplay([]byte(text)); err == nil || !strings.Contains(err.Error(), "too many hoards") {
		t.Errorf("got %v", err)
	}
}

func TestAFaultyLevelIsRefusedWithoutDecodingTheRest(t *testing.T) {
	const head = `"levels":[`
	for _, c := range []struct {
		levels, containers int
		want               string
	}{{1, 300_000, "level 1: its map and contents are larger than 256 KiB"}, {1000, 300, "level 1: the map is not"}} {
		level := `{"level":{"containers":[{}` + strings.Repeat(",{}", c.containers) + "]}},"
		text := []byte(strings.Replace(string(sample(t, "v1.replay")), head, head+strings.Repeat(level, c.levels), 1))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := DecodeReplay(text)
		runtime.ReadMemStats(&after)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
		if used := int(after.TotalAlloc - before.TotalAlloc); used > 10*len(text) {
			t.Errorf("%d bytes took %d to refuse", len(text), used)
		}
	}
}

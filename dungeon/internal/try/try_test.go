package try

import (
	"bytes"
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/quartet/quartet/dungeon"
	"github.com/quartet/quartet/dungeon/internal/explorer"
	"github.com/quartet/quartet/dungeon/trial"
)

func sample(tb testing.TB, name string) []byte {
	tb.Helper()
	text, err := os.ReadFile("../../../testdata/dungeon/" + name)
	if err != nil {
		tb.Fatal(err)
	}
	return text
}

func TestEveryTrialResumesHalfWay(t *testing.T) {
	for _, each := range trial.All() {
		played := each.Start()
		explorer.Style{}.PlayLevel(played)
		playback := played.Replay().Play()
		playback.Advance(played.Elapsed() / 2)
		half := playback.Game()
		loaded, game, err := Load(Save(each, half))
		if err != nil || loaded != each || !bytes.Equal(game.Save(), half.Save()) {
			t.Errorf("%s does not come back as it was: %v", each.ID, err)
		}
	}
}

func TestARedrawnTrialComesBackAsAnOwnMap(t *testing.T) {
	old := *trial.All()[0]
	old.Text = "name: My Map\n#####\n#@=>#\n#####"
	if loaded, _, err := Load(Save(&old, old.Start())); err != nil || loaded.ID != "" || loaded.Name != "My Map" {
		t.Errorf("got %+v, %v", loaded, err)
	}
}

func TestATryOfFormatOneStillOpens(t *testing.T) {
	loaded, game, err := Load(sample(t, "try-v1.json"))
	if err != nil {
		t.Fatal(err)
	}
	if err := game.Replay().Verify(); err != nil || !game.Running() || loaded.Name != "The warden" {
		t.Errorf("%s, running %t: %v", loaded.Name, game.Running(), err)
	}
}

func TestOtherSavesAreRefused(t *testing.T) {
	first, run := trial.All()[0], dungeon.New(dungeon.Setup{Mode: dungeon.Classic})
	if _, _, err := Load(run.Save()); !errors.Is(err, ErrNotATry) {
		t.Errorf("a run: %v", err)
	}
	for want, text := range map[string][]byte{
		"newer release":  bytes.Replace(Save(first, first.Start()), []byte(`"version":1`), []byte(`"version":2`), 1),
		"not of a trial": Save(first, run),
		"no map":         Save(new(trial.Trial), first.Start()),
	} {
		if _, _, err := Load(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(sample(f, "try-v1.json"))
	f.Fuzz(func(t *testing.T, text []byte) {
		if loaded, game, err := Load(text); err == nil {
			if _, _, err := Load(Save(loaded, game)); err != nil {
				t.Errorf("it loads once, but not twice: %v", err)
			}
		}
	})
}

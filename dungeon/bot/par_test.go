package bot

import (
	"bytes"
	"math"
	"math/bits"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/quartet/quartet/dungeon"
	"github.com/quartet/quartet/dungeon/internal/explorer"
	"github.com/quartet/quartet/dungeon/internal/relic"
)

// bombless is a classic level whose bombs are turned to junk, and whose
// containers after the first few are emptied: a plain orienteering problem.
func bombless(t *testing.T, seed uint64, containers int) *dungeon.Game {
	t.Helper()
	text := dungeon.New(dungeon.Setup{Mode: dungeon.Classic, Seed: seed}).Replay().Encode()
	seen := 0
	text = itemsField.ReplaceAllFunc(text, func(field []byte) []byte {
		if seen++; seen > containers {
			return []byte(`"items":"junk:0"`)
		}
		return bytes.ReplaceAll(field, []byte("bomb"), []byte("junk"))
	})
	replay, err := dungeon.DecodeReplay(text)
	if err != nil {
		t.Fatal(err)
	}
	return dungeon.Race(replay)
}

var itemsField = regexp.MustCompile(`"items":"[^"]*"`)

// exactBest solves a bombless level by dynamic programming over sets of
// containers, in half seconds: a step is 1, rubbish 4, a chest 2 and a locked one 8.
func exactBest(level *dungeon.Level) int {
	const limit = 120
	type searchFrom struct {
		container, search, toExit int
		at                        dungeon.Point
		steps                     []int
	}
	var stands []searchFrom
	var worth []int
	for _, c := range level.Containers() {
		points, search := 0, 4
		for _, item := range c.Items() {
			points += item.Points()
		}
		if points == 0 {
			continue
		}
		if c.Locked() {
			search = 8
		} else if c.Tile() == dungeon.ChestTile {
			search = 2
		}
		for _, side := range dungeon.Directions() {
			if at := c.At().Step(side); level.Tile(at) == dungeon.Floor {
				stands = append(stands, searchFrom{container: len(worth), search: search, at: at})
			}
		}
		worth = append(worth, points)
	}
	earliest := slices.Repeat([]uint8{math.MaxUint8}, len(stands)<<len(worth))
	reach := func(set, at, when int) {
		if cell := &earliest[set*len(stands)+at]; when+stands[at].toExit-1 < limit {
			*cell = min(*cell, uint8(when))
		}
	}
	for i := range stands {
		distances := level.DistancesFrom(stands[i].at)
		stands[i].toExit = stepsOrFar(distances, level.Exit())
		for _, to := range stands {
			stands[i].steps = append(stands[i].steps, stepsOrFar(distances, to.at))
		}
		reach(1<<stands[i].container, i, stepsOrFar(distances, level.Start())+stands[i].search)
	}

	best := 0
	for cell, when := range earliest {
		if when == math.MaxUint8 {
			continue
		}
		set, points := cell/len(stands), 0
		for rest := set; rest != 0; rest &= rest - 1 {
			points += worth[bits.TrailingZeros(uint(rest))]
		}
		best = max(best, points)
		for i, next := range stands {
			if set&(1<<next.container) == 0 {
				reach(set|1<<next.container, i, int(when)+stands[cell%len(stands)].steps[i]+next.search)
			}
		}
	}
	return best
}

func TestParComesWithinThreePercentOfTheExactBest(t *testing.T) {
	const seeds = 20
	shares := 0.0
	for seed := range uint64(seeds) {
		game := bombless(t, seed, 16)
		par, exact := FindPar(game).Points, exactBest(game.Level())
		if par > exact {
			t.Errorf("seed %d: par %d beats the exact best, %d", seed, par, exact)
		}
		shares += float64(par) / float64(exact)
	}
	t.Logf("par is %.2f%% of the exact best", 100*shares/seeds)
	if shares/seeds < 0.97 {
		t.Fail()
	}
}

func TestParIsWhatItsRouteEarnsInAReplay(t *testing.T) {
	for seed := range uint64(4) {
		game := dungeon.New(dungeon.Setup{Mode: dungeon.Adventure, Seed: seed})
		for level := 1; level <= 3; level++ {
			before := game.Save()
			par := FindPar(game)
			if !bytes.Equal(before, game.Save()) {
				t.Fatal("planning changed the game")
			}
			game = par.played
			replay := game.Replay()
			if err := replay.Verify(); err != nil || game.Level().Number() != level+1 {
				t.Fatalf("seed %d: par did not get through level %d: %v", seed, level, err)
			}
			if earned := replay.Stages()[level-1].Result.Points; earned != par.Points || earned == 0 {
				t.Errorf("seed %d, level %d: par is %d, and its route earns %d", seed, level, par.Points, earned)
			}
		}
	}
}

// BenchmarkPar reports the time to plan a level, and the share of its containers that par searches.
func BenchmarkPar(b *testing.B) {
	for _, mode := range dungeon.Modes() {
		b.Run(string(mode), func(b *testing.B) {
			var times []time.Duration
			var shares []float64
			for b.Loop() {
				for seed := range uint64(10) {
					game := dungeon.New(dungeon.Setup{Mode: mode, Seed: seed})
					for range 10 {
						containers, start := len(game.Level().Containers()), time.Now()
						par := FindPar(game)
						times = append(times, time.Since(start))
						_, searched := par.Route()
						game, shares = par.played, append(shares, float64(len(searched))/float64(containers))
					}
				}
			}
			slices.Sort(times)
			slices.Sort(shares)
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(times[len(times)-1].Seconds()*1000, "worst-ms")
			b.ReportMetric(100*shares[0], "least-%searched")
			b.ReportMetric(100*shares[len(shares)/2], "median-%searched")
			b.ReportMetric(100*shares[len(shares)-1], "most-%searched")
		})
	}
}

func TestWalkingStraightOutNeverBeatsParWithTheLark(t *testing.T) {
	lark := explorer.Style{Relic: func(offer []relic.ID) int { return max(0, slices.Index(offer, "lark")) }}
	hurried, beatsCare := explorer.Style{Hurries: true}, 0
	game := dungeon.New(dungeon.Setup{Mode: dungeon.Expedition, Seed: 2})
	for game.Ending() == dungeon.NotOver {
		if offer := game.Player().Kit().Offer; game.Question() == dungeon.ChooseRelic {
			if _, err := game.Do(dungeon.Choose(lark.Relic(offer))); err != nil {
				t.Fatal(err)
			}
		}
		walk := explore(game, hurried).Points
		if par := FindPar(game).Points; par < walk {
			t.Errorf("level %d: par is %d, and walking out earns %d", game.Level().Number(), par, walk)
		}
		if walk > explore(game, explorer.Style{}).Points {
			beatsCare++
		}
		hurried.PlayLevel(game)
	}
	if beatsCare == 0 {
		t.Error("this seed has no level on which walking out is best")
	}
}

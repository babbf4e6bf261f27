package simulate

import (
	"math"
	"testing"
)

func TestAGameThatReachesTheLimitIsUnfinishedAndNobodysWin(t *testing.T) {
	for _, short := range []bool{false, true} {
		plan := planOf(5, easy, easy)
		plan.Options.Rounds, plan.Options.Short = 1, short
		if r := run(t, plan, 1); r.Games != 5 || r.Finished != 0 || r.Wins[0]+r.Wins[1] != 0 || r.MedianRounds() != 1 {
			t.Errorf("got %+v", r)
		}
	}
}

func TestAShortGameIsFinishedByItsFirstBankruptcy(t *testing.T) {
	plan := planOf(20, normal, normal, normal, normal)
	plan.Options.Short = true
	if r := run(t, plan, 1); r.Finished != r.Games-r.Lengths[300] || r.Finished == 0 {
		t.Errorf("got %+v", r)
	}
}

func TestTheMedianOfAnEvenNumberLiesBetweenTheMiddleTwo(t *testing.T) {
	for want, r := range map[float64]Result{2.5: {Games: 4, Lengths: []int{0, 1, 1, 2}}, 1: {Games: 3, Lengths: []int{0, 2, 0, 1}}} {
		if got := r.MedianRounds(); got != want {
			t.Errorf("%v: got %v, want %v", r.Lengths, got, want)
		}
	}
}

// The ends of a Wilson interval are the rates from which the one seen lies 1.96 standard errors away.
func TestWinRatesHaveWilsonIntervals(t *testing.T) {
	r := Result{Games: 300, Finished: 200, Wins: []int{60, 140, 0}}
	for entrant, wins := range r.Wins {
		rate, low, high := r.WinRate(entrant)
		if rate != float64(wins)/200 || low > rate || high <= rate {
			t.Errorf("%d wins: %v, from %v to %v", wins, rate, low, high)
		}
		for _, end := range []float64{low, high} {
			if math.Abs(math.Abs(rate-end)-1.96*math.Sqrt(end*(1-end)/200)) > 1e-6 {
				t.Errorf("%d wins: %v is not an end", wins, end)
			}
		}
	}
}

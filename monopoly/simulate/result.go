package simulate

import (
	"math"

	"github.com/quartet/quartet/monopoly"
)

// Result sums up a plan's games. Its size does not grow with their number.
type Result struct {
	Games int
	// Finished counts the games that bankruptcy ended before the round limit.
	Finished int
	// Wins counts each entrant's wins in finished games. A shared win counts for each who shares it.
	Wins []int
	// Lengths counts the games, finished or not, by the round that they ended in.
	Lengths []int
}

func newResult(plan Plan) *Result {
	return &Result{Wins: make([]int, len(plan.Bots)), Lengths: make([]int, plan.Options.Rounds+1)}
}

func (r *Result) add(plan Plan, number int, end *monopoly.Position) {
	r.Games++
	r.Lengths[end.Round()]++
	if left := end.Playing().Count(); left > 1 && (!plan.Options.Short || left == len(plan.Bots)) {
		return
	}
	r.Finished++
	for seat := range end.Winners().All {
		r.Wins[plan.entrant(number, seat)]++
	}
}

// MedianRounds is the middle length of all the games, an unfinished one counting as the limit.
func (r *Result) MedianRounds() float64 {
	return float64(r.lengthAt((r.Games-1)/2)+r.lengthAt(r.Games/2)) / 2
}

func (r *Result) lengthAt(rank int) int {
	for rounds, games := range r.Lengths {
		if rank -= games; rank < 0 {
			return rounds
		}
	}
	return 0
}

// WinRate is an entrant's share of the finished games, with its 95% Wilson interval.
func (r *Result) WinRate(entrant int) (rate, low, high float64) {
	if r.Finished == 0 {
		return 0, 0, 1
	}
	const z = 1.96
	n := float64(r.Finished)
	rate = float64(r.Wins[entrant]) / n
	centre, spread := rate+z*z/(2*n), z*math.Sqrt(rate*(1-rate)/n+z*z/(4*n*n))
	return rate, max(0, (centre-spread)/(1+z*z/n)), (centre + spread) / (1 + z*z/n)
}

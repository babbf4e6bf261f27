package game

import "time"

// MaxLimit is the longest time limit.
const MaxLimit = 24 * time.Hour

// Elapse runs the clock, which stops at a win and at the time limit.
func (g *Game) Elapse(passed time.Duration) {
	if g.won {
		return
	}
	g.elapsed += passed
	if g.TimeUp() {
		g.elapsed = g.setup.Limit
	}
}

// Elapsed is the time played.
func (g *Game) Elapsed() time.Duration { return g.elapsed }

// Limit is the time that the game was given, or zero.
func (g *Game) Limit() time.Duration { return g.setup.Limit }

// TimeLeft is the time until the limit, if one still applies.
func (g *Game) TimeLeft() (left time.Duration, limited bool) {
	return g.setup.Limit - g.elapsed, g.setup.Limit > 0 && !g.overtime
}

// TimeUp reports whether the limit has been reached. Only [PlayOn] is accepted then.
func (g *Game) TimeUp() bool {
	left, limited := g.TimeLeft()
	return limited && left <= 0
}

// Ranked reports whether the game has kept within its time limit, if it has one.
func (g *Game) Ranked() bool { return !g.overtime }

// PlayOn lifts a time limit that has run out, and gives up the game's place in the records.
type PlayOn struct{}

func (PlayOn) apply(g *Game) error {
	if !g.TimeUp() {
		return ErrTimeLeft
	}
	g.overtime = true
	return nil
}

package dungeon

import (
	"fmt"
	"time"
)

// Playback takes a replay's actions through the rules again.
type Playback struct {
	replay *Replay
	game   *Game
	next   int // index of the next input of the present level
	done   bool
	err    error
	trail  []Point
}

// Play starts a playback before the first move.
func (r *Replay) Play() *Playback {
	p := &Playback{replay: r, game: begin(r.setup, r.rules, r)}
	p.trail = []Point{p.game.player.at}
	return p
}

// PlayFrom starts a playback before the first move of a level, or at the end if the run never got there.
func (r *Replay) PlayFrom(level int) *Playback {
	p := r.Play()
	for !p.done && p.game.level.number < level {
		p.Advance(longestLevel.duration())
	}
	return p
}

// Trail lists the cells that a level's walk went through, in order.
func (r *Replay) Trail(level int) []Point {
	p := r.PlayFrom(level)
	p.trail = []Point{p.game.player.at}
	p.Advance(longestLevel.duration())
	return p.trail
}

// Game is the game being played back. It is only to be looked at, or cloned.
func (p *Playback) Game() *Game { return p.game }

// Done reports whether there is no more to play.
func (p *Playback) Done() bool { return p.done }

// Err says which action the rules refused, if that is what ended the playback.
func (p *Playback) Err() error { return p.err }

// Advance plays on for d, but never past the start of the next level, and tells what happened.
func (p *Playback) Advance(d time.Duration) []Event {
	if p.done {
		return nil
	}
	g := p.game
	number, end := g.level.number, g.now+d.Truncate(time.Millisecond)
	stage := p.replay.stages[number-1]
	var events []Event
	for p.next < len(stage.inputs) && stage.inputs[p.next].at <= end {
		in := stage.inputs[p.next]
		p.next++
		events = append(events, g.Advance(in.at-g.now)...)
		happened, err := p.take(in)
		events = append(events, happened...)
		if err != nil {
			p.done, p.err = true, fmt.Errorf("level %d, action %d, at %v: %w", number, p.next, in.at, err)
			return events
		}
		if g.level.number != number {
			p.next, p.done = 0, number == len(p.replay.stages)
			return events
		}
		if at := g.player.at; at != p.trail[len(p.trail)-1] {
			p.trail = append(p.trail, at)
		}
	}
	if p.next < len(stage.inputs) {
		return append(events, g.Advance(end-g.now)...)
	}
	events = append(events, g.Advance(min(end, stage.Result.Time())-g.now)...)
	p.done = end >= stage.Result.Time()
	return events
}

func (p *Playback) take(in input) ([]Event, error) {
	if p.game.now != in.at && p.game.ending == NotOver {
		return nil, fmt.Errorf("the clock stands at %v", p.game.now)
	}
	return p.game.Do(in.action)
}

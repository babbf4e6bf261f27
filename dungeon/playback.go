package dungeon

import (
	"fmt"
	"slices"
	"time"
)

// Playback applies a replay's actions to a new game.
type Playback struct {
	replay *Replay
	game   *Game
	next   int // index of the next input of the present level
	done   bool
	err    error
}

// Play starts a playback before the first move.
func (r *Replay) Play() *Playback {
	return &Playback{replay: r, game: begin(r.setup, r.rules, r)}
}

// PlayFrom starts a playback before the first move of a level and after its choice of a relic, or at the end if the run never got there.
func (r *Replay) PlayFrom(level int) *Playback {
	p := r.Play()
	for !p.done && p.game.level.number < level {
		p.Advance(maxLevelTime.duration())
	}
	if inputs := r.stages[min(p.game.level.number, len(r.stages))-1].inputs; !p.done && p.game.question == ChooseRelic && len(inputs) > 0 {
		if _, err := p.take(inputs[0]); err == nil {
			p.next++
		}
	}
	return p
}

// Route lists the cells that a level's walk went through, and the containers that it searched, in order.
func (r *Replay) Route(level int) (trail, searched []Point) {
	p := r.PlayFrom(level)
	trail = []Point{p.game.player.at}
	for !p.done {
		for _, event := range p.Advance(p.UntilChange()) {
			if search, ok := event.(Searched); ok {
				searched = append(searched, search.At)
			}
		}
		if p.game.level.number != level {
			trail = append(trail, r.stages[level-1].level.exit)
			break
		}
		trail = append(trail, p.game.player.at)
	}
	return slices.Compact(trail), searched
}

// Game is the game being played back. Read it or clone it, but do not change it.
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
	for p.next < len(stage.inputs) && stage.inputs[p.next].at() <= end {
		in := stage.inputs[p.next]
		p.next++
		events = append(events, g.Advance(in.at()-g.now)...)
		happened, err := p.take(in)
		events = append(events, happened...)
		if err != nil {
			p.done, p.err = true, fmt.Errorf("level %d, action %d, at %v: %w", number, p.next, in.at(), err)
			return events
		}
		if g.level.number != number {
			p.next, p.done = 0, number == len(p.replay.stages)
			return events
		}
	}
	if p.next < len(stage.inputs) {
		return append(events, g.Advance(end-g.now)...)
	}
	events = append(events, g.Advance(min(end, stage.Result.Time())-g.now)...)
	p.done = end >= stage.Result.Time() || !g.Running()
	return events
}

func (p *Playback) take(in input) ([]Event, error) {
	if p.game.now != in.at() && p.game.ending == NotOver {
		return nil, fmt.Errorf("the clock stands at %v", p.game.now)
	}
	return p.game.Do(in.action())
}

// UntilChange is how long the playback stays as it is.
func (p *Playback) UntilChange() time.Duration {
	if p.done {
		return 0
	}
	g := p.game
	stage := p.replay.stages[g.level.number-1]
	next := stage.Result.Time()
	if p.next < len(stage.inputs) {
		next = stage.inputs[p.next].at()
	}
	if g.Running() {
		next = min(next, g.now+g.untilChange())
	}
	return max(0, next-g.now)
}

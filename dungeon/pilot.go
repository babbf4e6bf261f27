package dungeon

import (
	"errors"
	"slices"
	"time"
)

// Pilot steers the adventurer: it keeps what the player wants until the
// adventurer is ready, and then makes the moves. It is no part of the game's
// state, which knows only the moves that were made.
type Pilot struct {
	game    *Game
	presses []press
	errand  errand        // nil unless running or walking somewhere
	spare   time.Duration // less than a millisecond, carried to the next Advance
	events  []Event
}

// press is a step that waits its turn.
type press struct {
	way    Direction
	repeat bool
	at     time.Duration
}

const (
	// mostPresses lets a quick double turn through, and no longer a queue.
	mostPresses = 2
	// repeatLife is how long a repeat speaks for its key. A key that is still held sends another.
	repeatLife = 110 * time.Millisecond
)

// NewPilot takes the controls of g.
func NewPilot(g *Game) *Pilot { return &Pilot{game: g} }

// Press is a direction key going down. It ends any errand but a run that way.
func (p *Pilot) Press(way Direction) []Event {
	if running, ok := p.errand.(*run); ok && running.first == way {
		return nil
	}
	p.errand = nil
	p.presses = slices.DeleteFunc(p.presses, func(old press) bool { return old.repeat })
	// One press a direction: a held key's first repeat passes for a press, and must not add a step.
	if n := len(p.presses); n == 0 || p.presses[n-1].way != way {
		p.presses = append(p.presses[:min(n, mostPresses-1)], press{way: way})
	}
	return p.steer()
}

// Repeat is a direction key being held. It gives way to everything else.
func (p *Pilot) Repeat(way Direction) []Event {
	if p.errand == nil && (len(p.presses) == 0 || p.presses[0].repeat) {
		p.presses = []press{{way: way, repeat: true, at: p.game.now}}
	}
	return p.steer()
}

// Run goes on to the next junction or object.
func (p *Pilot) Run(way Direction) []Event {
	if running, ok := p.errand.(*run); ok && running.first == way {
		return nil
	}
	return p.send(&run{first: way, heading: way})
}

// WalkTo takes the shortest way to a cell, or to a container and into it.
func (p *Pilot) WalkTo(goal Point) []Event {
	if tile := p.game.level.Tile(goal); !tile.walkable() && !p.game.level.unsearchedAt(goal) {
		return nil
	}
	return p.send(&walk{goal: goal})
}

func (p *Pilot) send(e errand) []Event {
	p.presses, p.errand = nil, e
	return p.steer()
}

// Stop forgets what the player wanted. A search goes on.
func (p *Pilot) Stop() { p.presses, p.errand = nil, nil }

// OnErrand reports whether the adventurer is running or walking somewhere.
func (p *Pilot) OnErrand() bool { return p.errand != nil }

// Goal is where the adventurer is walking to.
func (p *Pilot) Goal() (Point, bool) {
	if walking, ok := p.errand.(*walk); ok {
		return walking.goal, true
	}
	return Point{}, false
}

// Advance lets time pass in the game, making each move at the moment when it can be made.
func (p *Pilot) Advance(d time.Duration) []Event {
	var events []Event
	d += p.spare
	for d >= time.Millisecond && p.game.Running() {
		slice := min(d.Truncate(time.Millisecond), p.UntilChange())
		events = append(events, p.game.Advance(slice)...)
		events = append(events, p.steer()...)
		d -= slice
	}
	p.spare = d % time.Millisecond
	return events
}

// UntilChange is how long a running game stays as it is under this pilot.
func (p *Pilot) UntilChange() time.Duration {
	wait := p.game.untilChange()
	if ready := p.game.readyAt() - p.game.now; ready > 0 && (p.errand != nil || len(p.presses) > 0) {
		wait = min(wait, ready)
	}
	return wait
}

// steer makes the next move if it is time for one.
func (p *Pilot) steer() []Event {
	g := p.game
	for len(p.presses) > 0 && g.now >= g.readyAt() {
		next := p.presses[0]
		p.presses = p.presses[1:]
		if !next.repeat || g.now-next.at <= repeatLife {
			_ = p.move(next.way) // a step into a wall is simply not taken
		}
	}
	if p.errand != nil && g.now >= g.readyAt() {
		p.errand = p.errand.pursue(p)
	}
	if g.question != NoQuestion || g.ending != NotOver {
		p.Stop()
	}
	events := p.events
	p.events = nil
	return events
}

func (p *Pilot) move(way Direction) error {
	events, err := p.game.Do(Move(way))
	p.events = append(p.events, events...)
	return err
}

// waitsFor reports whether a refused move that way is worth trying again.
func (p *Pilot) waitsFor(way Direction, refusal error) bool {
	g := p.game
	return errors.Is(refusal, errBlocked) && g.started && g.level.Tile(g.player.at.Step(way)).walkable()
}

package ui

import (
	"time"
)

// beat is one picture of an animation: a change to the scene, and how long it stays.
type beat struct {
	change func(*scene)
	lasts  time.Duration
}

// reel replays an action that is already applied and saved.
type reel struct {
	beats []beat
	shown time.Duration // for how long the first has been on screen
}

func (r *reel) playing() bool { return len(r.beats) > 0 }

func (r *reel) wake() time.Duration { return r.beats[0].lasts - r.shown }

// start shows the first of these beats.
func (r *reel) start(s *scene, beats []beat) {
	*r = reel{beats: beats}
	if r.playing() {
		beats[0].change(s)
		r.run(s, 0)
	}
}

// run lets time pass.
func (r *reel) run(s *scene, elapsed time.Duration) {
	r.shown += elapsed
	for r.playing() && r.wake() <= 0 {
		r.shown -= r.beats[0].lasts
		if r.beats = r.beats[1:]; r.playing() {
			r.beats[0].change(s)
		}
	}
}

// skip goes to the end.
func (r *reel) skip(s *scene) { r.run(s, time.Hour) }

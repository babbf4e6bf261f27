package dungeon

import (
	"bytes"
	"fmt"
	"slices"
	"time"
)

// Stage is the recording of one level of a run.
type Stage struct {
	level  *Level // as it was before the first move
	inputs []input
	// Result is filled in when the level ends.
	Result Result
}

// Result sums up one level of a run.
type Result struct {
	Points   int `json:"points"`
	Searched int `json:"searched"`
	Health   int `json:"health"`
	TimeMS   int `json:"time_ms"`
	// MovingMS is the part of that time that was spent on steps. The first release did not record it.
	MovingMS int `json:"moving_ms,omitempty"`
	// Par is zero until it has been computed.
	Par int `json:"par,omitempty"`
}

// Time is how long the level was played.
func (r Result) Time() time.Duration { return millis(r.TimeMS).duration() }

// Level is the level as it was before the first move.
func (s Stage) Level() *Level { return s.level }

// closeStage fills in the result of the present level so far.
func (g *Game) closeStage() {
	result := &g.stages[len(g.stages)-1].Result
	*result = Result{Points: g.levelPoints(), Health: g.player.health, TimeMS: int(g.now.Milliseconds()), MovingMS: result.MovingMS, Par: result.Par}
	for _, c := range g.level.containers {
		if c.searched && !c.ruined {
			result.Searched++
		}
	}
}

// levelPoints is what has been scored on the present level.
func (g *Game) levelPoints() int {
	points := g.player.score
	for _, stage := range g.stages[:len(g.stages)-1] {
		points -= stage.Result.Points
	}
	return points
}

// NotePar keeps the par of a level with the recording, if the run has come that far.
func (g *Game) NotePar(level, par int) {
	if level >= 1 && level <= len(g.stages) {
		g.stages[level-1].Result.Par = par
	}
}

// Replay is a recorded run. It holds the levels and the rules as they
// were played, so later changes to either do not affect it.
type Replay struct {
	setup  Setup
	rules  rules
	stages []Stage
	score  int
	ending Ending
}

// Replay is the run so far.
func (g *Game) Replay() *Replay {
	copied := g.Clone()
	copied.closeStage()
	return &Replay{setup: g.setup, rules: *g.rules, stages: copied.stages, score: g.player.score, ending: g.ending}
}

// Setup is what the run started from.
func (r *Replay) Setup() Setup { return r.setup }

// Stages lists the levels played, from the first.
func (r *Replay) Stages() []Stage { return slices.Clone(r.stages) }

// Level is the last level that was played. One that the run only arrived on before it was stopped does not count.
func (r *Replay) Level() int {
	if last := r.stages[len(r.stages)-1]; len(r.stages) > 1 && r.ending == NotOver && last.Result.TimeMS == 0 {
		return len(r.stages) - 1
	}
	return len(r.stages)
}

// Score is the score that the replay claims. [Replay.Verify] checks it.
func (r *Replay) Score() int { return r.score }

// Ending is how the run ended, or [NotOver] if it was stopped.
func (r *Replay) Ending() Ending { return r.ending }

// Verify plays the whole replay through the rules, and returns an error if its stated results are wrong.
//
//lang:english
func (r *Replay) Verify() error {
	p := r.PlayFrom(len(r.stages) + 1)
	if p.err != nil {
		return fmt.Errorf("it breaks the rules: %w", p.err)
	}
	played := p.game.Replay()
	switch {
	case played.score != r.score:
		return fmt.Errorf("it claims %d points, but earns %d", r.score, played.score)
	case len(played.stages) != len(r.stages):
		return fmt.Errorf("it claims level %d, but reaches level %d", len(r.stages), len(played.stages))
	case played.ending != r.ending:
		return fmt.Errorf("it claims the ending %q, but has %q", r.ending, played.ending)
	}
	for i, stage := range played.stages {
		switch claimed, got := r.stages[i].Result, stage.Result; {
		case claimed.Points != got.Points:
			return fmt.Errorf("it claims %d points on level %d, but earns %d", claimed.Points, i+1, got.Points)
		case claimed.Searched != got.Searched:
			return fmt.Errorf("it claims %d searches on level %d, but makes %d", claimed.Searched, i+1, got.Searched)
		case claimed.Health != got.Health:
			return fmt.Errorf("it claims a health of %d after level %d, but has %d", claimed.Health, i+1, got.Health)
		case claimed.TimeMS != got.TimeMS:
			return fmt.Errorf("it claims %v on level %d, but takes %v", claimed.Time(), i+1, got.Time())
		case len(r.stages[i].inputs) != len(stage.inputs):
			return fmt.Errorf("it has actions on level %d after taking the exit", i+1)
		}
	}
	return nil
}

// Outdated reports whether it was played by the rules of an earlier edition, which a race against it keeps.
func (r *Replay) Outdated() bool { return r.rules.Edition < modes[r.setup.Mode].Edition }

// Genuine reports whether its rules and levels are those that its seed gets in its
// edition of the generator. If not, it has been edited.
func (r *Replay) Genuine() bool {
	return r.rules == rulesOf(r.setup.Mode, r.rules.Edition) && !slices.ContainsFunc(r.stages, func(s Stage) bool {
		return !bytes.Equal(encode(s.level.data()), encode(generate(r.rules.Edition, r.setup.Mode, r.setup.Seed, s.level.number).data()))
	})
}

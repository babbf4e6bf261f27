package strategy

import (
	"context"
	"slices"

	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/solver"
)

// Thought is the strategy's next step, from where the player stands.
type Thought struct {
	// Text says it in a sentence. Pay for it with [vault.TakeHint].
	Text string
	// Part is what the sentence is about.
	Part vault.PartID
	// Reset is true if memory must be reset before the try.
	Reset bool
	// Levers is the try to make.
	Levers vault.Setting
}

// Hint reads a game's notebook, and never its hidden kinds, and returns the
// strategy's next thought. Its errors are those of [solver.Solve], or ctx's.
func Hint(ctx context.Context, g *vault.Game) (Thought, error) {
	if err := ctx.Err(); err != nil {
		return Thought{}, err
	}
	c := g.Circuit()
	think := thinkWithoutMemory
	if c.HasMemory() {
		think = thinkWithMemory
	}
	thought, err := think(g)
	if err != nil && len(c.Hidden()) == 0 {
		// Too large to weigh, but the solver may still find the way from rest.
		return thinkFromSolution(g)
	}
	return thought, err
}

func thinkWithoutMemory(g *vault.Game) (Thought, error) {
	c := g.Circuit()
	p, err := newPlain(c, g.Candidates)
	if err != nil {
		return Thought{}, err
	}
	next := p.choose()
	if !next.sure && next.tests == 0 {
		return Thought{}, solver.ErrCannotOpen
	}
	var guess []vault.Kind
	for _, gate := range c.Hidden() {
		guess = append(guess, p.kinds[gate].first())
	}
	tries := []vault.Setting{vault.NthSetting(next.setting, len(c.Levers()))}
	return explain(g, c.Suppose(guess), plan{tries: tries, opens: next.sure}), nil
}

func thinkWithMemory(g *vault.Game) (Thought, error) {
	worlds, err := worldsOf(g.Circuit(), g.Candidates)
	if err != nil {
		return Thought{}, err
	}
	worlds = slices.DeleteFunc(worlds, func(w world) bool { return !fitsNotebook(w, g.Notebook()) })
	next, err := (&planner{Circuit: g.Circuit()}).choose(worlds, seenState(g))
	switch {
	case err != nil:
		return Thought{}, err
	case next.tries == nil:
		return Thought{}, solver.ErrCannotOpen
	}
	return explain(g, worlds[0], next), nil
}

// thinkFromSolution carries on along the solver's sequence if the player is on it, and else starts it afresh.
func thinkFromSolution(g *vault.Game) (Thought, error) {
	c := g.Circuit()
	tries, err := solver.Solve(c)
	if err != nil {
		return Thought{}, err
	}
	for done := range slices.Backward(tries) {
		if c.Memory(c.Run(tries[:done]...)) == c.Memory(g.State()) {
			return explain(g, c, plan{tries: tries[done:], opens: true}), nil
		}
	}
	return explain(g, c, plan{reset: true, tries: tries, opens: true}), nil
}

func seenState(g *vault.Game) vault.State {
	if g.AtRest() {
		return atRest
	}
	return g.State()
}

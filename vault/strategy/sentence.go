package strategy

import (
	"fmt"
	"slices"

	"github.com/dustin/go-humanize/english"

	"github.com/quartet/quartet/vault"
)

// explainer words a plan. It imagines the plan in one of the worlds that
// are left, and speaks only of what holds in all of them.
type explainer struct {
	world
	game *vault.Game
	plan plan
	// states holds the circuit before the plan and after each of its tries.
	states []vault.State
}

func explain(g *vault.Game, w world, p plan) Thought {
	e := explainer{world: w, game: g, plan: p, states: []vault.State{g.State()}}
	if p.reset || g.AtRest() {
		e.states[0] = w.Rest()
	}
	for i, setting := range p.tries {
		e.states = append(e.states, w.Step(e.states[i], setting))
	}
	part, reason := e.test()
	switch {
	case p.sure() && len(p.tries) > 1:
		part, reason = e.milestone()
	case p.sure():
		part, reason = e.lastStep()
	}
	return Thought{Text: reason + ": " + e.instruction() + ".", Part: part, Reset: p.reset, Levers: p.tries[0]}
}

func (e explainer) last() vault.State { return e.states[len(e.states)-1] }

func (e explainer) name(id vault.PartID) string { return e.Part(id).Name }

// test speaks of the first hidden gate that the plan's last try puts to the test.
func (e explainer) test() (vault.PartID, string) {
	for _, id := range e.Order() {
		if !e.Part(id).Hidden {
			continue
		}
		kinds, row := e.game.Candidates(id), e.Pins(e.last(), id)
		if !slices.ContainsFunc(kinds, func(k vault.Kind) bool { return k.Eval(row) != kinds[0].Eval(row) }) {
			continue
		}
		switch {
		case len(e.plan.tries) > 1:
			return id, fmt.Sprintf("%s; a new row for it is %d tries away", e.known(id), len(e.plan.tries))
		case e.HasMemory() && e.game.AtRest() || e.plan.reset || e.InLoop(id):
			return id, e.known(id) + "; watch what it does" // its inputs may depend on what is unseen
		}
		return id, e.known(id) + "; feed it " + english.WordSeries(words(row), "and")
	}
	return e.Bolts()[0], "What the memory holds is still in doubt"
}

// known says what the notebook shows of a hidden gate.
func (e explainer) known(gate vault.PartID) string {
	rows, kinds := e.game.Rows(gate), english.WordSeries(words(e.game.Candidates(gate)), "or")
	switch len(rows) {
	case 0:
		return e.name(gate) + " has shown nothing yet"
	case 1:
		return fmt.Sprintf("%s gave %s for %s, so it is %s", e.name(gate), rows[0].Out, english.WordSeries(words(rows[0].In), "and"), kinds)
	}
	return fmt.Sprintf("By its %d rows so far, %s is %s", len(rows), e.name(gate), kinds)
}

// milestone speaks of the next memory to change on a sure way in.
func (e explainer) milestone() (vault.PartID, string) {
	way := fmt.Sprintf("The safe is %d tries away", len(e.plan.tries))
	for i, state := range e.states[1:] {
		for _, id := range e.Order() {
			if !e.Kind(id).IsMemory() && !e.InLoop(id) || state.Value(id) == e.states[i].Value(id) {
				continue
			}
			if i == 0 {
				return id, fmt.Sprintf("%s; first bring %s to %s", way, e.name(id), state.Value(id))
			}
			return id, fmt.Sprintf("%s; first get ready to bring %s to %s", way, e.name(id), state.Value(id))
		}
	}
	return e.Bolts()[0], way
}

// lastStep works back from a bolt that is still shut to the part that drives it.
func (e explainer) lastStep() (vault.PartID, string) {
	shut := func(bolt vault.PartID) bool { return seenState(e.game).Value(bolt) != vault.One }
	bolt := e.Bolts()[max(0, slices.IndexFunc(e.Bolts(), shut))]
	driver := e.Inputs(bolt)[0].Part
	need := fmt.Sprintf("%s needs %s from %s", e.name(bolt), e.last().Value(driver), e.name(driver))
	if len(e.Hidden()) > 0 {
		return driver, "You have seen enough to be sure; " + need
	}
	if e.Kind(driver).IsGate() {
		need += fmt.Sprintf(", which %s gives for %s", e.Kind(driver), english.WordSeries(words(e.Pins(e.last(), driver)), "and"))
	}
	return driver, need
}

// instruction says how to set the levers for the plan's first try.
func (e explainer) instruction() string {
	var on []string
	for i, lever := range e.Levers() {
		if e.plan.tries[0][i] {
			on = append(on, e.name(lever))
		}
	}
	verb := "pull"
	if e.plan.reset {
		verb = "reset, then pull"
	}
	switch len(on) {
	case 0:
		return verb + " with every lever at 0"
	case len(e.Levers()):
		return verb + " with every lever at 1"
	}
	return verb + " with only " + english.WordSeries(on, "and") + " at 1"
}

func words[T fmt.Stringer](items []T) []string {
	written := make([]string, len(items))
	for i, item := range items {
		written[i] = item.String()
	}
	return written
}

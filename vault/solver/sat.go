package solver

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	sat "github.com/crillab/gophersat/solver"

	"github.com/quartet/quartet/vault"
)

// Limits on one call of [Solve] that goes to the SAT solver.
const (
	// maxTries is the longest sequence that it looks for.
	maxTries = 32
	// maxClauses is the most clauses that it is given, over all lengths.
	maxClauses = 500_000
	// maxLearnt is the most clauses that it may learn.
	maxLearnt = 10_000
)

// satisfy asks for a way in of one try, then of two, and so on.
func satisfy(c *vault.Circuit) ([]vault.Setting, error) {
	left := allowance{clauses: maxClauses, learnt: maxLearnt}
	f := newFormula()
	frames := []frame{f.step(c, nil)}
	// If no contents of memory would open the safe, no sequence does.
	model, err := left.open(c, f, frames[0])
	if err != nil || !c.HasMemory() {
		return settings(c, frames, model), err
	}
	f, frames = newFormula(), []frame{restFrame(c)}
	for tries := 1; tries <= maxTries; tries++ {
		frames = append(frames, f.step(c, frames[tries-1]))
		if model, err := left.open(c, f, frames[tries]); !errors.Is(err, ErrCannotOpen) {
			return settings(c, frames[1:], model), err
		}
	}
	if left.staysShut(c) {
		return nil, ErrCannotOpen
	}
	return nil, fmt.Errorf("%w: no way in of up to %d tries", ErrTooLarge, maxTries)
}

// staysShut tries to prove that, whatever memory holds, maxTries failures in a
// row are always followed by another. With no shorter way in, there is then none.
func (a *allowance) staysShut(c *vault.Circuit) bool {
	f := newFormula()
	now := f.step(c, nil)
	for range maxTries {
		var someBoltHolds []literal
		for _, bolt := range c.Bolts() {
			someBoltHolds = append(someBoltHolds, -now[bolt])
		}
		f.clauses = append(f.clauses, []literal{f.gate(vault.Or, someBoltHolds)})
		now = f.step(c, now)
	}
	_, err := a.open(c, f, now)
	return errors.Is(err, ErrCannotOpen)
}

func settings(c *vault.Circuit, frames []frame, model []bool) []vault.Setting {
	if model == nil {
		return nil
	}
	tries := make([]vault.Setting, len(frames))
	for i, fr := range frames {
		for _, lever := range c.Levers() {
			tries[i] = append(tries[i], model[fr[lever]-1])
		}
	}
	return tries
}

// allowance is what remains of the limits.
type allowance struct{ clauses, learnt int }

// satTurn keeps solvers apart: gophersat learns clauses in a buffer that all share.
var satTurn sync.Mutex

// open finds values for a formula's variables that make every bolt of a frame 1.
func (a *allowance) open(c *vault.Circuit, f *formula, last frame) ([]bool, error) {
	if a.clauses -= len(f.clauses); a.clauses < 0 {
		return nil, fmt.Errorf("%w: over %d clauses", ErrTooLarge, maxClauses)
	}
	clauses := slices.Clip(f.clauses)
	for _, bolt := range c.Bolts() {
		clauses = append(clauses, []literal{last[bolt]})
	}
	satTurn.Lock()
	defer satTurn.Unlock()
	solver := sat.New(sat.ParseSliceNb(clauses, f.variables))
	switch a.run(solver) {
	case sat.Sat:
		return solver.Model(), nil
	case sat.Unsat:
		return nil, ErrCannotOpen
	}
	return nil, fmt.Errorf("%w: the SAT solver learnt %d clauses without an answer", ErrTooLarge, maxLearnt)
}

// run solves until the allowance is spent. Solve cannot be cancelled, but it
// can be made to send each clause that it learns; closing that channel makes
// its next send panic, which unwinds it.
func (a *allowance) run(solver *sat.Solver) sat.Status {
	learnt, done := make(chan string), make(chan sat.Status)
	solver.Certified, solver.CertChan = true, learnt
	go func() {
		status := sat.Indet
		defer func() {
			_ = recover()
			done <- status
		}()
		status = solver.Solve()
	}()
	for ; a.learnt > 0; a.learnt-- {
		select {
		case status := <-done:
			return status
		case <-learnt:
		}
	}
	close(learnt)
	return <-done
}

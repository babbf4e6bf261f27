// Package strategy is the one way of playing that sets par and gives hints.
// It sees what the player sees, every wire's value after each try, and counts
// on no luck:
//
//  1. For each hidden gate, keep the kinds that fit what has been seen.
//  2. If some tries are sure to open the safe, make the fewest.
//  3. Otherwise make a test. Without memory, that is the setting, among those
//     not sure to fail, that feeds the most hidden gates a row on which their
//     kinds differ. With memory it is the nearest try whose outcome is in
//     doubt, and among those the one that leaves the fewest possibilities.
//
// Ties go to the setting that comes first in the truth table.
package strategy

import (
	"errors"

	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/solver"
)

// Par is how many tries the strategy needs in its worst case, over all kinds
// of the hidden gates with which the safe can open. The true kinds play no part.
type Par struct {
	Tries int
	// Exact is false if the cases were too many, and Tries is a bound on the worst.
	Exact bool
}

// ParOf works out a safe's par. Its errors are those of [solver.Solve].
func ParOf(c *vault.Circuit) (Par, error) {
	tries, err := solver.Solve(c)
	switch {
	case err != nil:
		return Par{}, err
	case len(c.Hidden()) == 0:
		return Par{len(tries), true}, nil
	case c.HasMemory():
		worst, err := worstWithMemory(c)
		return Par{worst, err == nil}, err
	}
	worst, err := worstWithoutMemory(c)
	if errors.Is(err, solver.ErrTooLarge) {
		return Par{Tries: bound(c)}, nil
	}
	return Par{worst, true}, err
}

// bound holds for any safe without memory. Each try that fails narrows some
// gate down, which can happen once to a gate of one input and three times to
// any other (six kinds, three, two, one); and no setting is tried twice.
func bound(c *vault.Circuit) int {
	tries := 1
	for _, gate := range c.Hidden() {
		if len(c.Inputs(gate)) == 1 {
			tries++
		} else {
			tries += 3
		}
	}
	const manyLevers = 30
	return min(tries, 1<<min(len(c.Levers()), manyLevers))
}

package format_test

import (
	"fmt"
	"testing"
)

func TestADigtechLevelHasItsLeversInIDOrderAndReadsLoosePinsAs0(t *testing.T) {
	c := load(t, "x.json", sample(t, "digtech.json"))
	got := fmt.Sprintf("%s: %s %s %s", c.Level().Name, c.Names(c.Levers()), c.Names(c.Hidden()), waysIn(t, c))
	if want := "One but not the other: [I2 I10] [G11] 10"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestEachMistakeInADigtechLevelHasItsLine(t *testing.T) {
	expectMistakes(t, "digtech.json",
		slip{`"body"`, `"parts"`, `:1: not a digtech level`},
		slip{`"nor",`, `"nor"`, ":6: not valid JSON"},
		slip{`"nor"`, `"dff"`, `:6: part 11 has the unknown type "dff"`},
		slip{`false`, `"no"`, ":6: not a digtech level: unexpected string"},
		slip{`"destination": 15`, `"destination": 16`, ":7: part 12 is wired to 16, which does not exist"},
		slip{`0, "destination": 15`, `1, "destination": 15`, ":7: part 12 is wired to slot 1 of 15"},
		slip{`, "destination": 15`, ``, ":7: a wire of part 12 has no"},
		slip{`"to_slot": 0, "destination": 15`, `"destination": 15`, ":7: a wire of part 12 has no"},
		slip{`1, "destination": 12`, `0, "destination": 12`, ":6: slot 0 of part 12 has two wires"},
		slip{`"lamp"`, `"buf"`, ": the safe has no bolt"},
	)
}

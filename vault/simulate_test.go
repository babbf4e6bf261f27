package vault_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/internal/sketch"
)

// story is a circuit, some tries from rest, and what the bolts get after each.
type story struct{ name, parts, tries, bolts string }

func tell(t *testing.T, stories ...story) {
	t.Helper()
	for _, s := range stories {
		c := sketch.Circuit(t, s.parts)
		var got []string
		state := c.Rest()
		for _, setting := range sketch.Tries(s.tries) {
			state = c.Step(state, setting)
			got = append(got, vault.Digits(state.Values(c.Bolts())))
		}
		if strings.Join(got, " ") != s.bolts {
			t.Errorf("%s: tries %s give %s, want %s", s.name, s.tries, got, s.bolts)
		}
	}
}

func TestGatesFollowTheirTruthTables(t *testing.T) {
	for gate, column := range map[string]string{
		"zero": "00000000", "one": "11111111", "buf C": "01010101", "not C": "10101010",
		"and B C": "00010001", "nand B C": "11101110", "or B C": "01110111",
		"nor B C": "10001000", "xor B C": "01100110", "xnor B C": "10011001",
		"and A B C": "00000001", "nand A B C": "11111110", "or A B C": "01111111",
		"nor A B C": "10000000", "xor A B C": "01101001", "xnor A B C": "10010110",
		"xor A C C": "00001111",
	} {
		tell(t, story{gate, "levers A B C; G " + gate + "; L bolt G", "000 001 010 011 100 101 110 111", strings.Join(strings.Split(column, ""), " ")})
	}
}

func TestAGateGivesXOnlyIfTheUnknownInputsMatter(t *testing.T) {
	values := []vault.Value{vault.Zero, vault.One, vault.X}
	for _, kind := range vault.GateKinds(3) {
		for n := range 27 {
			in := []vault.Value{values[n%3], values[n/3%3], values[n/9]}
			possible := map[vault.Value]bool{}
			for fill := range 8 {
				row := vault.Row(fill, 3)
				if slices.EqualFunc(in, row, func(a, b vault.Value) bool { return a == vault.X || a == b }) {
					possible[kind.Eval(row)] = true
				}
			}
			if got := kind.Eval(in); (got == vault.X) != (len(possible) == 2) || got != vault.X && !possible[got] {
				t.Errorf("%s of %s is %s", kind, vault.Digits(in), got)
			}
		}
	}
}

func TestMemoryStartsAtZeroAndKeepsItsRules(t *testing.T) {
	const outputs = "; Q bolt M; N bolt ~M"
	tell(t,
		story{"reset wins", "levers S R; M sr S R" + outputs, "00 10 00 01 00 10 11 00", "01 10 10 01 01 10 01 01"},
		story{"D latch", "levers D E; M dlatch D E" + outputs, "10 11 01 11 00 01", "01 10 01 10 10 01"},
		story{"D on the rising edge alone", "levers D C; M dff D C" + outputs, "10 11 01 01 00 01", "01 10 10 10 10 01"},
		story{"D takes the earlier data", "levers D C; M dff D C" + outputs, "11 10 01 00 11", "01 01 10 10 01"},
		story{"T", "levers T C; M tff T C" + outputs, "11 10 11 11 00 11 10 01", "01 01 10 10 10 10 10 01"},
		story{"JK sets, holds and resets", "levers J C K; M jkff J C K; Q bolt M", "100 010 100 010 000 010 001 010 001 010", "0 1 1 1 1 1 1 0 0 0"},
		story{"JK flips", "levers J C K; M jkff J C K; Q bolt M", "101 111 101 111", "0 1 1 0"},
		story{"a clock that is 1 at rest has not risen", "levers A; V one; C not A; M dff V C; Q bolt M", "0 1 0", "0 0 1"},
	)
}

func TestFlipFlopsWorkTogether(t *testing.T) {
	tell(t,
		story{"a shift register moves one place", "levers D C; M1 dff D C; M2 dff M1 C; A bolt M1; B bolt M2", "10 01 00 01 00 01", "00 10 10 01 01 00"},
		story{"a ripple counter", "levers C; V one; M1 tff V C; M2 tff V ~M1; Twos bolt M2; Ones bolt M1", "1 0 1 0 1 0 1", "01 01 10 10 11 11 00"},
		story{"a divider", "levers C; M dff ~M C; Q bolt M", "1 0 1 0 1", "1 1 0 0 1"},
	)
}

func TestAGlitchNeverClocksOrResets(t *testing.T) {
	// With real delays, Spike would be 1 for a moment whenever A changes.
	const spike = "N1 not A; N2 not N1; Spike xor A N2; "
	tell(t,
		story{"clock", "levers A; V one; " + spike + "M tff V Spike; Q bolt M", "1 0 1", "0 0 0"},
		story{"reset", "levers A S; " + spike + "M sr S Spike; Q bolt M", "01 00 10 00", "1 1 1 1"},
		story{"enable", "levers A; V one; " + spike + "M dlatch V Spike; Q bolt M", "1 0", "0 0"},
		story{"latch of gates", "levers A S; " + spike + "Q nor=0 Spike N; N nor Q S; L bolt Q", "01 00 10 00", "1 1 1 1"},
		story{"latch of a multiplexer", "levers D E; N not E; G1 and D E; G2 and Q N; Q or=0 G1 G2; L bolt Q", "11 10 00 01 10", "1 1 1 0 0"},
	)
}

func TestLoopsOfGatesRemember(t *testing.T) {
	tell(t,
		story{"NOR latch", "levers S R; Q nor=0 R N; N nor S Q; L bolt Q", "00 10 00 01 00", "0 1 1 0 0"},
		story{"starting at 1", "levers S R; Q nor=1 R N; N nor S Q; L bolt Q", "00 01 00", "1 0 0"},
		story{"undecided until set", "levers S R; Q nor R N; N nor S Q; L bolt Q", "00 10 00", "X 1 1"},
		story{"a race is undecided", "levers S R; Q nor=0 R N; N nor S Q; L bolt Q", "11 00 10", "0 X 1"},
		story{"one gate", "levers A; Q or=0 A Q; L bolt Q", "0 1 0", "0 1 1"},
		story{
			"gated D latch", "levers D E; S nand D E; R nand S E; Q nand=0 S N; N nand R Q; L bolt Q",
			"10 11 10 00 01 10 11 00", "0 1 1 1 0 0 1 1",
		},
		story{
			"master and slave", "levers D C; K not C; S nand D K; R nand S K; P nand=0 S M; M nand R P;" +
				"S2 nand P C; R2 nand S2 C; Q nand=0 S2 N; N nand R2 Q; L bolt Q",
			"10 01 00 11 10 11", "0 1 1 0 0 1",
		},
	)
}

func TestXOpensNoBoltAndSpreadsOnlyWhereItMatters(t *testing.T) {
	const undecided = "levers A; U buf U; "
	if c := sketch.Circuit(t, undecided+"L bolt U"); c.Opens(c.Run(vault.Setting{true})) {
		t.Error("X opened the safe")
	}
	tell(t,
		story{"gates", undecided + "G1 and A U; G2 or A U; L1 bolt G1; L2 bolt G2", "0 1", "0X X1"},
		story{"reset clears it", undecided + "M sr U A; L bolt M", "0 1", "X 0"},
		story{"a flip-flop takes it on an edge", undecided + "M dff U A; L bolt M", "0 1", "0 X"},
	)
}

func TestOscillationNamesItsGatesAndPasses(t *testing.T) {
	for _, test := range []struct{ parts, tries, restless string }{
		{"levers A; G1 nand A G3; G2 not G1; G3 not G2; After not G3; L bolt After", "1", "G1 G2 G3"},
		{"levers A; G1 nand A G3; G2 not G1; G3 not G2; L bolt G3", "1 0", ""},
		{"levers A; G xor=0 A G; L bolt G", "1", "G"},
		{"levers A; M dlatch ~M A; L bolt M", "1", "M"},
		{"levers S R; Q nor R N; N nor S Q; L bolt Q", "00", ""},
		{"levers A; U buf U; G1 nand A G1; G2 nand A G2; L bolt U", "1", "G1 G2"},
	} {
		c := sketch.Circuit(t, test.parts)
		if got := strings.Join(c.Names(c.Oscillating(c.Run(sketch.Tries(test.tries)...))), " "); got != test.restless {
			t.Errorf("%s after %s: %q oscillate, want %q", test.parts, test.tries, got, test.restless)
		}
	}
	tell(t, story{"a ring", "levers A; G1 nand A G3; G2 not G1; G3 not G2; L bolt G3", "0 1 0", "1 X 1"})
}

// wander visits random circuits with loops and memory, each with some random tries.
func wander(t *testing.T, visit func(c *vault.Circuit, tries []vault.Setting, random *rand.Rand)) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	for n := range 1500 {
		c := sketch.Compile(t, sketch.Shape{Levers: 3, Gates: 2 + n%9, Bolts: 1, Memory: n%2 == 0, Loops: true}.Random(random))
		tries := make([]vault.Setting, 1+n%6)
		for i := range tries {
			tries[i] = vault.NthSetting(random.IntN(8), 3)
		}
		visit(c, tries, random)
	}
}

func TestTheOrderOfPartsAndWiresDoesNotMatter(t *testing.T) {
	wander(t, func(c *vault.Circuit, tries []vault.Setting, random *rand.Rand) {
		level, places := c.Level(), random.Perm(c.Len()-len(c.Levers()))
		for i, place := range places {
			part := c.Part(vault.PartID(len(c.Levers()) + i)).Clone()
			if part.Kind.IsGate() {
				slices.Reverse(part.Inputs)
			}
			level.Parts[len(c.Levers())+place] = part
		}
		// Names put a loop's parts in order, so those change too.
		mirror := strings.NewReplacer("0", "9", "1", "8", "2", "7", "3", "6", "4", "5", "5", "4", "6", "3", "7", "2", "8", "1", "9", "0")
		for id, part := range level.Parts {
			level.Parts[id].Name = mirror.Replace(part.Name)
			for pin, source := range part.Inputs {
				part.Inputs[pin].Part = mirror.Replace(source.Part)
			}
		}
		want, got := c.Run(tries...), sketch.Compile(t, level).Run(tries...)
		for i, place := range places {
			if id := vault.PartID(len(c.Levers()) + i); want.Value(id) != got.Value(vault.PartID(len(c.Levers())+place)) {
				t.Fatalf("%s differs after %v in %+v", c.Part(id).Name, tries, c.Level())
			}
		}
	})
}

func TestEveryGateAgreesWithItsInputsAfterATry(t *testing.T) {
	wander(t, func(c *vault.Circuit, tries []vault.Setting, _ *rand.Rand) {
		state := c.Run(tries...)
		for _, id := range c.Gates() {
			if state.Value(id) != c.Kind(id).Eval(c.Pins(state, id)) {
				t.Fatalf("%s does not after %v in %+v", c.Part(id).Name, tries, c.Level())
			}
		}
	})
}

func TestStatesWithEqualMemoryBehaveAlike(t *testing.T) {
	wander(t, func(c *vault.Circuit, tries []vault.Setting, _ *rand.Rand) {
		first, state := map[vault.Memory]vault.State{c.Memory(c.Rest()): c.Rest()}, c.Rest()
		for _, setting := range tries {
			state = c.Step(state, setting)
			earlier, seen := first[c.Memory(state)]
			if first[c.Memory(state)] = state; seen && c.Step(earlier, tries[0]) != c.Step(state, tries[0]) {
				t.Fatalf("after %v in %+v", tries, c.Level())
			}
		}
	})
}

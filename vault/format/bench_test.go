package format_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/format"
	"github.com/quartet/quartet/vault/internal/sketch"
)

func TestANetlistKeepsItsNamesAndAdds(t *testing.T) {
	c := load(t, "circuits/adder.bench", sample(t, "adder.bench"))
	if got := fmt.Sprintf("%s %s", c.Level().Name, c.Names(slices.Concat(c.Levers(), c.Hidden(), c.Bolts()))); got != "adder [a b cin sum sum carry]" {
		t.Errorf("the names are %s", got)
	}
	for n := range 8 {
		setting := vault.NthSetting(n, 3)
		if bolts := c.Run(setting).Values(c.Bolts()); int(bolts[0]+2*bolts[1]) != strings.Count(setting.String(), "1") {
			t.Errorf("%s gives %s", setting, bolts)
		}
	}
}

func TestTheSpellingsOfNetlists(t *testing.T) {
	for gates, want := range map[string]string{
		"y = NXOR(1, 2)":                      "00 11",
		"y=nand( 1,2 ) # lower case":          "00 01 10",
		"y = BUFF(n)\nn = BUF(m)\nm = INV(1)": "00 01",
		"y = AND(1, 1)":                       "10 11",
		"y = NOR(2)":                          "00 10",
		"y = XOR(1, 2, v)\nv = vdd":           "00 11",
		"y = OR(1, g)\ng = gnd":               "10 11",
		"y = OR(1, 2)\nOUTPUT(1)":             "10 11",
		"y = OR(1, 2)\nOUTPUT(y)":             "01 10 11",
	} {
		if got := waysIn(t, load(t, "x.bench", "INPUT(1)\ninput (2)\nOUTPUT(y)\n"+gates)); got != want {
			t.Errorf("%s: opens for %s, want %s", gates, got, want)
		}
	}
}

func TestALUTsFirstInputIsItsLowestBit(t *testing.T) {
	for table := range 256 {
		c := load(t, "x.bench", fmt.Sprintf("INPUT(c)\nINPUT(b)\nINPUT(a)\nOUTPUT(y)\ny = LUT 0x%x (a, b, c)", table))
		for row := range 8 {
			if c.Opens(c.Run(vault.NthSetting(row, 3))) != (table>>row&1 == 1) {
				t.Errorf("LUT %#x is wrong in row %d", table, row)
			}
		}
	}
}

func TestFlipFlopsShareOneAddedClock(t *testing.T) {
	for input, clock := range map[string]string{"d": "CLK", "CLK": "CLK_2"} {
		c := load(t, "x.bench", fmt.Sprintf("INPUT(%s)\nOUTPUT(r)\nq = DFF(%[1]s)\nr = DFF(q)", input))
		if got := c.Names(c.Levers()); !slices.Equal(got, []string{input, clock}) || !c.Opens(c.Run(sketch.Tries("10 01 00 01")...)) {
			t.Errorf("a 1 does not shift through, with the levers %s", got)
		}
	}
}

func TestEachMistakeInANetlistHasItsLine(t *testing.T) {
	expectMistakes(t, "adder.bench",
		slip{"INPUT(b)", "INPUT b", ":3: expected INPUT(net)"},
		slip{"OUTPUT(sum)", "OUTPUT(total)", `:5: total: input 1 comes from unknown net "total"`},
		slip{"XOR(a, b)", "XOR(a, b", ":8: expected"},
		slip{"XOR(a, b)", "XOR(a,, b)", ":8: expected"},
		slip{"XOR(a, b)", "MUX(a, b)", `:8: unknown gate "MUX"`},
		slip{"XOR(a, b)", "XOR(a, z)", `:8: half: input 2 comes from unknown net "z"`},
		slip{"XOR(a, b)", "NOT(a, b)", ":8: half: NOT takes 1 input, not 2"},
		slip{"XOR(a, b)", "DFF(a, b)", ":8: DFF takes 1 input"},
		slip{"XOR(a, b)", "LUT 0x1f (a, b)", `:8: "0X1F" is not the hexadecimal table`},
		slip{"XOR(a, b)", "LUT 0x1 (a, a, a, a, a, a, a)", ":8: a LUT has at most 6 inputs"},
		slip{"both =", "half = NOT(a)\nboth =", ":10: half: another part has this name"},
	)
}

func TestWhatANetlistCannotHoldIsRefusedByName(t *testing.T) {
	for parts, want := range map[string]string{
		"M sr A B; N tff A B; L bolt M":      "M: .bench cannot hold this SR latch\nN: .bench cannot hold this T flip-flop",
		"M dff A B; N dff B A; L bolt N":     "N: .bench cannot hold a D flip-flop with a clock of its own",
		"C not B; M dff A C; L bolt M":       "M: .bench cannot hold a D flip-flop with a clock of its own",
		"M dff A B; G and M B; L bolt G":     "G: .bench cannot hold a part that reads the flip-flops' clock",
		"G or A G; L bolt G":                 "G: .bench cannot hold a gate in a loop",
		"G or A B; H not G; G bolt H; V one": "G: .bench cannot hold a bolt named after",
	} {
		if _, err := format.Bench(sketch.Circuit(t, "levers A B; "+parts)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got %v", parts, err)
		}
	}
}

func TestALevelWrittenAsANetlistBehavesTheSame(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	circuits := []*vault.Circuit{sketch.Circuit(t, "levers A B C; M dff ~M C; G xnor A B ~M M; N dff G C; L bolt ~N; A bolt A")}
	for range 100 {
		circuits = append(circuits, sketch.Compile(t, sketch.Shape{Levers: 3, Gates: 8, Bolts: 3, Hidden: 2}.Random(random)))
	}
	for _, c := range circuits {
		netlist, err := format.Bench(c)
		if err != nil {
			t.Fatal(err)
		}
		again := load(t, "x.bench", string(netlist))
		want, got := c.Rest(), again.Rest()
		for range 30 {
			setting := vault.NthSetting(random.IntN(8), 3)
			want, got = c.Step(want, setting), again.Step(got, setting)
			if !slices.Equal(want.Values(c.Bolts()), got.Values(again.Bolts())) || !slices.Equal(c.Names(c.Hidden()), again.Names(again.Hidden())) {
				t.Fatalf("they differ:\n%s\n%s", format.TOML(c.Level()), netlist)
			}
		}
	}
}

package vault_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/internal/sketch"
)

func TestCompileNamesEachProblem(t *testing.T) {
	ring := "L bolt G0"
	for i := range vault.MaxLoop + 1 {
		ring += fmt.Sprintf("; G%d not G%d", i, (i+1)%(vault.MaxLoop+1))
	}
	for parts, want := range map[string]string{
		"G not A":                   "the safe has no bolt",
		"G and A _; L bolt G":       "G: input 2 is not connected",
		"M dff A Clock; L bolt M":   `M: input C comes from unknown net "Clock"`,
		"L bolt A; K bolt L":        `K: input 1 comes from unknown net "L"`,
		"L bolt ~A":                 "L: input 1 reads ~A, but only memory has an inverted output",
		"A not A; L bolt A":         "A: another part has this name",
		"L bolt A; L bolt A":        "L: another part has this name",
		"G not A A; L bolt G":       "G: NOT takes 1 input, not 2",
		"G or A; L bolt G":          "G: OR takes 2 to 64 inputs, not 1",
		"M jkff A A; L bolt M":      "M: JK flip-flop takes 3 inputs (J, C, K), not 2",
		"M sr? A A; L bolt M":       "M: only a gate can be hidden, not this SR latch",
		"M sr=1 A A; L bolt M":      "M: only a gate can state a starting value, of 0 or 1",
		"G\x1b[2J not A; L bolt A":  `"G\x1b[2J": a name cannot hold '\x1b'`,
		ring:                        "G0 is in a loop of 257 parts, and the limit is 256",
		"G and A _; H not _; L one": "the safe has no bolt\nG: input 2 is not connected\nH: input 1 is not connected",
	} {
		if _, err := vault.Compile(sketch.Level("levers A; " + parts)); err == nil || err.Error() != want {
			t.Errorf("%.40s: got %v, want %s", parts, err, want)
		}
	}
}

func TestTheHeadingHasLimits(t *testing.T) {
	for want, spoil := range map[string]func(*vault.Level){
		"difficulty is 6":  func(l *vault.Level) { l.Difficulty = 6 },
		"difficulty is 0":  func(l *vault.Level) { l.Difficulty = 0 },
		"name must be":     func(l *vault.Level) { l.Name += "я" },
		"text must be":     func(l *vault.Level) { l.Text = "\a" },
		"limit of 50000 p": func(l *vault.Level) { l.Parts = slices.Repeat(l.Parts, vault.MaxParts) },
	} {
		level := sketch.Level("levers A; A bolt A")
		level.Name, level.Text = strings.Repeat("я", vault.MaxNameLength), "Two\nlines"
		sketch.Compile(t, level)
		spoil(&level)
		if problems := level.Problems(); len(problems) != 1 || !strings.Contains(problems[0].Message, want) {
			t.Errorf("got %.200v, want %s", problems.Error(), want)
		}
	}
}

func TestADraftReadsXOnItsLoosePins(t *testing.T) {
	c := vault.CompileDraft(sketch.Level("levers A; G or A _; M dff; L1 bolt G; L2 bolt Nowhere"))
	for levers, want := range map[bool]string{false: "XX", true: "1X"} {
		if got := vault.Digits(c.Run(vault.Setting{levers}).Values(c.Bolts())); got != want {
			t.Errorf("with A %t the bolts are %s, want %s", levers, got, want)
		}
	}
}

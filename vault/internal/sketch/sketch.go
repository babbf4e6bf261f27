// Package sketch builds circuits for tests: from a line of shorthand, or at random.
package sketch

import (
	"strings"
	"testing"

	"github.com/quartet/quartet/vault"
)

// Level reads parts written as "NAME kind INPUT...", between semicolons. A ? after the kind hides the gate, and =0 or
// =1 states its starting value. The input _ is unconnected. "levers A B" is short for a part each.
func Level(text string) vault.Level {
	level := vault.Level{Difficulty: vault.MinDifficulty}
	for line := range strings.SplitSeq(text, ";") {
		words := strings.Fields(line)
		if words[0] != "levers" {
			level.Parts = append(level.Parts, part(words[0], words[1], words[2:]))
			continue
		}
		for _, name := range words[1:] {
			level.Parts = append(level.Parts, vault.Part{Name: name, Kind: vault.Lever})
		}
	}
	return level
}

func part(name, word string, inputs []string) vault.Part {
	word, hidden := strings.CutSuffix(word, "?")
	word, start, _ := strings.Cut(word, "=")
	kind, known := vault.ParseKind(word)
	if !known {
		panic("no such kind: " + word)
	}
	p := vault.Part{Name: name, Kind: kind, Hidden: hidden, Start: map[string]vault.Start{"0": vault.StartsAt0, "1": vault.StartsAt1}[start]}
	for _, input := range inputs {
		source := vault.Source{Part: strings.Trim(input, "~_")}
		if input[0] == '~' {
			source.Output = vault.NotQ
		}
		p.Inputs = append(p.Inputs, source)
	}
	return p
}

// Circuit compiles the shorthand that [Level] reads.
func Circuit(tb testing.TB, text string) *vault.Circuit {
	tb.Helper()
	return Compile(tb, Level(text))
}

// Compile fails the test if the level has a problem.
func Compile(tb testing.TB, level vault.Level) *vault.Circuit {
	tb.Helper()
	c, err := vault.Compile(level)
	if err != nil {
		tb.Fatal(err)
	}
	return c
}

// Tries reads settings written as "10 01".
func Tries(text string) []vault.Setting {
	var tries []vault.Setting
	for word := range strings.FieldsSeq(text) {
		var setting vault.Setting
		for _, digit := range word {
			setting = append(setting, digit == '1')
		}
		tries = append(tries, setting)
	}
	return tries
}

// Act applies actions, and fails the test if one is refused.
func Act(tb testing.TB, g *vault.Game, actions ...vault.Action) {
	tb.Helper()
	for _, action := range actions {
		if _, err := g.Apply(action); err != nil {
			tb.Fatalf("%#v: %v", action, err)
		}
	}
}

// Pull sets the levers and pulls the handle, once for each setting.
func Pull(tb testing.TB, g *vault.Game, tries ...vault.Setting) {
	tb.Helper()
	for _, setting := range tries {
		for i, lever := range g.Circuit().Levers() {
			Act(tb, g, vault.SetLever{Lever: lever, On: setting[i]})
		}
		Act(tb, g, vault.Pull{})
	}
}

package editor_test

import (
	"image"
	"maps"
	"slices"
	"strings"
	"testing"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/tui/tuitest"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/schematic"
)

func TestThereAreThreeWaysBackFromAfar(t *testing.T) {
	cases := map[string]func(*bench){
		"the key":    func(b *bench) { b.Press("home") },
		"the button": func(b *bench) { b.ClickOn("Jump to the circuit") },
		"the overview": func(b *bench) {
			b.Press("o")
			b.GoldenStyled("vault/screens/editor-overview")
			b.ClickOn("▒")
		},
	}
	for _, name := range slices.Sorted(maps.Keys(cases)) {
		back := cases[name]
		b := editingHalfAdder(t)
		b.Press(slices.Repeat([]string{"shift+left", "shift+up"}, 12)...)
		b.ExpectNo("G1")
		b.Expect("▶", "▼")
		if back(b); !b.Shows("G1") {
			t.Errorf("%s leads to\n%s", name, b.Screen())
		}
	}
}

func TestAPartCanStandFarOutInTheNegative(t *testing.T) {
	b := newBench(t).resume()
	b.Press(slices.Repeat([]string{"shift+left", "pgup"}, 100)...)
	b.Press("1", "enter", "s", "enter")
	if at := b.level("untitled.toml").Parts[0].At; at.X > -1600 || at.Y != -1200 {
		t.Errorf("the lever is at %v", at)
	}
	b.edit(own("untitled.toml")).Expect("A [")
}

func TestTheMouseScrollsWithoutChangingTheSelection(t *testing.T) {
	b := editingHalfAdder(t)
	start := b.body("G1")
	b.clickAt(start)
	b.mouse(tea.MouseButtonWheelUp, tea.MouseActionPress, start)
	b.mouse(tea.MouseButtonRight, tea.MouseActionPress, start)
	b.mouse(tea.MouseButtonRight, tea.MouseActionMotion, start.Add(image.Pt(7, 0)))
	b.mouse(tea.MouseButtonRight, tea.MouseActionRelease, start.Add(image.Pt(7, 0)))
	b.Expect("G1: XOR")
	if moved := b.body("G1").Sub(start); moved != image.Pt(7, 3) {
		t.Errorf("the circuit moved by %v", moved)
	}
}

func TestTheNotationCarriesOverToTheGame(t *testing.T) {
	b := editingHalfAdder(t)
	b.ClickOn("GOST")
	b.Golden("vault/screens/editor-ansi")
	if got := b.config.Editor().Notation; got != schematic.ANSI {
		t.Errorf("the setting is %q", got)
	}
}

func TestEveryScreenKeepsToASCII(t *testing.T) {
	b := editingHalfAdder(t)
	doc, _ := b.Read(own("half.toml"))
	b.Driver = tuitest.NewWith(t, tui.Options{ASCII: true}, b.config.Editor().Edit(doc))
	b.Resize(140, 45)
	for _, name := range []string{"a", "o", "e", "T", "F", "l", "w", "b", "ctrl+o"} {
		b.Press(name)
		if strings.ContainsFunc(b.Screen(), func(r rune) bool { return r > unicode.MaxASCII }) {
			t.Errorf("after %s:\n%s", name, b.Screen())
		}
		b.Press("esc")
	}
}

func TestChoosingARowOfTheTableSetsTheLevers(t *testing.T) {
	b := editingHalfAdder(t)
	b.Press("T", "down", "enter")
	b.Expect("A [■ 0]", "B [1 ■]", "OPEN")
}

func TestTheCheckerGoesToEachSortOfProblem(t *testing.T) {
	const head = "INPUT(A)\nINPUT(B)\n"
	for _, c := range []struct{ file, text, problem, subject string }{
		{"loose.toml", strings.Replace(halfAdder, `"nand", in = ["A", "B"]`, `"nand", in = ["A", ""]`, 1), "input 2 is not connected", "G2 input 2"},
		{"boltless.toml", "version = 1\nlevers = [\"A\"]", "no bolt", "A: lever"},
		{"ring.bench", head + "OUTPUT(Y)\nR = NAND(A, R)\nY = AND(R, B)", "oscillates", "R: NAND"},
		{"shut.bench", head + "OUTPUT(Y)\nN = NOT(A)\nY = AND(A, N, B)", "cannot open", "Y: bolt"},
		{"ajar.bench", head + "OUTPUT(Y)\nY = NOR(A, B)", "open from the start", "Y: bolt"},
	} {
		b := editing(t, c.file, c.text)
		b.ClickOn("Check")
		b.ClickOn(c.problem)
		b.Expect(c.problem, c.subject)
		b.ExpectNo("Close")
	}
}

func TestTheCheckerRatesASoundLevel(t *testing.T) {
	b := editing(t, "half.toml", strings.Replace(halfAdder, "parts =", "difficulty = 5\nparts =", 1))
	b.Press("e")
	// Nothing is hidden, so one try does; two settings of the four open it.
	b.Expect("par 1", "within par: 50%", "Suggested difficulty: 1")
	b.Golden("vault/screens/editor-check")
	b.ClickOn("Change the difficulty")
	if got := b.saved().Difficulty; got != vault.MinDifficulty {
		t.Errorf("the difficulty is %d", got)
	}
}

func TestAnUnfinishedLevelIsNotPlayed(t *testing.T) {
	b := editingHalfAdder(t)
	b.Press("x", "p")
	b.Expect("Not ready to play. G1: input 1 is not connected", "G1 input 1")
}

func TestAWideTerminalHasAPanelWhoseRowsSetTheLevers(t *testing.T) {
	b := editingHalfAdder(t)
	b.Resize(120, 32)
	b.ClickOn("1  0     1")
	b.Expect("A [1 ■]", "B [■ 0]", "OPEN")
	b.GoldenStyled("vault/screens/editor-panel")
}

func TestTheSideTableKeepsEveryBoltOfACircuitWithLongNames(t *testing.T) {
	b := editing(t, "long.bench", "INPUT(FirstAddend)\nINPUT(SecondAddend)\nOUTPUT(Total)\nOUTPUT(Carry)\n"+
		"Total = XOR(FirstAddend, SecondAddend)\nCarry = AND(FirstAddend, SecondAddend)\n")
	b.Resize(140, 45)
	b.Expect("FS  →  TC", "11     01")
}

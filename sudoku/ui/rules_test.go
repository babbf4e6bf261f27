package ui

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/quartet/quartet/sudoku"
)

// withRules is a 4x4 that has one solution: 1234 3412 4321 2143.
const withRules = `{"size":4,"regions":[0,0,1,1,0,0,1,1,2,2,3,3,2,2,3,3],"givens":[0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,3],"about":{"title":"Warm up","setter":"A setter","text":"Mind the bulb."},"rules":[
	{"kind":"thermometer","cells":[0,1,2,3]},{"kind":"arrow","cells":[8],"others":[9,13]},{"kind":"ratio","cells":[3,7]},
	{"kind":"little-killer","cells":[1,6,11],"values":[4]}]}`

func TestRulesAreDrawnInEveryGlyphSet(t *testing.T) {
	for _, set := range []string{"full", "basic", "ascii"} {
		suite.UseSettings(t, fmt.Sprintf("glyphs = %q", set))
		s := startGame(t, newConfig(), strings.ReplaceAll(withRules, "\n", ""), 0)
		s.GoldenStyled("sudoku/screens/rules-" + set)
	}
}

func TestThePanelExplainsTheRuleAtTheCursorAndWhyItIsBroken(t *testing.T) {
	s := startGame(t, newConfig(), strings.ReplaceAll(withRules, "\n", ""), 0)
	s.Expect("Warm up", "by A setter", "Thermometer", "Digits rise")
	s.Press("3", "right", "2")
	s.Expect("3!", "2!", "cannot")
	s.Press("t")
	s.Expect("Mind the bulb.", "Filled dot:", "filled dot ● black", "Little killer: A clue is the sum")
}

func TestAKillersMarksAreNotCutShortAt80x24(t *testing.T) {
	s := startGame(t, newConfig(), boards(t)["9x9-killer"], 0)
	s.Press("n")
	if cut := strings.Count(s.Screen(), "⁺") + strings.Count(s.Screen(), "₊"); cut > 0 {
		t.Errorf("%d cells have marks left out:\n%s", cut, s.Screen())
	}
}

// The driver fails on any text that is cut off.
func TestEveryPublishedPuzzleIsDrawnWhole(t *testing.T) {
	text, err := os.ReadFile("../../../shared/sudoku/modern/fpuzzles.jsonl")
	if err != nil {
		t.Skip("the public puzzles are not in ../shared:", err)
	}
	for line := range strings.Lines(string(text)) {
		var published struct{ Fpuzzles string }
		if err := json.Unmarshal([]byte(line), &published); err != nil {
			t.Fatal(err)
		}
		s := startGame(t, newConfig(), published.Fpuzzles, 0)
		if s.game.Layout().Size() <= 9 {
			s.ExpectNo("▶") // it does not scroll
		}
		s.Press("down", "right", "n", "t", "esc")
		s.Resize(130, 42)
		s.Expect("Pen")
	}
}

func TestTheGalleryShowsEachVariantWithItsSentence(t *testing.T) {
	d := drive(t, newConfig().Menu())
	d.Press("v", "down", "enter")
	pictures := map[string]bool{}
	for range len(sudoku.EachVariant()) + len(sudoku.RuleVariants()) {
		var picture string
		for line := range strings.Lines(d.Screen()) {
			picture += string([]rune(line)[min(36, len([]rune(line))):])
		}
		pictures[picture] = strings.Contains(picture, "┏")
		d.Press("down")
	}
	if len(pictures) != 19 || slices.Contains(slices.Collect(maps.Values(pictures)), false) {
		t.Errorf("%d different pictures, or one without a board", len(pictures))
	}
}

func TestEverySizeCanBePlayedWithThePickerAndAllItsMarks(t *testing.T) {
	for size := sudoku.MinSize; size <= sudoku.MaxSize; size++ {
		givens := make([]int, size*size)
		for cell := size; cell < len(givens); cell++ { // a Latin square without its first row
			givens[cell] = (cell/size+cell)%size + 1
		}
		text, _ := json.Marshal(map[string][]int{"givens": givens})
		s := startGame(t, newConfig(), string(text), 0)
		s.Resize(170, 70)
		s.Press("n", "enter")
		s.ClickOn("Erase")
		s.Resize(80, 24)
		s.Press("enter")
		s.Expect(sudoku.Digit(size).String())
	}
}

// startWithRules starts a 4x4 with these rules, whose first two rows and last column are empty.
func startWithRules(t *testing.T, rules string) testGame {
	t.Helper()
	const puzzle = `{"size":4,"regions":[0,0,1,1,0,0,1,1,2,2,3,3,2,2,3,3],"givens":[0,0,0,0,0,0,0,0,4,3,2,0,2,1,4,0],"rules":[%s]}`
	return startGame(t, newConfig(), fmt.Sprintf(puzzle, rules), 0)
}

func TestDotsAreNamedByTheirShape(t *testing.T) {
	s := startWithRules(t, `{"kind":"ratio","cells":[0,1]},{"kind":"difference","cells":[1,2]}`)
	s.Expect("Filled dot")
	s.Press("right")
	s.Expect("Hollow dot")
	s.Press("1", "right", "4")
	s.ExpectNo("white")
}

func TestTheRulesPageCoversEveryClue(t *testing.T) {
	s := startWithRules(t, `{"kind":"sandwich","cells":[0,1,2,3],"values":[5]},{"kind":"sandwich","cells":[4,5,6,7],"values":[0]}`)
	s.Press("t")
	if s.ExpectNo("r1c1"); strings.Count(s.Screen(), "Sandwich: A clue is the sum") != 1 {
		t.Errorf("want one general sentence:\n%s", s.Screen())
	}
}

func TestThePanelListsTheRulesThatItHasNoRoomToExplain(t *testing.T) {
	s := startWithRules(t, `{"kind":"sandwich","cells":[0,1,2,3],"values":[5]},{"kind":"thermometer","cells":[0,1]},
		{"kind":"renban","cells":[0,1]},{"kind":"odd","cells":[0]}`)
	s.Expect("Also: ")
}

func TestAJigsawHasAPageOfRules(t *testing.T) {
	s := startGame(t, newConfig(), boards(t)["9x9-jigsaw"], 0)
	s.Press("?")
	s.Expect("Rules")
	s.ExpectNo("About")
	s.Press("esc", "t")
	s.Expect("Irregular regions")
}

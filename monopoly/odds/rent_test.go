package odds

import (
	"math"
	"testing"

	"github.com/quartet/quartet/monopoly"
)

// Truman Collins's shares of rolls, at 43 rolls in 36 turns.
const (
	boardwalk, boardwalkChance   = monopoly.Square(39), 0.026260 * 43 / 36
	waterWorks, waterWorksChance = monopoly.Square(28), 0.028074 * 43 / 36
)

func near(got, want float64) bool { return math.Abs(got/want-1) < 0.001 }

func TestAnUnsoldDeedIsExpectedToEarnItsOwnRent(t *testing.T) {
	p := &newGame(t, monopoly.Options{}, 1).Position
	for deed, want := range map[monopoly.Square]float64{boardwalk: 50 * boardwalkChance, waterWorks: 4 * 7 * waterWorksChance} {
		if got := ExpectedRent(p, deed); !near(got, want) {
			t.Errorf("%s: got %v, want %v", deed, got, want)
		}
	}
}

func TestAMortgagedDeedIsExpectedToEarnNothing(t *testing.T) {
	g := newGame(t, monopoly.Options{Short: true}, 1)
	deed := g.Deeds(0).First()
	before := ExpectedRent(&g.Position, deed)
	if _, err := g.Apply(monopoly.Action{Kind: monopoly.Mortgage, Square: deed}); err != nil {
		t.Fatal(err)
	}
	if after := ExpectedRent(&g.Position, deed); before <= 0 || after != 0 {
		t.Errorf("%v, then %v", before, after)
	}
}

func TestAHousePaysBackByWhatItAddsToTheDoubledRent(t *testing.T) {
	p := &newGame(t, monopoly.Options{}, 1).Position
	if got, ok := Payback(p, boardwalk); !ok || !near(got, 200/((200-100)*boardwalkChance)) {
		t.Errorf("got %v, %v", got, ok)
	}
	if _, ok := Payback(p, waterWorks); ok {
		t.Error("a utility takes a house")
	}
}

package odds

import (
	"math"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/quartet/quartet/monopoly"
)

func TestTheOddsMatchThePublishedTable(t *testing.T) {
	text, err := os.ReadFile("../../../shared/monopoly/landing.tsv")
	if err != nil {
		t.Skip("the published odds are not in ../shared:", err)
	}
	squares := 0
	for line := range strings.Lines(string(text)) {
		cells := strings.Split(strings.TrimSpace(line), "\t")
		square, err := strconv.Atoi(cells[0])
		if err != nil {
			continue // a comment, or the heading
		}
		for column, stay := range []Stay{Short, Short, Long} {
			want, err := strconv.ParseFloat(cells[2+column], 64)
			if got := 100 * Of(stay)[square]; err != nil || math.Abs(got-want) > 0.001 {
				t.Errorf("%s, %s stay: got %.4f, want %s", cells[1], stay, got, cells[2+column])
			}
		}
		squares++
	}
	if squares != len(Landing{}) {
		t.Errorf("the table has %d squares", squares)
	}
}

func TestTheOddsAddUpToOne(t *testing.T) {
	for _, stay := range []Stay{Short, Long} {
		total := 0.0
		for _, share := range Of(stay) {
			total += share
		}
		if math.Abs(total-1) > 1e-9 {
			t.Errorf("%s stay: %v", stay, total)
		}
	}
}

func newGame(t *testing.T, options monopoly.Options, seed uint64) *monopoly.Game {
	t.Helper()
	g, err := monopoly.New([]monopoly.Player{{Name: "Annabel", Token: "hat"}, {Name: "Robert", Token: "car"}}, options, seed)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// wander is the action of a player who buys nothing, and so never runs short of cash.
func wander(g *monopoly.Game, stay Stay) monopoly.Action {
	d := g.Decision()
	a := monopoly.Action{Kind: monopoly.Roll, Seat: d.Seat}
	switch {
	case d.Kind == monopoly.ToEndTurn:
		a.Kind = monopoly.EndTurn
	case d.Kind == monopoly.ToBuy:
		a.Kind = monopoly.Decline
	case stay == Long || !g.InJail(d.Seat):
	case g.JailCards(d.Seat) != 0:
		a.Kind = monopoly.UseCard
	default:
		a.Kind = monopoly.PayFine
	}
	return a
}

func TestTheEnginesRollsLandWithTheseOdds(t *testing.T) {
	const games, rolls = 200, 2500
	for _, stay := range []Stay{Short, Long} {
		var counts Landing
		for seed := range uint64(games) {
			g := newGame(t, monopoly.Options{HouseRules: monopoly.NoAuctions}, seed)
			for rolled := 0; rolled < rolls; {
				a := wander(g, stay)
				if _, err := g.Apply(a); err != nil {
					t.Fatal(err)
				}
				if a.Kind != monopoly.Roll {
					continue
				}
				if rolled++; g.InJail(a.Seat) {
					counts[InJail]++
				} else {
					counts[g.At(a.Seat)]++
				}
			}
		}
		for square, want := range Of(stay) {
			// Four standard errors, and an allowance for the jail cards, which real players hold and the chain doesn't.
			tolerance := 4*math.Sqrt(want/(games*rolls)) + heldCardsAllowance(square)*want
			if got := counts[square] / (games * rolls); math.Abs(got-want) > tolerance {
				t.Errorf("%s stay, square %d: %.3f%% of rolls, want %.3f%%", stay, square, 100*got, 100*want)
			}
		}
	}
}

// heldCardsAllowance is the share by which a square's odds may move when the decks are a card
// short: a ninth fewer tokens stay on Chance, and each card that moves one comes a fifteenth sooner.
func heldCardsAllowance(square int) float64 {
	if square != InJail && monopoly.Square(square).Kind() == monopoly.ChanceSquare {
		return 1.0 / 9
	}
	return 0.015
}

package ui

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/monopoly/bot"
	"github.com/quartet/quartet/tui/tuitest"
)

var fourPeople = []monopoly.Skill{monopoly.Person, monopoly.Person, monopoly.Person, monopoly.Person}

func TestACrowdOfTokensShowsOnEverySquareAtEverySize(t *testing.T) {
	const goToJail = 30
	notTokens := regexp.MustCompile(`P\d Player \d|Player \d( rolls| to play|:| +\$)`)
	for square := range monopoly.Square(monopoly.Squares) {
		if square == goToJail {
			continue
		}
		s := arranged(t, func(a *arrangement) {
			for seat := range a.Fortunes {
				a.Fortunes[seat].At = square
			}
		}, fourPeople...)
		for _, size := range [][2]int{{80, 24}, {81, 26}, {94, 28}, {100, 30}, {110, 35}, {120, 37}, {140, 45}, {132, 47}, {200, 60}} {
			s.Resize(size[0], size[1])
			screen := notTokens.ReplaceAllString(s.Screen(), "")
			for _, seat := range "1234" {
				if !strings.Contains(screen, "P"+string(seat)) && !strings.Contains(screen, "Player "+string(seat)) {
					t.Fatalf("square %d at %v has no token for player %c:\n%s", square, size, seat, screen)
				}
			}
		}
	}
}

func TestASquareShowsItsOwnerAndRentAndARollItsRisks(t *testing.T) {
	s := arranged(t, func(a *arrangement) {
		a.Fortunes[0].At, a.Fortunes[1].Deeds = 32, monopoly.DeedsOf(parkPlace, boardwalk)
		a.Levels[parkPlace], a.Levels[boardwalk] = 4, 5
	}, twoPeople...)
	s.Expect("P2 $1,300", "P2 $2,000", "11% $1,300", "$2,000!") // a five is thrown in four ways of 36
	s.Press("w")
	s.Expect("dark blue★", "unsold")
}

func TestRentMovesFromThePayersTokenUpToThePayeesRow(t *testing.T) {
	const banknote = "5;151"
	s := arranged(t, func(a *arrangement) {
		a.Fortunes[0].At, a.Fortunes[1].Deeds = boardwalk, monopoly.DeedsOf(9) // the roll is a ten
	}, twoPeople...)
	s.Press("r")
	var rows []int
	for range 400 {
		s.Wait(20 * time.Millisecond)
		if before, _, shown := strings.Cut(s.View(), banknote); shown {
			rows = append(rows, strings.Count(before, "\n"))
		}
	}
	if rows = slices.Compact(rows); len(rows) < 4 || rows[len(rows)-1] != s.Find("P2 Player 2").Y || s.Cash(1) <= 1500 {
		t.Errorf("the banknote was seen on the rows %v:\n%s", rows, s.Screen())
	}
}

func TestRealDiceAreTypedIn(t *testing.T) {
	s := sit(t, newGame(t, monopoly.Options{RealDice: true}, 1, twoPeople...))
	for _, throw := range []string{"66", "12", "23"} { // two for the lead, and the first roll
		s.Wait(10 * time.Second)
		s.Type(throw)
		s.Answer("enter")
	}
	s.Wait(10 * time.Second)
	equal(t, "square", s.At(0), reading)
}

func TestTheMouseCanCorrectTheFirstDie(t *testing.T) {
	s := sit(t, newGame(t, monopoly.Options{RealDice: true}, 1, twoPeople...))
	s.Wait(10 * time.Second)
	for _, button := range []string{"[ 3 ]", "[ 4 ]", "Correct it", "[ 6 ]", "[ 5 ]", "Play it"} {
		s.ClickOn(button)
	}
	s.Wait(10 * time.Second)
	s.Expect("rolls 6+5")
}

func TestATurnWithNothingLeftEndsByItself(t *testing.T) {
	s := sit(t, newGame(t, monopoly.Options{AutoEnd: true}, 1, twoPeople...))
	first := s.Turn()
	for s.Decision().Kind != monopoly.ToEndTurn {
		s.perform(bot.Advise(s.Position).Action)
	}
	s.Wait(20 * time.Second)
	equal(t, "the turn has passed", s.Turn() != first, true)
}

func TestATradeOfSomethingForNothingAsksFirst(t *testing.T) {
	s := arranged(t, browns, twoPeople...)
	s.Press("t", "down", "enter", "o")
	equal(t, "offered", s.Decision().Kind == monopoly.ToAnswer, false)
	s.Answer("y")
	equal(t, "offered after a yes", s.Decision().Kind == monopoly.ToAnswer, true)
}

// The driver fails on any text that is cut off.
func TestAQuickGameInLondonIsDrawnToItsEnd(t *testing.T) {
	london, _ := monopoly.ShippedBoard("london")
	game := newGame(t, monopoly.Quick.Options(london), 4, monopoly.Normal, monopoly.Normal, monopoly.Normal, monopoly.Normal)
	playOn(t, game, 120)
	d := tuitest.New(t, testConfig(tuitest.NewShelf()).Play(game))
	d.Golden("monopoly/screens/london")
	for game.Position().Winners() == 0 {
		d.Wait(3 * time.Second)
		d.ExpectNo("$")
	}
}

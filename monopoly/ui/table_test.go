package ui

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/tui/tuitest"
)

// midGame is three computers' game after 250 actions, with a person in the seat that must decide.
func midGame(t *testing.T) testTable {
	game := newGame(t, monopoly.Options{}, 6, monopoly.Normal, monopoly.Normal, monopoly.Normal)
	playOn(t, game, 250)
	equal(t, "hand over", game.HandOver(game.Position().Decision().Seat, monopoly.Person), nil)
	return sit(t, game)
}

func TestTheTableAtTheStartAndLateInAGame(t *testing.T) {
	sit(t, newGame(t, monopoly.Options{}, 6, twoPeople...)).GoldenStyled("monopoly/screens/board-early")

	game := newGame(t, monopoly.Options{}, 2, monopoly.Hard, monopoly.Normal, monopoly.Hard, monopoly.Normal)
	playOn(t, game, 290)
	equal(t, "hand over", game.HandOver(game.Position().Decision().Seat, monopoly.Person), nil)
	s := sit(t, game)
	s.Resize(140, 45)
	s.GoldenStyled("monopoly/screens/board-late")
}

func TestTheBoardAtTwoSizes(t *testing.T) {
	s := midGame(t)
	s.GoldenStyled("monopoly/screens/board")
	s.Resize(120, 36)
	s.GoldenStyled("monopoly/screens/board-large")
}

func TestATableThatWaitsForAPersonIsIdle(t *testing.T) {
	s := arranged(t, func(*arrangement) {}, twoPeople...)
	s.Press("r")
	equal(t, "idle while the dice roll", s.Idle(), false)
	s.Wait(10 * time.Second)
	equal(t, "idle", s.Idle(), true)
}

// onSale has the first seat land on Boardwalk.
func onSale(a *arrangement) {
	a.Fortunes[0].At, a.Agenda = boardwalk, []byte(`[{"kind":1,"seat":0,"square":39}]`)
}

func TestAKeyThatSkipsAMoveOrIsHeldBuysNothing(t *testing.T) {
	for seed := uint64(0); ; seed++ {
		s := sit(t, newGame(t, monopoly.Options{}, seed, twoPeople...))
		if s.Press("enter"); s.Decision().Kind != monopoly.ToBuy {
			continue
		}
		for range 60 {
			s.Wait(30 * time.Millisecond)
			s.Press("enter")
		}
		s.Expect("buy this deed?")
		s.Answer("enter")
		equal(t, "deeds", s.Deeds(s.Turn()).Count(), 1)
		return
	}
}

func TestAnAuctionTakesQuickRaisesAndTypedBids(t *testing.T) {
	s := arranged(t, onSale, twoPeople...)
	s.Answer("a")
	s.Answer("x")
	s.Expect("High bid $50", "Player 1: bid")
	s.Answer("2", "0")
	s.Press("enter")
	s.Expect("A bid must beat the highest so far.")
	s.Type("5")
	s.Golden("monopoly/screens/auction")
	s.Press("enter")
	s.Answer("p")
	equal(t, "owner", s.Owner(boardwalk), 0)
	equal(t, "cash", s.Cash(0), 1500-205)
}

func TestAHeldEnterBidsOnce(t *testing.T) {
	s := arranged(t, onSale, twoPeople...)
	s.Answer("a")
	s.Answer("enter")
	for range 50 {
		s.Wait(30 * time.Millisecond)
		s.Press("enter")
	}
	s.Expect("High bid $10,")
}

func TestRaisingThePriceMovesTheFocusToBuy(t *testing.T) {
	s := arranged(t, func(a *arrangement) {
		onSale(a)
		a.Fortunes[0].Cash, a.Fortunes[0].Deeds = 390, monopoly.DeedsOf(reading)
	}, twoPeople...)
	s.Expect("is $10 short")
	s.Answer("m", "enter", "esc", "enter")
	equal(t, "owner", s.Owner(boardwalk), 0)
}

func TestAGameContinuesInTheMiddleOfItsAuction(t *testing.T) {
	s := arranged(t, onSale, twoPeople...)
	s.Answer("a")
	s.Answer("c")
	d := tuitest.New(t, testConfig(s.store).Menu()) // as after a crash: the first was never closed
	d.Press("enter")
	d.Expect("High bid $100", "Player 1: bid", "BOARDWALK")
}

func TestUndoingAnothersDecisionAsksThem(t *testing.T) {
	s := arranged(t, onSale, twoPeople...)
	s.Answer("b", "u")
	equal(t, "owner after one's own undo", s.Owner(boardwalk), monopoly.Bank)

	s.Answer("a")
	s.Answer("x")
	s.Answer("u")
	s.Expect("Player 2, you chose to bid $50.")
	s.Answer("n")
	s.Expect("High bid $50")
	s.Press("u")
	s.Answer("y")
	s.Expect("No bid yet", "Player 2: bid")
}

func TestUndoStopsAtARoll(t *testing.T) {
	s := arranged(t, func(*arrangement) {}, twoPeople...)
	s.Press("r")
	s.Answer("u")
	s.Expect("Undo stops at the last roll or card.")
}

// jailedWithACard is a game that has been played until a prisoner with one card must decide.
func jailedWithACard(t *testing.T) *monopoly.Table {
	for seed := uint64(0); ; seed++ {
		game := newGame(t, monopoly.Options{}, seed, monopoly.Easy, monopoly.Easy)
		for range 200 {
			p := game.Position()
			if d := p.Decision(); d.Kind == monopoly.ToRoll && p.InJail(d.Seat) && p.JailCards(d.Seat).Count() == 1 && p.Cash(d.Seat) > 50 {
				equal(t, "hand over", game.HandOver(d.Seat, monopoly.Person), nil)
				return game
			}
			playOn(t, game, 1)
		}
	}
}

func TestADoubleClickOnAuctionBidsNothing(t *testing.T) {
	s := arranged(t, onSale, twoPeople...)
	at := s.Find("Auction ]")
	s.Click(at.X, at.Y)
	s.Wait(300 * time.Millisecond)
	s.Click(at.X, at.Y)
	s.Expect("No bid yet", "Player 2: bid")
}

func TestJailOffersItsThreeChoices(t *testing.T) {
	s := sit(t, jailedWithACard(t))
	seat, cash := s.Turn(), s.Cash(s.Turn())
	s.Expect("is in jail: 3 rolls left for a double")
	s.ClickOn("Use a card")
	equal(t, "cards", s.JailCards(seat), 0)
	s.Press("u")
	s.ClickOn("Pay $50")
	equal(t, "in jail", s.InJail(seat), false)
	equal(t, "cash", s.Cash(seat), cash-50)
}

func TestComputersPlayByThemselvesOrAreSkipped(t *testing.T) {
	for _, skip := range []bool{false, true} {
		s := arranged(t, func(*arrangement) {}, monopoly.Easy, monopoly.Easy, monopoly.Person)
		s.Expect("Easy Bot 1 is playing")
		if skip {
			s.Press("enter")
		} else {
			s.Wait(time.Minute)
		}
		equal(t, fmt.Sprint("who decides, skipping ", skip), s.Decision().Seat, 2)
		s.Expect("Player 3: ")
	}
}

func TestTheTimeLimitMakesTheRoundTheLast(t *testing.T) {
	s := sit(t, newGame(t, monopoly.Options{TimeLimit: time.Minute}, 1, twoPeople...))
	s.Wait(20 * time.Second)
	s.Expect("0:40 left")
	s.Press("l")
	s.Wait(40 * time.Second)
	s.Expect("Round 1, the last", "Time is up")
}

func TestAdviceNamesAChoiceAndOddsShadeTheBoard(t *testing.T) {
	s := arranged(t, onSale, twoPeople...)
	s.Press("i")
	s.Expect("Advice: buy.")
	s.Press("o")
	s.Expect("3.2%", "0.0%") // Illinois Avenue, and Go to Jail
}

func TestANoticeLeavesTheLatestOfTheLogInViewAndEscClosesIt(t *testing.T) {
	s := arranged(t, onSale, twoPeople...)
	s.Answer("b")
	s.Wait(5 * time.Second)
	s.Press("i")
	s.Expect("Advice:", "buys Boardwalk")
	s.Press("esc")
	s.ExpectNo("Advice:")
	s.Expect("your roll")
}

func TestARefusalInAPanelCoversNoButton(t *testing.T) {
	s := arranged(t, func(*arrangement) {}, monopoly.Person, monopoly.Person, monopoly.Person)
	s.Press("t", "enter")
	s.Expect("Type an amount", "o Offer", "c Cancel")
}

func TestTheEndOfATurnSaysWhenThePlayerCanBuild(t *testing.T) {
	for cash, want := range map[monopoly.Money]string{50: "you can build, in Manage", 49: "anything more this turn?"} {
		t.Run(want, func(t *testing.T) {
			s := arranged(t, func(a *arrangement) {
				a.Fortunes[0].Cash, a.Fortunes[0].Deeds = cash, monopoly.Brown.Deeds()
				a.Fortunes[0].At, a.Fortunes[0].Jailed = monopoly.Jail, true
			}, twoPeople...)
			s.Answer("r") // no double
			s.Wait(5 * time.Second)
			s.Expect(want)
		})
	}
}

func TestAClickOnAStopTakesTheBusThere(t *testing.T) {
	const incomeTax = 4
	for seed := range uint64(50) {
		game := newGame(t, monopoly.Options{SpeedDie: true}, seed, monopoly.Easy, monopoly.Easy)
		for p, actions := game.Position(), 0; p.Winners() == 0 && actions < 200; actions++ {
			if d := p.Decision(); d.Kind == monopoly.ToMove && p.SpeedFace() == monopoly.Bus && slices.Contains(p.Destinations(), incomeTax) {
				equal(t, "hand over", game.HandOver(d.Seat, monopoly.Person), nil)
				sit(t, game).ClickOn("Pay $200.")
				equal(t, "square", p.At(d.Seat), incomeTax)
				return
			}
			playOn(t, game, 1)
		}
	}
	t.Fatal("no bus stopped at Income Tax")
}

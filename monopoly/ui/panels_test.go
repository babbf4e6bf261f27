package ui

import (
	"fmt"
	"testing"
	"time"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/monopoly/ui/internal/draw"
	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/tui/tuitest"
)

func browns(a *arrangement) { a.Fortunes[0].Deeds = monopoly.DeedsOf(mediterranean, baltic, reading) }

func TestManagingShowsTermsAndReasons(t *testing.T) {
	s := arranged(t, browns, twoPeople...)
	s.Press("m")
	s.Expect("pay $50", "Rent $4 → $10")
	s.Press("w", "b")
	equal(t, "Mediterranean", s.Level(mediterranean), 2)
	equal(t, "Baltic", s.Level(baltic), 1)
	equal(t, "cash", s.Cash(0), 1350)
	s.GoldenStyled("monopoly/screens/manage")
	s.Press("b")
	s.Expect("must stay within one level")
	s.Press("u", "u")
	equal(t, "cash after undoing the house and the whole raise", s.Cash(0), 1500)
	s.ClickOn("Reading Railroad")
	s.Press("g")
	equal(t, "mortgaged", s.Mortgaged(), monopoly.DeedsOf(reading))
	s.Expect("Rent is $25 again")
	s.Press("l")
	equal(t, "mortgaged after lifting", s.Mortgaged(), 0)
}

func TestAnotherPersonTakesTheKeyboardBetweenRolls(t *testing.T) {
	s := arranged(t, func(a *arrangement) { a.Fortunes[1].Deeds = monopoly.DarkBlue.Deeds() }, twoPeople...)
	s.Press("m", "tab", "w", "tab", "u")
	s.Expect("Player 2, you chose to build")
	s.Answer("n", "esc")
	equal(t, "cash", s.Cash(1), 1100)
	s.Expect("Player 1: your roll")
}

func splitBlues(a *arrangement) {
	a.Fortunes[0].Deeds, a.Fortunes[1].Deeds = monopoly.DeedsOf(parkPlace, reading), monopoly.DeedsOf(boardwalk)
}

func TestATradeIsOfferedCounteredAndAccepted(t *testing.T) {
	s := arranged(t, splitBlues, twoPeople...)
	s.Press("t", "o")
	s.Expect("The trade is empty.")
	s.Type("9000")
	s.Press("o")
	s.Expect("Player 1 has only $1,500.")
	s.Type("300")
	s.Press("right", "down", "enter")
	s.Expect("Gets all of dark")
	s.GoldenStyled("monopoly/screens/trade")
	s.Press("o")
	s.Expect("Player 2: an offer from Player 1")
	s.Answer("c")
	s.ClickOn("Reading RR")
	s.Press("o")
	s.Answer("y") // to the coach's warning
	s.Golden("monopoly/screens/offer")
	s.Answer("a")
	equal(t, "deeds", s.Deeds(0), monopoly.DarkBlue.Deeds())
	equal(t, "railroad", s.Owner(reading), 1)
	equal(t, "cash", s.Cash(1), 1800)
}

func TestAComputerSaysWhyItRefuses(t *testing.T) {
	s := arranged(t, splitBlues, monopoly.Person, monopoly.Easy)
	s.Press("t", "1", "right", "down", "enter", "o")
	s.Wait(5 * time.Second)
	s.Expect("Easy Bot 2 declines", "“", "Player 1: your roll")
	equal(t, "owner", s.Owner(boardwalk), 1)
}

func owing(amount int) func(*arrangement) {
	return func(a *arrangement) {
		browns(a)
		a.Fortunes[0].Cash = 10
		a.Agenda = fmt.Appendf(nil, `[{"kind":0,"begun":true,"seat":0,"other":1,"square":39,"amount":%d,"reason":"rent"}]`, amount)
	}
}

func TestADebtIsRaisedAndPaid(t *testing.T) {
	s := arranged(t, owing(60), twoPeople...)
	s.Golden("monopoly/screens/debt")
	s.Answer("enter")
	s.Expect("needs $50 more")
	s.Press("enter", "enter")
	s.Expect("can now pay the $60")
	s.Press("enter")
	equal(t, "the creditor's cash", s.Cash(1), 1560)
	equal(t, "mortgaged", s.Mortgaged(), monopoly.Brown.Deeds())
}

func TestBankruptcyAndResigningAskFirst(t *testing.T) {
	s := arranged(t, owing(1000), twoPeople...)
	s.Answer("enter")
	s.Expect("Player 2 takes all")
	s.Answer("enter")
	equal(t, "bankrupt after Enter twice", s.Bankrupt(0), false)

	s = arranged(t, browns, twoPeople...)
	s.Press("h", "r")
	s.Expect("the bank takes all")
	s.Answer("y")
	s.Expect("BANKRUPT")
	s.Wait(5 * time.Second)
	s.Expect("Player 2 wins!", "LAST ONE STANDING")
	equal(t, "records", len(s.store.Records()), 1)
}

func TestTheLastHouseIsAuctioned(t *testing.T) {
	s := arranged(t, func(a *arrangement) {
		a.Fortunes[0].Deeds = monopoly.Brown.Deeds()
		a.Fortunes[1].Deeds = monopoly.Orange.Deeds() | monopoly.Red.Deeds() | monopoly.Yellow.Deeds()
		for i, street := range draw.BySet(a.Fortunes[1].Deeds) { // 31 houses
			a.Levels[street] = 3
			if i < 4 {
				a.Levels[street] = 4
			}
		}
	}, twoPeople...)
	s.Press("m", "b")
	s.Expect("The bank has only 1", "how many houses")
	for s.Decision().Kind == monopoly.ToWant {
		s.Answer("1")
	}
	for s.Decision().Kind == monopoly.ToBidForBuilding {
		s.Answer([]string{"p", "x"}[s.Decision().Seat])
	}
	s.Expect("where does your house go?")
	s.Answer("enter")
	s.Expect("pay $200") // a red house, and the premium
	s.Press("enter")
	houses, _ := s.Buildings(1)
	equal(t, "houses", houses, monopoly.AllHouses)
	equal(t, "cash", s.Cash(1), 1300)
}

func TestASeatIsHandedOverAndTakenBack(t *testing.T) {
	s := arranged(t, browns, twoPeople...)
	s.ClickOn("P1 Player 1")
	s.Expect("is worth $1,820", "Baltic Avenue")
	s.Press("c")
	s.Answer("h")
	equal(t, "skill", s.Player(0).Skill, monopoly.Hard)
	s.ClickOn("P1 Player 1")
	s.Press("t")
	s.Expect("Player 1: your roll")
}

func TestTheCursorReachesEverySquare(t *testing.T) {
	s := arranged(t, browns, twoPeople...)
	s.Press("v")
	for square := range monopoly.Square(monopoly.Squares) {
		s.Expect(square.String())
		s.Press([]string{"left", "up", "right", "down"}[square/10])
	}
	s.Press("left", "up")
	s.Expect("MARVIN GARDENS")
	s.ClickOn("Baltic")
	s.GoldenStyled("monopoly/screens/deed")
}

func TestTheLogScrollsBackToTheStart(t *testing.T) {
	s := midGame(t)
	s.Press("l")
	s.ExpectNo("for the lead")
	s.Press("home")
	s.Expect("for the lead")
}

// continued opens the menu on the same store and continues, as after a crash: the first table was never closed.
func continued(t *testing.T, s testTable) *tuitest.Driver {
	d := tuitest.NewWith(t, tui.Options{Accent: tui.Green}, testConfig(s.store).Menu())
	d.Press("enter")
	return d
}

func TestAnUnsentOfferComesBackAfterACrash(t *testing.T) {
	s := arranged(t, splitBlues, monopoly.Person, monopoly.Person, monopoly.Person)
	s.Press("t", "tab", "n", "down", "enter") // the second player offers Boardwalk to the first
	s.Press("right", "down", "enter", "9", "0", "0", "0")
	s.Expect("Player 2 gives", "Player 1 gives", "$9,000", "[x] ▌Boardwalk", "[x] ▌Reading RR")
	d := continued(t, s)
	equal(t, "the screen", d.Screen(), s.Screen())
	d.Answer("right", "5", "0", "o")
	d.Answer("y") // to the coach's warning
	d.Expect("Player 1: an offer from Player 2", "$50")
}

func TestAnOfferThatWasSentOrCancelledDoesNotComeBack(t *testing.T) {
	s := arranged(t, splitBlues, twoPeople...)
	s.Press("t", "5", "esc")
	continued(t, s).Expect("Player 1: your roll")
	s.Press("t", "4", "0", "0", "right", "down", "enter", "o")
	s.Answer("y")
	continued(t, s).Expect("Player 2: an offer from Player 1")
	s.Answer("c", "7", "7", "7")
	continued(t, s).Expect("Cash  $777", "[x] ▌Boardwalk")
}

func TestAClickTurnsThePageOfALongList(t *testing.T) {
	s := arranged(t, func(a *arrangement) {
		for _, set := range monopoly.Sets() {
			a.Fortunes[0].Deeds |= set.Deeds()
		}
	}, twoPeople...)
	s.Press("m")
	s.ClickOn("1-8 of 28")
	s.Expect("9-16 of 28")
	s.Press("end")
	s.ClickOn("25-28 of 28")
	s.Expect("1-8 of 28")
	s.Press("esc", "t")
	s.ClickOn("1-9 of 29")
	s.Expect("10-18 of 29")
	s.ExpectNo("[x]")
}

func TestRaisingADeedsPriceGoesFromOneMortgageToTheNextAndThenToDone(t *testing.T) {
	s := arranged(t, func(a *arrangement) {
		onSale(a)
		a.Fortunes[0].Cash, a.Fortunes[0].Deeds = 300, monopoly.DeedsOf(baltic, reading, parkPlace)
	}, twoPeople...)
	s.Answer("m", "enter", "enter", "enter", "enter")
	equal(t, "mortgaged", s.Mortgaged(), monopoly.DeedsOf(baltic, parkPlace))
	equal(t, "owner", s.Owner(boardwalk), 0)
}

func TestAdviceAgainstBuyingNamesTheAuction(t *testing.T) {
	s := arranged(t, func(a *arrangement) {
		onSale(a)
		a.Fortunes[0].Cash = 10
	}, twoPeople...)
	s.Answer("i")
	s.Expect("Advice: auction it.")
}

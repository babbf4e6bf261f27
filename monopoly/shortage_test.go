package monopoly

import "testing"

// scarce has Ann with the oranges and Bob with the light blues, both bare, and so many houses in the bank.
func scarce(t *testing.T, houses int) scene {
	s := standard(t, 3)
	s.develop(ann, Orange, 0, 0, 0)
	s.develop(bob, LightBlue, 0, 0, 0)
	s.leaveHouses(cat, houses)
	return s
}

func TestFiveHousesAreNoShortage(t *testing.T) {
	s := scarce(t, 5)
	s.play(on(ann, Build, newYork))
	s.wantLevels(Orange, 0, 0, 1)
	s.play(on(ann, Build, stJames))
	s.wantDecision(ann, ToWant)
}

func TestOnlyThoseWhoCouldBuildAndPayAreAsked(t *testing.T) {
	s := scarce(t, 1)
	s.setCash(bob, 49)
	s.play(on(ann, Build, newYork))
	s.wantLevels(Orange, 0, 0, 1)
	s.wantCash(1400)
}

func TestAWantIsLimitedByCashAndStock(t *testing.T) {
	s := scarce(t, 4)
	s.setCash(bob, 149)
	s.play(on(ann, Build, newYork))
	s.refuses(wantOf(ann, 0), errWant)
	s.refuses(wantOf(ann, 5), errWant)
	s.refuses(act(ann, Roll), ErrNotNow)
	s.play(wantOf(ann, 4))
	s.refuses(wantOf(bob, 3), errWant)
	s.play(wantOf(bob, 2))
	s.wantDecision(bob, ToBidForBuilding)
}

func TestWantsThatTheStockCoversAreBuiltAtListCost(t *testing.T) {
	s := scarce(t, 4)
	s.play(on(ann, Build, newYork), wantOf(ann, 2), wantOf(bob, 2), on(ann, Build, stJames), on(bob, Build, vermont))
	s.wantCash(1300, 1450)
	s.play(on(ann, Build, tennessee))
	s.wantDecision(ann, ToWant) // she has had the two that she wanted
}

func TestWantsLapseAtTheNextRoll(t *testing.T) {
	s := scarce(t, 4)
	s.play(on(ann, Build, newYork), wantOf(ann, 4), wantOf(bob, 0))
	s.arrives(Jail)
	s.play(on(ann, Build, stJames))
	s.wantDecision(ann, ToWant)
}

func TestAScarceHouseCostsItsListPriceAndTheWinningPremium(t *testing.T) {
	s := scarce(t, 1)
	s.play(on(ann, Build, newYork), wantOf(ann, 1), wantOf(bob, 1))
	equal(t, "least bid", s.Decision().Amount, 1)
	s.refuses(bidOf(bob, 1451), ErrNoCash)
	s.play(bidOf(bob, 10), bidOf(ann, 20), bidOf(bob, 30), act(ann, Pass))
	s.wantDecision(bob, ToPlace)
	s.refuses(on(ann, Build, newYork), ErrNotNow)
	s.play(on(bob, Build, vermont))
	s.wantPaid(bob, Bank, 30, forPremium)
	s.wantCash(1500, 1420)
	s.wantLevels(LightBlue, 0, 1, 0)
	s.wantLevels(Orange, 0, 0, 0)
	s.wantDecision(ann, ToRoll)
}

func TestWithNoBidWhoeverAskedBuysAtListCost(t *testing.T) {
	s := scarce(t, 1)
	s.play(on(ann, Build, newYork), wantOf(ann, 1), wantOf(bob, 1), act(bob, Pass), act(ann, Pass))
	s.wantLevels(Orange, 0, 0, 1)
	s.wantCash(1400, 1500)
	s.wantDecision(ann, ToRoll)
}

func TestHousesAreAuctionedOneAtATimeUntilOneBuilderIsLeft(t *testing.T) {
	s := scarce(t, 3)
	s.play(on(ann, Build, newYork), wantOf(ann, 3), wantOf(bob, 1))
	s.play(act(bob, Pass), bidOf(ann, 5))
	s.wantCash(1395, 1500)
	s.play(bidOf(bob, 7), act(ann, Pass), on(bob, Build, vermont))
	s.wantDecision(ann, ToRoll)
	s.play(on(ann, Build, stJames))
	s.wantCash(1295, 1443)
	s.wantStock(0, 12)
}

func TestTheLastTwoHotelsAreAShortage(t *testing.T) {
	s := standard(t, 3)
	s.develop(ann, Brown, 4, 4)
	s.develop(bob, DarkBlue, 4, 4)
	s.develop(bob, LightBlue, 0, 0, 0)
	for _, set := range []Set{Pink, Orange, Red} {
		s.develop(cat, set, Hotel, Hotel, Hotel)
	}
	s.play(on(ann, Build, baltic))
	s.wantLevels(Brown, 4, Hotel)
	s.play(on(ann, Build, mediterranean), wantOf(ann, 1), wantOf(bob, 2), bidOf(bob, 40), act(ann, Pass))
	s.refuses(on(bob, Build, vermont), errWrongBuilding)
	s.play(on(bob, Build, boardwalk), act(bob, Pass), act(ann, Pass))
	s.wantLevels(Brown, Hotel, Hotel)
	s.wantCash(1400, 1260)
}

func TestASetIsNotRaisedWithFewerHousesThanLots(t *testing.T) {
	s := scarce(t, 2)
	s.setCash(bob, 0)
	_, _, err := s.RaiseSet(ann, Orange)
	equal(t, "refusal", err, errTooFew)
}

func TestAHouseThatWasWonDoesNotRaiseASet(t *testing.T) {
	s := scarce(t, 3)
	s.play(on(ann, Build, newYork), wantOf(ann, 3), wantOf(bob, 3), bidOf(bob, 5), act(ann, Pass))
	_, _, err := s.RaiseSet(bob, LightBlue)
	equal(t, "refusal", err, ErrNotNow)
}

package monopoly

import "testing"

func TestAMortgagePaysHalfThePriceAndNeedsTheSetBare(t *testing.T) {
	s := standard(t, 2)
	s.develop(ann, DarkBlue, 0, 1)
	s.refuses(on(ann, Mortgage, parkPlace), ErrSetHasBuildings)
	s.play(on(ann, Sell, boardwalk), on(ann, Mortgage, parkPlace))
	s.wantPaid(Bank, ann, 175, forMortgage)
	s.refuses(on(ann, Mortgage, parkPlace), errMortgaged)
	s.refuses(on(bob, Mortgage, boardwalk), errNotOwner)
}

func TestLiftingCostsTheLoanAndUnderOfficialRulesInterestRoundedUp(t *testing.T) {
	for rules, cost := range map[RuleSet]Money{"": 175, Standard: 175, Official: 193} {
		s := start(t, 2, Options{Rules: rules})
		s.ownMortgaged(ann, parkPlace)
		s.setCash(ann, cost-1)
		s.refuses(on(ann, Lift, parkPlace), ErrNoCash)
		s.setCash(ann, cost)
		s.play(on(ann, Lift, parkPlace))
		s.wantCash(0)
		s.refuses(on(ann, Lift, parkPlace), errNotMortgaged)
	}
}

func givenMortgaged(s scene) scene {
	s.t.Helper()
	s.ownMortgaged(ann, parkPlace)
	s.play(offerOf(ann, bob, lots(parkPlace), Bundle{}), act(bob, Accept))
	return s
}

func TestAReceivedMortgageCostsInterestAndMayBeLiftedForTheLoanAlone(t *testing.T) {
	s := givenMortgaged(official(t, 2))
	s.wantPaid(bob, Bank, 18, forInterest)
	s.wantDecision(bob, ToLift)
	s.play(on(bob, Lift, parkPlace))
	s.wantCash(1500, 1500-18-175)
	s.wantDecision(ann, ToRoll)
}

func TestAReceivedMortgageLiftedLaterCostsInterestAgain(t *testing.T) {
	s := givenMortgaged(official(t, 2))
	s.play(act(bob, Decline), on(bob, Lift, parkPlace))
	s.wantCash(1500, 1500-18-193)
}

func TestAReceivedMortgageCostsNothingUnderStandardRules(t *testing.T) {
	s := givenMortgaged(standard(t, 2))
	s.wantCash(1500, 1500)
	s.wantDecision(ann, ToRoll)
}

func TestTheChanceToLiftCheaplyLapsesWhenTheDeedIsTradedOn(t *testing.T) {
	s := official(t, 3)
	s.ownMortgaged(ann, parkPlace)
	s.own(bob, baltic)
	s.setCash(ann, 0)
	s.setCash(bob, 0)
	s.arrives(baltic)
	s.play(act(ann, GoBankrupt))
	s.play(offerOf(bob, cat, lots(parkPlace), Bundle{Cash: 100}), act(cat, Accept), act(cat, Decline), act(bob, PayDebt))
	s.wantDecision(bob, ToRoll)
	equal(t, "cost of lifting", s.LiftCost(parkPlace), 193)
}

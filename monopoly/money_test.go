package monopoly

import "testing"

func TestMoneyIsWrittenInDollars(t *testing.T) {
	for amount, want := range map[Money]string{0: "$0", 1500: "$1,500", -25: "-$25"} {
		equal(t, "text", amount.String(), want)
	}
}

func TestTheParkingPotTakesTaxesAndFinesAndPaysWhoeverStops(t *testing.T) {
	s := start(t, 2, Options{HouseRules: ParkingPot})
	s.lockUp(ann)
	s.play(act(ann, PayFine))
	s.rolls(3, 3)
	s.play(act(ann, Buy))
	s.arrives(incomeTax)
	s.play(act(ann, EndTurn))
	s.arrives(freeParking)
	s.wantPaid(Bank, bob, 250, forPot)
	equal(t, "pot", s.Pot(), 0)
}

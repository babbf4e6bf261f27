package monopoly

import (
	"slices"
	"strings"
	"testing"
)

func TestTheLogTellsEachAmountAndItsReason(t *testing.T) {
	s := standard(t, 2)
	s.stand(ann, boardwalk)
	s.fixedDice = []Dice{{2, 2}, {1, 2}, {1, 2}}
	table := s.table()
	mustApply(t, table, act(ann, Roll), act(ann, Buy), act(ann, Roll), act(ann, Decline), bidOf(bob, 70), act(ann, Pass), act(ann, EndTurn), act(bob, Roll))
	want := []string{
		"Annabel rolls 2+2, a double", "Annabel collects $200 at GO", "Annabel buys Baltic Avenue for $60",
		"Annabel rolls 1+2", "Annabel does not buy Oriental Avenue", "Oriental Avenue is up for auction",
		"Robert bids $70", "Annabel passes", "Robert wins Oriental Avenue at auction for $70",
		"Robert rolls 1+2", "Robert pays $4 rent to Annabel for Baltic Avenue",
	}
	if got := logOf(table); !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

func TestEveryEventButTheStartOfATurnHasWords(t *testing.T) {
	s := standard(t, 2)
	for kind := RolledForLead; kind <= Won; kind++ {
		if text := s.Narrate(Event{Kind: kind, Other: bob, Square: baltic, Reason: forRent}); text == "" || strings.ContainsAny(text, "{}") {
			t.Errorf("kind %d reads %q", kind, text)
		}
	}
}

func TestTheLogSaysWhatADebtIsFor(t *testing.T) {
	s := standard(t, 2)
	s.own(bob, baltic)
	s.setCash(ann, 3)
	s.fixedDice = []Dice{{1, 2}}
	table := s.table()
	mustApply(t, table, act(ann, Roll))
	equal(t, "line", logOf(table)[1], "Annabel owes $4 rent to Robert for Baltic Avenue, and lacks the cash")
}

func TestTheLogSaysWhenDoublesEndInJail(t *testing.T) {
	s := standard(t, 2)
	s.fixedDice = []Dice{{5, 5}, {5, 5}, {5, 5}}
	table := s.table()
	mustApply(t, table, act(ann, Roll), act(ann, Roll), act(ann, Roll))
	equal(t, "line", logOf(table)[3], "Annabel goes to jail for a third double")
}

func TestTheLogGivesADealsTermsInOneLineAndKeepsThemInASave(t *testing.T) {
	s := standard(t, 2)
	s.own(ann, baltic, reading)
	s.own(bob, boardwalk)
	table := s.table()
	mustApply(t, table, offerOf(ann, bob, Bundle{Deeds: DeedsOf(baltic, reading), Cash: 90}, lots(boardwalk)), act(bob, Accept))
	loaded, err := Load(table.Save())
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "log", strings.Join(logOf(loaded), "\n"), "Annabel offers Baltic Avenue, Reading Railroad and $90 to Robert for Boardwalk\n"+
		"Deal: Robert gets Baltic Avenue, Reading Railroad and $90; Annabel gets Boardwalk")
}

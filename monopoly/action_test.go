package monopoly

import (
	"slices"
	"testing"
)

func TestLegalListsWhatEveryoneMayDo(t *testing.T) {
	s := standard(t, 2)
	s.lockUp(ann)
	s.ownMortgaged(bob, reading)
	want := []Action{act(ann, Roll), act(ann, PayFine), act(ann, Resign), on(bob, Lift, reading), act(bob, Resign)}
	if got := s.Legal(); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestActionsThatMakeNoSenseAreRefused(t *testing.T) {
	s := standard(t, 2)
	s.refuses(act(Bank, Roll), errNotPlaying)
	s.refuses(act(cat, Roll), errNotPlaying)
	s.refuses(act(bob, Roll), ErrNotYours)
	s.refuses(act(ann, -1), ErrNotNow)
	s.refuses(act(ann, Resign+1), ErrNotNow)
	for _, kind := range []ActionKind{Build, Sell, Mortgage, Lift} {
		for _, square := range []Square{NoSquare, Go, Squares} {
			s.refuses(on(ann, kind, square), errNotOwner)
		}
	}
}

package monopoly

import (
	"slices"
	"testing"
)

func TestWealthIsCashDeedsAndBuildingsAtCost(t *testing.T) {
	s := standard(t, 2)
	s.develop(ann, Brown, 4, Hotel)
	s.ownMortgaged(ann, boardwalk)
	s.holdCard(ann, Chest)
	equal(t, "wealth", s.Wealth(ann), 1500+2*60+9*50+200)

	s = start(t, 2, Options{Short: true})
	s.develop(ann, Brown, 3, Hotel)
	equal(t, "wealth in the short game", s.Wealth(ann), 1500+2*60+7*50)
}

func TestEqualsShareTheWin(t *testing.T) {
	s := start(t, 3, Options{Rounds: 1})
	s.setCash(bob, 1499)
	s.setCash(cat, 1100)
	s.own(cat, boardwalk)
	for range 3 {
		s.idles()
	}
	equal(t, "winners", s.Winners(), Seats(0).with(ann).with(cat))
}

func TestStandingsRankByWealthAndThenByWhoLastedLongest(t *testing.T) {
	s := standard(t, 4)
	s.own(dan, baltic)
	s.play(act(ann, Resign), act(cat, Resign))
	if got, want := s.Standings(), []Seat{dan, bob, cat, ann}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

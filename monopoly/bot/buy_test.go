package bot

import (
	"testing"

	"github.com/quartet/quartet/monopoly"
)

func TestEasySpendsItsLastDollarWhereNormalKeepsAReserve(t *testing.T) {
	for skill, want := range map[monopoly.Skill]monopoly.ActionKind{monopoly.Easy: monopoly.Buy, monopoly.Normal: monopoly.Decline} {
		m := holding().withCash(400).afterRolling(task{Kind: onOffer, Square: boardwalk}).against(t, skill)
		if got := m.move().Action.Kind; got != want {
			t.Errorf("%s: got %s, want %s", skill, got, want)
		}
	}
}

func TestAMortgageIsTakenToCompleteASet(t *testing.T) {
	m := holding(deeds(parkPlace, reading)).withCash(300).afterRolling(task{Kind: onOffer, Square: boardwalk}).against(t, monopoly.Normal)
	if m.moveWhile(monopoly.ToBuy); m.Owner(boardwalk) != computer {
		t.Error("it let Boardwalk go")
	}
}

// highestBid is how far the computer goes for Boardwalk against a person who always bids a dollar more.
func highestBid(t *testing.T, skill monopoly.Skill, l *layout) (highest monopoly.Money) {
	l.Fortunes[person].Cash = 9000
	m := l.afterRolling(task{Kind: onOffer, Square: boardwalk}).against(t, skill)
	m.apply(monopoly.Action{Kind: monopoly.Decline, Seat: computer})
	for d := m.Decision(); d.Kind == monopoly.ToBid; d = m.Decision() {
		switch d.Seat {
		case computer:
			highest = max(highest, m.move().Action.Amount)
		case person:
			m.apply(monopoly.Action{Kind: monopoly.Bid, Seat: person, Amount: d.Amount})
		default:
			m.apply(monopoly.Action{Kind: monopoly.Pass, Seat: friend})
		}
	}
	return highest
}

func TestBidsPassThePriceOnlyForASet(t *testing.T) {
	for _, c := range []struct {
		skill        monopoly.Skill
		mine, theirs monopoly.Deeds
		overPrice    bool
	}{
		{monopoly.Easy, deeds(parkPlace), 0, false},
		{monopoly.Normal, 0, 0, false},
		{monopoly.Normal, deeds(parkPlace), 0, true},
		{monopoly.Hard, 0, 0, false},
		{monopoly.Hard, 0, deeds(parkPlace), true},
	} {
		if got := highestBid(t, c.skill, holding(c.mine, c.theirs)); got < 390 || (got > 400) != c.overPrice {
			t.Errorf("%+v: it bid up to %v", c, got)
		}
	}
}

package monopoly

import "testing"

func TestAnyoneMayManageAndTradeBetweenRolls(t *testing.T) {
	s := standard(t, 3)
	s.develop(bob, Brown, 0, 0)
	manage := []Action{
		on(bob, Build, baltic), on(bob, Sell, baltic), on(bob, Mortgage, baltic), on(bob, Lift, baltic),
		offerOf(bob, cat, Bundle{Cash: 1}, Bundle{}), act(cat, Accept),
	}
	s.play(manage...)
	s.rolls(5, 5)
	s.play(manage...)
	s.rolls(4, 6)
	s.play(act(ann, EndTurn))
	s.wantCash(1500, 1448, 1502)
}

func TestNobodyBuildsBetweenAThrowAndItsSettlement(t *testing.T) {
	s := standard(t, 2)
	s.develop(ann, Brown, 0, 0)
	s.develop(bob, DarkBlue, 0, 0)
	s.ownMortgaged(ann, reading)
	s.arrives(oriental)
	for _, a := range []Action{
		on(ann, Build, baltic), on(bob, Build, boardwalk), on(bob, Mortgage, boardwalk), on(ann, Lift, reading),
		offerOf(ann, bob, lots(baltic), Bundle{}),
	} {
		s.refuses(a, ErrNotNow)
	}
}

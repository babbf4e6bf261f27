package bot

import (
	"testing"

	"github.com/quartet/quartet/monopoly"
)

func TestEasyBuildsWithAllItHasAndNormalKeeps200(t *testing.T) {
	for skill, want := range map[monopoly.Skill]monopoly.Money{monopoly.Easy: 0, monopoly.Normal: 200} {
		m := holding(monopoly.Orange.Deeds()).withCash(600).afterRolling().against(t, skill)
		if m.moveWhile(monopoly.ToEndTurn); m.Cash(computer) != want {
			t.Errorf("%s is left with %v, want %v", skill, m.Cash(computer), want)
		}
	}
}

func TestHardTakesItsBestSetToThreeHousesFirst(t *testing.T) {
	m := holding(monopoly.Brown.Deeds()|monopoly.Orange.Deeds()|monopoly.Green.Deeds()).withCash(950).afterRolling().against(t, monopoly.Hard)
	m.moveWhile(monopoly.ToEndTurn)
	if houses, _ := m.Buildings(computer); m.Built() != monopoly.Orange.Deeds() || houses != 9 {
		t.Errorf("%d houses, on %b", houses, m.Built())
	}
}

func TestHardKeepsHousesThatARivalIsWaitingFor(t *testing.T) {
	for skill, want := range map[monopoly.Skill]int{monopoly.Normal: 6, monopoly.Hard: 0} {
		l := holding(monopoly.LightBlue.Deeds()|monopoly.Orange.Deeds(), monopoly.Red.Deeds()).build(monopoly.LightBlue, 4).build(monopoly.Orange, 4)
		m := l.afterRolling().against(t, skill)
		m.moveWhile(monopoly.ToEndTurn)
		if _, hotels := m.Buildings(computer); hotels != want {
			t.Errorf("%s built %d hotels, want %d", skill, hotels, want)
		}
	}
}

func TestTheLastHouseIsBidForAndPlaced(t *testing.T) {
	eachSkill(t, func(t *testing.T, skill monopoly.Skill) {
		l := holding(monopoly.Orange.Deeds(), monopoly.Red.Deeds()|monopoly.Green.Deeds()|monopoly.DarkBlue.Deeds())
		l.build(monopoly.Red, 4).build(monopoly.Green, 4).build(monopoly.DarkBlue, 4).Levels[parkPlace] = 3
		m := l.against(t, skill)
		m.apply(monopoly.Action{Kind: monopoly.Build, Seat: person, Square: parkPlace})
		m.apply(monopoly.Action{Kind: monopoly.Want, Seat: person, Count: 1})
		m.move()
		m.move()
		m.apply(monopoly.Action{Kind: monopoly.Pass, Seat: person})
		if m.move(); m.Level(newYork) != 1 {
			t.Errorf("the house went elsewhere: %v", m.table.Log())
		}
	})
}

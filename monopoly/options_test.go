package monopoly

import (
	"strings"
	"testing"
)

func TestHouseRulesAreReadInAnyCaseAndOrder(t *testing.T) {
	rules, err := ParseHouseRules("Uneven-Building, parking-pot,")
	if err != nil || rules != ParkingPot|UnevenBuilding || rules.String() != "parking-pot,uneven-building" {
		t.Errorf("got %v, %v", rules, err)
	}
	if _, err := ParseHouseRules("double-go,free-beer"); err == nil || !strings.Contains(err.Error(), `"free-beer"`) {
		t.Errorf("got %v", err)
	}
}

func TestEachHouseRuleHasItsNameInTheRuleBook(t *testing.T) {
	for name, rule := range map[string]HouseRules{
		"parking-pot": ParkingPot, "double-go": DoubleGo, "no-jail-rent": NoJailRent, "no-auctions": NoAuctions,
		"unlimited-buildings": UnlimitedBuildings, "uneven-building": UnevenBuilding,
	} {
		equal(t, "name", rule.String(), name)
		equal(t, name+" in the book", strings.Contains(RuleBook, "\n"+name+": "), true)
	}
}

func TestSenselessOptionsAreRefused(t *testing.T) {
	for _, options := range []Options{{Rules: "house"}, {Rounds: -1}, {TimeLimit: -1}} {
		if _, err := New(players(2), options, 1); err == nil {
			t.Errorf("%+v was accepted", options)
		}
	}
}

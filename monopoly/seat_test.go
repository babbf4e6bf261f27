package monopoly

import (
	"strings"
	"testing"
)

func TestANameHasSixToThirteenCharactersInAnyScript(t *testing.T) {
	for _, name := range []string{"Sixsix", "Thirteen char", "Александрина", "山田太郎さん", strings.Repeat("e\u0301", 13)} {
		if err := CheckName(name, nil); err != nil {
			t.Errorf("%q: %v", name, err)
		}
	}
}

func TestARefusedNameIsToldWhy(t *testing.T) {
	seated := []Player{{Name: "Straße Café"}, {Name: "Наталья"}}
	for name, why := range map[string]string{
		"Fives": "has 5", "Fourteen chars": "has 14", " Robert": "space", "Rob\x1bert": "control", "Rob\u202eert": "control",
		"Rob\xffert": "control", "STRASSE CAFE\u0301": "has that name", "наталья": "has that name",
		"Rob\u2028ert": "control", strings.Repeat("\u200b", 6): "seen",
	} {
		if err := CheckName(name, seated); err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("%q: got %v, want %q", name, err, why)
		}
	}
}

func TestPlayersNeedTokensOfTheirOwnAndKnownSkills(t *testing.T) {
	for why, second := range map[string]Player{
		"Annabel has the hat":        {"Robert", "hat", Person},
		`no token "horse"`:           {"Robert", "horse", Person},
		`no computer player "grand"`: {"Robert", "car", "grand"},
	} {
		if err := CheckPlayers([]Player{players(1)[0], second}); err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("got %v, want %q", err, why)
		}
	}
}

func TestStandInNamesAndTokensAvoidThoseTaken(t *testing.T) {
	got := Seated([]Player{{}, {Name: "player 1", Token: "hat"}, {Skill: Hard}})
	want := []Player{{"Player 2", "car", Person}, {"player 1", "hat", Person}, {"Hard Bot 3", "dog", Hard}}
	for i := range want {
		equal(t, "player", got[i], want[i])
	}
}

package main

import (
	"encoding/json"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/quartet/quartet/monopoly"
)

func readTrace(t *testing.T, flags string) (lines []traceLine) {
	t.Helper()
	for text := range strings.Lines(outputOf(t, "simulate --trace "+flags)) {
		var line traceLine
		if err := json.Unmarshal([]byte(text), &line); err != nil {
			t.Fatalf("%v: %s", err, text)
		}
		lines = append(lines, line)
	}
	return lines
}

func TestEveryLineOfATraceHasTheDocumentedShape(t *testing.T) {
	t.Parallel()
	list := func(item string) string { return `\[(` + item + `,?)*\]` }
	shape := regexp.MustCompile(`^\{"game":[01],"seat":[01],"action":("roll","dice":\[[1-6],[1-6]\]|"[a-z_]+","dice":null),"speed_die":null` +
		`,"payments":` + list(`\{"from":-?\d,"to":-?\d,"amount":\d+,"reason":"[a-z_]+","square":(\d+|null)\}`) +
		`,"players":` + list(`\{"cash":\d+,"position":\d+,"in_jail":(true|false),"bankrupt":(true|false)\}`) +
		`,"deeds":` + list(`\{"square":\d+,"owner":-?\d,"level":[0-5],"mortgaged":(true|false)\}`) +
		`,"bank":\{"houses":\d+,"hotels":\d+\}\}\n$`)
	out := outputOf(t, "simulate --trace --games 2 --rounds 5 --bots easy,hard --seed 1")
	for line := range strings.Lines(out) {
		if !shape.MatchString(line) || strings.Count(line, `"owner"`) != 28 {
			t.Fatalf("got %s", line)
		}
	}
	if !strings.Contains(out, `{"game":1,`) {
		t.Error("the second game is missing")
	}
}

func TestChancesAreOnEachEndOfATurnAndAddUpToOne(t *testing.T) {
	t.Parallel()
	for _, line := range readTrace(t, "--games 1 --seed 1 --rounds 10 --bots expert,hard,easy --chances") {
		total := 0.0
		for _, chance := range line.Chances {
			total += chance
		}
		if ends := line.Action == "end_turn"; ends != (len(line.Chances) == 3) || ends && math.Abs(total-1) > 1e-9 {
			t.Fatalf("%s has %v", line.Action, line.Chances)
		}
	}
}

// auditLine checks a line against the cash that its payments lead to, and keeps that up to date.
func auditLine(line traceLine, cash map[monopoly.Seat]monopoly.Money) error {
	houses, hotels := line.Bank.Houses, line.Bank.Hotels
	deeds := map[monopoly.Square]traceDeed{}
	for _, deed := range line.Deeds {
		if deeds[deed.Square] = deed; deed.Level == monopoly.Hotel {
			hotels++
		} else {
			houses += int(deed.Level)
		}
	}
	if houses != 32 || hotels != 12 {
		return fmt.Errorf("there are %d houses and %d hotels", houses, hotels)
	}
	for _, p := range line.Payments {
		cash[p.From] -= p.Amount
		cash[p.To] += p.Amount
		if p.Reason != "rent" && p.Reason != "card_rent" {
			continue
		}
		deed := deeds[*p.Square]
		if deed.Owner != p.To || deed.Mortgaged || line.Players[p.From].Position != deed.Square || deed.Level > 0 && p.Amount != deed.Square.ListRent(deed.Level) {
			return fmt.Errorf("%v is not the rent of %+v", p.Amount, deed)
		}
	}
	for seat, player := range line.Players {
		if want := 1500 + cash[monopoly.Seat(seat)]; player.Cash != want {
			return fmt.Errorf("seat %d has %v, and the payments make it %v", seat, player.Cash, want)
		}
	}
	return nil
}

func TestATracesPaymentsExplainEveryChangeOfCash(t *testing.T) {
	t.Parallel()
	reasons := map[monopoly.Reason]bool{}
	for _, flags := range []string{"--seed 1", "--seed 2 --rules official --house-rule parking-pot --house-rule double-go", "--seed 3 --short"} {
		cash := map[monopoly.Seat]monopoly.Money{}
		lines := readTrace(t, "--games 1 --bots hard,normal,normal,easy "+flags)
		for i, line := range lines {
			if err := auditLine(line, cash); err != nil {
				t.Fatalf("%s, line %d: %v", flags, i+1, err)
			}
			for _, p := range line.Payments {
				reasons[p.Reason] = true
			}
		}
		dealt := slices.ContainsFunc(lines[0].Deeds, func(d traceDeed) bool { return d.Owner != monopoly.Bank })
		if last := lines[len(lines)-1]; last.Action != "go_bankrupt" || dealt != strings.Contains(flags, "--short") {
			t.Errorf("%s: deeds were dealt: %v; the game ends with %s", flags, dealt, last.Action)
		}
	}
	for _, reason := range []monopoly.Reason{"rent", "card_rent", "trade", "auction", "interest", "parking_pot", "bankruptcy"} {
		if !reasons[reason] {
			t.Errorf("no payment was for %s", reason)
		}
	}
}

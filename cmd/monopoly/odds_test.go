package main

import (
	"encoding/json"
	"math"
	"regexp"
	"strings"
	"testing"
)

func TestOddsAsJSONListTheFortyOnePlaces(t *testing.T) {
	for flags, inJail := range map[string]float64{"": 3.9500, "--jail short": 3.9500, "--jail LONG": 9.3855} {
		out := outputOf(t, "odds --json "+flags)
		var places []struct {
			Square  int
			Percent float64
		}
		if err := json.Unmarshal([]byte(out), &places); err != nil || len(places) != 41 {
			t.Fatalf("%v:\n%s", err, out)
		}
		if last := places[40]; last.Square != 40 || math.Abs(last.Percent-inJail) > 0.001 {
			t.Errorf("%q: got %+v, want %v", flags, last, inJail)
		}
		if !strings.Contains(out, `{"square":30,"name":"Go to Jail","percent":0}`) || !strings.Contains(out, `"B&O Railroad"`) {
			t.Errorf("got %s", out)
		}
	}
}

func TestOddsAsATableTellVisitorsFromPrisoners(t *testing.T) {
	out := outputOf(t, "odds")
	for _, row := range []string{`10 +Just Visiting +2\.2695`, `24 +Illinois Avenue +3\.1858`, `40 +In Jail +3\.9500`} {
		if !regexp.MustCompile(row).MatchString(out) {
			t.Errorf("no row %s in\n%s", row, out)
		}
	}
}

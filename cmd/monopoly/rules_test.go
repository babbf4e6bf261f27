package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/quartet/quartet/monopoly"
)

func TestRulesPrintsTheWholeBookWithin80Columns(t *testing.T) {
	out := outputOf(t, "rules")
	if !slices.Equal(strings.Fields(out), strings.Fields(monopoly.RuleBook)) {
		t.Errorf("got:\n%s", out)
	}
	for line := range strings.Lines(out) {
		if len(line) > 80 || !strings.HasSuffix(line, "\n") {
			t.Errorf("got the line %q", line)
		}
	}
}

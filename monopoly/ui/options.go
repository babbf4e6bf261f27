package ui

import (
	"fmt"
	"strings"
	"time"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/tui"
)

// newRulesForm is the second half of set-up. It edits options, and hands start back to the screen beneath.
func newRulesForm(options *monopoly.Options, start errand) tui.Screen {
	items := func() []tui.Item {
		items := []tui.Item{
			{Label: "Start", Hint: "The best opening roll leads.", Do: func() tui.Next { return tui.Back(start) }},
			setting("Rules", "Under the official rules, lifting a mortgage costs 10% interest. Nothing else differs.",
				&options.Rules, func(r monopoly.RuleSet) string { return string(r) }, monopoly.Standard, monopoly.Official),
			tui.Toggle("Short game", "Three deeds are dealt to each player, a hotel follows three houses, and at the first bankruptcy the richest wins.",
				options.Short, func(on bool) { options.Short = on }),
			setting("Round limit", "After this many rounds the richest wins.",
				&options.Rounds, limitName(func(n int) string { return fmt.Sprint(n) }), 0, 10, 20, 30, 50, 100),
			setting("Time limit", "When time is up the round is finished, and the richest wins.",
				&options.TimeLimit, limitName(func(d time.Duration) string { return fmt.Sprint(d.Minutes(), " min") }),
				0, 15*time.Minute, 30*time.Minute, time.Hour, 90*time.Minute, 2*time.Hour),
		}
		for _, rule := range monopoly.AllHouseRules() {
			label := "House rule: " + strings.ReplaceAll(rule.String(), "-", " ")
			items = append(items, tui.Toggle(label, rule.Describe(), options.HouseRules.Has(rule), func(bool) { options.HouseRules ^= rule }))
		}
		return items
	}
	return &tui.Form{Title: "New game: the rules", Menu: tui.Menu{Items: items}}
}

// setting steps target through values.
func setting[T comparable](label, hint string, target *T, name func(T) string, values ...T) tui.Item {
	return tui.Setting(label, hint, values, *target, name, func(value T) { *target = value })
}

func limitName[T int | time.Duration](name func(T) string) func(T) string {
	return func(limit T) string {
		if limit == 0 {
			return "none"
		}
		return name(limit)
	}
}

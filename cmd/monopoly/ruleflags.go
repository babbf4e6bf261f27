package main

import (
	"github.com/spf13/cobra"

	"github.com/quartet/quartet/cmd/internal/cli"
	"github.com/quartet/quartet/monopoly"
)

const mostRounds = 100_000

// ruleFlags are the flags that choose the rules: --rules, --short, --rounds and --house-rule.
type ruleFlags struct {
	chosen       monopoly.Options
	fewestRounds int
}

// addRuleFlags allows --rounds 0, for no limit, only where that is the default.
func addRuleFlags(cmd *cobra.Command, defaultRounds int) *ruleFlags {
	f := &ruleFlags{monopoly.Options{Rules: monopoly.Standard}, min(defaultRounds, 1)}
	cli.ChoiceFlag(cmd, &f.chosen.Rules, "rules", "without or with interest on mortgages", monopoly.Standard, monopoly.Official)
	cmd.Flags().BoolVar(&f.chosen.Short, "short", false, "deal deeds, and end at the first bankruptcy")
	cmd.Flags().IntVar(&f.chosen.Rounds, "rounds", defaultRounds, "end after `N` rounds")

	var names []string
	var all monopoly.HouseRules
	for _, rule := range monopoly.AllHouseRules() {
		names, all = append(names, rule.String()), all|rule
	}
	cmd.Flags().Func("house-rule", "play by these `RULES`: any of "+all.String(), func(text string) error {
		rules, err := monopoly.ParseHouseRules(text)
		f.chosen.HouseRules |= rules
		return err
	})
	cli.Complete(cmd, "house-rule", names...)
	return f
}

func (f *ruleFlags) options() (monopoly.Options, error) {
	return f.chosen, cli.Between("--rounds", f.chosen.Rounds, f.fewestRounds, mostRounds)
}

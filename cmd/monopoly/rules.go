package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/tui"
)

func rulesCommand() *cobra.Command {
	const width = 78
	return &cobra.Command{
		Use: "rules", Short: "Print the rules as they are played here", Args: cobra.NoArgs,
		Example: "  monopoly rules | less",
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := fmt.Fprint(cmd.OutOrStdout(), strings.Join(tui.Wrap(monopoly.RuleBook, width), "\n"))
			return err
		},
	}
}

package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/quartet/quartet/cmd/internal/cli"
)

func leaderboardCommand(app *cli.App) *cobra.Command {
	cmd := &cobra.Command{
		Use: "leaderboard", Aliases: []string{"records"}, Short: "Print this device's leaderboard", Args: cobra.NoArgs,
		Example: "  vault leaderboard",
		Long:    "Only the first opening of each safe counts.",
	}
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		s, err := app.ReadStore()
		if err != nil {
			return err
		}
		defer s.Close()
		printed := false
		for _, table := range config(app, s).Leaderboard() {
			if len(table.Rows) == 0 {
				continue
			}
			if printed {
				fmt.Fprintln(cmd.OutOrStdout())
			}
			if err := cli.PrintTable(cmd.OutOrStdout(), table); err != nil {
				return err
			}
			printed = true
		}
		if !printed {
			fmt.Fprintln(cmd.ErrOrStderr(), "No safe has been opened yet.")
		}
		return nil
	}
	return cmd
}

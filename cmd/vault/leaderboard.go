package main

import (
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
		return cli.PrintTables(cmd, "No safe has been opened yet.", config(app, s).Leaderboard()...)
	}
	return cmd
}

package main

import (
	"github.com/spf13/cobra"

	"github.com/quartet/quartet/cmd/internal/cli"
	"github.com/quartet/quartet/cmd/internal/store"
	"github.com/quartet/quartet/tui"
)

func leaderboardCommand(app *cli.App) *cobra.Command {
	cmd := &cobra.Command{
		Use: "leaderboard", Aliases: []string{"records"}, Short: "Print this device's leaderboard (also: records)", Args: cobra.NoArgs,
		Example: "  vault leaderboard",
		Long:    "Only the first opening of each safe counts.",
	}
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return app.PrintRecords(cmd, "No safe has been opened yet.", func(s *store.Store) []tui.Table { return config(app, s).Leaderboard() })
	}
	return cmd
}

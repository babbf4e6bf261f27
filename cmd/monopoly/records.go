package main

import (
	"github.com/spf13/cobra"

	"github.com/quartet/quartet/cmd/internal/cli"
	"github.com/quartet/quartet/cmd/internal/store"
	"github.com/quartet/quartet/tui"
)

func recordsCommand(app *cli.App) *cobra.Command {
	return &cobra.Command{
		Use: "records", Short: "Print the finished games, and who has won most", Args: cobra.NoArgs,
		Example: "  monopoly records",
		RunE: func(cmd *cobra.Command, _ []string) error {
			return app.PrintRecords(cmd, "No game has been finished yet.", func(s *store.Store) []tui.Table { return config(s).Records() })
		},
	}
}

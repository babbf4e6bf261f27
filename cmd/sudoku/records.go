package main

import (
	"github.com/spf13/cobra"

	"github.com/quartet/quartet/cmd/internal/cli"
	"github.com/quartet/quartet/cmd/internal/store"
	"github.com/quartet/quartet/tui"
)

func recordsCommand(app *cli.App) *cobra.Command {
	return &cobra.Command{
		Use: "records", Short: "Print your best times for each size, variant and level", Args: cobra.NoArgs,
		Example: "  sudoku records",
		RunE: func(cmd *cobra.Command, _ []string) error {
			return app.PrintRecords(cmd, "No puzzles solved yet.", func(s *store.Store) []tui.Table { return config(s).Tables() })
		},
	}
}

package main

import (
	"github.com/spf13/cobra"

	"github.com/quartet/quartet/cmd/internal/cli"
)

func recordsCommand(app *cli.App) *cobra.Command {
	return &cobra.Command{
		Use: "records", Short: "Print your best times for each size, variant and level", Args: cobra.NoArgs,
		Example: "  sudoku records",
		RunE: func(cmd *cobra.Command, _ []string) error {
			s, err := app.ReadStore()
			if err != nil {
				return err
			}
			defer s.Close()
			return cli.PrintTables(cmd, "No puzzles solved yet.", config(s).Tables()...)
		},
	}
}

package main

import (
	"fmt"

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
			tables := config(s).Tables()
			if len(tables) == 0 {
				fmt.Fprintln(cmd.ErrOrStderr(), "No puzzles solved yet.")
			}
			for i, table := range tables {
				if i > 0 {
					fmt.Fprintln(cmd.OutOrStdout())
				}
				if err := cli.PrintTable(cmd.OutOrStdout(), table); err != nil {
					return err
				}
			}
			return nil
		},
	}
}

package main

import (
	"github.com/spf13/cobra"

	"github.com/quartet/quartet/cmd/internal/cli"
)

func recordsCommand(app *cli.App) *cobra.Command {
	return &cobra.Command{
		Use: "records", Short: "Print the finished games, and who has won most", Args: cobra.NoArgs,
		Example: "  monopoly records",
		RunE: func(cmd *cobra.Command, _ []string) error {
			s, err := app.ReadStore()
			if err != nil {
				return err
			}
			defer s.Close()
			return cli.PrintTables(cmd, "No game has been finished yet.", config(s).Records()...)
		},
	}
}

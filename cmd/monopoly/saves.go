package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/quartet/quartet/cmd/internal/cli"
	"github.com/quartet/quartet/cmd/internal/store"
	"github.com/quartet/quartet/tui"
)

func savesCommand(app *cli.App) *cobra.Command {
	return &cobra.Command{
		Use: "saves", Short: "List the saved games, the latest first", Args: cobra.NoArgs,
		Example: "  monopoly saves",
		RunE: func(cmd *cobra.Command, _ []string) error {
			return app.PrintRecords(cmd, "No game is saved.", savesTable)
		},
	}
}

func savesTable(s *store.Store) []tui.Table {
	table := tui.Table{Columns: []tui.Column{{Title: "ID", Right: true}, {Title: "Saved"}, {Title: "Game"}}}
	for _, save := range s.Saves() {
		table.Rows = append(table.Rows, []string{fmt.Sprint(save.ID), save.Updated.Format("2 Jan 2006 15:04"), save.Title})
	}
	return []tui.Table{table}
}

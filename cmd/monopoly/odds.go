package main

import (
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"github.com/quartet/quartet/cmd/internal/cli"
	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/monopoly/odds"
	"github.com/quartet/quartet/tui"
)

type squareOdds struct {
	Square  int     `json:"square"`
	Name    string  `json:"name"`
	Percent float64 `json:"percent"`
}

func oddsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "odds", Short: "Print how often a roll ends on each square", Args: cobra.NoArgs,
		Example: "  monopoly odds\n  monopoly odds --jail long --json",
	}
	stay := odds.Short
	cli.ChoiceFlag(cmd, &stay, "jail", "leave jail at once, or stay all three turns", odds.Short, odds.Long)
	asJSON := cmd.Flags().Bool("json", false, "print JSON")

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		var squares []squareOdds
		for square, share := range odds.Of(stay) {
			squares = append(squares, squareOdds{square, oddsName(square), math.Round(share*1e8) / 1e6})
		}
		if *asJSON {
			return cli.JSONLines(cmd.OutOrStdout()).Encode(squares)
		}
		const marksPerPercent = 4
		table := tui.Table{Columns: []tui.Column{{Title: "Square", Right: true}, {Title: "Name"}, {Title: "Percent", Right: true}, {}}}
		for _, s := range squares {
			bar := strings.Repeat("#", int(math.Round(s.Percent*marksPerPercent)))
			table.Rows = append(table.Rows, []string{fmt.Sprint(s.Square), s.Name, fmt.Sprintf("%.4f", s.Percent), bar})
		}
		return cli.PrintTable(cmd.OutOrStdout(), table)
	}
	return cmd
}

func oddsName(square int) string {
	switch square {
	case odds.InJail:
		return "In Jail"
	case int(monopoly.Jail):
		return "Just Visiting"
	}
	return monopoly.Square(square).String()
}

package main

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/quartet/quartet/cmd/internal/cli"
	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/campaign"
	"github.com/quartet/quartet/vault/strategy"
)

type levelSummary struct {
	Number     int    `json:"number"`
	Name       string `json:"name"`
	Difficulty int    `json:"difficulty"`
	Levers     int    `json:"levers"`
	Bolts      int    `json:"bolts"`
	Gates      int    `json:"gates"`
	Hidden     int    `json:"hidden"`
	Memory     bool   `json:"memory"`
	Par        int    `json:"par"`
}

func levelsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "levels", Short: "List the campaign", Args: cobra.NoArgs,
		Example: "  vault levels\n  vault levels --json",
	}
	asJSON := cmd.Flags().Bool("json", false, "print one JSON object a level")

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		table := tui.Table{Columns: []tui.Column{{Title: "No.", Right: true}, {Title: "Name"}}}
		for _, title := range []string{"Difficulty", "Levers", "Bolts", "Gates", "Hidden", "Memory", "Par"} {
			table.Columns = append(table.Columns, tui.Column{Title: title, Right: true})
		}
		for i, level := range campaign.Levels() {
			summary, err := summarise(i+1, level)
			if err == nil && *asJSON {
				err = cli.JSONLines(cmd.OutOrStdout()).Encode(summary)
			}
			if err != nil {
				return err
			}
			table.Rows = append(table.Rows, summary.row())
		}
		if *asJSON {
			return nil
		}
		return cli.PrintTable(cmd.OutOrStdout(), table)
	}
	return cmd
}

func summarise(number int, level vault.Level) (levelSummary, error) {
	c, err := vault.Compile(level)
	if err != nil {
		return levelSummary{}, fmt.Errorf("level %d: %w", number, err)
	}
	par, err := strategy.ParOf(c)
	return levelSummary{
		Number: number, Name: level.Name, Difficulty: level.Difficulty,
		Levers: len(c.Levers()), Bolts: len(c.Bolts()), Gates: len(c.Gates()), Hidden: len(c.Hidden()),
		Memory: c.HasMemory(), Par: par.Tries,
	}, err
}

func (s levelSummary) row() []string {
	n, memory := strconv.Itoa, "no"
	if s.Memory {
		memory = "yes"
	}
	return []string{n(s.Number), s.Name, n(s.Difficulty), n(s.Levers), n(s.Bolts), n(s.Gates), n(s.Hidden), memory, n(s.Par)}
}

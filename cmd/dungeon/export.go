package main

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/quartet/quartet/cmd/internal/cli"
	"github.com/quartet/quartet/dungeon"
	"github.com/quartet/quartet/dungeon/scores"
)

func exportCommand(app *cli.App) *cobra.Command {
	cmd := &cobra.Command{
		Use: "export RANK -o FILE", Short: "Write a high score's replay to a file", Args: cobra.ExactArgs(1),
		Example: `  dungeon export 1 -o best.replay
  dungeon export 2 --mode classic -o second.replay
  dungeon export 1 --daily -o daily.replay`,
	}
	mode, seed := modeFlag(cmd), cli.SeedFlag(cmd)
	cmd.Flag("seed").Usage = "take it from the table of the seed `N`"
	daily := cmd.Flags().Bool("daily", false, "take it from the table of daily runs")
	output := cli.OutputFlag(cmd, "best.replay")
	cli.Exclusive(cmd, "daily", "seed")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		rank, err := strconv.Atoi(args[0])
		if err != nil || rank < 1 {
			return cli.Usage(fmt.Errorf("RANK must be a number from 1 up, not %q", args[0]))
		}
		board := scores.BoardOf(dungeon.Setup{Mode: *mode, Seed: seed.Value, Chosen: seed.Chosen})
		if *daily {
			board.League = scores.Daily
		}
		s, err := app.ReadStore()
		if err != nil {
			return err
		}
		defer s.Close()
		table := config(s).History().Table(board)
		if rank > len(table) {
			return fmt.Errorf("the table %q has no rank %d; see 'dungeon scores'", board, rank)
		}
		replay, err := config(s).ReplayOf(table[rank-1])
		if err != nil {
			return err
		}
		return cli.WriteOutput(cmd, *output, replay.Encode())
	}
	return cmd
}

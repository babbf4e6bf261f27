package main

import (
	"github.com/spf13/cobra"

	"github.com/quartet/quartet/cmd/internal/cli"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/format"
	"github.com/quartet/quartet/vault/generate"
)

func generateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "generate", Short: "Print an endless safe as a level file", Args: cobra.NoArgs,
		Example: "  vault generate --difficulty 4 --seed 7 > safe.toml\n  vault generate --difficulty 5 | vault check -",
	}
	difficulty, seed := cmd.Flags().Int("difficulty", 3, "the difficulty `D`, from 1 to 5"), cli.SeedFlag(cmd)
	cli.Complete(cmd, "difficulty", "1", "2", "3", "4", "5")

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := cli.Between("--difficulty", *difficulty, vault.MinDifficulty, vault.MaxDifficulty); err != nil {
			return err
		}
		level, err := generate.Level(*difficulty, seed.Value)
		if err != nil {
			return err
		}
		_, err = cmd.OutOrStdout().Write(format.TOML(level))
		return err
	}
	return cmd
}

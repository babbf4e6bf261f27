package main

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/quartet/quartet/cmd/internal/cli"
	"github.com/quartet/quartet/cmd/internal/store"
	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/format"
	"github.com/quartet/quartet/vault/profile"
	"github.com/quartet/quartet/vault/ui"
)

func playCommand(app *cli.App) *cobra.Command {
	cmd := &cobra.Command{
		Use: "play [LEVEL]", Short: "Go straight to a safe", Args: cobra.MaximumNArgs(1),
		Example: `  vault play                            the first level that you have not opened
  vault play 12
  vault play my-level.toml
  vault play --difficulty 3 --seed 7    an endless safe
  vault play --daily`,
		Long: "LEVEL is a campaign number or a file. A safe that you have begun goes on where you left it.",
	}
	flags := cmd.Flags()
	difficulty := flags.Int("difficulty", 0, "play an endless safe of difficulty `D`, from 1 to 5")
	seed := cli.SeedFlag(cmd)
	daily := flags.Bool("daily", false, "play today's safe, by the UTC date")
	cli.Complete(cmd, "difficulty", "1", "2", "3", "4", "5")
	cmd.MarkFlagsMutuallyExclusive("daily", "difficulty")
	cmd.MarkFlagsMutuallyExclusive("daily", "seed")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		endless := seed.Chosen || flags.Changed("difficulty")
		var choice *ui.Choice
		var err error
		switch {
		case len(args) > 0 && (endless || *daily):
			err = cli.Usage(errors.New("give a LEVEL, or --difficulty and --seed, or --daily, but only one of them"))
		case len(args) > 0:
			choice, err = chooseLevel(cmd, args[0])
		case *daily:
			choice = ui.Daily(time.Now())
		case endless:
			err = cli.Between("--difficulty", *difficulty, vault.MinDifficulty, vault.MaxDifficulty)
			choice = ui.Endless(*difficulty, seed.Value)
		}
		if err != nil {
			return err
		}
		return app.Play(func(s *store.Store) ([]tui.Screen, error) {
			c := config(app, s)
			return []tui.Screen{c.Play(cmp.Or(choice, c.NextLevel()))}, nil
		})
	}
	return cmd
}

func chooseLevel(cmd *cobra.Command, arg string) (*ui.Choice, error) {
	if n, err := strconv.Atoi(arg); err == nil {
		return ui.Campaign(n), nil
	}
	level, err := readOwnLevel(arg)
	return ui.Custom(level), err
}

func config(app *cli.App, s *store.Store) ui.Config {
	return ui.Config{
		Store: s, Now: time.Now, NewSeed: cli.NewSeed, PasswordCost: profile.DefaultCost(),
		OwnLevels: func() []ui.OwnLevel { return ownLevels(levelsDir(app)) },
	}
}

// levelsDir is the folder of the player's own levels.
func levelsDir(app *cli.App) string { return filepath.Join(app.DataDir(), "levels") }

func ownLevels(dir string) []ui.OwnLevel {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return []ui.OwnLevel{{File: filepath.Base(dir), Err: err}}
	}
	var levels []ui.OwnLevel
	for _, entry := range entries {
		if !entry.IsDir() && strings.EqualFold(filepath.Ext(entry.Name()), ".toml") {
			level, err := readOwnLevel(filepath.Join(dir, entry.Name()))
			levels = append(levels, ui.OwnLevel{File: entry.Name(), Level: level, Err: err})
		}
	}
	return levels
}

// readOwnLevel gives as much of a level as could be read, even if it cannot be played.
func readOwnLevel(path string) (vault.Level, error) {
	in, err := cli.OpenTextFile(path)
	if err != nil {
		return vault.Level{}, err
	}
	defer in.Close()
	file, err := format.Read(filepath.Base(path), in)
	if err != nil {
		return vault.Level{}, err
	}
	_, err = file.Compile()
	return file.Level, err
}

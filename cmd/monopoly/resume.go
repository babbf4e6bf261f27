package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/quartet/quartet/cmd/internal/cli"
	"github.com/quartet/quartet/cmd/internal/store"
	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/tui/shelf"
)

func resumeCommand(app *cli.App) *cobra.Command {
	return &cobra.Command{
		Use: "resume [ID]", Short: "Continue a saved game: the latest, or one that 'saves' lists", Args: cobra.MaximumNArgs(1),
		Example: "  monopoly resume\n  monopoly resume 3",
		RunE: func(_ *cobra.Command, args []string) error {
			return app.Play(func(s *store.Store) ([]tui.Screen, error) {
				save, err := findSave(s.Saves(), args)
				if err != nil {
					return nil, err
				}
				game, err := config(s).Resume(save)
				if err != nil {
					return nil, fmt.Errorf("game %d: %w", save.ID, err)
				}
				return []tui.Screen{config(s).Menu(), game}, nil
			})
		},
	}
}

func findSave(saves []shelf.Save, args []string) (shelf.Save, error) {
	if len(saves) == 0 {
		return shelf.Save{}, errors.New("no game is saved")
	}
	i := slices.IndexFunc(saves, func(save shelf.Save) bool { return len(args) == 0 || fmt.Sprint(save.ID) == args[0] })
	if i < 0 {
		return shelf.Save{}, fmt.Errorf("no saved game has the ID %q; 'monopoly saves' lists them", args[0])
	}
	return saves[i], nil
}

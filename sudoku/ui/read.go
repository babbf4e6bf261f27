package ui

import (
	"context"
	"io"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/format"
	"github.com/quartet/quartet/tui"
)

// maxPuzzles is how many of a file's puzzles are offered. The rest are not read, and the list says so.
const maxPuzzles = 100_000

// ReadPuzzles reads the puzzles that a player can choose among: at least one, or an error.
func ReadPuzzles(ctx context.Context, text io.Reader) ([]sudoku.Puzzle, error) {
	entries, err := format.ReadFirst(ctx, text, maxPuzzles)
	if err != nil {
		return nil, err
	}
	puzzles := make([]sudoku.Puzzle, len(entries))
	for i, entry := range entries {
		puzzles[i] = entry.Puzzle
	}
	return puzzles, nil
}

func paste(text string) tui.Next {
	return tui.Work("Reading the puzzle", func(ctx context.Context) tea.Msg {
		puzzles, err := ReadPuzzles(ctx, strings.NewReader(text))
		if err != nil {
			return err
		}
		return collection{name: "pasted", puzzles: puzzles}
	})
}

package ui

import (
	"context"
	"errors"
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
	var puzzles []sudoku.Puzzle
	for reader := format.NewReader(text); len(puzzles) < maxPuzzles && ctx.Err() == nil; {
		entry, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, err
		}
		puzzles = append(puzzles, entry.Puzzle)
	}
	return puzzles, ctx.Err()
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

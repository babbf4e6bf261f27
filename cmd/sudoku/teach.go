package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/quartet/quartet/cmd/internal/cli"
	"github.com/quartet/quartet/sudoku/format"
	"github.com/quartet/quartet/sudoku/solver"
)

// verdicts are the answers for a puzzle that has no single solution.
var verdicts = map[solver.Outcome]string{solver.None: "none", solver.Several: "multiple"}

// teachAll hands each puzzle of a file to teach, with the solver's word on it, and prints what comes back.
// It ends with [cli.ErrNegative] if any had no single solution.
func teachAll(cmd *cobra.Command, args []string, doing string, teach func(format.Entry, solver.Result) ([]byte, error)) error {
	input, err := cli.OpenText(cmd, cli.FileArg(args))
	if err != nil {
		return err
	}
	defer input.Close()
	progress, gauge := cli.NewProgress(cmd, doing), &lineGauge{size: fileSize(cmd, input)}
	defer progress.Clear()
	var ending error
	for reader := format.NewReader(io.TeeReader(input, gauge)); ; {
		entry, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return ending
		} else if err != nil {
			return fmt.Errorf("%s: %w", input.Name, err)
		}
		progress.Set(int64(entry.Line-1), gauge.total())
		result := solver.Solve(cmd.Context(), entry.Puzzle)
		if result.Outcome != solver.One {
			ending = cli.ErrNegative
		}
		text, err := teach(entry, result)
		if err = errors.Join(err, cmd.Context().Err()); err != nil {
			return err
		}
		progress.ClearFor(cmd.OutOrStdout())
		if _, err := cmd.OutOrStdout().Write(text); err != nil {
			return err
		}
	}
}

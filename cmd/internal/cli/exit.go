package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/quartet/quartet/tui"
)

// The exit codes.
const (
	exitOK = iota
	exitFailed
	exitUsage
)

// ErrNegative ends a command with exit code 1 and no message, when its output has given the answer.
var ErrNegative = errors.New("the answer is no")

// usageError is a command line that makes no sense.
type usageError struct{ error }

// Usage marks err as wrong usage, which exits with 2.
func Usage(err error) error { return usageError{err} }

// failure is an error of a command that was used rightly.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

// Execute runs a root command, reports any error and returns the exit code.
func Execute(root *cobra.Command) int {
	refuseUnknownTopics(root)
	cmd, err := root.ExecuteC()
	switch {
	case err == nil:
		return exitOK
	case errors.Is(err, ErrNegative):
		return exitFailed
	}
	complain(root.ErrOrStderr(), root.Name(), err)
	if _, failed := errors.AsType[failure](err); failed {
		return exitFailed
	}
	fmt.Fprintf(root.ErrOrStderr(), "See '%s --help'.\n", cmd.CommandPath())
	return exitUsage
}

// refuseUnknownTopics makes wrong usage of "help nonsense" and "completion nonsense", which Cobra lets succeed.
func refuseUnknownTopics(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Args = func(_ *cobra.Command, topic []string) error {
				_, _, err := root.Find(topic)
				return err
			}
		case "completion":
			// Cobra checks the arguments only of a command that can be run.
			cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
		}
	}
}

// Warn reports a problem on stderr, for a command that goes on.
func Warn(cmd *cobra.Command, err error) { complain(cmd.ErrOrStderr(), cmd.Root().Name(), err) }

func complain(w io.Writer, program string, err error) {
	lines := strings.Split(strings.TrimSpace(err.Error()), "\n")
	for i, line := range lines {
		lines[i] = tui.Printable(line)
	}
	fmt.Fprintf(w, "%s: %s\n", program, strings.Join(lines, "\n"))
}

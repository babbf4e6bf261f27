package cli

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
)

// NewSeed draws a seed that is short enough to read out to a friend.
func NewSeed() uint64 { return 100_000_000 + rand.Uint64N(900_000_000) }

// Seed is the --seed flag.
type Seed struct {
	// Value is random unless it was Chosen.
	Value  uint64
	Chosen bool
}

// SeedFlag adds --seed to cmd.
func SeedFlag(cmd *cobra.Command) *Seed {
	seed := &Seed{Value: NewSeed()}
	cmd.Flags().Func("seed", "make it repeatable with the seed `N` (default random)", func(text string) error {
		value, err := strconv.ParseUint(text, 10, 64)
		if err != nil {
			return fmt.Errorf("want a whole number from 0 to %d", uint64(math.MaxUint64))
		}
		*seed = Seed{Value: value, Chosen: true}
		return nil
	})
	return seed
}

// TimeLimitFlag adds --time-limit to cmd.
func TimeLimitFlag(cmd *cobra.Command, target *time.Duration, usage string) {
	cmd.Flags().Func("time-limit", usage, func(text string) (err error) {
		if *target, err = time.ParseDuration(text); err != nil {
			return errors.New("want a time with its unit, such as 10m or 1h30m")
		}
		return nil
	})
}

// ChoiceFlag adds a flag that takes one of a few words, in any case, and completes them.
// What target holds is the default.
func ChoiceFlag[T comparable](cmd *cobra.Command, target *T, name, usage string, choices ...T) {
	words := make([]string, len(choices))
	for i, choice := range choices {
		words[i] = fmt.Sprint(choice)
	}
	usage += ": `" + strings.Join(words, "|") + "`"
	if i := slices.Index(choices, *target); i >= 0 {
		usage += " (default " + words[i] + ")"
	}
	cmd.Flags().Func(name, usage, func(text string) error {
		i := slices.IndexFunc(words, func(word string) bool { return strings.EqualFold(word, text) })
		if i < 0 {
			return errors.New("want one of " + strings.Join(words, ", "))
		}
		*target = choices[i]
		return nil
	})
	Complete(cmd, name, words...)
}

// OutputFlag adds -o, which must be given, for [WriteOutput]. example is a likely name for the file.
func OutputFlag(cmd *cobra.Command, example string) *string {
	output := cmd.Flags().StringP("output", "o", "", "write to `FILE`, or - for stdout")
	cmd.Args = cobra.MatchAll(cmd.Args, func(*cobra.Command, []string) error {
		if *output == "" {
			return errors.New("name the output, such as -o " + example)
		}
		return nil
	})
	return output
}

// Exclusive makes it wrong usage to give flag with any of the others.
func Exclusive(cmd *cobra.Command, flag string, others ...string) {
	cmd.Args = cobra.MatchAll(cmd.Args, func(cmd *cobra.Command, _ []string) error {
		if i := slices.IndexFunc(others, cmd.Flags().Changed); i >= 0 && cmd.Flags().Changed(flag) {
			return fmt.Errorf("--%s cannot go with --%s", flag, others[i])
		}
		return nil
	})
}

// Complete offers the shell these words for a flag that cmd has.
func Complete(cmd *cobra.Command, flag string, words ...string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp)))
}

// Between is wrong usage unless a flag's value lies from low to high.
func Between(flag string, value, low, high int) error {
	if value < low || value > high {
		return Usage(fmt.Errorf("%s must be from %d to %d, not %d", flag, low, high, value))
	}
	return nil
}

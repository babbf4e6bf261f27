package main

import (
	"strings"
	"testing"

	"github.com/quartet/quartet/tui/tuitest"
)

func TestCommandsPrintTheSameInEveryLanguage(t *testing.T) {
	t.Parallel()
	for _, commandLine := range []string{"board", "board sofia", "rules", "rules --board moscow", "odds", "saves", "play --help", "play --player Ann --bot easy"} {
		run := func(locale string, flags ...string) tuitest.Result {
			cmd := tuitest.Command(t.TempDir(), append(strings.Fields(commandLine), flags...)...)
			cmd.Env = append(cmd.Env, "LC_ALL="+locale)
			return tuitest.Exec(t, cmd, "")
		}
		if english, other := run("en_US.UTF-8"), run("ru_RU.UTF-8", "--lang", "bg"); other != english {
			t.Errorf("%s: got %+v, want %+v", commandLine, other, english)
		}
	}
}

//go:build unix

package cmd_test

import (
	"os"
	"strings"
	"testing"
	"unicode"
)

func TestEveryCommandLineBehavesAlike(t *testing.T) {
	eachGame(t, func(t *testing.T, g game) {
		dir := t.TempDir()
		help := g.run(t, dir, "--help").Stdout
		if examples := strings.Index(help, "Examples:"); examples < 0 || examples > strings.Index(help, "Usage:") {
			t.Errorf("the help does not lead with examples:\n%s", help)
		}
		for args, says := range map[string]string{"--version": g.name, "completion bash": "__start_" + g.name} {
			if got := g.run(t, dir, strings.Fields(args)...); got.Code != 0 || !strings.Contains(got.Stdout, says) {
				t.Errorf("%s: %+v", args, got)
			}
		}
		if got := g.run(t, dir, "--no-such-flag"); got.Code != 2 || got.Stdout != "" {
			t.Errorf("wrong usage: %+v", got)
		}
		if got := g.run(t, dir, g.play...); got.Code != 1 || strings.Count(got.Stderr, "\n") != 1 || !strings.Contains(got.Stderr, "needs a terminal") {
			t.Errorf("playing without a terminal: %+v", got)
		}
		if got := g.run(t, dir, "records"); got.Code != 0 {
			t.Errorf("records: %+v", got)
		}
		if files, _ := os.ReadDir(dir); len(files) > 0 {
			t.Errorf("a store was made: %v", files)
		}
	})
}

func TestEveryGameKeepsToASCIIAndQuitsFromItsHelp(t *testing.T) {
	eachGame(t, func(t *testing.T, g game) {
		g.play = append([]string{"--ascii"}, g.play...)
		term := g.begin(t, t.TempDir())
		term.Answer("?")
		term.WaitFor("choose a line to do it")
		term.ClickOn("Save and quit")
		if code := term.Wait(); code != 0 || !term.Restored() {
			t.Errorf("exit code %d, restored %t", code, term.Restored())
		}
		if i := strings.IndexFunc(term.Output(), func(r rune) bool { return r > unicode.MaxASCII }); i >= 0 {
			t.Errorf("it wrote %.20q", term.Output()[i:])
		}
	})
}

func TestAnEndlessFileIsRefused(t *testing.T) {
	eachGame(t, func(t *testing.T, g game) {
		for _, reader := range g.readers {
			got := g.run(t, t.TempDir(), append(strings.Fields(reader), "/dev/zero")...)
			if got.Code != 1 || !strings.Contains(got.Stderr, "/dev/zero") || len(got.Stderr) > 300 {
				t.Errorf("%s: exit code %d: %.400s", reader, got.Code, got.Stderr)
			}
		}
	})
}

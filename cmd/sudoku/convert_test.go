package main

import (
	"bufio"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/quartet/quartet/tui/tuitest"
)

const (
	sampleFolder = "../../testdata/sudoku/formats/"
	sampleLine   = ".89......17..3..8.5..8.6........3...4.1.59..6..761..9........3.9..3456..7...9....\n"
	sampleKiller = `{"size":4,"regions":[0,0,1,1,0,0,1,1,2,2,3,3,2,2,3,3],"cages":[{"sum":3,"cells":[0,1]}]}` + "\n"
)

func TestConvertKeepsThePuzzleThroughEveryFormat(t *testing.T) {
	grid := run(t, "", "convert", sampleFolder+"sheet.csv", "--format", "GRID").Stdout
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(grid)
	if err != nil || !strings.HasPrefix(grid, ". 8 9 | . . . | . . .\n") {
		t.Fatalf("got %q, %v", grid, err)
	}
	object := run(t, wide, "convert", "--format", "json").Stdout
	if got := run(t, object, "convert", "-", "--format", "line"); got != (tuitest.Result{Stdout: sampleLine}) {
		t.Errorf("got %+v from %s", got, object)
	}
}

func TestConvertStopsAtAFaultAndSaysWhere(t *testing.T) {
	for _, c := range []struct {
		input, line string
		want        tuitest.Result
	}{
		{sampleLine + sampleKiller, "--format line", tuitest.Result{Code: 1, Stdout: sampleLine, Stderr: "stdin: line 2: the line format cannot hold a killer"}},
		{sampleLine + sampleLine[1:], "--format line", tuitest.Result{Code: 1, Stdout: sampleLine, Stderr: "stdin: line 2: the puzzle has 80 cells"}},
		{"", "--format grid", tuitest.Result{Code: 1, Stderr: "stdin: no puzzle found"}},
		{"", "missing.sdk --format grid", tuitest.Result{Code: 1, Stderr: "missing.sdk"}},
		{"", "--format xml", tuitest.Result{Code: 2, Stderr: "want one of line, grid, json"}},
		{"", "", tuitest.Result{Code: 2, Stderr: `"format" not set`}},
	} {
		got := run(t, c.input, strings.Fields("convert "+c.line)...)
		if got.Code != c.want.Code || got.Stdout != c.want.Stdout || !strings.Contains(got.Stderr, c.want.Stderr) {
			t.Errorf("convert %s: got %+v, want %+v", c.line, got, c.want)
		}
	}
}

func TestConvertWritesWhileTheInputIsOpen(t *testing.T) {
	cmd := tuitest.Command(t.TempDir(), "convert", "--format", "line")
	in, _ := cmd.StdinPipe()
	out, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	giveUp := time.AfterFunc(time.Minute, func() { _ = in.Close() })
	fmt.Fprint(in, sampleLine+"\n# more to come")
	got, err := bufio.NewReader(out).ReadString('\n')
	if stillOpen := giveUp.Stop(); got != sampleLine || err != nil || !stillOpen {
		t.Errorf("got %q, %v", got, err)
	}
	if err := errors.Join(in.Close(), cmd.Wait()); err != nil {
		t.Error(err)
	}
}

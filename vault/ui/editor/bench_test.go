package editor_test

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui/tuitest"
)

// onNetlists runs a benchmark at 140x45, where the overview is on screen too.
func onNetlists(b *testing.B, run func(*testing.B, *bench)) {
	b.Helper()
	for _, name := range []string{"c880.bench", "c7552.bench"} {
		b.Run(name, func(b *testing.B) {
			text, err := os.ReadFile(filepath.Join(tuitest.Root(b), "..", "shared", "vault", "iscas85", name))
			if err != nil {
				b.Skipf("the published netlists are not beside the repository: %v", err)
			}
			e := editing(b, name, string(text))
			e.Resize(140, 45)
			run(b, e)
		})
	}
}

// BenchmarkOpen reads a netlist, lays it out, checks it and draws the first frame.
func BenchmarkOpen(b *testing.B) {
	onNetlists(b, func(b *testing.B, e *bench) {
		for b.Loop() {
			for path := range e.files {
				e.edit(path).View()
			}
		}
	})
}

// BenchmarkPan times a key and its frame, along a diagonal through the circuit and back. The target is 16 ms.
func BenchmarkPan(b *testing.B) {
	onNetlists(b, func(b *testing.B, e *bench) {
		keys := slices.Concat(slices.Repeat([]string{"shift+right", "pgdown"}, 25), slices.Repeat([]string{"shift+left", "pgup"}, 25))
		for i := 0; b.Loop(); i++ {
			e.Press(keys[i%len(keys)])
			e.View()
		}
	})
}

// BenchmarkDrag times a step of the mouse with a lever in tow, until its wires have caught up.
func BenchmarkDrag(b *testing.B) {
	onNetlists(b, func(b *testing.B, e *bench) {
		lever := e.Find("[■ 0]")
		e.hold(lever, lever.Add(image.Pt(-2, 0)))
		e.Expect("Moving")
		for i := 0; b.Loop(); i++ {
			e.mouse(tea.MouseButtonLeft, tea.MouseActionMotion, lever.Add(image.Pt(-1-i%2, 0)))
			e.View()
		}
	})
}

package schematic_test

import (
	"image"
	"testing"
	"time"

	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/schematic"
)

func onNetlists(b *testing.B, run func(*testing.B, vault.Level)) {
	b.Helper()
	for _, name := range []string{"c17", "c880", "c7552"} {
		b.Run(name, func(b *testing.B) { run(b, netlist(b, "iscas85/"+name+".bench")) })
	}
}

func expectUnder(b *testing.B, target time.Duration) {
	b.Helper()
	if each := b.Elapsed() / time.Duration(b.N); each > target {
		b.Errorf("%v is over the target of %v", each, target)
	}
}

func BenchmarkAutomatic(b *testing.B) {
	onNetlists(b, func(b *testing.B, level vault.Level) {
		for b.Loop() {
			schematic.Automatic(level)
		}
		if len(level.Parts) < 1000 {
			expectUnder(b, time.Second)
		} else {
			expectUnder(b, 10*time.Second)
		}
	})
}

// BenchmarkPan gathers the cells of a 140x45 view that wanders over the drawing.
func BenchmarkPan(b *testing.B) {
	onNetlists(b, func(b *testing.B, level vault.Level) {
		d, at := schematic.Automatic(level), image.Point{}
		var frame []rune
		for b.Loop() {
			at, frame = at.Add(image.Pt(7, 3)).Mod(d.Bounds()), frame[:0]
			for cell := range d.Cells(image.Rect(0, 0, 140, 45).Add(at), schematic.Style{}) {
				frame = append(frame, cell.Glyph(vault.One))
			}
		}
		expectUnder(b, 16*time.Millisecond)
	})
}

// BenchmarkDrag moves one gate of a tidy level up and down.
func BenchmarkDrag(b *testing.B) {
	onNetlists(b, func(b *testing.B, level vault.Level) {
		level = schematic.Tidy(level)
		d, gate := schematic.Placed(level), level.Parts[len(level.Parts)/2].At
		for step := 1; b.Loop(); step = -step {
			gate.Y += step
			d.Follow(level)
		}
	})
}

// BenchmarkPlaced routes every wire of a level that is no longer tidy.
func BenchmarkPlaced(b *testing.B) {
	onNetlists(b, func(b *testing.B, level vault.Level) {
		level = schematic.Tidy(level)
		level.Parts[0].At.X -= 5
		for b.Loop() {
			b.ReportMetric(float64(len(schematic.Placed(level).Stranded())), "stranded")
		}
	})
}

package schematic

import (
	"image"
	"iter"
	"strings"

	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/schematic/internal/plane"
)

// Lines yields the whole drawing as text, without trailing spaces. value gives the value of a net; if it is nil, all
// are drawn as 0.
func (d *Drawing) Lines(style Style, value func(net vault.Wire) vault.Value) iter.Seq[string] {
	return func(yield func(string) bool) {
		for y := d.bounds.Min.Y; y < d.bounds.Max.Y; y += plane.TileRows {
			band := image.Rect(d.bounds.Min.X, y, d.bounds.Max.X, y+plane.TileRows).Intersect(d.bounds)
			for _, row := range d.glyphs(band, style, value) {
				if !yield(strings.TrimRight(strings.ReplaceAll(string(row), "\x00", ""), " ")) {
					return
				}
			}
		}
	}
}

func (d *Drawing) glyphs(view image.Rectangle, style Style, value func(net vault.Wire) vault.Value) [][]rune {
	rows := make([][]rune, view.Dy())
	for y := range rows {
		rows[y] = []rune(strings.Repeat(" ", view.Dx()))
	}
	for cell := range d.Cells(view, style) {
		shown := vault.Zero
		if value != nil && cell.Net != NoNet {
			shown = value(cell.Net)
		}
		rows[cell.At.Y-view.Min.Y][cell.At.X-view.Min.X] = cell.Glyph(shown)
	}
	return rows
}

package schematic

import (
	"image"
	"iter"
	"strings"

	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/schematic/internal/plane"
)

// Role says what a cell is a piece of.
type Role uint8

// The roles of cells. Those from Wire to Output are drawn as wire.
const (
	Wire     Role = iota + 1
	Join          // where a net branches
	Crossing      // where the vertical Net passes over the horizontal Under
	Input         // the lead of input number Pin
	Output        // the lead of the output
	Loose         // the end of an input that is unconnected, or that no wire could reach
	Body          // the outline and inside of a gate, of memory or of a constant
	Name          // a part's name
	Switch        // the body of a lever
	Bolt          // the body of a bolt
)

// NoNet stands where a cell has no net.
var NoNet = vault.Wire{Part: vault.NoPart}

// Cell is one character of a drawing, with what it means. A net goes by the output that drives it.
type Cell struct {
	At   image.Point
	Role Role
	// Part is the part that the cell belongs to, or vault.NoPart for the wires between parts.
	Part vault.PartID
	// Pin numbers the input, as the level does, for the roles Input and Loose. Otherwise it is vault.NoPin.
	Pin int
	// Net is the net whose value the cell shows, or NoNet. A Switch has its lever's, and a Bolt the one that feeds it.
	Net vault.Wire
	// Under is the other net of a Crossing, and otherwise NoNet.
	Under vault.Wire
	// Distance counts the cells from the output of Net along its wire. It runs on through a bolt from the tip to the
	// housing, so a signal that is shown up to a growing distance slides the bolt.
	Distance int

	looks looks
}

func newCell(at image.Point, role Role, part vault.PartID) Cell {
	return Cell{At: at, Role: role, Part: part, Pin: vault.NoPin, Net: NoNet, Under: NoNet}
}

// Glyph returns what the cell shows while its Net has this value: wires are light for 0, heavy for 1 and dashed when
// unknown. It is 0 for the cell that a wide character of a name spills into.
func (c Cell) Glyph(value vault.Value) rune { return c.looks.of(value) }

// Cells yields the cells inside view that are not blank, row by row. Its cost depends on view, not on the drawing.
func (d *Drawing) Cells(view image.Rectangle, style Style) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		r := newRaster(view.Intersect(d.bounds), style)
		for tile := range plane.Tiles(r.view) {
			for _, s := range d.stretches[tile] {
				r.drawStretch(s, tile.Box())
			}
			for _, part := range d.placed[tile] {
				r.drawPart(d, part, tile.Box())
			}
		}
		r.each(yield)
	}
}

// At returns the cell at p, unless it is blank.
func (d *Drawing) At(p image.Point, style Style) (Cell, bool) {
	for cell := range d.Cells(plane.Segment{From: p, To: p}.Box(), style) {
		return cell, true
	}
	return Cell{}, false
}

// Lines yields the whole drawing as text, without trailing spaces. value gives the value of a net; if it is nil, all
// are drawn as 0.
func (d *Drawing) Lines(style Style, value func(net vault.Wire) vault.Value) iter.Seq[string] {
	return func(yield func(string) bool) {
		for y := d.bounds.Min.Y; y < d.bounds.Max.Y; y++ {
			var line strings.Builder
			x := d.bounds.Min.X
			for cell := range d.Cells(image.Rect(x, y, d.bounds.Max.X, y+1), style) {
				line.WriteString(strings.Repeat(" ", cell.At.X-x))
				x = cell.At.X + 1
				shown := vault.Zero
				if value != nil && cell.Net != NoNet {
					shown = value(cell.Net)
				}
				if glyph := cell.Glyph(shown); glyph != 0 {
					line.WriteRune(glyph)
				}
			}
			if !yield(strings.TrimRight(line.String(), " ")) {
				return
			}
		}
	}
}

// raster gathers the cells of one view.
type raster struct {
	view  image.Rectangle
	style Style
	cells []Cell
	sides []arms
}

func newRaster(view image.Rectangle, style Style) *raster {
	size := view.Dx() * view.Dy()
	return &raster{view: view, style: style, cells: make([]Cell, size), sides: make([]arms, size)}
}

func (r *raster) offset(p image.Point) int { return (p.Y-r.view.Min.Y)*r.view.Dx() + p.X - r.view.Min.X }

func (r *raster) drawStretch(s stretch, clip image.Rectangle) {
	box := s.Box()
	for p := range plane.Points(box.Intersect(clip).Intersect(r.view)) {
		i := r.offset(p)
		cell := &r.cells[i]
		fresh := newCell(p, Wire, vault.NoPart)
		fresh.Net, fresh.Distance = wireOf(s.net), s.distanceAt(p)
		switch {
		case cell.Role == 0:
			*cell = fresh
		case cell.Net == fresh.Net:
			cell.Distance = min(cell.Distance, fresh.Distance)
		case s.Horizontal():
			cell.Role, cell.Under = Crossing, fresh.Net
		default:
			fresh.Role, fresh.Under = Crossing, cell.Net
			*cell = fresh
		}
		r.sides[i] |= armsWithin(box, p)
	}
}

// armsWithin returns the sides on which a segment that covers box goes on from p.
func armsWithin(box image.Rectangle, p image.Point) arms {
	var sides arms
	for i, step := range [...]image.Point{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}} {
		if p.Add(step).In(box) {
			sides |= armWest << i
		}
	}
	return sides
}

func (r *raster) drawPart(d *Drawing, part vault.PartID, clip image.Rectangle) {
	clip = clip.Intersect(r.view)
	if !d.blocks[part].Box.Overlaps(clip) {
		return
	}
	for _, cell := range d.partCells(part, r.style) {
		if cell.At.In(clip) {
			r.cells[r.offset(cell.At)] = cell
		}
	}
}

func (r *raster) each(yield func(Cell) bool) {
	pen := r.style.pen()
	for i, cell := range r.cells {
		switch cell.Role {
		case 0:
			continue
		case Crossing:
			cell.looks = pen.down
		case Wire:
			cell.looks, cell.Role = pen.wire(r.sides[i])
		default:
		}
		if !yield(cell) {
			return
		}
	}
}

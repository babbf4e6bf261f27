package schematic

import (
	"image"

	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/schematic/internal/plane"
)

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

func (r *raster) offset(p image.Point) int {
	return (p.Y-r.view.Min.Y)*r.view.Dx() + p.X - r.view.Min.X
}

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
	for i, step := range armSteps {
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

func (r *raster) each(view image.Rectangle, yield func(Cell) bool) {
	pen := r.style.pen()
	for i, cell := range r.cells {
		if cell.Role == 0 || !cell.At.In(view) {
			continue
		}
		switch cell.Role {
		case Crossing:
			cell.looks = pen.down
		case Wire:
			cell.looks, cell.Role = pen.wire(r.sides[i])
			if side := r.crowdedSide(cell); side != 0 {
				cell.looks = pen.tees[side]
			}
		default:
		}
		if !yield(cell) {
			return
		}
	}
}

// crowdedSide returns the side of a join on which it has no arm, if another net there could be taken for one.
func (r *raster) crowdedSide(cell Cell) arms {
	if cell.Role != Join {
		return 0
	}
	for i, step := range armSteps {
		side, neighbour := armWest<<i, r.sides[r.offset(cell.At.Add(step))]
		if r.sides[r.offset(cell.At)]&side == 0 && neighbour != 0 && (step.Y == 0 || neighbour != armsAcross) {
			return side
		}
	}
	return 0
}

package maze

import (
	"image"

	"github.com/quartet/quartet/vault/schematic/internal/plane"
)

// owner is a net that holds a cell, counted from 1 so that a fresh cell is free.
type owner int32

const nobody owner = 0

func ownerOf(net plane.Net) owner { return owner(net + 1) } //nolint:gosec // Levels hold far fewer nets than 2^31.

func (o owner) net() plane.Net { return plane.Net(o - 1) }

// spot is what lies on one cell. A corner or a join holds the cell both across and down; a straight wire holds it one
// way, and leaves the other to a wire that crosses.
type spot struct {
	across, down owner
	reserved     owner // the cell is next to a pin, whose wire will have to run across it
	blocked      bool
}

// admits reports whether who may run through the cell in the given way.
func (s *spot) admits(who owner, horizontal bool) bool {
	free := func(holder owner) bool { return holder == nobody || holder == who }
	if horizontal {
		return !s.blocked && free(s.across) && free(s.reserved)
	}
	return !s.blocked && free(s.down)
}

func (s *spot) carries(who owner) bool { return s.across == who || s.down == who }

func (s *spot) holder(horizontal bool) owner {
	if horizontal {
		return s.across
	}
	return s.down
}

func (s *spot) hold(who owner, horizontal bool) {
	if horizontal {
		s.across = who
	} else {
		s.down = who
	}
}

// stretch is a segment with its owner.
type stretch struct {
	plane.Segment
	who owner
}

type tile [plane.TileRows][plane.TileColumns]spot

// board is the endless grid of spots. A tile is filled in when a search first steps on it, so rerouting one wire of a
// large circuit costs only the ground that it covers.
type board struct {
	blocks plane.Index[*plane.Block]
	kept   plane.Index[stretch]
	tiles  map[plane.Tile]*tile

	lastName plane.Tile
	last     *tile
}

func newBoard(blocks []plane.Block) *board {
	b := &board{blocks: plane.Index[*plane.Block]{}, kept: plane.Index[stretch]{}, tiles: map[plane.Tile]*tile{}}
	for i := range blocks {
		b.blocks.Add(blocks[i].Box.Inset(-1), &blocks[i])
	}
	return b
}

// keep lays a wire that was routed earlier. It must come before the first call of at.
func (b *board) keep(net plane.Net, wire plane.Wire) {
	for _, segment := range wire {
		b.kept.Add(segment.Box(), stretch{Segment: segment, who: ownerOf(net)})
	}
}

func (b *board) at(p image.Point) *spot {
	if name := plane.TileAt(p); b.last == nil || name != b.lastName {
		b.lastName, b.last = name, b.tiles[name]
		if b.last == nil {
			b.last = new(tile)
			b.tiles[name] = b.last
			b.fill(name)
		}
	}
	return &b.last[p.Y&(plane.TileRows-1)][p.X&(plane.TileColumns-1)]
}

func (b *board) fill(name plane.Tile) {
	area := name.Box()
	for _, block := range b.blocks[name] {
		for p := range plane.Points(block.Box.Intersect(area)) {
			b.at(p).blocked = true
		}
		for _, door := range doors(block) {
			switch {
			case !door.At.In(area):
			case door.Idle:
				b.at(door.At).blocked = true
			default:
				b.at(door.At).reserved = ownerOf(door.Net)
			}
		}
	}
	for _, s := range b.kept[name] {
		for p := range plane.Points(s.Box().Intersect(area)) {
			b.at(p).hold(s.who, s.Horizontal())
		}
	}
}

// inputDoor and outputDoor return the first cell outside the block on the way to or from pin.
func inputDoor(pin plane.Pin) image.Point { return pin.At.Sub(image.Pt(1, 0)) }

func outputDoor(block *plane.Block, pin plane.Pin) image.Point {
	return image.Pt(block.Box.Max.X, pin.At.Y)
}

// doors returns the pins of block, each moved to its door.
func doors(block *plane.Block) []plane.Pin {
	var cells []plane.Pin
	for _, pin := range block.Inputs {
		pin.At = inputDoor(pin)
		cells = append(cells, pin)
	}
	for _, pin := range block.Outputs {
		pin.At = outputDoor(block, pin)
		cells = append(cells, pin)
	}
	return cells
}

func (b *board) lay(who owner, wire plane.Wire) {
	for _, segment := range wire {
		for p := range plane.Points(segment.Box()) {
			b.at(p).hold(who, segment.Horizontal())
		}
	}
}

func (b *board) lift(wire plane.Wire) { b.lay(nobody, wire) }

package schematic

import (
	"image"
	"slices"

	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/schematic/internal/layered"
	"github.com/quartet/quartet/vault/schematic/internal/plane"
)

// The size that an automatic layout tries to keep within: what an 80x24 screen has room for.
const (
	FitWidth  = 78
	FitHeight = 15
)

// Draw draws a level for a player: where its author put the parts if every one has a position and every wire finds
// room, and otherwise automatically.
func Draw(level vault.Level) *Drawing {
	if len(level.Parts) > 0 && !slices.ContainsFunc(level.Parts, func(p vault.Part) bool { return p.At == nil }) {
		if d := Placed(level); len(d.Stranded()) == 0 && !d.overlapping() && d.readable() {
			return d
		}
	}
	return Automatic(level)
}

// readable reports whether the parts stand close enough together for anyone to find them.
func (d *Drawing) readable() bool {
	const maxSide = 5000
	size := d.bounds.Size()
	return size.X > 0 && size.Y > 0 && max(size.X, size.Y) <= maxSide
}

// Automatic lays a level out from left to right, whatever positions it has, with its top left corner at 0,0. Levers
// keep their order. A gate's inputs may change places to avoid a crossing; [Cell.Pin] keeps the level's numbers.
func Automatic(level vault.Level) *Drawing {
	blocks := blocksOf(level)
	layout := arrange(level, blocks)
	for id, block := range blocks {
		blocks[id] = block.Moved(layout.Origins[id])
		places := slices.Clone(blocks[id].Inputs)
		for place, pin := range pinOrder(block, layout.Feeds[id]) {
			blocks[id].Inputs[pin].At = places[place].At
		}
	}
	return newDrawing(level, layout.Origins, blocks, layout.Wires)
}

// Tidy returns the level with the positions, and the order of inputs, of its automatic layout. [Placed] draws the
// result exactly as [Automatic] does.
func Tidy(level vault.Level) vault.Level {
	blocks := blocksOf(level)
	layout := arrange(level, blocks)
	tidied := level.Clone()
	for id, part := range level.Parts {
		tidied.Parts[id].At = &vault.Point{X: layout.Origins[id].X, Y: layout.Origins[id].Y}
		if part.Kind.IsGate() {
			for place, pin := range pinOrder(blocks[id], layout.Feeds[id]) {
				tidied.Parts[id].Inputs[place] = part.Inputs[pin]
			}
		}
	}
	return tidied
}

func arrange(level vault.Level, blocks []plane.Block) layered.Layout {
	arranged := make([]layered.Block, len(blocks))
	for id, part := range level.Parts {
		arranged[id] = layered.Block{Block: blocks[id], Role: roleOf(part.Kind), Symmetric: part.Kind.IsGate()}
	}
	return layered.Arrange(arranged, len(blocks)*netsPerPart, image.Pt(FitWidth, FitHeight))
}

func roleOf(kind vault.Kind) layered.Role {
	switch {
	case kind == vault.Lever:
		return layered.Source
	case kind == vault.Bolt:
		return layered.Sink
	case kind.IsMemory():
		return layered.Memory
	default:
		return layered.Inner
	}
}

// pinOrder says which input of block is drawn in each place, given the nets from top to bottom.
func pinOrder(block plane.Block, feeds []plane.Net) []int {
	order := make([]int, 0, len(feeds))
	for _, net := range feeds {
		for pin, input := range block.Inputs {
			if input.Net == net && !slices.Contains(order, pin) {
				order = append(order, pin)
				break
			}
		}
	}
	return order
}

package sheet

import (
	"cmp"
	"image"
	"slices"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/schematic"
)

// Pin is an input or an output of a part, with the cell at which wires end.
type Pin struct {
	Part   vault.PartID
	Output bool
	Index  int
	At     image.Point
}

// Net is the net that an output drives.
func (p Pin) Net() vault.Wire {
	return vault.Wire{Part: p.Part, Output: vault.Output(p.Index)}
}

// Pins lists the outputs of a part, or its inputs.
func (s Sheet) Pins(part vault.PartID, outputs bool) []Pin {
	cells := s.Drawing.Inputs(part)
	if outputs {
		cells = s.Drawing.Outputs(part)
	}
	pins := make([]Pin, len(cells))
	for i, at := range cells {
		pins[i] = Pin{Part: part, Output: outputs, Index: i, At: at}
	}
	return pins
}

// CellInFront is the free cell in front of a pin.
func (s Sheet) CellInFront(p Pin) image.Point {
	if p.Output {
		return image.Pt(s.Drawing.Box(p.Part).Max.X, p.At.Y)
	}
	return p.At.Sub(image.Pt(1, 0))
}

// Taken reports whether p is an input that has a wire.
func (s Sheet) Taken(p Pin) bool {
	return !p.Output && s.Level().Parts[p.Part].Inputs[p.Index].Connected()
}

// PinAt finds the pin whose lead is at p, or ends right beside it.
func (s Sheet) PinAt(p image.Point) (Pin, bool) {
	for _, dx := range []int{0, 1, -1} {
		cell, drawn := s.CellAt(p.Add(image.Pt(dx, 0)))
		switch {
		case !drawn:
		case cell.Role == schematic.Output && dx <= 0:
			return s.Pins(cell.Part, true)[cell.Net.Output], true
		case cell.Pin != vault.NoPin && dx >= 0:
			return s.Pins(cell.Part, false)[cell.Pin], true
		case dx == 0 && cell.Part != vault.NoPart:
			return Pin{}, false
		}
	}
	return Pin{}, false
}

// NetAt finds the output whose wire runs through p.
func (s Sheet) NetAt(p image.Point) (Pin, bool) {
	if cell, drawn := s.CellAt(p); drawn && cell.Part == vault.NoPart {
		return s.Pins(cell.Net.Part, true)[cell.Net.Output], true
	}
	return Pin{}, false
}

// Likeliest picks one of a part's pins for a cursor on its body: a free one if there is any, and the nearest.
func (s Sheet) Likeliest(part vault.PartID, outputs bool, at image.Point) (Pin, bool) {
	if part == vault.NoPart || len(s.Pins(part, outputs)) == 0 {
		return Pin{}, false
	}
	pins := s.Pins(part, outputs)
	if slices.ContainsFunc(pins, func(p Pin) bool { return !s.Taken(p) }) {
		pins = slices.DeleteFunc(pins, s.Taken)
	}
	return Nearest(pins, at), true
}

// Nearest picks the pin that is closest to a cell. There must be one.
func Nearest(pins []Pin, to image.Point) Pin {
	return slices.MinFunc(pins, func(a, b Pin) int { return cmp.Compare(DistanceSquared(a.At, to), DistanceSquared(b.At, to)) })
}

// DistanceSquared measures between two cells on the screen, where a row is taller than a column is wide.
func DistanceSquared(a, b image.Point) int {
	gap := a.Sub(b)
	return gap.X*gap.X + 4*gap.Y*gap.Y
}

// WireStart is the pin from which a wire would begin at the cursor.
func (s Sheet) WireStart(at image.Point) (Pin, bool) {
	if p, found := s.PinAt(at); found {
		return p, true
	}
	if part := s.Drawing.PartAt(at); part != vault.NoPart {
		// The middle of a chip can be nearest to its second output, but the first is the one expected.
		if p, found := s.Likeliest(part, true, s.Drawing.Box(part).Min); found {
			return p, true
		}
	}
	if p, found := s.Likeliest(s.Drawing.PartAt(at), false, at); found {
		return p, true
	}
	return s.NetAt(at)
}

// PinName names a pin for the player.
func (s Sheet) PinName(p Pin) string {
	part := s.Level().Parts[p.Part]
	switch {
	case p.Output:
		return part.WireName(p.Net().Output)
	case len(part.Inputs) == 1 && part.Chip == nil:
		return tui.Say("%s input", part.Name)
	}
	return tui.Say("%s input %s", part.Name, part.InputName(p.Index))
}

// OnWire reports whether a wire runs through a cell, or ends there.
func (s Sheet) OnWire(at image.Point) bool {
	p, atPin := s.PinAt(at)
	_, onNet := s.NetAt(at)
	return onNet || atPin && s.Taken(p)
}

// InputsOnWire lists the inputs whose wire is under the cursor: one if it is at a pin, and otherwise the whole net's.
func (s Sheet) InputsOnWire(at image.Point) []schematic.Pin {
	if p, found := s.PinAt(at); found && s.Taken(p) {
		return []schematic.Pin{{Part: p.Part, Input: p.Index}}
	}
	source, _ := s.NetAt(at)
	var pins []schematic.Pin
	for _, input := range s.AllPins(false) {
		if s.Source(input) == s.Source(source) {
			pins = append(pins, schematic.Pin{Part: input.Part, Input: input.Index})
		}
	}
	return pins
}

// AllPins lists the outputs of every part, or the inputs, in the level's order.
func (s Sheet) AllPins(outputs bool) []Pin {
	var pins []Pin
	for id := range vault.PartID(len(s.Level().Parts)) {
		pins = append(pins, s.Pins(id, outputs)...)
	}
	return pins
}

// Loose lists the inputs that have no wire.
func (s Sheet) Loose() []Pin { return slices.DeleteFunc(s.AllPins(false), s.Taken) }

// Source names an output, or the output that feeds an input.
func (s Sheet) Source(p Pin) vault.Source {
	part := s.Level().Parts[p.Part]
	if p.Output {
		return vault.Source{Part: part.Name, Output: p.Net().Output}
	}
	return part.Inputs[p.Index]
}

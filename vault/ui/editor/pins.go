package editor

import (
	"cmp"
	"image"
	"slices"

	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/schematic"
)

// pin is an input or an output of a part, with the cell at which wires end.
type pin struct {
	part   vault.PartID
	output bool
	index  int
	at     image.Point
}

func (p pin) net() vault.Wire {
	return vault.Wire{Part: p.part, Output: []vault.Output{vault.Q, vault.NotQ}[p.index]}
}

func (e *editor) pinsOf(part vault.PartID, outputs bool) []pin {
	cells := e.sheet.drawing.Inputs(part)
	if outputs {
		cells = e.sheet.drawing.Outputs(part)
	}
	pins := make([]pin, len(cells))
	for i, at := range cells {
		pins[i] = pin{part: part, output: outputs, index: i, at: at}
	}
	return pins
}

// door is the free cell in front of a pin.
func (e *editor) door(p pin) image.Point {
	if p.output {
		return image.Pt(e.sheet.drawing.Box(p.part).Max.X, p.at.Y)
	}
	return p.at.Sub(image.Pt(1, 0))
}

// taken reports whether p is an input that has a wire.
func (e *editor) taken(p pin) bool {
	return !p.output && e.level().Parts[p.part].Inputs[p.index].Connected()
}

// pinAt finds the pin whose lead is at p, or ends right beside it.
func (e *editor) pinAt(p image.Point) (pin, bool) {
	for _, dx := range []int{0, 1, -1} {
		cell, drawn := e.cellAt(p.Add(image.Pt(dx, 0)))
		switch {
		case !drawn:
		case cell.Role == schematic.Output && dx <= 0:
			return e.pinsOf(cell.Part, true)[cell.Net.Output], true
		case cell.Pin != vault.NoPin && dx >= 0:
			return e.pinsOf(cell.Part, false)[cell.Pin], true
		case dx == 0 && cell.Part != vault.NoPart:
			return pin{}, false
		}
	}
	return pin{}, false
}

// netAt finds the output whose wire runs through p.
func (e *editor) netAt(p image.Point) (pin, bool) {
	if cell, drawn := e.cellAt(p); drawn && cell.Part == vault.NoPart {
		return e.pinsOf(cell.Net.Part, true)[cell.Net.Output], true
	}
	return pin{}, false
}

// likeliest picks one of a part's pins for a cursor on its body: a free one if there is any, and the nearest.
func (e *editor) likeliest(part vault.PartID, outputs bool) (pin, bool) {
	if part == vault.NoPart || len(e.pinsOf(part, outputs)) == 0 {
		return pin{}, false
	}
	pins := e.pinsOf(part, outputs)
	if slices.ContainsFunc(pins, func(p pin) bool { return !e.taken(p) }) {
		pins = slices.DeleteFunc(pins, e.taken)
	}
	return nearest(pins, e.cursor), true
}

func nearest(pins []pin, to image.Point) pin {
	return slices.MinFunc(pins, func(a, b pin) int { return cmp.Compare(apart(a.at, to), apart(b.at, to)) })
}

// apart is the square of the distance between two cells, as the eye measures it.
func apart(a, b image.Point) int {
	gap := a.Sub(b)
	return gap.X*gap.X + 4*gap.Y*gap.Y
}

// wireStart is the pin from which a wire would begin at the cursor.
func (e *editor) wireStart() (pin, bool) {
	if p, found := e.pinAt(e.cursor); found {
		return p, true
	}
	if p, found := e.likeliest(e.current(), true); found {
		return p, true
	}
	if p, found := e.likeliest(e.current(), false); found {
		return p, true
	}
	return e.netAt(e.cursor)
}

func (e *editor) pinName(p pin) string {
	part := e.level().Parts[p.part]
	switch {
	case p.output:
		return vault.Source{Part: part.Name, Output: p.net().Output}.String()
	case len(part.Inputs) == 1:
		return part.Name + " input"
	}
	return part.Name + " input " + part.Kind.PinName(p.index)
}

// onWire reports whether commands act on a wire under the cursor, and not on parts.
func (e *editor) onWire() bool {
	p, atPin := e.pinAt(e.cursor)
	_, onNet := e.netAt(e.cursor)
	return len(e.marked) == 0 && (onNet || atPin && e.taken(p))
}

// unplugged lists the inputs whose wire is under the cursor: one if it is at a pin, and otherwise the whole net's.
func (e *editor) unplugged() []schematic.Pin {
	if p, found := e.pinAt(e.cursor); found && e.taken(p) {
		return []schematic.Pin{{Part: p.part, Input: p.index}}
	}
	source, _ := e.netAt(e.cursor)
	var pins []schematic.Pin
	for id := range vault.PartID(len(e.level().Parts)) {
		for input, net := range e.sheet.circuit.Inputs(id) {
			if net == source.net() {
				pins = append(pins, schematic.Pin{Part: id, Input: input})
			}
		}
	}
	return pins
}

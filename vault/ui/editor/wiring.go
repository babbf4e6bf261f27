package editor

import (
	"cmp"
	"errors"
	"image"
	"slices"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/draft"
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

// wiring draws a wire from a pin to one of the other sort.
type wiring struct {
	from pin
	// home is where the cursor goes back to when the wire was begun by key, ready for another from the same pin.
	home *image.Point
}

// wireByKey begins a wire, and offers the likeliest other end.
func (e *editor) wireByKey() tui.Next {
	from, _ := e.wireStart()
	w := wiring{from: from, home: new(e.cursor)}
	ends := w.ends(e, true)
	if len(ends) == 0 {
		ends = w.ends(e, false)
	}
	if len(ends) == 0 {
		return e.refuse(errors.New("there is nothing to wire it to yet"))
	}
	if fresh := slices.DeleteFunc(slices.Clone(ends), func(p pin) bool { return w.unlikely(e, p) }); len(fresh) > 0 {
		ends = fresh
	}
	e.gesture = w
	e.moveCursor(nearest(ends, from.at).at)
	return tui.Stay()
}

// unlikely reports whether a wire to end would loop back to its own part, or double one that is there.
func (w wiring) unlikely(e *editor, end pin) bool {
	connect := w.connect(end)
	return end.part == w.from.part || slices.Contains(e.sheet.circuit.Inputs(connect.To.Part), connect.From)
}

// ends lists the pins at which the wire could end, in the level's order.
func (w wiring) ends(e *editor, onlyFree bool) []pin {
	var ends []pin
	for id := range vault.PartID(len(e.level().Parts)) {
		ends = append(ends, e.pinsOf(id, !w.from.output)...)
	}
	return slices.DeleteFunc(ends, func(p pin) bool { return onlyFree && e.taken(p) })
}

// cycle goes to the next free pin, or the one before.
func (w wiring) cycle(e *editor, step int) {
	if ends := w.ends(e, true); len(ends) > 0 {
		at := slices.IndexFunc(ends, func(p pin) bool { return p.at == e.cursor })
		e.moveCursor(ends[(at+step+len(ends))%len(ends)].at)
	}
}

// hop goes to the nearest pin that lies in a direction.
func (w wiring) hop(e *editor, way image.Point) {
	ahead := slices.DeleteFunc(w.ends(e, false), func(p pin) bool {
		gap := p.at.Sub(e.cursor)
		return gap.X*way.X+gap.Y*way.Y <= 0
	})
	if len(ahead) > 0 {
		e.moveCursor(nearest(ahead, e.cursor).at)
	}
}

// switchOutput starts the wire from the other output of memory.
func (w wiring) switchOutput(e *editor) tui.Next {
	w.from = e.pinsOf(w.from.part, true)[1-w.from.index]
	return e.begin(w)
}

// end is the pin at which the wire would end with the cursor where it is.
func (w wiring) end(e *editor) (pin, bool) {
	if p, found := e.pinAt(e.cursor); found && p.output != w.from.output {
		return p, true
	}
	if part := e.current(); part != vault.NoPart && part != w.from.part {
		return e.likeliest(part, !w.from.output)
	}
	if w.from.output {
		return pin{}, false
	}
	return e.netAt(e.cursor)
}

func (w wiring) connect(end pin) draft.Connect {
	output, input := w.from, end
	if !w.from.output {
		output, input = end, w.from
	}
	return draft.Connect{From: output.net(), To: schematic.Pin{Part: input.part, Input: input.index}}
}

func (w wiring) edit(e *editor) draft.Edit {
	if end, found := w.end(e); found {
		return w.connect(end)
	}
	return nil
}

func (w wiring) finish(e *editor) tui.Next {
	edit := w.edit(e)
	w.goHome(e)
	if edit == nil {
		return e.refuse(errors.New("a wire joins an output to an input, so none was drawn"))
	}
	return e.apply(edit)
}

func (w wiring) goHome(e *editor) {
	if w.home != nil {
		e.moveCursor(*w.home)
	}
}

func (w wiring) describe(e *editor) (doing, verb string) {
	doing = "Wire from " + e.pinName(w.from)
	if end, found := w.end(e); found {
		doing += " to " + e.pinName(end)
	}
	return doing, "connect"
}

func (e *editor) pinName(p pin) string {
	part := e.level().Parts[p.part]
	switch {
	case p.output:
		return vault.Source{Part: part.Name, Output: p.net().Output}.String()
	case len(part.Inputs) == 1:
		return part.Name
	}
	return part.Name + " input " + part.Kind.PinName(p.index)
}

// unplugged lists the inputs whose wire is under the cursor: one if it is at a pin, and otherwise the whole net's.
func (e *editor) unplugged() []schematic.Pin {
	if len(e.marked) > 0 {
		return nil
	}
	if p, found := e.pinAt(e.cursor); found && e.taken(p) {
		return []schematic.Pin{{Part: p.part, Input: p.index}}
	}
	source, found := e.netAt(e.cursor)
	if !found {
		return nil
	}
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

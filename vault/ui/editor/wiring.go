package editor

import (
	"errors"
	"image"
	"slices"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/internal/draft"
	"github.com/quartet/quartet/vault/schematic"
)

// wiring draws a wire from a pin to one of the other sort.
type wiring struct {
	from pin
	// returns takes the cursor back afterwards, ready for another wire from the same pin.
	returns bool
}

// wireByKey begins a wire, and offers the likeliest other end.
func (e *editor) wireByKey() tui.Next {
	from, _ := e.wireStart()
	w := wiring{from: from, returns: true}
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
	next := e.begin(w)
	e.moveCursor(nearest(ends, from.at).at)
	return next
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
func (w wiring) switchOutput(e *editor) {
	w.from = e.pinsOf(w.from.part, true)[1-w.from.index]
	e.gesture = w
	e.updatePreview()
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
	if w.returns {
		e.moveCursor(e.before.cursor)
	}
	if edit == nil {
		return e.refuse(errors.New("a wire joins an output to an input, so none was drawn"))
	}
	return e.apply(edit)
}

func (w wiring) describe(e *editor) (doing, verb string) {
	doing = "Wire from " + e.pinName(w.from)
	if end, found := w.end(e); found {
		doing += " to " + e.pinName(end)
	}
	return doing, "connect"
}

package editor

import (
	"image"
	"slices"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/internal/draft"
	"github.com/quartet/quartet/vault/schematic"
)

// viewpoint is where the author is on the canvas. Undo has no part in it.
type viewpoint struct {
	corner image.Point // the cell of the drawing at the top left of the canvas
	cursor image.Point
}

// view is the cells of the drawing that the canvas shows.
func (e *editor) view() image.Rectangle {
	return image.Rectangle{Max: e.layout.canvas.Size()}.Add(e.corner)
}

func middle(box image.Rectangle) image.Point { return box.Min.Add(box.Size().Div(2)) }

// handleOf is the cell by which the cursor holds a part, measured from the part's position.
func handleOf(part vault.Part) image.Point {
	part.Name = ""
	return middle(schematic.Footprint(part))
}

func (e *editor) cellAt(p image.Point) (schematic.Cell, bool) {
	return e.sheet.drawing.At(p, schematic.Style{Notation: e.notation})
}

// current is the part under the cursor, or vault.NoPart.
func (e *editor) current() vault.PartID { return e.sheet.drawing.PartAt(e.cursor) }

// targets are the parts that a command acts on: those that are marked, or else the one under the cursor.
func (e *editor) targets() draft.Selection {
	if part := e.current(); len(e.marked) == 0 && part != vault.NoPart {
		return draft.Selection{part}
	}
	return e.marked
}

func (e *editor) anyTarget(is func(vault.Part) bool) bool {
	return slices.ContainsFunc(e.targets(), func(id vault.PartID) bool { return is(e.level().Parts[id]) })
}

func (e *editor) moveCursor(to image.Point) {
	e.cursor = to
	e.reveal()
	e.updatePreview()
}

// reveal scrolls as little as brings the cursor into view.
func (e *editor) reveal() {
	e.scrollTo(image.Rectangle{Min: e.cursor, Max: e.cursor.Add(image.Pt(1, 1))})
}

func (e *editor) scrollTo(box image.Rectangle) {
	size := e.layout.canvas.Size()
	e.corner.X = min(max(e.corner.X, box.Max.X-size.X), box.Min.X)
	e.corner.Y = min(max(e.corner.Y, box.Max.Y-size.Y), box.Min.Y)
}

// pan moves the view, and the cursor with it.
func (e *editor) pan(by image.Point) {
	e.fetchCursor()
	e.corner = e.corner.Add(by)
	e.moveCursor(e.cursor.Add(by))
}

// scroll is pan for the mouse, which leaves the cursor on what is selected unless it is carrying something.
func (e *editor) scroll(by image.Point) {
	if e.gesture != nil {
		e.pan(by)
	} else {
		e.corner = e.corner.Add(by)
	}
}

// fetchCursor brings back a cursor that the view has left behind.
func (e *editor) fetchCursor() {
	if !e.cursor.In(e.view()) {
		e.cursor = middle(e.view())
	}
}

// resize keeps a circuit that was all in view in the middle.
func (e *editor) resize(size image.Point) {
	bounds := e.sheet.drawing.Bounds()
	whole := !bounds.Empty() && bounds.In(e.view())
	if e.layout = layoutFor(size); whole {
		e.centreOn(middle(bounds))
	}
	e.reveal()
}

func (e *editor) centreOn(p image.Point) { e.corner = p.Sub(e.layout.canvas.Size().Div(2)) }

// goTo puts the cursor on a part, and the whole part in view.
func (e *editor) goTo(id vault.PartID) {
	part, box := e.level().Parts[id], e.sheet.drawing.Box(id)
	e.cursor = image.Point(*part.At).Add(handleOf(part))
	if !box.Overlaps(e.view().Inset(-e.view().Dy())) {
		e.centreOn(e.cursor)
	}
	if !box.In(e.view()) {
		e.scrollTo(box.Inset(-2))
	}
	e.reveal()
}

// keepTo follows a part that an edit may have moved from under the cursor.
func (e *editor) keepTo(part vault.PartID) {
	if part != vault.NoPart && part != e.current() && int(part) < len(e.level().Parts) {
		e.goTo(part)
	}
}

// stepPart goes to the next part of the level, or the one before.
func (e *editor) stepPart(step int) tui.Next {
	if count := len(e.level().Parts); count > 0 {
		from := int(e.current())
		if e.current() == vault.NoPart && step < 0 {
			from = 0
		}
		e.goTo(vault.PartID((from + step + count) % count))
	}
	return tui.Stay()
}

// showCircuit centres the circuit, or goes to its first part if it is larger than the canvas.
func (e *editor) showCircuit() {
	bounds, size := e.sheet.drawing.Bounds(), e.layout.canvas.Size()
	if len(e.level().Parts) == 0 {
		const margin = 8 // room for the name of a first lever
		e.viewpoint = viewpoint{corner: image.Pt(-margin, -margin/4)}
		return
	}
	e.centreOn(middle(bounds))
	first := e.sheet.drawing.Box(0)
	if bounds.Dx() > size.X {
		e.corner.X = max(bounds.Min.X-1, middle(first).X-size.X/2)
	}
	if bounds.Dy() > size.Y {
		e.corner.Y = max(bounds.Min.Y, middle(first).Y-size.Y/2)
	}
	e.goTo(0)
}

// findCircuit goes back to the circuit if it has left the screen.
func (e *editor) findCircuit() {
	if bounds := e.sheet.drawing.Bounds(); !bounds.Empty() && !bounds.Overlaps(e.view()) {
		e.showCircuit()
	}
}

func (e *editor) toggleMark() tui.Next {
	part := e.current()
	if i := slices.Index(e.marked, part); i >= 0 {
		e.marked = slices.Delete(slices.Clone(e.marked), i, i+1)
	} else if part != vault.NoPart {
		e.marked = append(slices.Clone(e.marked), part)
	}
	return tui.Stay()
}

// markFrom marks the parts from first to the end of the level.
func (e *editor) markFrom(first int) {
	e.marked = nil
	for id := first; id < len(e.level().Parts); id++ {
		e.marked = append(e.marked, vault.PartID(id))
	}
}

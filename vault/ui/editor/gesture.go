package editor

import (
	"image"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/internal/draft"
	"github.com/quartet/quartet/vault/schematic"
)

// gesture is something begun that follows the cursor until it is finished or cancelled. It changes nothing till then.
type gesture interface {
	// edit is what finishing would do with the cursor where it is, or nil if there is nothing to preview.
	edit(e *editor) draft.Edit
	finish(e *editor) tui.Next
	// describe names what is going on, and the way to finish it.
	describe(e *editor) (doing, verb string)
}

func (e *editor) begin(g gesture) tui.Next {
	e.gesture, e.before = g, e.viewpoint
	e.updatePreview()
	return tui.Stay()
}

func (e *editor) cancel() {
	e.gesture, e.press = nil, nil
	e.updatePreview()
}

// abandon cancels a gesture, and goes back to where it began.
func (e *editor) abandon() {
	if e.gesture != nil {
		e.viewpoint = e.before
	}
	e.cancel()
}

func (e *editor) finish() tui.Next {
	g := e.gesture
	e.cancel()
	return g.finish(e)
}

// placing carries a new part.
type placing struct{ kind vault.Kind }

func blankPart(kind vault.Kind) vault.Part {
	inputs, _ := kind.Inputs()
	return vault.Part{Kind: kind, Inputs: make([]vault.Source, inputs)}
}

// pickUp begins to carry a new part, and leaves the view alone.
func (e *editor) pickUp(kind vault.Kind) tui.Next {
	e.abandon()
	e.marked = nil
	e.fetchCursor()
	return e.begin(placing{kind})
}

// place picks up a new part. With the cursor on another, it starts where a next part usually goes.
func (e *editor) place(kind vault.Kind) tui.Next {
	next := e.pickUp(kind)
	if id := e.current(); id != vault.NoPart {
		at := e.placeAfter(id, kind)
		e.scrollTo(schematic.Footprint(blankPart(kind)).Add(at).Inset(-1))
		e.moveCursor(at.Add(handleOf(blankPart(kind))))
	}
	return next
}

// placeAfter is below a part of the same sort, and to the right of any other. Levers stay in the first column.
func (e *editor) placeAfter(id vault.PartID, kind vault.Kind) image.Point {
	const columnGap = 6
	old, box := e.level().Parts[id], e.sheet.drawing.Box(id)
	switch {
	case old.Kind != kind && kind == vault.Lever:
		return image.Pt(e.level().Parts[0].At.X, e.sheet.drawing.Bounds().Max.Y+1)
	case old.Kind != kind && (old.Kind == vault.Bolt || kind == vault.Bolt || len(old.Inputs) == 0):
		return image.Pt(box.Max.X+columnGap, e.columnTop(old.At.X))
	}
	return image.Pt(old.At.X, box.Max.Y+1)
}

// columnTop is the row of the highest part that stands in the column x.
func (e *editor) columnTop(x int) int {
	top := e.cursor.Y
	for _, part := range e.level().Parts {
		if part.At.X == x {
			top = min(top, part.At.Y)
		}
	}
	return top
}

func (p placing) edit(e *editor) draft.Edit {
	return draft.Place{Kind: p.kind, At: e.cursor.Sub(handleOf(blankPart(p.kind)))}
}

func (p placing) finish(e *editor) tui.Next {
	added := vault.PartID(len(e.level().Parts))
	return e.applyThen(p.edit(e), func() { e.keepTo(added) })
}

func (p placing) describe(*editor) (doing, verb string) { return "New " + p.kind.String(), "place" }

// moving carries parts that were picked up with the cursor at from.
type moving struct {
	parts draft.Selection
	from  image.Point
}

func (m moving) edit(e *editor) draft.Edit {
	return draft.Move{Parts: m.parts, By: e.cursor.Sub(m.from)}
}

func (m moving) finish(e *editor) tui.Next {
	held := e.sheet.drawing.PartAt(m.from)
	return e.applyThen(m.edit(e), func() { e.keepTo(held) })
}

func (m moving) describe(e *editor) (doing, verb string) {
	return "Moving " + e.called(m.parts), "drop"
}

// pasting carries the clip.
type pasting struct{}

func (pasting) edit(e *editor) draft.Edit { return draft.Paste{Clip: e.clip, At: e.cursor} }

func (p pasting) finish(e *editor) tui.Next {
	first := len(e.level().Parts)
	return e.applyThen(p.edit(e), func() {
		e.markFrom(first)
		e.keepTo(vault.PartID(first))
	})
}

func (pasting) describe(e *editor) (doing, verb string) {
	return "Pasting " + tui.Counted(e.clip.Len(), "part"), "place"
}

// boxing stretches a rectangle, to mark the parts that it touches.
type boxing struct{ from image.Point }

func (b boxing) box(e *editor) image.Rectangle {
	box := image.Rectangle{Min: b.from, Max: e.cursor}.Canon()
	box.Max = box.Max.Add(image.Pt(1, 1))
	return box
}

func (boxing) edit(*editor) draft.Edit { return nil }

func (b boxing) finish(e *editor) tui.Next {
	e.marked = nil
	for id := range vault.PartID(len(e.level().Parts)) {
		if e.sheet.drawing.Box(id).Overlaps(b.box(e)) {
			e.marked = append(e.marked, id)
		}
	}
	return tui.Stay()
}

func (boxing) describe(*editor) (doing, verb string) { return "Selecting", "select" }

func (e *editor) called(parts draft.Selection) string {
	if len(parts) == 1 {
		return e.level().Parts[parts[0]].Name
	}
	return tui.Counted(len(parts), "part")
}

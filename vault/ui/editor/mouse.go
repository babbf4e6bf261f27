package editor

import (
	"image"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/schematic"
)

// pointer is a mouse event, measured from the top left of the canvas.
type pointer tea.MouseEvent

// press is a button that is down. Whether it is a click or a drag shows when the mouse moves or lets go.
type press struct {
	at      image.Point // in the drawing
	pans    bool
	dragged bool
	// fromPalette marks a press that picked up a new part. It counts as a drag only over the canvas.
	fromPalette bool
}

// wheelStride is how far one notch of the wheel pans.
var wheelStride = image.Pt(6, 3)

func (e *editor) point(p pointer) tui.Next {
	event, at := tea.MouseEvent(p), e.corner.Add(image.Pt(p.X, p.Y))
	e.byMouse = e.byMouse || event.Action == tea.MouseActionPress
	switch {
	case event.IsWheel():
		e.scroll(wheelWay(event))
	case event.Action == tea.MouseActionPress:
		return e.buttonDown(event, at)
	case event.Action == tea.MouseActionRelease:
		return e.buttonUp(event)
	case e.press != nil && event.Button != tea.MouseButtonNone:
		e.drag(at)
	case e.gesture != nil && at != e.cursor && at.In(e.view()):
		e.moveCursor(at)
	}
	return tui.Stay()
}

func wheelWay(event tea.MouseEvent) image.Point {
	switch step := tui.WheelStep(event); {
	case event.Button == tea.MouseButtonWheelLeft:
		return image.Pt(-wheelStride.X, 0)
	case event.Button == tea.MouseButtonWheelRight:
		return image.Pt(wheelStride.X, 0)
	case event.Shift || event.Ctrl || event.Alt:
		return image.Pt(step*wheelStride.X, 0)
	default:
		return image.Pt(0, step*wheelStride.Y)
	}
}

func (e *editor) buttonDown(event tea.MouseEvent, at image.Point) tui.Next {
	e.notice = tui.Span{}
	if event.Button != tea.MouseButtonLeft {
		e.press = &press{at: at, pans: true}
		return tui.Stay()
	}
	e.cursor = at
	if e.gesture != nil {
		return e.finish()
	}
	e.press = &press{at: at}
	return tui.Stay()
}

func (e *editor) drag(at image.Point) {
	switch {
	case e.press.pans:
		e.press.dragged = e.press.dragged || at != e.press.at
		e.scroll(e.press.at.Sub(at))
	case at == e.cursor || e.press.fromPalette && !at.In(e.view()):
	default:
		if e.gesture == nil {
			e.begin(e.dragGesture())
		}
		e.press.dragged = true
		e.moveCursor(at)
	}
}

// dragGesture is what dragging means from where the cursor is: a wire, a move or a selection.
func (e *editor) dragGesture() gesture {
	if from, found := e.pinAt(e.cursor); found {
		return wiring{from: from}
	}
	if part := e.current(); part != vault.NoPart {
		if !slices.Contains(e.marked, part) {
			e.marked = nil
		}
		return moving{parts: e.targets(), from: e.cursor}
	}
	if from, found := e.netAt(e.cursor); found {
		return wiring{from: from}
	}
	return boxing{from: e.cursor}
}

func (e *editor) buttonUp(event tea.MouseEvent) tui.Next {
	held := e.press
	e.press = nil
	switch {
	case held == nil || held.pans && held.dragged:
	case held.pans:
		e.abandon()
	case held.dragged && e.gesture != nil:
		return e.letGo(held)
	case !held.fromPalette:
		return e.click(event)
	}
	return tui.Stay()
}

// letGo ends a drag. A wire that has hardly left its pin was meant as a click, and stays on the pointer.
func (e *editor) letGo(held *press) tui.Next {
	const slip = 4
	if _, isWire := e.gesture.(wiring); isWire && e.gesture.edit(e) == nil && apart(held.at, e.cursor) <= slip {
		return tui.Stay()
	}
	return e.finish()
}

func (e *editor) click(event tea.MouseEvent) tui.Next {
	if event.Shift || event.Ctrl || event.Alt {
		return e.toggleMark()
	}
	e.marked = nil
	if from, found := e.pinAt(e.cursor); found && !e.taken(from) {
		return e.begin(wiring{from: from})
	}
	if cell, _ := e.cellAt(e.cursor); cell.Role == schematic.Switch {
		return e.flip()
	}
	return tui.Stay()
}

package ui

import (
	"cmp"
	"image"
	"math"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/schematic"
	"github.com/quartet/quartet/vault/ui/internal/board"
)

// sheet is a circuit's drawing, and the part of it that is in view.
type sheet struct {
	// masked keeps the hidden gates hidden. revealed shows them, in the same places.
	masked, revealed *schematic.Drawing
	course           *board.Course
	// reading has the parts in the order of Tab: column by column.
	reading []vault.PartID
	// bounds is the drawing with room for the levers' keys, and view what shows of it.
	bounds, view image.Rectangle
	// grip is the cell of the drawing that the mouse holds, while it drags.
	grip *image.Point
}

// sheetMouse is a mouse event over the sheet, measured from its top left.
type sheetMouse tea.MouseEvent

// leverKeyWidth is the room that a lever's key takes, to the left of its name.
const leverKeyWidth = 2

func newSheet(circuit *vault.Circuit) *sheet {
	level := circuit.Level()
	d := schematic.Draw(level)
	s := &sheet{masked: d, revealed: d, course: board.NewCourse(circuit, d), bounds: d.Bounds()}
	if len(circuit.Hidden()) > 0 {
		for i := range level.Parts {
			level.Parts[i].Hidden = false
		}
		s.revealed = schematic.Draw(level)
	}
	for part := range vault.PartID(circuit.Len()) {
		s.reading = append(s.reading, part)
	}
	slices.SortStableFunc(s.reading, func(a, b vault.PartID) int {
		return cmp.Or(cmp.Compare(s.anchor(a).X, s.anchor(b).X), cmp.Compare(s.anchor(a).Y, s.anchor(b).Y))
	})
	s.view.Min = s.bounds.Min.Sub(image.Pt(leverKeyWidth, 0))
	if levers := circuit.Levers(); len(levers) > 0 {
		s.view.Min.Y = d.Box(levers[0]).Min.Y - 1
	}
	return s
}

// anchor is the point that stands for a part when looking for its neighbours. It does not depend on its name.
func (s *sheet) anchor(part vault.PartID) image.Point {
	box := s.masked.Box(part)
	at := image.Pt(box.Min.X, (box.Min.Y+box.Max.Y)/2)
	if outputs := s.masked.Outputs(part); len(outputs) > 0 {
		at.X = outputs[0].X
	}
	return at
}

func (s *sheet) size() image.Point { return s.bounds.Size() }

func (s *sheet) overflows() bool { return !s.bounds.In(s.view) }

func (s *sheet) shows(part vault.PartID) bool { return s.masked.Box(part).In(s.view) }

func (s *sheet) resize(size image.Point) {
	s.view.Max = s.view.Min.Add(size)
	s.scroll(image.Point{})
}

// scroll moves the view, as far as the drawing goes. Where the drawing fits, it is centred.
func (s *sheet) scroll(by image.Point) {
	place := func(at, size, low, high, margin int) int {
		if spare := size - (high - low); spare >= 0 {
			return low - min(spare, (spare+margin)/2)
		}
		return max(low-margin, min(at, high-size))
	}
	wanted := s.view.Min.Add(by)
	corner := image.Pt(
		place(wanted.X, s.view.Dx(), s.bounds.Min.X, s.bounds.Max.X, leverKeyWidth),
		place(wanted.Y, s.view.Dy(), s.bounds.Min.Y, s.bounds.Max.Y, 0),
	)
	s.view = s.view.Add(corner.Sub(s.view.Min))
}

// page scrolls by half the view.
func (s *sheet) page(step image.Point) {
	s.scroll(image.Pt(step.X*s.view.Dx()/2, step.Y*s.view.Dy()/2))
}

func (s *sheet) bringIntoView(part vault.PartID) {
	margin := image.Pt(6, 1)
	box := s.masked.Box(part)
	before, past := box.Min.Sub(margin).Sub(s.view.Min), box.Max.Add(margin).Sub(s.view.Max)
	s.scroll(image.Pt(min(before.X, max(past.X, 0)), min(before.Y, max(past.Y, 0))))
}

// following gives the next or the previous part in reading order. Past either end comes no part.
func (s *sheet) following(part vault.PartID, step int) vault.PartID {
	ring := append([]vault.PartID{vault.NoPart}, s.reading...)
	return ring[(slices.Index(ring, part)+step+len(ring))%len(ring)]
}

// neighbour gives the nearest part in a direction, or the same part if there is none.
func (s *sheet) neighbour(part vault.PartID, step image.Point) vault.PartID {
	// A row is about two columns high, and straying sideways counts double.
	const rowCost, strayCost = 2, 2
	from, best, least := s.anchor(part), part, math.MaxInt
	for _, other := range s.reading {
		offset := s.anchor(other).Sub(from)
		offset.Y *= rowCost
		ahead, aside := offset.X*step.X+offset.Y*step.Y, offset.X*step.Y+offset.Y*step.X
		if cost := ahead + strayCost*max(aside, -aside); ahead > 0 && cost < least {
			best, least = other, cost
		}
	}
	return best
}

// firstInView gives the first wanted part that shows, or else the first of all.
func (s *sheet) firstInView(wanted func(vault.PartID) bool) vault.PartID {
	for _, part := range s.reading {
		if s.shows(part) && wanted(part) {
			return part
		}
	}
	return s.reading[0]
}

// mouse scrolls by the wheel or by a drag. For a click it gives the part clicked, which may be none.
func (s *sheet) mouse(event tea.MouseEvent) (part vault.PartID, clicked bool) {
	const wheelRows, wheelColumns = 3, 8
	at := s.view.Min.Add(image.Pt(event.X, event.Y))
	switch wheel := tui.WheelStep(event); {
	case event.Button == tea.MouseButtonWheelLeft:
		s.scroll(image.Pt(-wheelColumns, 0))
	case event.Button == tea.MouseButtonWheelRight:
		s.scroll(image.Pt(+wheelColumns, 0))
	case wheel != 0 && (event.Shift || s.bounds.Dy() <= s.view.Dy()):
		s.scroll(image.Pt(wheel*wheelColumns, 0))
	case wheel != 0:
		s.scroll(image.Pt(0, wheel*wheelRows))
	case tui.Clicked(event):
		s.grip = &at
		return s.masked.PartAt(at), true
	case event.Action == tea.MouseActionMotion && event.Button == tea.MouseButtonLeft && s.grip != nil:
		s.scroll(s.grip.Sub(at))
	default:
		s.grip = nil
	}
	return vault.NoPart, false
}

// blank reports whether nothing is drawn in an area.
func (s *sheet) blank(area image.Rectangle) bool {
	for range s.masked.Cells(area, schematic.Style{}) {
		return false
	}
	return true
}

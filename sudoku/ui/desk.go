package ui

import (
	"image"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/ui/internal/board"
	"github.com/quartet/quartet/tui"
)

// The panel beside the board takes what the board leaves, within these bounds.
const (
	panelMinWidth = 21
	panelMaxWidth = 36
	panelHeight   = 22
	panelGap      = 2
)

// desk is a board with a cursor on it and a panel beside it.
type desk struct {
	layout *sudoku.Layout
	room   image.Point
	board  board.Board
	cursor sudoku.Cell
}

func newDesk(layout *sudoku.Layout) desk {
	d := desk{layout: layout}
	d.resize(image.Pt(tui.MinWidth, tui.MinHeight-1))
	return d
}

func (d *desk) resize(room image.Point) {
	d.room = room
	d.board = board.New(d.layout, room.Sub(image.Pt(panelMinWidth+panelGap, 0)))
	d.board.Follow(d.cursor)
}

func (d *desk) moveTo(cell sudoku.Cell) {
	d.cursor = cell
	d.board.Follow(cell)
}

// step moves the cursor, from one edge round to the other.
func (d *desk) step(by image.Point) {
	size := d.layout.Size()
	at := image.Pt(d.layout.ColumnOf(d.cursor), d.layout.RowOf(d.cursor)).Add(by).Mod(image.Rect(0, 0, size, size))
	d.moveTo(d.layout.CellAt(at.Y, at.X))
}

// roll moves the cursor up or down with the wheel, as far as the edge.
func (d *desk) roll(step int) {
	if row := d.layout.RowOf(d.cursor) + step; step != 0 && row >= 0 && row < d.layout.Size() {
		d.step(image.Pt(0, step))
	}
}

// panelSize is the room beside the board.
func (d *desk) panelSize() image.Point {
	size := d.board.Size()
	return image.Pt(max(panelMinWidth, min(d.room.X-size.X-panelGap-2, panelMaxWidth)), max(size.Y, panelHeight))
}

// split centres the board and the panel on c.
func (d *desk) split(c tui.Canvas) (boardArea, panel tui.Canvas) {
	size, side := d.board.Size(), d.panelSize()
	stage := c.Stage(size.X+panelGap+side.X, side.Y)
	// One column more, for the arrow of a board that scrolls sideways.
	return stage.Sub(0, (side.Y-size.Y)/2, size.X+1, size.Y), stage.Sub(size.X+panelGap, 0, side.X, side.Y)
}

// filled makes a cell a block of one colour, which is a reversed one without colour.
func filled(colour tui.Color) func(tui.Style) tui.Style {
	return func(style tui.Style) tui.Style { return style.On(0).Ink(colour).Reverse() }
}

// washed lays a pale colour behind a cell.
func washed(colour tui.Color) func(tui.Style) tui.Style {
	return func(style tui.Style) tui.Style { return style.Ink(tui.Black).On(colour.Pale()) }
}

// hovering is the fill of the cell under the mouse.
func hovering(style tui.Style) tui.Style { return washed(tui.Grey)(style).Underline() }

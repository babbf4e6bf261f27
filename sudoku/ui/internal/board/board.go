// Package board draws a sudoku of any size and variant, in the largest cells
// that its room allows. It takes regions, cages, diagonals, colours and the shapes of rules from the
// puzzle, and everything else from a [Picture]. It knows nothing of play.
//
//	┏━━━━━┯━━━━━┳━    a heavy wall separates two regions
//	┃  5  │₁₂₃₄₅┃     marks are small, and those that do not fit
//	┠─────┼⁶⁷⁸⁹─╂─    go on the line beneath
//	┠17───┴─────╂─    in a killer, a thin wall separates two cages,
//	┃ ₂₋₉   ≠₅  ╏     and a heavy wall is broken where a cage passes through it;
//	                  marks are shortened there, to keep them off the walls
package board

import (
	"image"
	"strconv"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/tui"
)

// Picture is what a whole board shows.
type Picture struct {
	// Cells has a look for every cell.
	Cells []Look
	Links []Link
	// Broken rules are drawn in red.
	Broken []*sudoku.BoundRule
	// Cursor has the numbers of its row and column highlighted.
	Cursor sudoku.Cell
	// Regions, if set, are drawn in place of the layout's. They may be unfinished.
	Regions []int
	// Hinted takes the tints off a killer's cages, since a hint's own backgrounds would be lost among them.
	Hinted bool
}

// NoCursor is the Cursor of a picture that has none.
const NoCursor = offBoard

// Pointer is the message of the mouse on a cell.
type Pointer struct {
	Cell  sudoku.Cell
	Event tea.MouseEvent
}

// Board is a layout fitted to an area of the screen. It scrolls if it is larger.
type Board struct {
	geometry
	// margin is before the frame, for the numbers of the rows and columns and for clues. after is for the clues behind it.
	margin, after image.Point
	// unnumbered is set where clues have taken the place of the rows' numbers.
	unnumbered bool
	window     image.Point // the size of the part that shows
	scroll     image.Point
}

// New fits a puzzle into an area of this size. Clues beside the frame get a margin of their own if that costs the cells nothing.
func New(puzzle sudoku.Puzzle, room image.Point) Board {
	numbers := image.Pt(len(strconv.Itoa(puzzle.Layout.Size()))+1, 1)
	sides := sidesWithClues(puzzle.Shapes(), puzzle.Layout.Size())
	within := func(across int) Board {
		before, after := sides.margins(across)
		b := Board{margin: numbers.Add(before), after: after, unnumbered: sides.left && across == 0}
		inner := room.Sub(b.margin).Sub(after)
		b.geometry = fit(puzzle, inner)
		b.window = image.Pt(b.columns.wholeCellsIn(inner.X), b.rows.wholeCellsIn(inner.Y))
		return b
	}
	roomy, tight := within(clueWidth-1), within(0)
	if roomy.window == tight.window {
		return roomy
	}
	return tight
}

// Size is the room that the board takes.
func (b *Board) Size() image.Point { return b.margin.Add(b.window).Add(b.after) }

// Follow scrolls until a cell shows, with its neighbours.
func (b *Board) Follow(cell sudoku.Cell) {
	around := image.Pt(b.width+2, b.height+2)
	first, last := b.inside(cell).Min.Sub(around), b.inside(cell).Max.Add(around)
	follow := func(scroll, first, last, window, length int) int {
		return max(0, min(max(scroll, last-window), first, length-window))
	}
	b.scroll.X = follow(b.scroll.X, first.X, last.X, b.window.X, b.size().X)
	b.scroll.Y = follow(b.scroll.Y, first.Y, last.Y, b.window.Y, b.size().Y)
}

// Place is where a cell lies on the canvas that Draw is given.
func (b *Board) Place(cell sudoku.Cell) image.Rectangle {
	return b.inside(cell).Add(b.margin).Sub(b.scroll)
}

// Draw paints the picture at the top left of c, which then sends a [Pointer] for every mouse event.
func (b *Board) Draw(c tui.Canvas, picture Picture) {
	if b.window != b.size() {
		c = c.Clipped() // it scrolls
	}
	window := c.Sub(b.margin.X, b.margin.Y, b.window.X, b.window.Y)
	whole := window.Sub(-b.scroll.X, -b.scroll.Y, b.size().X, b.size().Y)
	p := painter{geometry: b.geometry, canvas: whole, Picture: picture}
	p.regions = picture.Regions
	p.paint()
	b.drawNumbers(c, picture.Cursor)
	b.drawClues(c, p)
	whole.OnMouse(func(event tea.MouseEvent) tea.Msg { return Pointer{b.cellAt(image.Pt(event.X, event.Y)), event} })
}

// Hovered returns the cell under the mouse, on the canvas that Draw is given.
func (b *Board) Hovered(c tui.Canvas) (sudoku.Cell, bool) {
	if !c.Sub(b.margin.X, b.margin.Y, b.window.X, b.window.Y).Hovered() {
		return 0, false
	}
	// The first cell that ends beyond the mouse, both across and down, is under it.
	for cell := range sudoku.Cell(b.layout.CellCount()) {
		row, column := b.layout.RowOf(cell), b.layout.ColumnOf(cell)
		end := image.Pt(b.columns.starts[column+1], b.rows.starts[row+1]).Add(b.margin).Sub(b.scroll)
		if c.Sub(0, 0, end.X, end.Y).Hovered() {
			return cell, true
		}
	}
	return 0, false
}

// drawNumbers labels the rows and the columns, and draws arrows towards the hidden parts of the board.
func (b *Board) drawNumbers(c tui.Canvas, cursor sudoku.Cell) {
	style := func(lit bool) tui.Style {
		if lit {
			return tui.Ink(c.Accent()).Bold()
		}
		return tui.Muted
	}
	top, side := c.Sub(b.margin.X, 0, b.window.X, 1), c.Sub(0, b.margin.Y, len(strconv.Itoa(b.layout.Size())), b.window.Y)
	for i := range b.layout.Size() {
		at, number := b.centre(b.layout.CellAt(i, i)).Sub(b.scroll), Small(c, i+1)
		top.Text(at.X-(tui.Width(number)-1), 0, number, style(cursor != NoCursor && i == b.layout.ColumnOf(cursor)))
		if !b.unnumbered {
			side.Right(at.Y, style(cursor != NoCursor && i == b.layout.RowOf(cursor)).Of(number))
		}
	}
	more, hidden := tui.Ink(tui.Gold).Bold(), b.size().Sub(b.window).Sub(b.scroll)
	if b.scroll.Y > 0 {
		c.Text(b.margin.X-1, b.margin.Y, "▲", more)
	}
	if hidden.Y > 0 {
		c.Text(b.margin.X-1, b.margin.Y+b.window.Y-1, "▼", more)
	}
	if b.scroll.X > 0 {
		c.Text(b.margin.X-1, 0, "◀", more)
	}
	if hidden.X > 0 {
		c.Text(b.margin.X+b.window.X, 0, "▶", more)
	}
}

// Thumbnail draws a board that is only to be looked at, in the middle of c.
func Thumbnail(c tui.Canvas, layout *sudoku.Layout, cells []Look) {
	puzzle := sudoku.Puzzle{Layout: layout}
	before, after := sidesWithClues(puzzle.Shapes(), layout.Size()).margins(clueWidth - 1)
	g := fit(puzzle, image.Pt(c.Width(), c.Height()).Sub(before).Sub(after))
	b := Board{geometry: g, margin: before, after: after, window: g.size()}
	c = c.Middle(b.Size().X, b.Size().Y)
	p := painter{geometry: g, canvas: c.Rect(image.Rectangle{Max: g.size()}.Add(before)), Picture: Picture{Cells: cells}}
	p.paint()
	b.drawClues(c, p)
}

// painter draws one picture on a canvas that is the size of the whole board.
type painter struct {
	geometry
	canvas tui.Canvas
	Picture
	shapes       overlay
	cluesOnLines bool
}

func (p painter) paint() {
	p.shapes, p.cluesOnLines = p.sketchShapes(), p.hasCluesOnLines()
	p.drawWalls()
	p.drawLayer(p.shapes.glyphs)
	p.drawLinks()
	p.drawSums()
	for cell := range p.Cells {
		p.drawCell(sudoku.Cell(cell))
	}
	p.drawLayer(p.shapes.signs)
	p.drawTints()
}

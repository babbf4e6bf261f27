package board

import (
	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/tui"
)

// Each colour of a colour sudoku has a shape too, so that it can be told without colour.
var (
	colourShapes = []rune("●■▲◆▼★♥♣♠○□△◇▽☆♡")
	colourASCII  = []rune("o*^%v@&$<>snruwz")
	colourInks   = []tui.Color{tui.Red, tui.Gold, tui.Green, tui.Teal, tui.Purple, tui.Orange, tui.Pink, tui.Blue, tui.Brown}
)

const diagonalInk = tui.Purple

// ColourBadge is the sign of a colour, counted from 0.
func ColourBadge(c tui.Canvas, colour int) tui.Span {
	return tui.Ink(colourInks[colour%len(colourInks)]).Of(c.Pick(string(colourShapes[colour]), string(colourASCII[colour])))
}

func (g geometry) diagonalsThrough(cell sudoku.Cell) (falling, rising bool) {
	row, column := g.layout.RowOf(cell), g.layout.ColumnOf(cell)
	return row == column, row+column == g.layout.Size()-1
}

// diagonalBadge slants as the diagonal through a cell does.
func (p painter) diagonalBadge(cell sudoku.Cell) tui.Span {
	falling, rising := p.diagonalsThrough(cell)
	glyph := "╱"
	switch {
	case falling && rising:
		glyph = "╳"
	case falling:
		glyph = "╲"
	}
	return tui.Ink(diagonalInk).Of(glyph)
}

// pen writes in one cell, through its look's Fill.
type pen struct {
	canvas tui.Canvas
	look   Look
	// marks is the style of the cell's ordinary pencil marks.
	marks tui.Style
}

func (p pen) write(x, y int, span tui.Span) {
	if p.look.Fill != nil {
		span.Style = p.look.Fill(span.Style)
	}
	p.canvas.Line(x, y, span)
}

func (p painter) drawCell(cell sudoku.Cell) {
	inside, look := p.inside(cell), p.Cells[cell]
	pen := pen{p.canvas.Sub(inside.Min.X, inside.Min.Y, p.width, p.height), look, p.marksStyle(look)}
	if look.Fill != nil {
		pen.canvas.Fill(' ', look.Fill(tui.Plain))
	} else {
		p.ruleOff(pen.canvas, cell)
	}
	x, y := p.width/2, p.height/2
	from, to := p.drawBadges(pen, cell)
	switch {
	case look.Digit != sudoku.Empty:
		pen.write(x, y, look.Style.Of(look.Digit.String()+look.Sign))
	case look.Marks != 0:
		p.drawMarks(pen, cell, from, to)
	case look.Glow != 0 && p.dotted():
		pen.write(x, y, tui.Ink(look.Glow).Of(p.canvas.Pick("•", ",")))
	case look.Glow != 0:
		pen.write(x, y, tui.Ink(look.Glow).Of("·"))
	case p.dotted():
		pen.write(x, y, tui.Muted.Of("·"))
	}
}

// dotted reports whether empty cells need a dot, because lines do not show where they all are.
func (p painter) dotted() bool {
	variants := p.layout.Variants()
	return !p.everyColumn || variants.Has(sudoku.Killer) || variants.Has(sudoku.Jigsaw) && p.canvas.ASCII()
}

// drawBadges shows a cell's colour on its left and its diagonal on its right,
// and returns the columns that they leave free.
func (p painter) drawBadges(pen pen, cell sudoku.Cell) (from, to int) {
	from, to = 0, p.width
	if colour := p.layout.ColourOf(cell); colour != sudoku.None {
		pen.write(0, p.height/2, ColourBadge(p.canvas, colour))
		from++
	}
	if p.layout.OnDiagonal(cell) && p.height == keypadSide {
		p.drawDiagonals(pen, cell)
	} else if p.layout.OnDiagonal(cell) {
		to--
		pen.write(to, p.height/2, p.diagonalBadge(cell))
		if from == 0 && pen.look.Marks == 0 {
			pen.write(0, p.height/2, p.diagonalBadge(cell))
		}
	}
	return from, to
}

// drawDiagonals runs them through the corners of a tall cell, which its keypad leaves free.
func (p painter) drawDiagonals(pen pen, cell sudoku.Cell) {
	falling, rising := p.diagonalsThrough(cell)
	right, bottom, ink := p.width-1, p.height-1, tui.Ink(diagonalInk)
	if falling {
		pen.write(0, 0, ink.Of("╲"))
		pen.write(right, bottom, ink.Of("╲"))
	}
	if rising {
		pen.write(right, 0, ink.Of("╱"))
		pen.write(0, bottom, ink.Of("╱"))
	}
}

// ruleOff underlines a tall cell that has no line beneath it.
func (p painter) ruleOff(inside tui.Canvas, cell sudoku.Cell) {
	row, column := p.layout.RowOf(cell), p.layout.ColumnOf(cell)
	if p.height > 1 && !p.rows.lined[row+1] {
		inside.Row(p.height-1).Fill(' ', p.ink(gridLine, cell, p.at(row+1, column)).Underline())
	}
}

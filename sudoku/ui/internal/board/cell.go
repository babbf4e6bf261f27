package board

import (
	"image"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/ui/internal/role"
	"github.com/quartet/quartet/tui"
)

// Each colour of a colour sudoku has a symbol too, for a screen without colour.
var (
	colourSymbols = []rune("●■▲◆▼★♥♣♠○□△◇▽☆♡")
	colourBasic   = []rune("●■▲♦▼☼♥♣♠○□∆◊♪☺∞")
	colourASCII   = []rune("om^%v@&$<>snruwz")
	colourInks    = []tui.Color{tui.Red, tui.Gold, tui.Green, tui.Teal, tui.Purple, tui.Orange, tui.Pink, tui.Blue, tui.Brown}
)

// ColourSymbol is the symbol of a colour, counted from 0.
func ColourSymbol(c tui.Canvas, colour int) tui.Span {
	return tui.Glyph{
		Symbol: string(colourSymbols[colour]), Basic: string(colourBasic[colour]), ASCII: string(colourASCII[colour]),
		Style: tui.Ink(colourInks[colour%len(colourInks)]),
	}.On(c)
}

func (g geometry) diagonalsThrough(cell sudoku.Cell) (falling, rising bool) {
	row, column := g.layout.RowOf(cell), g.layout.ColumnOf(cell)
	return row == column, row+column == g.layout.Size()-1
}

// diagonalSymbol slants as the diagonal through a cell does.
func (p painter) diagonalSymbol(cell sudoku.Cell) tui.Span {
	falling, rising := p.diagonalsThrough(cell)
	glyph := "╱"
	switch {
	case falling && rising:
		glyph = p.canvas.Pick("╳", "X")
	case falling:
		glyph = "╲"
	}
	return tui.Ink(role.Diagonal).Of(glyph)
}

// cellWriter writes in one cell, and applies its Fill.
type cellWriter struct {
	canvas tui.Canvas
	look   Look
	// marks is the style of the cell's ordinary pencil marks.
	marks tui.Style
	// below lists the columns that are still free on the line beneath the cell.
	below []int
}

func (w cellWriter) write(x, y int, span tui.Span) {
	if w.look.Fill != nil {
		span.Style = w.look.Fill(span.Style)
	}
	w.canvas.Line(x, y, span)
}

func (p painter) drawCell(cell sudoku.Cell) {
	inside, look := p.inside(cell), p.Cells[cell]
	out := cellWriter{p.canvas.Sub(inside.Min.X, inside.Min.Y, p.width, p.height), look, p.marksStyle(cell), nil}
	if look.Marks != 0 {
		out.below = p.roomBelow(cell)
	}
	if look.Fill != nil {
		out.canvas.Restyle(func(tui.Style) tui.Style { return look.Fill(tui.Plain) })
	} else {
		p.underlineCell(out.canvas, cell)
	}
	if look.selected {
		defer out.canvas.Row(p.height - 1).Restyle(tui.Style.Underline)
	}
	x, y := p.width/2, p.height/2
	from, to := p.drawSymbols(out, cell)
	to, out.below = p.drawSigns(out, cell, from, to)
	defer p.drawPaints(out)
	_, onLine := p.shapes.glyphs[p.centre(cell)]
	switch {
	case look.Digit != sudoku.Empty:
		out.write(x, y, look.Style.Of(look.Digit.String()+look.sign))
	case look.Marks|look.Corners != 0:
		p.drawMarks(out, cell, from, to)
	case look.Lit:
		out.write(x, y, tui.Muted.Of(p.canvas.Pick("○", "o")))
	case onLine && cell == p.Cursor:
	case look.InRule:
		out.write(x, y, tui.Ink(look.Outline).Bold().Of(p.canvas.Pick("◦", "'")))
	case onLine:
	case look.Outline != 0 && p.dotted() && p.Links == nil: // a strong link has the same dot
		out.write(x, y, tui.Ink(look.Outline).Of(p.canvas.Pick("•", ",")))
	case look.Outline != 0:
		out.write(x, y, tui.Ink(look.Outline).Of("·"))
	case p.dotted():
		out.write(x, y, tui.Muted.Of("·"))
	}
}

// dotted reports whether empty cells need a dot, because lines do not show where they all are.
func (p painter) dotted() bool {
	variants := p.layout.Variants()
	return !p.everyColumn || variants.Has(sudoku.Killer) || variants.Has(sudoku.Jigsaw) && p.canvas.ASCII()
}

// drawSymbols shows a cell's colour on its left and its diagonal on its right,
// and returns the columns that they and the signs of rules leave free.
func (p painter) drawSymbols(out cellWriter, cell sudoku.Cell) (from, to int) {
	from, to = 0, p.width
	row := p.inside(cell).Min.Add(image.Pt(0, p.height/2))
	if _, taken := p.shapes.signs[row]; taken {
		from++
	}
	if _, taken := p.shapes.signs[row.Add(image.Pt(p.width-1, 0))]; taken {
		to--
	}
	if colour := p.layout.ColourOf(cell); colour != sudoku.None {
		out.write(from, p.height/2, ColourSymbol(p.canvas, colour))
		from++
	}
	if p.layout.OnDiagonal(cell) && p.height == keypadSide {
		p.drawDiagonals(out, cell)
	} else if p.layout.OnDiagonal(cell) {
		to--
		out.write(to, p.height/2, p.diagonalSymbol(cell))
		if from == 0 && out.look.Marks == 0 {
			out.write(0, p.height/2, p.diagonalSymbol(cell))
		}
	}
	return from, to
}

// drawDiagonals draws them in the corners of a tall cell, where no mark is.
func (p painter) drawDiagonals(out cellWriter, cell sudoku.Cell) {
	falling, rising := p.diagonalsThrough(cell)
	right, bottom, ink := p.width-1, p.height-1, tui.Ink(role.Diagonal)
	if falling {
		out.write(0, 0, ink.Of("╲"))
		out.write(right, bottom, ink.Of("╲"))
	}
	if rising {
		out.write(right, 0, ink.Of("╱"))
		out.write(0, bottom, ink.Of("╱"))
	}
}

// underlineCell underlines a tall cell that has no line beneath it.
func (p painter) underlineCell(inside tui.Canvas, cell sudoku.Cell) {
	row, column := p.layout.RowOf(cell), p.layout.ColumnOf(cell)
	if p.height > 1 && !p.rows.hasLine[row+1] {
		inside.Row(p.height-1).Fill(' ', p.ink(gridLine, cell, p.at(row+1, column)).Underline())
	}
}

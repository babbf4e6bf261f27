package board

import (
	"image"
	"strconv"
	"strings"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/ui/internal/role"
	"github.com/quartet/quartet/tui"
)

// wall is what separates two cells. A stronger one is greater.
type wall uint8

const (
	noWall     wall = iota // within a cage
	dottedLine             // the grid within a jigsaw's region or a cage, which must not be taken for a wall
	gridLine
	cageWall
	crossedWall // a region's wall that a cage passes through
	regionWall
)

// walls says how each is drawn. Weight indexes junctions.
var walls = [...]struct {
	weight                 int
	across, down           string
	asciiAcross, asciiDown string
	ink                    tui.Color
}{
	noWall:      {0, " ", " ", " ", " ", 0},
	dottedLine:  {0, "┈", "┊", " ", " ", role.Grid},
	gridLine:    {1, "─", "│", "-", "|", role.Grid},
	cageWall:    {1, "─", "│", "-", "|", role.Cage},
	crossedWall: {2, "━ ", "╏", "= ", ":", role.Wall},
	regionWall:  {2, "━", "┃", "=", "#", role.Wall},
}

// junctions holds the glyph for the weights up and down, and within it for left and right.
var junctions = [3][3]string{
	{" ╶╺╴─╼╸╾━", "╷┌┍┐┬┮┑┭┯", "╻┎┏┒┰┲┓┱┳"},
	{"╵└┕┘┴┶┙┵┷", "│├┝┤┼┾┥┽┿", "╽┟┢┧╁╆┪╅╈"},
	{"╹┖┗┚┸┺┛┹┻", "╿┞┡┦╀╄┩╃╇", "┃┠┣┨╂╊┫╉╋"},
}

// offBoard stands for a cell beyond the outer wall.
const offBoard sudoku.Cell = -1

func (g geometry) at(row, column int) sudoku.Cell {
	if size := g.layout.Size(); row < 0 || column < 0 || row >= size || column >= size {
		return offBoard
	}
	return g.layout.CellAt(row, column)
}

func (g geometry) between(a, b sudoku.Cell) wall {
	switch {
	case a == b:
		return noWall
	case a == offBoard || b == offBoard:
		return regionWall
	}
	l := g.layout
	sameRegion, sameCage := l.RegionOf(a) == l.RegionOf(b), l.CageOf(a) == l.CageOf(b)
	if g.regions != nil {
		sameRegion = g.regions[a] == g.regions[b]
	}
	switch {
	case !sameRegion && sameCage && l.CageOf(a) != sudoku.None:
		return crossedWall
	case !sameRegion:
		return regionWall
	case l.Cages() == nil && (g.regions != nil || l.Variants().Has(sudoku.Jigsaw)):
		return dottedLine
	case l.Cages() == nil:
		return gridLine
	case sameCage && l.CageOf(a) == sudoku.None:
		return dottedLine
	case sameCage:
		return noWall
	}
	return cageWall
}

// wallToDraw is the wall to draw between two cells. Within a cage, a dotted line separates marks that would run together.
func (p painter) wallToDraw(a, b sudoku.Cell) wall {
	w := p.between(a, b)
	if w != noWall || a == b {
		return w
	}
	first, second := p.Cells[a].Marks.Count(), p.Cells[b].Marks.Count()
	meet := first == p.width && second == p.width && p.layout.RowOf(a) == p.layout.RowOf(b)
	if meet || p.hasKeypad() && first > 0 && second > 0 {
		return dottedLine
	}
	return w
}

// ink is the style of a wall, or for a grid line the Outline of a cell that it touches.
func (p painter) ink(w wall, touching ...sudoku.Cell) tui.Style {
	for _, cell := range touching {
		if w <= gridLine && cell != offBoard && p.Cells[cell].Outline != 0 {
			return tui.Ink(p.Cells[cell].Outline)
		}
	}
	return tui.Ink(walls[w].ink)
}

// drawWalls draws what lies above and to the left of each cell, and of one more row and column.
func (p painter) drawWalls() {
	for row, y := range p.rows.starts {
		for column, x := range p.columns.starts {
			here, above, left := p.at(row, column), p.at(row-1, column), p.at(row, column-1)
			if w := p.wallToDraw(here, above); p.rows.hasLine[row] {
				glyph := p.canvas.Pick(walls[w].across, walls[w].asciiAcross)
				p.canvas.Sub(x, y-1, p.width, 1).Text(0, 0, string([]rune(strings.Repeat(glyph, p.width))[:p.width]), p.ink(w, here, above))
			}
			if w := p.wallToDraw(here, left); p.columns.hasLine[column] {
				for dy := range p.height {
					p.canvas.Text(x-1, y+dy, p.canvas.Pick(walls[w].down, walls[w].asciiDown), p.ink(w, here, left))
				}
			}
			if p.rows.hasLine[row] && p.columns.hasLine[column] {
				p.canvas.Line(x-1, y-1, p.junction(row, column))
			}
		}
	}
}

// junction is the glyph at the top left corner of a cell.
func (p painter) junction(row, column int) tui.Span {
	nw, ne, sw, se := p.at(row-1, column-1), p.at(row-1, column), p.at(row, column-1), p.at(row, column)
	up, down, left, right := p.between(nw, ne), p.between(sw, se), p.between(nw, sw), p.between(ne, se)
	style := p.ink(max(up, down, left, right), nw, ne, sw, se)
	if p.canvas.ASCII() {
		return style.Of(asciiJunction(max(up, down), max(left, right)))
	}
	glyphs := []rune(junctions[walls[up].weight][walls[down].weight])
	return style.Of(string(glyphs[walls[left].weight*len(junctions)+walls[right].weight]))
}

func asciiJunction(down, across wall) string {
	switch {
	case down >= crossedWall:
		return walls[regionWall].asciiDown
	case across >= crossedWall:
		return walls[regionWall].asciiAcross
	case down <= dottedLine:
		return walls[across].asciiAcross
	case across == noWall:
		return walls[down].asciiDown
	}
	return "+"
}

// drawSums writes each cage's sum on its wall, at the top left.
func (p painter) drawSums() {
	for _, cage := range p.layout.Cages() {
		corner := p.inside(cage.Cells[0]).Min
		style := tui.Ink(role.Cage).Bold()
		if _, tinted := p.shapes.tints[corner.Sub(image.Pt(0, 1))]; tinted {
			style = tui.Strong
		}
		p.canvas.Text(corner.X, corner.Y-1, strconv.Itoa(cage.Sum), style)
	}
}

package scene

import (
	"image"
	"slices"

	"github.com/quartet/quartet/dungeon"
	"github.com/quartet/quartet/dungeon/internal/grid"
	"github.com/quartet/quartet/dungeon/internal/site"
	"github.com/quartet/quartet/tui"
)

// drawSigns writes each hoard's odds on its rug, and beside the idol what lifting it brings. It notes their cells in signs.
func (b *siteBoard) drawSigns(g *dungeon.Game, marks []site.Mark) {
	taken := takenCells(g, marks)
	for _, hoard := range b.level.Site().Hoards {
		if odds := b.level.HoardOdds(hoard); odds.Risky() {
			rug := hoard.Rug()
			middle := grid.Pt((rug.Min.X+rug.Max.X-1)/2, (rug.Min.Y+rug.Max.Y-1)/2)
			b.drawSign(middle, tui.Say("%d in %d", odds.Traps, odds.Chests), oddsColor(odds), taken, 0, -1, 1, -2)
		}
	}
	for _, c := range b.level.Containers() {
		if points, fuse := c.Idol(g.Player()); points > 0 && !c.Searched() {
			if c.Kind() != site.Crown {
				fuse = min(fuse, g.TimeLeft())
			}
			b.drawSign(c.At(), tui.Say("+%d (%d s)", points, WholeSeconds(fuse)), idolColor, taken, 1, -1)
		}
	}
}

// takenCells are those on which a sign would be covered. What moves counts only until the clock starts, so that signs then stay put.
func takenCells(g *dungeon.Game, marks []site.Mark) (taken grid.Set) {
	for _, c := range g.Level().Containers() {
		taken.Add(c.At())
	}
	for _, mark := range marks {
		if mark.Look >= site.LookWarning && !g.Started() {
			taken.Add(mark.At)
		}
	}
	return taken
}

func oddsColor(odds site.Odds) tui.Color {
	if odds.Percent() >= 50 {
		return Danger
	}
	return trapColor
}

// drawSign centres a text on a cell. It takes the first of some rows, counted from that cell, in which it covers only floor.
// It prefers one in which no cell is taken.
func (b *siteBoard) drawSign(at dungeon.Point, text string, color tui.Color, taken grid.Set, rows ...int) {
	letters := []rune(text)
	cells := (len(letters) + CellWidth - 1) / CellWidth
	left := max(0, min(at.X-cells/2, dungeon.Width-cells))
	cellsOf := func(row int) grid.Set { return grid.Area(image.Rect(left, at.Y+row, left+cells, at.Y+row+1)) }
	onFloor := func(row int) bool {
		for x := range cells {
			if b.level.Tile(grid.Pt(left+x, at.Y+row)) != dungeon.Floor {
				return false
			}
		}
		return true
	}
	best := slices.IndexFunc(rows, func(row int) bool { return onFloor(row) && !cellsOf(row).Meets(taken) })
	if best < 0 {
		best = max(0, slices.IndexFunc(rows, onFloor))
	}
	y := at.Y + rows[best]
	if b.shaded {
		color = color.Pale()
	}
	for x := range cells {
		part := append(slices.Clone(letters[x*CellWidth:min((x+1)*CellWidth, len(letters))]), ' ')[:CellWidth]
		b.signs.Add(grid.Pt(left+x, y))
		b.write(grid.Pt(left+x, y), tui.Ink(color).Of(string(part)))
	}
}

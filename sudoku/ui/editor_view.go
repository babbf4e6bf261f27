package ui

import (
	"github.com/quartet/quartet/sudoku/game"
	"github.com/quartet/quartet/sudoku/ui/internal/board"
	"github.com/quartet/quartet/tui"
)

const editorAdvice = "Type the givens row by row, with space for a blank cell. Enter ends a row early.\n\nOr paste a whole puzzle, in any common format."

func (e *editor) View(c tui.Canvas) {
	area, panel := e.split(c)
	looks := givenLooks(e.puzzle.Givens)
	for cell := range game.ClashingCells(e.puzzle.Clashes()) {
		flag(&looks[cell], "!")
	}
	for _, cell := range e.clashes {
		flag(&looks[cell], "!")
	}
	if cell, hovered := e.board.Hovered(area); hovered {
		looks[cell].Fill = hovering
	}
	looks[e.cursor].Fill = filled(tui.Sky)
	e.board.Draw(area, board.Picture{Cells: looks, Cursor: e.cursor})
	e.drawPanel(panel)
}

func (e *editor) drawPanel(c tui.Canvas) {
	c.Text(0, 0, "Your own puzzle", tui.Ink(c.Accent()).Bold())
	c.Text(0, 1, tui.Counted(e.puzzle.Givens.Filled(), "given"), tui.Muted)
	x := c.Button(0, 3, sizeName(e.layout.Size()), false, pressOf(keySize))
	c.Button(x+1, 3, tui.Fit(variantsName(e.layout.Variants()), c.Width()-x-1-tui.ButtonWidth("")), false, pressOf(keyVariant))
	body := c.Sub(0, panelHead, c.Width(), c.Height()-panelHead-panelFoot)
	if e.note.text == "" {
		aside(editorAdvice).draw(body)
	} else {
		e.note.draw(body)
	}
	c.Button(0, c.Height()-2, "Clear", false, pressOf(keyWipe))
	x = c.Button(0, c.Height()-1, "Play", true, begin{})
	c.Button(x+3, c.Height()-1, "Back", false, pressOf(tui.KeyBack))
}

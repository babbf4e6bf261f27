package ui

import (
	"github.com/charmbracelet/bubbles/key"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/game"
	"github.com/quartet/quartet/sudoku/ui/internal/board"
	"github.com/quartet/quartet/tui"
)

const pencilInk = tui.Gold

// Givens are bold and entries are not, so that they differ without colour too.
var (
	givenStyle = tui.Strong
	entryStyle = tui.Ink(tui.Sky)
)

func (p *play) Keys() tui.Keys {
	pencil, digits := keyPencil, tui.Legend(digitKeys(p.layout.Size()), "place")
	if p.inPencil() {
		pencil, digits = keyPen, tui.Legend(digitKeys(p.layout.Size()), "mark")
	}
	more := []key.Binding{
		tui.Legend("←↑↓→  hjkl", "move"), keyPick, tui.Legend("right click", "pick a mark"), keyErase, keyRedo,
		keyNext, keyCheck, keyClear, keyOptions, keyAbout, tui.KeyMenu,
	}
	switch {
	case p.paused:
		return tui.Keys{Footer: []key.Binding{keyResume, tui.KeyMenu}}
	case p.picker != nil:
		return p.picker.keys(pencil)
	case p.finished():
		return tui.Keys{Footer: []key.Binding{tui.Bind("another", "enter"), tui.Bind("back", "esc")}}
	case p.game.Won():
		return tui.Keys{Footer: []key.Binding{keyCheck, tui.KeyMenu}}
	case p.advice.showing():
		return tui.Keys{Footer: []key.Binding{p.advice.key(), keyClose, digits, pencil}, More: []key.Binding{keyBelow, keyAbove}}
	case p.lesson != nil:
		return tui.Keys{Footer: []key.Binding{digits, pencil, keyHint, keyUndo, tui.Bind("back", "esc")}, More: more}
	}
	return tui.Keys{Footer: []key.Binding{digits, pencil, keyHint, keyUndo, keyFill, keyPause}, More: more}
}

func (p *play) View(c tui.Canvas) {
	area, panel := p.split(c)
	p.drawPanel(panel)
	if p.paused {
		drawPause(area)
		return
	}
	if c.Covered() && p.racing() {
		p.board.Draw(area, board.Picture{Cells: make([]board.Look, p.layout.CellCount()), Cursor: p.cursor})
		return
	}
	picture := p.picture()
	if cell, hovered := p.board.Hovered(area); hovered && cell != p.cursor && p.picker == nil {
		picture.Cells[cell].Fill = hovering
	}
	p.board.Draw(area, picture)
	if p.picker != nil {
		held := p.game.Marks(p.cursor).With(p.game.Digit(p.cursor))
		p.picker.draw(area, p.board.Place(p.cursor), held, p.inPencil())
	}
}

// racing reports whether the clock counts, so that the board must not show while it is stopped.
func (p *play) racing() bool {
	return p.lesson == nil && !p.game.Won() && p.game.Ranked() && !p.game.TimeUp()
}

func drawPause(c tui.Canvas) {
	const resume = "Resume"
	middle := c.Inset(1, 0).Box("", tui.Muted).Middle(c.Width(), 5)
	middle.Centre(0, tui.Ink(c.Accent()).Bold().Of("Paused"))
	middle.Centre(2, tui.Muted.Of("The clock is stopped."))
	middle.Button((middle.Width()-tui.ButtonWidth(resume))/2, 4, resume, true, pressOf(keyResume))
}

// picture layers the highlights over the digits, the most urgent last.
func (p *play) picture() board.Picture {
	picture := board.Picture{Cells: make([]board.Look, p.layout.CellCount()), Cursor: p.cursor}
	for cell := range sudoku.Cell(len(picture.Cells)) {
		look := board.Look{Digit: p.game.Digit(cell), Marks: p.game.Marks(cell), Style: entryStyle}
		if p.game.Given(cell) {
			look.Style = givenStyle
		}
		picture.Cells[cell] = look
	}
	if p.advice.showing() {
		p.advice.light(&picture)
	} else if !p.game.Won() {
		p.lightAroundCursor(picture.Cells)
	}
	p.lightErrors(picture.Cells)
	for cell := range sudoku.Cell(len(picture.Cells)) {
		if colour, reached := p.sparkle.colourAt(cell); reached {
			picture.Cells[cell].Fill = washed(colour)
		}
	}
	if !p.game.Won() {
		picture.Cells[p.cursor].Fill = filled(p.cursorInk())
	}
	return picture
}

func (p *play) cursorInk() tui.Color {
	if p.inPencil() {
		return pencilInk
	}
	return tui.Sky
}

func (p *play) lightAroundCursor(looks []board.Look) {
	if lightPeers.on(p.config.Store) {
		for _, peer := range p.layout.Peers(p.cursor) {
			looks[peer].Glow = tui.Sky
		}
	}
	digit := p.game.Digit(p.cursor)
	if digit == sudoku.Empty || !lightEqual.on(p.config.Store) {
		return
	}
	for cell := range looks {
		look := &looks[cell]
		look.Tinted = sudoku.DigitsOf(digit)
		if look.Digit == digit && sudoku.Cell(cell) != p.cursor {
			look.Style = look.Style.Ink(tui.Gold).Underline()
		}
	}
}

func (p *play) lightErrors(looks []board.Look) {
	if lightClashes.on(p.config.Store) {
		for cell := range game.ClashingCells(p.game.Clashes()) {
			flag(&looks[cell], "!")
		}
	}
	if p.checked || markMistakes.on(p.config.Store) {
		for _, cell := range p.game.Mistakes() {
			flag(&looks[cell], "×")
		}
	}
}

// flag turns a digit red, with a sign after it.
func flag(look *board.Look, sign string) { look.Style, look.Sign = look.Style.Ink(tui.Red), sign }

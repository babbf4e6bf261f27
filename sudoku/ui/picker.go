package ui

import (
	"image"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/tui"
)

// picker is the little keypad that opens beside a cell: its digits, then Erase, then Pencil.
type picker struct {
	size  int
	focus int // the index of a button
	// marking takes up the pencil for as long as the picker is open.
	marking bool
}

// pickerHover is the mouse on a button of the picker.
type pickerHover int

const (
	pickerKeyWidth = 3
	pickerMinWidth = 9
)

// newPicker opens with the focus on a digit, or on the first if that is Empty.
func newPicker(size int, digit sudoku.Digit) *picker {
	return &picker{size: size, focus: max(int(digit)-1, 0)}
}

func (p *picker) erase() int  { return p.size }
func (p *picker) pencil() int { return p.size + 1 }
func (p *picker) across() int { return sudoku.StandardBox(p.size).Columns }

// keyOf is the key that a button stands for.
func (p *picker) keyOf(button int) tea.KeyMsg {
	switch button {
	case p.erase():
		return pressOf(keyErase)
	case p.pencil():
		return pressOf(keyPencil)
	}
	return tui.Press(sudoku.Digit(button + 1).String())
}

func (p *picker) step(by image.Point) {
	switch {
	case by.Y == 0 || p.focus >= p.erase():
		p.focus = max(0, min(p.focus+by.X+by.Y, p.pencil()))
	case p.focus+by.Y*p.across() >= 0:
		p.focus = min(p.focus+by.Y*p.across(), p.erase())
	}
}

func (p *picker) keys(pencil key.Binding) tui.Keys {
	return tui.Keys{Footer: []key.Binding{tui.Legend("←↑↓→", "move"), tui.Bind("choose", "enter"), keyErase, pencil, keyClose}}
}

// draw opens the picker within c, at a corner of a cell, which leaves its row and column in view.
// The digits that the cell holds are underlined.
func (p *picker) draw(c tui.Canvas, cell image.Rectangle, held sudoku.Digits, pencil bool) {
	rows := p.size / p.across()
	width, height := max(p.across()*pickerKeyWidth, pickerMinWidth)+2, rows+4
	x, y := cell.Max.X, cell.Max.Y
	if x+width > c.Width() {
		x = cell.Min.X - width
	}
	if y+height > c.Height() {
		y = max(0, cell.Min.Y-height)
	}
	frame := c.Sub(x, y, width, height)
	frame.OnMouse(func(tea.MouseEvent) tea.Msg { return pickerHover(p.focus) }) // the board beneath is covered
	colour, other := c.Accent(), "Pencil"
	if pencil {
		colour, other = pencilInk, "Pen"
	}
	inside := frame.Box("", tui.Plain)
	digits := inside.Sub(0, 0, inside.Width(), rows).Middle(p.across()*pickerKeyWidth, rows)
	for i := range p.size {
		digit, style := sudoku.Digit(i+1), tui.Strong
		if held.Has(digit) {
			style = style.Underline()
		}
		p.drawButton(digits.Sub(i%p.across()*pickerKeyWidth, i/p.across(), pickerKeyWidth, 1), i, style.Of(digit.String()))
	}
	p.drawButton(inside.Row(rows), p.erase(), tui.Plain.Of("Erase"))
	p.drawButton(inside.Row(rows+1), p.pencil(), tui.Plain.Of(other))
	frame.Restyle(washed(colour))
}

func (p *picker) drawButton(c tui.Canvas, button int, label tui.Span) {
	c.Centre(0, label)
	if button == p.focus {
		c.Restyle(func(tui.Style) tui.Style { return tui.Strong.Reverse() })
	}
	c.OnMouse(func(event tea.MouseEvent) tea.Msg {
		if tui.Clicked(event) {
			return p.keyOf(button)
		}
		return pickerHover(button)
	})
}

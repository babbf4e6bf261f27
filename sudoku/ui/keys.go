package ui

import (
	"image"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/tui"
)

// No command is on A to G, which are digits on the large boards.
var (
	keyPencil  = tui.Bind("pencil", " ", "m")
	keyPen     = tui.Bind("pen", " ", "m")
	keyPick    = tui.Bind("pick a digit", "enter")
	keyErase   = tui.Bind("erase", "delete", "backspace", "0", ".")
	keyHint    = tui.Bind("hint", "i")
	keyUndo    = tui.Bind("undo", "u", "z")
	keyRedo    = tui.Bind("redo", "r", "y")
	keyFill    = tui.Bind("fill marks", "n")
	keyNext    = tui.Bind("next empty cell", "tab")
	keyPause   = tui.Bind("pause", "p")
	keyResume  = tui.Bind("resume", "p", " ", "enter")
	keyCheck   = tui.Bind("check", "v")
	keyClear   = tui.Bind("clear", "x")
	keyOptions = tui.Bind("options", "o")
	keyAbout   = tui.Bind("about", "t")
	keyClose   = tui.Bind("close", "esc")
	keyAbove   = tui.Bind("earlier lines", "pgup")
	keyBelow   = tui.Bind("more", "pgdown")
)

// stepOf reads a direction key.
func stepOf(msg tea.KeyMsg) (image.Point, bool) {
	switch {
	case key.Matches(msg, tui.KeyUp):
		return image.Pt(0, -1), true
	case key.Matches(msg, tui.KeyDown):
		return image.Pt(0, 1), true
	case key.Matches(msg, tui.KeyLeft):
		return image.Pt(-1, 0), true
	case key.Matches(msg, tui.KeyRight):
		return image.Pt(1, 0), true
	}
	return image.Point{}, false
}

// digitOf reads a digit of the board. It must be asked before stepOf, since a and d can be either.
func digitOf(msg tea.KeyMsg, layout *sudoku.Layout) (sudoku.Digit, bool) {
	if msg.Type != tea.KeyRunes || len(msg.Runes) != 1 || msg.Alt || msg.Paste {
		return sudoku.Empty, false
	}
	digit, _ := sudoku.ParseDigit(msg.Runes[0])
	return digit, layout.Digits().Has(digit)
}

// pressOf is the message of a binding's own key, for a button that stands for it.
func pressOf(binding key.Binding) tea.KeyMsg { return tui.Press(binding.Keys()[0]) }

package ui

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
)

// about is the program's title page. It hides the board, since the clock stands still.
type about struct {
	version string
}

func (about) Init() tea.Cmd  { return nil }
func (about) Keys() tui.Keys { return tui.Keys{Footer: []key.Binding{tui.KeyBack}} }

func (about) Update(msg tea.Msg) tui.Next {
	if tui.Pressed(msg, tui.KeyBack, tui.KeyChoose) {
		return tui.Back(nil)
	}
	return tui.Stay()
}

func (a about) View(c tui.Canvas) {
	const back = "Back to the game"
	stage := c.Stage(tui.MinWidth, tui.LogoHeight+10)
	stage.Logo("sudoku")
	text := stage.Below(tui.LogoHeight + 1)
	text.Centre(0, tui.Strong.Of("Six sizes, five variants, and never a need to guess."))
	text.Centre(2, tui.Plain.Of("Every puzzle is made for you as you ask for it, and has one solution."))
	text.Centre(3, tui.Plain.Of("When you are stuck, a hint shows the next step and says why."))
	text.Centre(5, tui.Muted.Of("One of the four games of Quartet, version "+a.version))
	text.Button((text.Width()-tui.ButtonWidth(back))/2, 8, back, true, pressOf(tui.KeyBack))
}

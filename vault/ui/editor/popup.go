package editor

import (
	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
)

// popup is a menu in a window over the editor.
type popup struct {
	title string
	width int
	menu  tui.Menu
	// head, if set, draws headLines above the menu. hintLines below it are for the current item's hint.
	head                 func(tui.Canvas)
	headLines, hintLines int
	// shortcuts maps keys to what they do.
	shortcuts map[string]func() tui.Next
	editor    *editor
}

// closing makes a menu item of something that the editor does once the popup has closed.
func closing(do func() tui.Next) func() tui.Next {
	return func() tui.Next { return tui.Back(action(func(*editor) tui.Next { return do() })) }
}

func (e *editor) openPopup(p popup) tui.Next {
	p.editor = e
	return tui.Open(&p)
}

func (p *popup) Init() tea.Cmd  { return nil }
func (p *popup) Overlay()       {}
func (p *popup) Keys() tui.Keys { return tui.Keys{Footer: append(p.menu.Keys(), tui.KeyBack)} }

func (p *popup) Update(msg tea.Msg) tui.Next {
	switch msg := msg.(type) {
	case action:
		return msg(p.editor)
	case tea.KeyMsg:
		if do, found := p.shortcuts[msg.String()]; found {
			return do()
		}
		if tui.Pressed(msg, tui.KeyBack) {
			return tui.Back(nil)
		}
	}
	return p.menu.Update(msg)
}

func (p *popup) View(c tui.Canvas) {
	const margins = 4 // a window's border and padding, above and below
	lines := min(len(p.menu.Items()), c.Height()-margins-p.headLines-p.hintLines)
	c.OnClick(tui.Press("esc"))
	c.Middle(p.width+2*margins, p.headLines+lines+p.hintLines+margins).OnClick(action(func(*editor) tui.Next { return tui.Stay() }))
	inside := c.Window(p.title, p.width, p.headLines+lines+p.hintLines)
	if p.head != nil {
		p.head(inside.Sub(0, 0, p.width, p.headLines))
	}
	p.menu.View(inside.Sub(0, p.headLines, p.width, lines))
	inside.Paragraph(p.headLines+lines+1, p.menu.Current().Hint, tui.Muted)
}

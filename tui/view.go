package tui

import (
	"fmt"

	"github.com/charmbracelet/bubbles/key"
)

// View is the whole screen as styled lines. [Run] does not need it: it hands
// the cells straight to the renderer.
func (a *App) View() string { return a.frame().String() }

func (a *App) frame() *frame {
	if a.drawn != nil {
		return a.drawn
	}
	f := newFrame(a.size)
	f.ascii, f.accent = a.options.ASCII, a.options.Accent
	switch {
	case a.stack.empty():
	case a.fits():
		a.drawScreens(f)
	default:
		drawTooSmall(f.canvas())
	}
	a.drawn = f
	return f
}

func (a *App) drawScreens(f *frame) {
	whole := f.canvas()
	visible := a.stack.visible()
	for i, s := range visible {
		f.covered = i < len(visible)-1
		if !f.covered {
			// Only the screen on top answers the mouse.
			f.regions, f.pointer = nil, a.mouse.at
		}
		s.View(whole.Sub(0, 0, whole.Width(), whole.Height()-1))
	}

	footer := whole.Row(f.footerY)
	if a.unsaved() != nil {
		footer = footer.Sub(0, 0, footer.Right(0, Bad.Bold().Of(" not saving")), 1)
	}
	help, quit := a.globalKeys()
	drawFooter(footer, a.stack.top().Keys().Footer, []key.Binding{help, quit})
}

func drawTooSmall(c Canvas) {
	notice := c.Middle(c.Width(), 3)
	notice.Centre(0, Strong.Of("Window too small"))
	notice.Centre(1, Plain.Of(fmt.Sprintf("Need %dx%d", MinWidth, MinHeight)))
	notice.Centre(2, Muted.Of(fmt.Sprintf("Have %dx%d", c.Width(), c.Height())))
}

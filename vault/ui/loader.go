package ui

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
)

// loader stands in for a screen that is slow to build, and gives way to it when it is ready.
type loader struct {
	doing string
	build func() (tui.Screen, error)
	// backdrop stays in view meanwhile, if the loader has replaced it.
	backdrop tui.Screen
	started  bool
}

// failed is the result of slow work that came to nothing.
type failed struct {
	title string
	err   error
}

func (f failed) tell() tui.Next { return tui.Tell(f.title, tui.Sentence(f.err)) }

const cannotPlay = "Cannot play this safe"

type nothingLoaded struct{}

func (m *loader) Init() tea.Cmd  { return nil }
func (m *loader) Overlay()       {}
func (m *loader) Keys() tui.Keys { return tui.Keys{} }

func (m *loader) View(c tui.Canvas) {
	if m.backdrop != nil {
		c.Fill(' ', tui.Plain)
		m.backdrop.View(c)
	}
}

func (m *loader) Update(msg tea.Msg) tui.Next {
	if !m.started {
		m.started = true
		return tui.Work(m.doing, m.load)
	}
	switch msg := msg.(type) {
	case tui.Screen:
		return tui.Replace(msg)
	case failed:
		return msg.tell()
	case tui.Returned:
		// An outcome, if there is one, arrives before the result of this command.
		return tui.Do(func() tea.Msg { return nothingLoaded{} })
	case nothingLoaded:
		return tui.Back(nil)
	}
	return tui.Stay()
}

func (m *loader) load(context.Context) tea.Msg {
	screen, err := m.build()
	if err != nil {
		return failed{cannotPlay, err}
	}
	return screen
}

package ui

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
)

const (
	frameTime = 33 * time.Millisecond
	// signalTime is how long the signal takes from the levers to the last bolt.
	signalTime = 650 * time.Millisecond
	// afterglow leaves the open bolts in view for a moment, before the door covers them.
	afterglow = 800 * time.Millisecond
)

// pull is the animation of a try. The game has already been changed and saved.
type pull struct {
	elapsed time.Duration
	opens   bool
}

// share runs from 0, as the handle is pulled, to 1, when the signal has arrived.
func (p *pull) share() float64 { return min(1, float64(p.elapsed)/float64(signalTime)) }

func (p *pull) over() bool {
	if p.opens {
		return p.elapsed >= signalTime+afterglow
	}
	return p.elapsed >= signalTime
}

// running reports whether the signal is still on its way, so that its outcome must not show yet.
func (m *play) running() bool { return m.pull != nil && m.pull.share() < 1 }

func (m *play) Wake() time.Duration {
	if m.pull == nil {
		return tui.Never
	}
	return frameTime
}

func (m *play) startPull(opens bool) tui.Next {
	m.pull = &pull{opens: opens}
	if !m.config.animated() || m.game.Practising() {
		return m.endPull()
	}
	return tui.Stay()
}

func (m *play) endPull() tui.Next {
	opens := m.pull.opens
	m.pull = nil
	if opens {
		return m.summarise()
	}
	return tui.Stay()
}

// updatePull lets time pass, and ends the animation at any input. A quick
// player's key still does its work, unless it is the handle's or the safe has opened.
func (m *play) updatePull(msg tea.Msg) (next tui.Next, used bool) {
	switch msg := msg.(type) {
	case tui.Tick:
		if m.pull.elapsed += msg.Elapsed; !m.pull.over() {
			return tui.Stay(), true
		}
	case tea.MouseMsg:
		if !tui.Clicked(tea.MouseEvent(msg)) {
			return tui.Stay(), true
		}
	case sheetMouse:
		if !tui.Clicked(tea.MouseEvent(msg)) {
			return tui.Stay(), false
		}
	}
	used = m.pull.opens || tui.Pressed(msg, keyPull)
	return m.endPull(), used
}

package table

import (
	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/monopoly/ui/internal/board"
	"github.com/quartet/quartet/monopoly/ui/internal/command"
	"github.com/quartet/quartet/monopoly/ui/internal/computers"
	"github.com/quartet/quartet/monopoly/ui/internal/panel"
	"github.com/quartet/quartet/tui"
)

// View draws the board, with the question or the panel in its middle.
func (m *Model) View(c tui.Canvas) {
	middle := board.Middle{Draw: m.drawMiddle, Marked: monopoly.NoSquare, NeedsRoom: m.needsRoom}
	if marker, ok := m.panel.(panel.Marker); ok {
		middle.Marked = marker.Square()
	} else if m.panel == nil && !m.animation.Playing() {
		middle.Marked = m.question.Square()
	}
	m.board.View(c, middle)
}

func (m *Model) needsRoom(c tui.Canvas) bool {
	return m.panel != nil || !m.animation.Playing() && m.question.NeedsRoom(c, len(m.noticeLines(c)))
}

func (m *Model) drawMiddle(c tui.Canvas) {
	var waiting panel.Buttons
	if m.canSkipComputers() {
		waiting = panel.Buttons{tui.CmdChoose.Button(tui.Say("Skip")), command.Speed.Button(tui.Say("Speed: %s", computers.SpeedIn(m.store).Name()))}
	}
	above := c
	if m.question.EndsItself = m.endsItself(); m.panel == nil {
		above = m.question.View(c, &m.animation, waiting, len(m.noticeLines(c)))
	} else if m.panel.View(c); m.notice.Text != "" {
		above = panel.ButtonsOf(m.panel).Above(c)
	}
	m.drawNotice(above)
}

func (m *Model) noticeLines(c tui.Canvas) []string {
	if m.notice.Text == "" {
		return nil
	}
	return tui.WrapAtMost(m.notice.Text, c.Width(), c.Height()-1)
}

// drawNotice covers the last lines of c.
func (m *Model) drawNotice(c tui.Canvas) {
	lines := m.noticeLines(c)
	area := c.Sub(0, c.Height()-len(lines), c.Width(), len(lines))
	area.Fill(' ', tui.Plain)
	for y, line := range lines {
		area.Centre(y, m.notice.Style.Of(line))
	}
}

// Package table is the screen of a game. It passes input and time to the models
// on it, carries out their requests, and is the only one that changes the game.
package table

import (
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/monopoly/ui/internal/animation"
	"github.com/quartet/quartet/monopoly/ui/internal/board"
	"github.com/quartet/quartet/monopoly/ui/internal/command"
	"github.com/quartet/quartet/monopoly/ui/internal/computers"
	"github.com/quartet/quartet/monopoly/ui/internal/panel"
	"github.com/quartet/quartet/monopoly/ui/internal/people"
	"github.com/quartet/quartet/monopoly/ui/internal/question"
	"github.com/quartet/quartet/monopoly/ui/internal/trade"
	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/tui/shelf"
)

// Model is the board, with the open question or a panel in its middle.
type Model struct {
	store  tui.Store
	game   *monopoly.Table
	p      *monopoly.Position
	saver  *tui.Autosaver
	ending func(*monopoly.Table) tui.Screen

	animation animation.Model
	board     board.Model
	question  *question.Model
	// panel is what a player has opened in place of the question, or nil.
	panel panel.Panel
	// notice is a refusal, advice or a computer's reason. It stays until the next key.
	notice tui.Span
	// pause is how long the computer players still wait before their next action.
	pause time.Duration
	// untilEnd is how long a turn with nothing left to do still waits. After an undo it is Never.
	untilEnd time.Duration
}

// New shows a game that goes on from a save, which is zero for a new one. ending makes the screen of the final standings.
func New(store tui.Store, game *monopoly.Table, save shelf.Save, ending func(*monopoly.Table) tui.Screen) *Model {
	p := game.Position()
	m := &Model{store: store, game: game, p: p, ending: ending, question: question.New(p), pause: computers.ReadingTime, untilEnd: endTime}
	m.saver = tui.NewAutosaver(store, save, func() tui.Snapshot {
		switch {
		case p.Winners() == 0:
			return tui.Snapshot{State: game.Save()}
		case !game.Ranked():
			return tui.Snapshot{Over: true}
		}
		return tui.Snapshot{Over: true, Record: game.Result().Encode(), Attachment: game.Save()} // the review reads it
	})
	m.board, m.animation.Dice, m.animation.Speed = board.Model{Game: game, Scene: &m.animation.Scene}, p.Dice(), p.SpeedFace()
	if draft := game.Draft(); draft != (monopoly.Action{}) {
		m.panel = trade.Resume(p, draft)
	}
	m.ask()
	return m
}

// Init saves the game, so that it can be continued before its first move.
func (m *Model) Init() tea.Cmd {
	m.saver.Save()
	return nil
}

// Leave saves the game.
func (m *Model) Leave() { m.saver.Save() }

// Wake is the time until the next frame, the next action of a computer player, the end of a turn, or the next second of a time limit.
func (m *Model) Wake() time.Duration {
	wake := tui.Never
	if m.p.Options().TimeLimit > 0 && !m.p.TimeIsUp() && m.p.Winners() == 0 {
		wake = tui.UntilNextSecond(m.game.Elapsed())
	}
	switch {
	case m.animation.Playing():
		return min(wake, m.animation.Wake())
	case m.panel == nil && computers.ToPlay(m.p):
		return min(wake, m.pause)
	case m.endsItself():
		return min(wake, m.untilEnd)
	}
	return wake
}

// Keys lists the commands of the open panel, or else the question's and the table's own.
func (m *Model) Keys() tui.Keys {
	if m.panel != nil {
		k := m.panel.Keys()
		k.Main = slices.Insert(k.Main, 0, tui.CmdBack)
		return k
	}
	k := tui.Keys{Main: []tui.Command{tui.CmdChoose.As(tui.Say("skip")), command.Manage, command.Trade}}
	if !computers.ToPlay(m.p) {
		k = m.question.Keys()
		advice := command.Advice.If(!m.p.Options().NoCoach && m.p.Winners() == 0)
		k.Main = append(k.Main, advice, command.Undo.If(len(m.game.Undoable()) > 0), command.Deeds.As(tui.Say("deeds")))
	}
	k.Main = append(k.Main, tui.CmdBack.As(tui.Say("menu")))
	k.Extra = append(k.Extra, command.Manage, command.Trade, command.Advice, command.Undo,
		command.Deeds, command.SetGrid, command.Holdings, command.Log, command.Odds, command.Speed)
	return k
}

// Update passes a message on, and carries out the request that comes back.
func (m *Model) Update(msg tea.Msg) tui.Next {
	defer m.saveDraft()
	switch msg := msg.(type) {
	case tui.Tick:
		return m.tick(msg.Elapsed)
	case panel.Request:
		m.notice = tui.Span{}
		m.skipAnimation()
		return m.handle(msg)
	case tea.KeyMsg:
		closesNotice := m.notice.Text != "" && m.panel == nil && tui.CommandOf(m, msg) == tui.CmdBack
		if m.notice = (tui.Span{}); m.untilEnd != tui.Never {
			m.untilEnd = endTime
		}
		if closesNotice {
			return tui.Stay()
		}
		return m.press(msg)
	case tea.MouseMsg:
		return m.handle(panel.ToPanel{Msg: msg})
	}
	return tui.Stay()
}

// saveDraft saves the game if the offer in the trade panel has changed, or the panel was opened or closed.
func (m *Model) saveDraft() {
	var draft monopoly.Action
	if trading, ok := m.panel.(*trade.Model); ok {
		draft = trading.Draft()
	}
	saved := m.game.Draft()
	if m.game.SetDraft(draft); m.game.Draft() != saved {
		m.saver.Save()
	}
}

func (m *Model) tick(elapsed time.Duration) tui.Next {
	if m.game.Advance(elapsed); m.p.Options().TimeLimit > 0 {
		m.saver.Tick(elapsed) // so that a crash gives no time back
	}
	switch {
	case m.animation.Playing():
		m.animation.Advance(elapsed)
	case m.panel == nil && computers.ToPlay(m.p):
		if m.pause -= elapsed; m.pause <= 0 {
			m.pause = m.playComputer()
			m.saver.Save()
		}
	case m.endsItself():
		if m.untilEnd -= elapsed; m.untilEnd <= 0 {
			return m.apply(monopoly.Action{Kind: monopoly.EndTurn, Seat: m.p.Turn()}).Guarded()
		}
	}
	return m.ask()
}

func (m *Model) press(msg tea.KeyMsg) tui.Next {
	cmd := tui.CommandOf(m, msg)
	switch {
	case m.panel != nil && cmd == tui.CmdBack:
		return m.handle(panel.Close{})
	case m.panel != nil:
		return m.handle(m.panel.Update(msg))
	case cmd == tui.CmdChoose && m.canSkipComputers():
		m.skipComputers(false)
		return tui.Stay().Guarded()
	}
	// A key that ends an animation may open a panel, but does not answer a question that nobody has seen.
	canAnswer := !m.animation.Playing() && !computers.ToPlay(m.p)
	skipped := m.skipAnimation()
	if next, own := m.run(cmd); own {
		return next
	}
	if canAnswer {
		return m.handle(m.question.Update(cmd, msg))
	}
	return skipped
}

func (m *Model) canSkipComputers() bool {
	return computers.ToPlay(m.p) && (!m.animation.Playing() || !people.Has(m.p, m.animation.Mover))
}

func (m *Model) skipAnimation() tui.Next {
	m.animation.Skip()
	return m.ask()
}

// ask shows the open decision, unless an animation is playing. It guards a new question against
// stray keys, except for rolling and ending a turn, which may follow each other as fast as keys come.
func (m *Model) ask() tui.Next {
	if m.animation.Playing() {
		return tui.Stay()
	}
	m.animation.CatchUp(m.game)
	d := m.p.Decision()
	routine := d.Kind == monopoly.ToEndTurn || d.Kind == monopoly.ToThrow || d.Kind == monopoly.ToRoll && !m.p.InJail(d.Seat)
	if !m.question.Refresh() || routine || computers.ToPlay(m.p) {
		return tui.Stay()
	}
	return tui.Stay().Guarded()
}

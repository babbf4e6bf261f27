package table

import (
	"slices"
	"time"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/monopoly/ui/internal/animation"
	"github.com/quartet/quartet/monopoly/ui/internal/computers"
	"github.com/quartet/quartet/monopoly/ui/internal/paint"
	"github.com/quartet/quartet/monopoly/ui/internal/panel"
	"github.com/quartet/quartet/monopoly/ui/internal/people"
	"github.com/quartet/quartet/monopoly/ui/internal/words"
	"github.com/quartet/quartet/tui"
)

// apply takes a person's actions as one step and shows them, or says why not.
func (m *Model) apply(actions ...monopoly.Action) tui.Next {
	const fullTime = 100 // percent: the computers' speed does not apply to a person's moves
	before := m.p.Decision()
	events, err := m.game.Apply(actions...)
	if err != nil {
		return m.refuse(tui.Sentence(err))
	}
	m.saver.Save()
	if after := m.p.Decision(); after.Kind != before.Kind || after.Seat != before.Seat {
		m.panel = nil
	}
	if actions[0].Kind == monopoly.Throw {
		m.question.ClearDice()
	}
	m.untilEnd = endTime
	m.handle(panel.ToPanel{Msg: panel.Applied{}})
	m.pause = computers.ReadingTime * computers.SpeedIn(m.store).Percent() / 100
	m.animation.Play(m.game, actions[0].Seat, events, fullTime)
	return m.ask()
}

// endTime is how long a turn that ends by itself stays on screen.
const endTime = 2 * time.Second

// endsItself reports whether a person's turn is about to end without a key. An open panel or a notice holds it.
func (m *Model) endsItself() bool {
	return m.p.Options().AutoEnd && m.untilEnd != tui.Never && m.panel == nil && m.notice.Text == "" &&
		m.p.NothingLeft() && people.Has(m.p, m.p.Turn())
}

// playComputer takes the next action of a computer player, and starts to show it.
func (m *Model) playComputer() (pause time.Duration) {
	move, percent := computers.Play(m.game), computers.SpeedIn(m.store).Percent()
	if move.Reason != "" {
		m.notice = paint.Advice.Of(move.Reason)
	}
	m.animation.Play(m.game, move.Seat, move.Events, percent)
	return move.Pause * percent / 100
}

// skipComputers takes their actions without showing them, until a person must decide or, if asked, until nothing is open between rolls.
func (m *Model) skipComputers(stopBetweenRolls bool) {
	const limit = 400 // for when no person is left
	for n := 0; n < limit && computers.ToPlay(m.p) && (!stopBetweenRolls || !m.p.Decision().BetweenRolls()); n++ {
		m.animation.Skip()
		m.playComputer()
	}
	m.saver.Save()
	m.skipAnimation()
}

func (m *Model) handOver(r panel.HandOver) tui.Next {
	if err := m.game.HandOver(r.Seat, r.Skill); err != nil {
		return m.refuse(tui.Sentence(err))
	}
	m.saver.Save()
	m.panel, m.pause = nil, computers.ReadingTime
	return m.ask()
}

func (m *Model) confirmLeaving(leave monopoly.Action) tui.Next {
	d, receiver := m.p.Decision(), monopoly.Bank
	if m.p.Check(leave) != nil {
		return m.refuse(words.NotYet(d))
	}
	if d.Kind == monopoly.ToPay {
		receiver = d.Other
	}
	text := tui.Say("%s leaves the game, and %s takes all that is left.", words.Name(m.p, leave.Seat), words.Name(m.p, receiver))
	if leave.Kind == monopoly.Resign {
		return tui.Confirm(tui.Say("Resign?"), text, tui.Say("Resign"), panel.Finish(leave))
	}
	return tui.Confirm(tui.Say("Go bankrupt?"), text, tui.Say("Go bankrupt"), panel.Finish(leave))
}

// undo takes back the latest decision of a person, with whatever the computers
// have done since. It asks that person first, unless they have the keyboard.
func (m *Model) undo(asker monopoly.Seat) tui.Next {
	actions := m.game.Undoable()
	for i, action := range slices.Backward(actions) {
		switch steps := len(actions) - i; {
		case action.Kind == monopoly.Throw: // whoever's dice they are, a person has typed them
			return m.takeBack(steps)
		case !people.Has(m.p, action.Seat):
		case action.Seat == asker || slices.Equal(people.Playing(m.p), []monopoly.Seat{action.Seat}):
			return m.takeBack(steps)
		default:
			text := tui.Say("%s, you chose to %s. May that be taken back?", words.Name(m.p, action.Seat), words.Action(m.p, action))
			if action.Kind == monopoly.EndTurn { // it may have ended by itself
				text = tui.Say("%s, your turn has ended. May that be taken back?", words.Name(m.p, action.Seat))
			}
			return tui.Confirm(tui.Say("Undo"), text, tui.Say("Take it back"), panel.TakeBack(steps))
		}
	}
	return m.refuse(tui.Sentence(monopoly.ErrNothingToUndo))
}

func (m *Model) takeBack(steps int) tui.Next {
	actions := m.game.Undoable()
	action := actions[len(actions)-steps]
	for range steps {
		_ = m.game.Undo() // there are that many steps
	}
	m.saver.Save()
	m.animation.Outcome, m.animation.Dice, m.animation.Speed, m.untilEnd = animation.Outcome{}, m.p.Dice(), m.p.SpeedFace(), tui.Never
	m.notice, m.pause = tui.Muted.Of(tui.Say("Taken back: %s.", words.Action(m.p, action))), computers.ReadingTime
	if !m.p.Decision().LetsRaise(action.Seat) {
		m.panel = nil
	}
	m.ask() // not guarded: the player has read this question before, and may undo again
	return tui.Stay()
}

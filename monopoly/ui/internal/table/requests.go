package table

import (
	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/monopoly/bot"
	"github.com/quartet/quartet/monopoly/ui/internal/command"
	"github.com/quartet/quartet/monopoly/ui/internal/computers"
	"github.com/quartet/quartet/monopoly/ui/internal/holdings"
	"github.com/quartet/quartet/monopoly/ui/internal/inspect"
	"github.com/quartet/quartet/monopoly/ui/internal/logview"
	"github.com/quartet/quartet/monopoly/ui/internal/manage"
	"github.com/quartet/quartet/monopoly/ui/internal/paint"
	"github.com/quartet/quartet/monopoly/ui/internal/panel"
	"github.com/quartet/quartet/monopoly/ui/internal/people"
	"github.com/quartet/quartet/monopoly/ui/internal/sets"
	"github.com/quartet/quartet/monopoly/ui/internal/trade"
	"github.com/quartet/quartet/monopoly/ui/internal/words"
	"github.com/quartet/quartet/tui"
)

// handle carries out a request, which may be nil.
func (m *Model) handle(request panel.Request) (next tui.Next) {
	switch r := request.(type) {
	case panel.Apply:
		return m.apply(r...)
	case panel.Finish:
		m.panel = nil
		return m.apply(monopoly.Action(r))
	case panel.Leave:
		return m.confirmLeaving(monopoly.Action(r))
	case panel.Undo:
		return m.undo(monopoly.Seat(r))
	case panel.TakeBack:
		return m.takeBack(int(r)).Guarded()
	case panel.HandOver:
		return m.handOver(r)
	case panel.Refuse:
		return m.refuse(string(r))
	case panel.Ask:
		return tui.Ask(tui.Dialog(r))
	case panel.Run:
		if next, _ = m.run(tui.Command(r)); tui.Command(r) == command.ChooseSquare {
			m.panel = inspect.Choose(m.p)
			return next.Guarded()
		}
	case panel.ShowHoldings:
		if _, trading := m.panel.(*trade.Model); !trading { // the unsent offer would be lost
			m.panel = holdings.New(m.p, monopoly.Seat(r))
		}
	case panel.PointAt:
		if _, ok := m.panel.(panel.Marker); ok {
			return m.handle(m.panel.Update(r))
		}
		m.panel = inspect.New(m.p, monopoly.Square(r))
	case panel.ToPanel:
		if m.panel != nil {
			return m.handle(m.panel.Update(r.Msg))
		}
	case panel.ClearDice:
		m.question.ClearDice()
	case panel.PickFace:
		m.question.PickFace(r)
	case panel.ShowStandings:
		return tui.Replace(m.ending(m.game)).Guarded()
	case panel.Close:
		m.panel = nil
		m.question.ResetFocus() // raising cash may have changed the likely answer
	}
	return next
}

// run carries out a command, if it is one of the table's own.
func (m *Model) run(cmd tui.Command) (next tui.Next, own bool) {
	switch cmd {
	case command.Manage, command.Trade:
		next = m.openToAct(cmd)
	case command.Deeds:
		m.panel = inspect.New(m.p, m.question.Subject())
	case command.Holdings:
		m.panel = holdings.New(m.p, people.AtKeyboard(m.p))
	case command.SetGrid:
		m.panel = sets.New(m.p)
	case command.Log:
		m.panel = logview.New(m.game)
	case command.Undo:
		next = m.undo(m.p.Decision().Seat)
	case command.Advice:
		m.notice = advice(m.p)
	case command.Odds:
		if m.board.ShowOdds = !m.board.ShowOdds; m.board.ShowOdds {
			m.notice = tui.Muted.Of(tui.Say("The share of rolls that end on each square. %s hides it.", command.Odds.Key()))
		}
	case command.Speed:
		computers.SpeedIn(m.store).Next().Keep(m.store)
		m.notice = tui.Muted.Of(tui.Say("The computers' speed is now %s.", computers.SpeedIn(m.store).Name()))
	case tui.CmdBack:
		next = tui.Back(nil)
	default:
		return next, false
	}
	return next, true
}

// openToAct opens the panel for managing or for trading. The computer players first finish what they have begun.
func (m *Model) openToAct(cmd tui.Command) tui.Next {
	if len(people.Playing(m.p)) == 0 {
		return m.refuse(tui.Say("Computers play every seat. Press %s to take one over.", command.Holdings.Key()))
	}
	m.skipComputers(true)
	switch d := m.p.Decision(); {
	case d.Kind == monopoly.Over:
		return m.refuse(tui.Sentence(monopoly.ErrOver))
	case cmd == command.Manage:
		m.panel = manage.New(m.p)
	case d.BetweenRolls() || d.Kind == monopoly.ToPay || d.Kind == monopoly.ToAnswer:
		m.panel = trade.New(m.p)
	default:
		return m.refuse(words.NotYet(d))
	}
	return tui.Stay()
}

func (m *Model) refuse(why string) tui.Next {
	m.notice = tui.Bad.Of(why)
	return tui.Stay()
}

func advice(p *monopoly.Position) tui.Span {
	switch {
	case p.Options().NoCoach:
		return tui.Bad.Of(tui.Say("This table plays without the coach."))
	case p.Winners() != 0:
		return tui.Bad.Of(tui.Sentence(monopoly.ErrOver))
	case p.Decision().Kind == monopoly.ToThrow:
		return tui.Bad.Of(words.NotYet(p.Decision()))
	case !people.Has(p, p.Decision().Seat):
		return tui.Bad.Of(tui.Say("Advice is given only when a person must decide."))
	}
	choice := bot.Advise(p)
	action := words.Action(p, choice.Action)
	if choice.Action.Kind == monopoly.Decline && p.Decision().Kind == monopoly.ToBuy && !p.Options().HouseRules.Has(monopoly.NoAuctions) {
		action = tui.Say("auction it") // as the button says
	}
	return paint.Advice.Of(tui.Say("Advice: %s. %s", action, words.Reason(words.Board(p), choice)))
}

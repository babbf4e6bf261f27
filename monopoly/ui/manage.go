package ui

import (
	"fmt"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/tui"
)

// manager is where a player builds, sells, mortgages and lifts.
type manager struct {
	table         *table
	seat          monopoly.Seat
	cursor, focus int
}

func (t *table) manage() tui.Next {
	if err := t.takeKeyboard(); err != nil {
		return t.refuse(err)
	}
	m := &manager{table: t}
	m.hand(t.holder())
	return t.open(m)
}

// hand gives the panel to a player, with the cursor on the first thing that they most likely came to do.
func (m *manager) hand(seat monopoly.Seat) {
	m.seat, m.cursor, m.focus = seat, 0, 0
	wanted := []int{buildMove}
	if d := m.table.position().Decision(); !d.BetweenRolls() && d.Kind != monopoly.ToPlace {
		wanted = []int{mortgageMove, sellMove}
	}
	for _, focus := range wanted {
		if i := slices.IndexFunc(m.deeds(), func(deed monopoly.Square) bool { return m.moves(deed)[focus].refusal == nil }); i >= 0 {
			m.cursor, m.focus = i, focus
			return
		}
	}
}

func (m *manager) deeds() []monopoly.Square { return bySet(m.table.position().Deeds(m.seat)) }

func (m *manager) square() monopoly.Square {
	deeds := m.deeds()
	if len(deeds) == 0 {
		return monopoly.NoSquare
	}
	return deeds[min(m.cursor, len(deeds)-1)]
}

func (m *manager) pick(square monopoly.Square) {
	if i := slices.Index(m.deeds(), square); i >= 0 {
		m.cursor = i
	}
}

func (m *manager) choices() choices {
	var cs choices
	if deed := m.square(); deed != monopoly.NoSquare {
		for _, each := range m.moves(deed) {
			cs = append(cs, choice{each.label, each.key, func() tui.Next { return m.do(each) }})
		}
	}
	if m.canPay() {
		return append(cs, choice{"Pay", keyPay, func() tui.Next {
			m.table.panel = nil
			return m.table.act(monopoly.Action{Kind: monopoly.PayDebt, Seat: m.seat})
		}})
	}
	return append(cs, m.table.doneButton())
}

func (m *manager) do(chosen move) tui.Next {
	if chosen.refusal != nil {
		return m.table.refuse(chosen.refusal)
	}
	next := m.table.act(chosen.actions...)
	if m.canPay() {
		m.focus = len(m.choices()) - 1
	} else if d := m.table.position().Decision(); d.Kind == monopoly.ToPay {
		m.hand(m.seat)
	}
	return next
}

func (m *manager) canPay() bool {
	return m.table.position().Check(monopoly.Action{Kind: monopoly.PayDebt, Seat: m.seat}) == nil
}

var keyNextPerson = tui.Bind("other player", "tab")

func (m *manager) shared() bool {
	return len(m.table.people()) > 1 && m.table.position().Decision().BetweenRolls()
}

func (m *manager) keys() []key.Binding {
	other := keyNextPerson
	other.SetEnabled(m.shared())
	return append([]key.Binding{tui.Legend("↑↓", "deed"), tui.Legend("←→", "action"), tui.KeyChoose, other, keyUndo}, m.choices().keys()...)
}

func (m *manager) update(msg tea.Msg) tui.Next {
	switch step := verticalStep(msg); {
	case step != 0 && len(m.deeds()) > 0:
		m.cursor = wrap(m.cursor+step, len(m.deeds()))
	case tui.Pressed(msg, keyManage):
		return m.table.closePanel()
	case tui.Pressed(msg, keyFirst):
		m.cursor = 0
	case tui.Pressed(msg, keyLast):
		m.cursor = max(len(m.deeds())-1, 0)
	case tui.Pressed(msg, keyNextPerson) && m.shared():
		m.hand(m.table.nextPerson(m.seat))
	case tui.Pressed(msg, keyUndo):
		return m.table.undo(m.seat)
	default:
		return m.choices().update(msg, &m.focus)
	}
	return tui.Stay()
}

func (m *manager) view(c tui.Canvas) {
	p, deeds := m.table.position(), m.deeds()
	headline, body, buttons := frame(c)
	drawHeadline(headline, p, m.seat, m.purpose())
	m.choices().view(buttons, m.focus)
	if len(deeds) == 0 {
		body.Centre(body.Height()/2, tui.Muted.Of("No deeds yet. Buy some, and come back with a whole set."))
		return
	}
	list, terms := beside(body)
	drawList(body.Sub(0, 0, list.Width(), body.Height()), len(deeds), min(m.cursor, len(deeds)-1), func(line tui.Canvas, i int) {
		drawDeedLine(line, p, deeds[i], cursorStyle(line, deeds[i] == m.square()))
		line.OnClick(errand(func() tui.Next { return m.table.pointAt(deeds[i]) }))
	})
	drawMoves(terms, m.moves(m.square()), m.focus)
}

func (m *manager) purpose() string {
	p := m.table.position()
	d := p.Decision()
	switch short := d.Amount - p.Cash(m.seat); {
	case d.Seat != m.seat || d.BetweenRolls():
	case d.Kind == monopoly.ToPlace:
		return ": build it on which street?"
	case (d.Kind == monopoly.ToPay || d.Kind == monopoly.ToBuy) && short > 0:
		return fmt.Sprintf(" needs %v more", short)
	case d.Kind == monopoly.ToPay:
		return fmt.Sprintf(" can now pay the %v", d.Amount)
	}
	return ": build, sell or mortgage"
}

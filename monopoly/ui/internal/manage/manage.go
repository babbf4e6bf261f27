// Package manage is the panel where a player builds, sells, mortgages and lifts mortgages.
package manage

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/monopoly/ui/internal/command"
	"github.com/quartet/quartet/monopoly/ui/internal/draw"
	"github.com/quartet/quartet/monopoly/ui/internal/panel"
	"github.com/quartet/quartet/monopoly/ui/internal/people"
	"github.com/quartet/quartet/monopoly/ui/internal/words"
	"github.com/quartet/quartet/tui"
)

// Model holds the player, the deed under the cursor and the button in focus.
type Model struct {
	p             *monopoly.Position
	seat          monopoly.Seat
	cursor, focus int
}

// New opens the panel for whoever has the keyboard.
func New(p *monopoly.Position) *Model {
	m := &Model{p: p}
	m.start(people.AtKeyboard(p))
	return m
}

// start gives the panel to a player, with the cursor on what they most likely came to do.
func (m *Model) start(seat monopoly.Seat) {
	m.seat, m.cursor, m.focus = seat, 0, 0
	wanted := []int{buildOption}
	if d := m.p.Decision(); !d.BetweenRolls() && d.Kind != monopoly.ToPlace {
		wanted = []int{mortgageOption, sellOption}
	}
	for _, focus := range wanted {
		if i := slices.IndexFunc(m.deeds(), func(deed monopoly.Square) bool { return m.options(deed)[focus].allowed }); i >= 0 {
			m.cursor, m.focus = i, focus
			return
		}
	}
}

func (m *Model) deeds() []monopoly.Square { return draw.BySet(m.p.Deeds(m.seat)) }

// Square is the deed under the cursor.
func (m *Model) Square() monopoly.Square {
	if deeds := m.deeds(); len(deeds) > 0 {
		return deeds[min(m.cursor, len(deeds)-1)]
	}
	return monopoly.NoSquare
}

func (m *Model) payment() (pay monopoly.Action, allowed bool) {
	pay = monopoly.Action{Kind: monopoly.PayDebt, Seat: m.seat}
	return pay, m.p.Check(pay) == nil
}

// Buttons lists the panel's buttons.
func (m *Model) Buttons() (buttons panel.Buttons) {
	for _, option := range m.options(m.Square()) {
		buttons = append(buttons, option.button)
	}
	if pay, allowed := m.payment(); allowed {
		return append(buttons, panel.Button(tui.Say("Pay"), command.Pay, panel.Finish(pay)))
	}
	return append(buttons, panel.Done())
}

// Keys lists the panel's commands.
func (m *Model) Keys() tui.Keys {
	shared := len(people.Playing(m.p)) > 1 && m.p.Decision().BetweenRolls()
	// The arrows are described first, but listed last, because the buttons have some of their letters.
	arrows := []tui.Command{tui.FixedKeys(tui.UpDown.Key(), "deed"), tui.FixedKeys(tui.LeftRight.Key(), "action")}
	return tui.Keys{
		Main:     append(arrows, tui.CmdChoose, command.NextPerson.If(shared), command.Undo),
		Extra:    m.Buttons().Commands(),
		Unlisted: append(command.ButtonRow(), command.Manage, tui.UpDown, tui.CmdFirst, tui.CmdLast),
	}
}

// Update moves the cursor, or presses a button.
func (m *Model) Update(msg tea.Msg) panel.Request {
	switch msg := msg.(type) {
	case panel.PointAt:
		if i := slices.Index(m.deeds(), monopoly.Square(msg)); i >= 0 {
			m.cursor = i
		}
	case panel.Applied:
		switch d := m.p.Decision(); {
		case d.Seat != m.seat || d.Kind != monopoly.ToPay && d.Kind != monopoly.ToBuy:
		case m.p.Cash(m.seat) >= d.Amount:
			m.focus = len(m.Buttons()) - 1 // Pay, or Done
		default:
			m.start(m.seat)
		}
	}
	cmd, request := m.Buttons().Press(tui.CommandOf(m, msg), &m.focus)
	switch count := max(len(m.deeds()), 1); cmd {
	case command.Manage:
		return panel.Close{}
	case command.Undo:
		return panel.Undo(m.seat)
	case command.NextPerson:
		m.start(people.After(m.p, m.seat))
	case tui.CmdFirst:
		m.cursor = 0
	case tui.CmdLast:
		m.cursor = count - 1
	default:
		m.cursor = tui.Cycle(m.cursor, tui.VerticalStep(cmd, msg), count)
	}
	return request
}

// View draws the player's deeds beside what can be done with the one under the cursor.
func (m *Model) View(c tui.Canvas) {
	deeds := m.deeds()
	body := draw.Panel(c, m.p, m.seat, m.headline(), m.Buttons(), m.focus)
	if len(deeds) == 0 {
		draw.Text(body.Below(1), tui.Say("No deeds yet. Buy some, and come back with a whole set."), tui.Muted)
		return
	}
	width := body.Width() * 2 / 5
	terms := body.Sub(width+1, 0, body.Width()-width-1, body.Height())
	pointAt := func(i int) panel.Request { return panel.PointAt(deeds[i]) }
	draw.List(body.Sub(0, 0, width, body.Height()), len(deeds), min(m.cursor, len(deeds)-1), pointAt, func(line tui.Canvas, i int) {
		draw.DeedLine(line, m.p, deeds[i], draw.Cursor(line, deeds[i] == m.Square()), nil)
		line.OnClick(pointAt(i))
	})
	drawOptions(terms, words.Board(m.p), m.options(m.Square()), m.focus)
}

func (m *Model) headline() string {
	d, name := m.p.Decision(), words.Name(m.p, m.seat)
	switch short := d.Amount - m.p.Cash(m.seat); {
	case d.Seat != m.seat || d.BetweenRolls():
	case d.Kind == monopoly.ToPlace:
		return tui.Say("%s: build it on which street?", name)
	case (d.Kind == monopoly.ToPay || d.Kind == monopoly.ToBuy) && short > 0:
		return tui.Say("%s needs %s more", name, words.Board(m.p).Amount(short))
	case d.Kind == monopoly.ToPay:
		return tui.Say("%s can now pay the %s", name, words.Board(m.p).Amount(d.Amount))
	}
	return tui.Say("%s: build, sell or mortgage", name)
}

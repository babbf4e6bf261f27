// Package trade is the panel where a player puts an offer together. It also draws the open offer.
package trade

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

// Model is an offer that is being written. Side 0 is the player who offers, and side 1 the partner.
type Model struct {
	deal
	// side and row are the cursor. The row after the last is the Offer button.
	side, row int
	// typing is true if the last key was part of an amount. A digit after any other key starts a new amount.
	typing bool
}

// deal is a trade as two sides, each with what it gives.
type deal struct {
	p     *monopoly.Position
	seats [2]monopoly.Seat
	gives [2]monopoly.Bundle
}

// The messages of clicks on a row of the list, on the line that turns its page, and on the buttons beside the cash.
type (
	toggle     struct{ side, row int }
	moveCursor struct{ side, row int }
	addCash    struct {
		side   int
		amount monopoly.Money
	}
)

func (d deal) cashStep() monopoly.Money { return d.p.Board().Scaled(10) }

// openOffer is the open offer as the player who must answer it sees it.
func openOffer(p *monopoly.Position) deal {
	offer, from, _ := p.Offer()
	return deal{p, [2]monopoly.Seat{offer.With, from}, [2]monopoly.Bundle{offer.Get, offer.Give}}
}

// New starts an empty offer or, if an offer is open, a counter-offer.
func New(p *monopoly.Position) *Model {
	m := &Model{deal: openOffer(p)}
	if p.Decision().Kind != monopoly.ToAnswer {
		m.restart(people.AtKeyboard(p), people.AtKeyboard(p))
	} else if m.gives[1].Cash > 0 {
		m.side = 1
	}
	return m
}

// Resume goes on with an offer that [Model.Draft] returned.
func Resume(p *monopoly.Position, draft monopoly.Action) *Model {
	t := draft.Trade
	return &Model{deal: deal{p, [2]monopoly.Seat{draft.Seat, t.With}, [2]monopoly.Bundle{t.Give, t.Get}}}
}

// Draft is the offer as it stands.
func (m *Model) Draft() monopoly.Action {
	return monopoly.Action{Kind: monopoly.Offer, Seat: m.seats[0], Trade: m.trade()}
}

// restart empties the offer. The partner is the next player after the given seat, other than from.
func (m *Model) restart(from, after monopoly.Seat) {
	partners := slices.DeleteFunc(slices.Collect(m.p.Playing().All), func(seat monopoly.Seat) bool { return seat == from })
	next := max(0, slices.IndexFunc(partners, func(seat monopoly.Seat) bool { return seat > after }))
	*m = Model{deal: deal{p: m.p, seats: [2]monopoly.Seat{from, partners[next]}}}
}

// items lists what a side could give, each as a bundle. The first is empty, and is the row for cash.
func (m *Model) items(side int) []monopoly.Bundle {
	items := []monopoly.Bundle{{}}
	for _, deed := range draw.BySet(m.p.Deeds(m.seats[side])) {
		items = append(items, monopoly.Bundle{Deeds: monopoly.DeedsOf(deed)})
	}
	for _, deck := range []monopoly.Deck{monopoly.Chance, monopoly.Chest} {
		if m.p.JailCards(m.seats[side]).Has(deck) {
			items = append(items, monopoly.Bundle{Cards: deck.Card()})
		}
	}
	return items
}

func (m *Model) onButton() bool { return m.row >= len(m.items(m.side)) }

// Square is the deed under the cursor.
func (m *Model) Square() monopoly.Square {
	if m.onButton() || m.items(m.side)[m.row].Deeds == 0 {
		return monopoly.NoSquare
	}
	return m.items(m.side)[m.row].Deeds.First()
}

// toggle puts an item into the deal, or takes it out.
func (m *Model) toggle(side, row int) panel.Request {
	m.side, m.row = side, row
	item := m.items(side)[row]
	if !m.p.Tradable(m.seats[side]).HasAll(item.Deeds) {
		return panel.Refuse(tui.Sentence(monopoly.ErrSetHasBuildings))
	}
	m.gives[side].Deeds ^= item.Deeds
	m.gives[side].Cards ^= item.Cards
	return nil
}

func (m *Model) addCash(side int, amount monopoly.Money) {
	m.side, m.row = side, 0
	m.gives[side].Cash = max(0, min(m.gives[side].Cash+amount, m.p.Cash(m.seats[side])))
}

func (m *Model) offer() panel.Request {
	for side, seat := range m.seats {
		if m.gives[side].Cash > m.p.Cash(seat) {
			return panel.Refuse(tui.Say("%s has only %s.", words.Name(m.p, seat), words.Board(m.p).Amount(m.p.Cash(seat))))
		}
	}
	return m.askIfUnwise(m.Draft())
}

// Accept is the request that accepts the open offer.
func Accept(p *monopoly.Position) panel.Request {
	d := openOffer(p)
	return d.askIfUnwise(monopoly.Action{Kind: monopoly.Accept, Seat: d.seats[0]})
}

// askIfUnwise takes an action of side 0, and asks first if that side gives something for nothing, or for far too little.
func (d deal) askIfUnwise(action monopoly.Action) panel.Request {
	if d.p.Check(action) != nil {
		return panel.Apply{action}
	}
	if nothing := (monopoly.Bundle{}); d.gives[0] == nothing || d.gives[1] != nothing {
		return d.warnIfLopsided(action)
	}
	return panel.Ask{
		Title: tui.Say("Give it away?"), Focus: 1,
		Text:    tui.Say("%[1]s gives %[3]s to %[2]s, and gets nothing back.", words.Name(d.p, d.seats[0]), words.Name(d.p, d.seats[1]), words.Bundle(words.Board(d.p), d.gives[0])),
		Choices: []tui.Choice{panel.Button(tui.Say("Give it"), tui.CmdYes, panel.Apply{action}), {Label: tui.Say("Cancel"), Command: tui.CmdNo}},
	}
}

// Buttons lists the panel's buttons.
func (m *Model) Buttons() panel.Buttons {
	d, buttons := m.p.Decision(), panel.Buttons{command.Offer.Button(tui.Say("Offer"))}
	if d.Kind != monopoly.ToAnswer && m.p.Playing().Count() > 2 {
		buttons = append(buttons, command.NextPartner.Button(tui.Say("Next partner")))
	}
	if d.BetweenRolls() && len(people.Playing(m.p)) > 1 {
		buttons = append(buttons, command.NextPerson.Button(tui.Say("Change who offers")))
	}
	return append(buttons, command.Cancel.Button(tui.Say("Cancel")))
}

// Keys lists the panel's commands.
func (m *Model) Keys() tui.Keys {
	main := []tui.Command{tui.Arrows, tui.CmdChoose.As(tui.Say("pick")), command.Digits.As(tui.Say("cash")), command.FairCash.If(!m.p.Options().NoCoach)}
	return tui.Keys{Main: main, Extra: append(m.Buttons().Commands(), command.MoreCash, command.LessCash)}
}

// Update edits the offer, or makes it.
func (m *Model) Update(msg tea.Msg) panel.Request {
	cmd, wasTyping := tui.CommandOf(m, msg), m.typing
	if _, mouse := msg.(tea.MouseMsg); !mouse {
		m.typing = cmd == command.Digits
	}
	switch msg := msg.(type) {
	case toggle:
		return m.toggle(msg.side, msg.row)
	case moveCursor:
		m.side, m.row = msg.side, msg.row
	case addCash:
		m.addCash(msg.side, msg.amount)
	case panel.PointAt:
		for side := range m.seats {
			if row := slices.Index(m.items(side), monopoly.Bundle{Deeds: monopoly.DeedsOf(monopoly.Square(msg))}); row >= 0 {
				return m.toggle(side, row)
			}
		}
	case tea.KeyMsg:
		if cash := &m.gives[m.side].Cash; m.typing {
			if !wasTyping && msg.Type != tea.KeyBackspace {
				*cash = 0
			}
			*cash, m.row = panel.TypeAmount(*cash, msg), 0
		}
	}
	m.row = tui.Cycle(m.row, tui.VerticalStep(cmd, msg), len(m.items(m.side))+1)
	return m.run(cmd)
}

func (m *Model) run(cmd tui.Command) panel.Request {
	switch cmd {
	case command.Offer, tui.CmdChoose:
		if cmd == command.Offer || m.onButton() {
			return m.offer()
		}
		if m.row == 0 && m.gives[m.side].Cash == 0 {
			return panel.Refuse(tui.Say("Type an amount, or move down to a deed."))
		}
		return m.toggle(m.side, m.row)
	case command.FairCash:
		return m.makeFair()
	case command.Cancel:
		return panel.Close{}
	case command.NextPartner:
		m.restart(m.seats[0], m.seats[1])
	case command.NextPerson:
		m.restart(people.After(m.p, m.seats[0]), people.After(m.p, m.seats[0]))
	case command.MoreCash:
		m.addCash(m.side, m.cashStep())
	case command.LessCash:
		m.addCash(m.side, -m.cashStep())
	case tui.CmdLeft, tui.CmdRight:
		m.side, _ = tui.LeftRight.Index(cmd)
		m.row = min(m.row, len(m.items(m.side))-1)
	}
	return nil
}

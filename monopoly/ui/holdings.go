package ui

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/tui"
)

// holdings shows all that one player has, and lets them leave the table.
type holdings struct {
	table *table
	seat  monopoly.Seat
	focus int
}

func (t *table) showHoldings(seat monopoly.Seat) tui.Next {
	if _, drafting := t.panel.(*trader); drafting {
		return tui.Stay() // the trade shows the deeds, and would be lost
	}
	return t.open(&holdings{table: t, seat: seat})
}

func (h *holdings) square() monopoly.Square { return monopoly.NoSquare }
func (h *holdings) keys() []key.Binding     { return h.choices().keys() }

func (h *holdings) choices() choices {
	t, p := h.table, h.table.position()
	next := choice{"Next player", tui.Bind("next player", "n"), func() tui.Next { return h.turn(1) }}
	switch {
	case p.Bankrupt(h.seat) || p.Winners() != 0:
		return choices{next, t.doneButton()}
	case !t.isPerson(h.seat):
		return choices{next, {"Take over", tui.Bind("take over", "t"), func() tui.Next { return h.handOver(monopoly.Person) }}, t.doneButton()}
	}
	return choices{
		next,
		{"Computer plays", tui.Bind("let a computer play", "c"), h.askWhichComputer},
		{"Resign", tui.Bind("resign", "r"), func() tui.Next { return t.resign(h.seat) }},
		t.doneButton(),
	}
}

func (h *holdings) turn(step int) tui.Next {
	h.seat, h.focus = monopoly.Seat(wrap(int(h.seat)+step, len(h.table.position().Players()))), 0
	return tui.Stay()
}

func (h *holdings) askWhichComputer() tui.Next {
	dialog := tui.Dialog{
		Title: "Let a computer play", Focus: 1,
		Text: fmt.Sprintf("How well should it play for %s? The seat can be taken back here at any time.", h.table.position().Name(h.seat)),
	}
	for _, skill := range monopoly.Skills() {
		dialog.Choices = append(dialog.Choices, tui.Choice{
			Label: tui.UpperFirst(skill), Key: string(skill[:1]), Answer: errand(func() tui.Next { return h.handOver(skill) }),
		})
	}
	dialog.Choices = append(dialog.Choices, tui.Choice{Label: "Cancel"})
	return tui.Ask(dialog)
}

func (h *holdings) handOver(skill monopoly.Skill) tui.Next {
	t := h.table
	if err := t.game.HandOver(h.seat, skill); err != nil {
		return t.refuse(err)
	}
	t.keeper.keep()
	t.panel, t.pause = nil, readingTime
	return t.arrive()
}

func (h *holdings) update(msg tea.Msg) tui.Next {
	if tui.Pressed(msg, keyHoldings) {
		return h.table.closePanel()
	}
	if step := verticalStep(msg); step != 0 {
		return h.turn(step)
	}
	return h.choices().update(msg, &h.focus)
}

func (h *holdings) view(c tui.Canvas) {
	p := h.table.position()
	headline, body, buttons := frame(c)
	h.choices().view(buttons, h.focus)
	if p.Bankrupt(h.seat) {
		drawHeadline(headline, p, h.seat, " is bankrupt")
		return
	}
	drawHeadline(headline, p, h.seat, " is worth "+p.Wealth(h.seat).String())
	body.Text(0, 0, strings.Join(append([]string{p.Cash(h.seat).String() + " in cash"}, standing(p, h.seat)...), " · "), tui.Muted)

	deeds, list := bySet(p.Deeds(h.seat)), body.Below(2)
	if len(deeds) == 0 {
		list.Text(0, 0, "No deeds yet.", tui.Muted)
	}
	const gap = 3
	columns := max(2, (len(deeds)+list.Height()-1)/list.Height())
	width := (list.Width()+gap)/columns - gap
	for i, deed := range deeds {
		line := list.Sub(i/list.Height()*(width+gap), i%list.Height(), width, 1)
		drawDeedLine(line, p, deed, tui.Plain)
		line.OnClick(errand(func() tui.Next { return h.table.inspect(deed) }))
	}
}

// standing lists what else there is to know about a player.
func standing(p *monopoly.Position, seat monopoly.Seat) []string {
	var facts []string
	if p.InJail(seat) {
		facts = append(facts, "in jail")
	}
	if cards := p.JailCards(seat).Count(); cards > 0 {
		facts = append(facts, tui.Counted(cards, "jail card"))
	}
	if skill := p.Player(seat).Skill; skill != monopoly.Person {
		facts = append(facts, string(skill)+" computer")
	}
	return facts
}

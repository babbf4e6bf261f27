package trade

import (
	"strings"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/monopoly/ui/internal/draw"
	"github.com/quartet/quartet/monopoly/ui/internal/paint"
	"github.com/quartet/quartet/monopoly/ui/internal/panel"
	"github.com/quartet/quartet/monopoly/ui/internal/words"
	"github.com/quartet/quartet/tui"
)

// drawSides draws a column for each side: its heading, its consequences, and between them what drawList draws.
func (d deal) drawSides(body tui.Canvas, drawList func(list tui.Canvas, side int)) {
	const gap = 3
	width := (body.Width() - gap) / 2
	body.Sub(width+1, 0, 1, body.Height()).Fill('│', tui.Muted)
	for side, seat := range d.seats {
		column := body.Sub(side*(width+gap), 0, width, body.Height())
		draw.Headline(column.Row(0), d.p, seat, tui.Say("%s gives", words.Name(d.p, seat)))
		var note []string
		if sentences := d.consequences(side); len(sentences) > 0 {
			note = tui.WrapAtMost(strings.Join(sentences, "\n"), width, column.Height()/2)
		}
		list := column.Sub(0, 1, width, column.Height()-1-len(note))
		column.Paragraph(1+list.Height(), strings.Join(note, "\n"), paint.TradeNote)
		drawList(list, side)
	}
}

// consequences says which sets a side would complete, what interest it would owe, and how its chance of winning would change.
func (d deal) consequences(side int) (sentences []string) {
	gets := d.gives[1-side].Deeds
	whole := d.p.Completes(d.seats[side], d.gives[side].Deeds, gets)
	var sets []string
	for _, set := range monopoly.Sets() {
		if whole.HasAll(set.Deeds()) {
			sets = append(sets, tui.Say(set.String()))
		}
	}
	if len(sets) > 0 {
		sentences = append(sentences, tui.Say("★ Gets all of %s", tui.Listed(sets)))
	}
	var interest monopoly.Money
	for deed := range (gets & d.p.Mortgaged()).All {
		interest += d.p.Interest(deed)
	}
	if interest > 0 {
		sentences = append(sentences, tui.Say("Pays the bank %s interest", words.Board(d.p).Amount(interest)))
	}
	if d.coached() {
		sentences = append(sentences, tui.Say("To win: %s", words.ChanceChange(d.chances(side))))
	}
	return sentences
}

// DrawOffer shows the open offer to the player who must answer it.
func DrawOffer(body tui.Canvas, p *monopoly.Position) {
	d := openOffer(p)
	d.drawSides(body, func(list tui.Canvas, side int) {
		gives := d.gives[side]
		deeds := draw.BySet(gives.Deeds)
		if rest := (monopoly.Bundle{Cards: gives.Cards, Cash: gives.Cash}); rest != (monopoly.Bundle{}) || len(deeds) == 0 {
			list = draw.Text(list, tui.UpperFirst(words.Bundle(words.Board(p), rest)), tui.Plain)
		}
		if len(deeds) > list.Height() { // names alone take less room
			var names []string
			for _, deed := range deeds {
				names = append(names, draw.Names(words.Board(p), deed).Within(list.Width()/2-2))
			}
			draw.Text(list, tui.Say("%d deeds: %s", len(deeds), strings.Join(names, ", ")), tui.Plain)
			return
		}
		for y, deed := range deeds {
			draw.DeedLine(list.Row(y), p, deed, tui.Plain, words.Amounts(words.Board(p), p.Board().Price(deed)))
		}
	})
}

// View draws what each side could give, with the items of the offer ticked.
func (m *Model) View(c tui.Canvas) {
	focus := -1
	if m.onButton() {
		focus = 0
	}
	body := m.Buttons().View(c, focus)
	if draw.Roomy(c) {
		body = body.Sub(0, 0, body.Width(), body.Height()-1)
	}
	m.drawSides(body, func(list tui.Canvas, side int) {
		items, cursor := m.items(side), 0
		if side == m.side {
			cursor = min(m.row, len(items)-1)
		}
		moveTo := func(row int) panel.Request { return panel.ToPanel{Msg: moveCursor{side, row}} }
		draw.List(list, len(items), cursor, moveTo, func(line tui.Canvas, row int) {
			style := draw.Cursor(line, side == m.side && row == m.row)
			line.OnClick(panel.ToPanel{Msg: toggle{side, row}})
			if row == 0 {
				m.drawCash(line, side, style)
			} else {
				m.drawItem(line, side, items[row], style)
			}
		})
	})
}

func (m *Model) drawCash(line tui.Canvas, side int, style tui.Style) {
	step := func(label string, amount monopoly.Money) tui.Choice {
		return tui.Choice{Label: label, Answer: panel.ToPanel{Msg: addCash{side, amount}}}
	}
	const buttonsWidth = len("[-][+]")
	room := line.Width() - buttonsWidth
	line.Sub(room, 0, buttonsWidth, 1).Buttons(0, -1, step("-", -m.cashStep()), step("+", m.cashStep()))
	amount := style.Bold().Of(" " + draw.Amount(words.Board(m.p), m.gives[side].Cash, room-2) + " ")
	if labelled := tui.Plain.Say("Cash %s", amount); tui.SpansWidth(labelled) <= room {
		line.Line(0, 0, labelled...)
	} else {
		line.Line(0, 0, amount)
	}
}

func (m *Model) drawItem(line tui.Canvas, side int, item monopoly.Bundle, style tui.Style) {
	box := tui.Muted.Of("[ ] ")
	switch gives := m.gives[side]; {
	case gives.Deeds&item.Deeds != 0 || gives.Cards&item.Cards != 0:
		box, style = tui.Ink(line.Accent()).Bold().Of("[x] "), style.Bold()
	case !m.p.Tradable(m.seats[side]).HasAll(item.Deeds):
		box = tui.Muted.Of(" -  ")
	}
	x := line.Line(0, 0, box)
	if item.Deeds == 0 {
		line.Text(x, 0, tui.Fit(tui.Say("Jail card"), line.Width()-x), style)
		return
	}
	deed := item.Deeds.First()
	draw.DeedLine(line.Sub(x, 0, line.Width()-x, 1), m.p, deed, style, words.Amounts(words.Board(m.p), m.p.Board().Price(deed)))
}

package ui

import (
	"strings"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/tui"
)

// drawSides heads a column for each side of a deal, says under it what follows
// for that side, and has the space between filled.
func drawSides(body tui.Canvas, p *monopoly.Position, d deal, fill func(list tui.Canvas, side int)) {
	const gap = 3
	width := (body.Width() - gap) / 2
	body.Sub(width+1, 0, 1, body.Height()).Fill('│', tui.Muted)
	for side, seat := range d.seats {
		column := body.Sub(side*(width+gap), 0, width, body.Height())
		drawHeadline(column.Row(0), p, seat, " gives")
		var note []string
		for _, words := range d.consequences(p, side) {
			note = append(note, tui.Wrap(words, width)...)
		}
		list := column.Sub(0, 1, width, column.Height()-1-len(note))
		column.Paragraph(1+list.Height(), strings.Join(note, "\n"), tui.Ink(tui.Gold).Bold())
		fill(list, side)
	}
}

// consequences says which sets a side would complete, and what interest it would owe.
func (d deal) consequences(p *monopoly.Position, side int) (words []string) {
	gets := d.gives[1-side].Deeds
	whole := p.Completes(d.seats[side], d.gives[side].Deeds, gets)
	var sets []string
	for _, set := range monopoly.Sets() {
		if whole.HasAll(set.Deeds()) {
			sets = append(sets, set.String())
		}
	}
	if len(sets) > 0 {
		words = append(words, "★ Gets all of "+tui.Listed(sets))
	}
	var interest monopoly.Money
	for deed := range (gets & p.Mortgaged()).All {
		interest += p.Interest(deed)
	}
	if interest > 0 {
		words = append(words, "Pays the bank "+interest.String()+" interest")
	}
	return words
}

// drawOffer shows an offer to the player who must answer it.
func drawOffer(body tui.Canvas, p *monopoly.Position, d deal) {
	drawSides(body.Sub(0, 1, body.Width(), body.Height()-2), p, d, func(list tui.Canvas, side int) {
		gives, y := d.gives[side], 1
		deeds := bySet(gives.Deeds)
		if rest := (monopoly.Bundle{Cards: gives.Cards, Cash: gives.Cash}); rest != (monopoly.Bundle{}) || len(deeds) == 0 {
			list.Text(0, y, tui.UpperFirst(bundleWords(rest)), tui.Strong)
			y++
		}
		list = list.Below(y)
		columns := max(1, (len(deeds)+list.Height()-1)/max(list.Height(), 1))
		for i, deed := range deeds {
			width := list.Width() / columns
			drawNotedDeed(list.Sub(i%columns*width, i/columns, width, 1), p, deed, tui.Plain, deed.Price().String())
		}
	})
}

func (r *trader) view(c tui.Canvas) {
	p, focus := r.table.position(), -1
	if r.onButton() {
		focus = 0
	}
	r.choices().view(c.Row(c.Height()-1), focus)
	drawSides(c.Sub(0, 0, c.Width(), c.Height()-2), p, r.deal, func(list tui.Canvas, side int) {
		goods, cursor := r.goods(side), 0
		if side == r.side {
			cursor = min(r.row, len(goods)-1)
		}
		drawList(list, len(goods), cursor, func(line tui.Canvas, row int) {
			style := cursorStyle(line, side == r.side && row == r.row)
			line.OnClick(errand(func() tui.Next { return r.choose(side, row) }))
			if row == 0 {
				r.drawCash(line, side, style)
			} else {
				r.drawGood(line, side, goods[row], style)
			}
		})
	})
}

func (r *trader) drawCash(line tui.Canvas, side int, style tui.Style) {
	line.Line(0, 0, tui.Plain.Of("Cash "), style.Bold().Of(" "+r.deal.gives[side].Cash.String()+" "))
	x := line.Button(line.Width()-2*tui.ButtonWidth("+"), 0, "-", false, errand(func() tui.Next { return r.addCash(side, -cashStep) }))
	line.Button(x, 0, "+", false, errand(func() tui.Next { return r.addCash(side, cashStep) }))
}

func (r *trader) drawGood(line tui.Canvas, side int, thing monopoly.Bundle, style tui.Style) {
	p, gives := r.table.position(), r.deal.gives[side]
	box := tui.Muted.Of("[ ] ")
	switch {
	case gives.Deeds&thing.Deeds != 0 || gives.Cards&thing.Cards != 0:
		box, style = tui.Ink(line.Accent()).Bold().Of("[x] "), style.Bold()
	case !p.Tradable(r.deal.seats[side]).HasAll(thing.Deeds):
		box = tui.Muted.Of(" -  ")
	}
	x := line.Line(0, 0, box)
	if thing.Deeds == 0 {
		line.Text(x, 0, "Jail card", style)
		return
	}
	deed := thing.Deeds.First()
	drawNotedDeed(line.Sub(x, 0, line.Width()-x, 1), p, deed, style, deed.Price().String())
}

package board

import (
	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/monopoly/ui/internal/draw"
	"github.com/quartet/quartet/monopoly/ui/internal/paint"
	"github.com/quartet/quartet/monopoly/ui/internal/panel"
	"github.com/quartet/quartet/monopoly/ui/internal/words"
	"github.com/quartet/quartet/tui"
)

// drawPlayers gives each player a row or, if asked and room is short, a part of one line. It returns the area under them.
func (m *Model) drawPlayers(c tui.Canvas, pieces []paint.Piece, needsRoom func(tui.Canvas) bool) tui.Canvas {
	const rowsWithPanel = 21 // the least height that leaves a roomy panel under the rows
	if c.Height() < rowsWithPanel && needsRoom(c.Below(len(pieces)+1)) {
		width := (c.Width() + 1) / len(pieces)
		for seat, piece := range pieces {
			cell := c.Sub(seat*width, 0, width-1, 1)
			x := cell.Line(0, 0, piece.Tagged()) + 1
			cell.Line(x, 0, m.cash(monopoly.Seat(seat), cell.Width()-x))
			cell.OnClick(panel.ShowHoldings(seat))
		}
		return c.Below(1)
	}
	nameWidth := 0
	for _, piece := range pieces {
		nameWidth = max(nameWidth, min(tui.Width(piece.Name), c.Width()/4+1))
	}
	for seat, piece := range pieces {
		m.drawPlayer(c.Row(seat), monopoly.Seat(seat), piece, nameWidth)
	}
	c.Row(len(pieces)).Fill('─', tui.Muted)
	return c.Below(len(pieces) + 1)
}

// drawPlayer writes a player's name, cash and its change since the last roll, place, and jail cards.
func (m *Model) drawPlayer(line tui.Canvas, seat monopoly.Seat, piece paint.Piece, nameWidth int) {
	const gainWidth = 5
	p, cashWidth := m.Game.Position(), line.Width()/7
	line.OnClick(panel.ShowHoldings(seat))
	name := tui.Ink(piece.Color)
	if p.Bankrupt(seat) {
		name = tui.Muted
	} else if seat == m.Scene.Turn {
		name = piece.Ink()
		line.Text(0, 0, "▶", name)
	}
	x := line.Line(2, 0, name.Of(piece.Tagged().Text+" "))
	line.Text(x, 0, tui.Fit(piece.Name, nameWidth), name)
	x += nameWidth + 1 + cashWidth
	line.Sub(0, 0, x, 1).Right(0, m.cash(seat, cashWidth))
	if p.Bankrupt(seat) {
		return
	}
	if gain := m.Scene.Gain[seat]; gain != 0 {
		line.Line(x+1, 0, gainSpan(words.Board(p), gain, gainWidth))
	}
	m.drawPlace(line.Sub(x+gainWidth+2, 0, line.Width()-x-gainWidth-2, 1), seat)
}

func (m *Model) drawPlace(c tui.Canvas, seat monopoly.Seat) {
	const shortPlace = 9
	p, end := m.Game.Position(), c.Width()
	if cards := p.JailCards(seat); cards != 0 {
		held := paint.Forms{words.JailCards(cards), tui.SayCount(cards.Count(), "%d card", "%d cards")}
		end = c.Right(0, tui.Muted.Of(held.Within(max(c.Width()-shortPlace, c.Width()/2)))) - 1
	}
	place, style := draw.Names(words.Board(p), m.Scene.At[seat]), tui.Plain
	if m.Scene.Jailed[seat] {
		place, style = paint.Forms{tui.Say("in jail"), tui.Say("jail")}, tui.Bad
	} else if m.Scene.At[seat] == monopoly.Jail {
		place = paint.Forms{tui.Say("visiting jail"), tui.Say("visiting")}
	}
	c.Text(0, 0, place.Within(end), style)
}

func (m *Model) cash(seat monopoly.Seat, width int) tui.Span {
	p := m.Game.Position()
	if p.Bankrupt(seat) {
		return tui.Muted.Of(tui.Fit(tui.Say("out"), width))
	}
	return tui.Strong.Of(draw.Amount(words.Board(p), m.Scene.Cash[seat], width))
}

func gainSpan(board *monopoly.Board, gain monopoly.Money, width int) tui.Span {
	if gain < 0 {
		return tui.Bad.Of("-" + draw.Amount(board, -gain, width-1))
	}
	return tui.Good.Of("+" + draw.Amount(board, gain, width-1))
}

// Package board draws everything around the open question or panel: the
// squares, the tokens, the frame, the players' rows and the grid of the sets.
package board

import (
	"image"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/monopoly/ui/internal/animation"
	"github.com/quartet/quartet/monopoly/ui/internal/draw"
	"github.com/quartet/quartet/monopoly/ui/internal/paint"
	"github.com/quartet/quartet/monopoly/ui/internal/panel"
	"github.com/quartet/quartet/monopoly/ui/internal/sets"
	"github.com/quartet/quartet/monopoly/ui/internal/words"
	"github.com/quartet/quartet/tui"
)

// Model is the view of the board. Clicks on it send requests to the table.
type Model struct {
	Game  *monopoly.Table
	Scene *animation.Scene
	// ShowOdds shades each square by how often it is landed on.
	ShowOdds bool
}

// Middle is what stands inside the frame, under the players.
type Middle struct {
	Draw func(tui.Canvas)
	// Marked is the square under its cursor, or NoSquare.
	Marked monopoly.Square
	// NeedsRoom gets the area under the players' rows. If it reports true, a small terminal shrinks them to one line of cash.
	NeedsRoom func(tui.Canvas) bool
}

// framePadding is the distance from the frame's top left corner to its contents.
var framePadding = image.Pt(2, 1)

// View draws the table.
func (m *Model) View(c tui.Canvas, middle Middle) {
	p, table := m.Game.Position(), paint.Lay(c)
	pieces, mover := draw.Pieces(p.Players()), m.Scene.Turn
	if p.Winners() != 0 && p.Bankrupt(mover) {
		mover = p.Decision().Seat
	}
	var tiles [monopoly.Squares]paint.Tile
	table.Grid()
	for square := range monopoly.Square(monopoly.Squares) {
		tile := &tiles[square]
		*tile = m.tile(square, pieces)
		tile.Chosen, tile.Outlined = square == middle.Marked, square == m.Scene.At[mover]
		table.Draw(int(square), *tile)
		table.Square(int(square)).OnClick(panel.PointAt(square))
	}
	table.Outline(int(m.Scene.At[mover]), pieces[mover].Color)

	frame := table.Frame(pieces[mover].Color)
	m.labelFrame(frame, pieces[mover])
	inside := frame.Inset(framePadding.X, framePadding.Y)
	middle.Draw(m.drawPlayers(inside, pieces, middle.NeedsRoom))
	for square, tile := range tiles {
		table.Tokens(square, tile.Tokens)
	}
	if table.Side.Width() > 0 {
		sets.DrawBeside(table.Side, p)
	}
	m.drawPayment(table, frame)
}

// labelFrame writes the mover and the round on the frame's top line, and the bank and the time on its bottom line.
func (m *Model) labelFrame(frame tui.Canvas, mover paint.Piece) {
	p := m.Game.Position()
	options, title := p.Options(), tui.Say("%s to play", mover.Name)
	round, clock, stock := tui.Say("Round %d", p.Round()), "", tui.Say("Bank")
	switch {
	case p.TimeIsUp():
		round = tui.Say("Round %d, the last", p.Round())
	case options.Rounds > 0:
		round = tui.Say("Round %d of %d", p.Round(), options.Rounds)
	}
	if p.Winners() != 0 {
		title = tui.Say("The game is over")
	}
	if options.TimeLimit > 0 && !p.TimeIsUp() {
		clock = tui.Say("%s left", tui.Countdown(options.TimeLimit-m.Game.Elapsed()))
	}
	if houses, hotels := p.Stock(); !options.HouseRules.Has(monopoly.UnlimitedBuildings) {
		stock = tui.Say("Bank: %s, %s", tui.SayCount(houses, "%d house", "%d houses"), tui.SayCount(hotels, "%d hotel", "%d hotels"))
	}
	label(frame.Row(0), mover.Ink().Of(title), round)
	label(frame.Row(frame.Height()-1), tui.Muted.Of(stock), clock)
}

func label(line tui.Canvas, left tui.Span, right string) {
	line = line.Inset(3, 0)
	end := line.Width()
	if right != "" {
		end = line.Right(0, tui.Muted.Of(" "+tui.Fit(right, line.Width()/2)+" ")) - 1
	}
	line.Text(0, 0, " "+tui.Fit(left.Text, end-2)+" ", left.Style)
}

// drawPayment shows money on its way from the payer's token to the payee's row. The bank is on the frame's bottom line.
func (m *Model) drawPayment(table paint.Table, frame tui.Canvas) {
	payment := m.Scene.Payment
	if payment == nil {
		return
	}
	from := table.InFrame(frame.Width()/4, frame.Height()-1)
	to := from
	if payment.Seat != monopoly.Bank {
		from = table.TokenAt(int(m.Scene.At[payment.Seat]))
	}
	if payment.Other != monopoly.Bank {
		to = table.InFrame(frame.Width()/2, framePadding.Y+int(payment.Other))
	}
	table.Carry(words.Board(m.Game.Position()).Amount(payment.Amount), from, to, payment.Share)
}

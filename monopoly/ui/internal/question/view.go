package question

import (
	"slices"
	"strings"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/monopoly/bot"
	"github.com/quartet/quartet/monopoly/ui/internal/animation"
	"github.com/quartet/quartet/monopoly/ui/internal/draw"
	"github.com/quartet/quartet/monopoly/ui/internal/paint"
	"github.com/quartet/quartet/monopoly/ui/internal/panel"
	"github.com/quartet/quartet/monopoly/ui/internal/people"
	"github.com/quartet/quartet/monopoly/ui/internal/trade"
	"github.com/quartet/quartet/monopoly/ui/internal/words"
	"github.com/quartet/quartet/tui"
)

// NeedsRoom reports whether the open question needs the lines of the players' rows in a small terminal.
// It would otherwise have c, and leave noticeHeight lines of that to a notice.
func (m *Model) NeedsRoom(c tui.Canvas, noticeHeight int) bool {
	d := m.p.Decision()
	if m.bidding() || d.Kind == monopoly.ToAnswer {
		return true
	}
	if !showsCard(d) && !m.takingBus() || !people.Has(m.p, d.Seat) {
		return false
	}
	ask := m.prompt()
	return draw.Body(c, ask.text, ask.buttons).Height()-noticeHeight < draw.WideCardHeight
}

// showsCard reports whether a decision is about a deed, a debt or a shortage.
func showsCard(d monopoly.Decision) bool {
	return !d.BetweenRolls() && !slices.Contains([]monopoly.DecisionKind{monopoly.Over, monopoly.ToThrow, monopoly.ToMove, monopoly.ToAnswer}, d.Kind)
}

// View draws the question or, while that has to wait, who is moving, with the waiting buttons. It returns the area above the buttons.
// The log, a card and an offer leave the last noticeHeight lines of that area free.
func (m *Model) View(c tui.Canvas, shown *animation.Model, waiting panel.Buttons, noticeHeight int) (above tui.Canvas) {
	p := m.p
	seat, ask := shown.Mover, prompt{buttons: waiting, focus: noFocus}
	switch next, computing := bot.Move(p); {
	case shown.Playing() && p.Bankrupt(seat):
		ask.text = tui.Say("%s leaves the game", words.Name(p, seat))
	case shown.Playing():
		ask.text = tui.Say("%s is moving", words.Name(p, seat))
	case computing:
		seat, ask.text = next.Action.Seat, tui.Say("%s is playing", words.Name(p, next.Action.Seat))
	default:
		seat, ask = p.Decision().Seat, m.prompt()
		ask.focus = m.focus
	}
	body := draw.Panel(c, p, seat, ask.text, ask.buttons, ask.focus)
	clearOfNotice := func(area tui.Canvas) tui.Canvas {
		return area.Sub(0, 0, area.Width(), max(0, area.Height()-noticeHeight))
	}
	switch d := p.Decision(); {
	case d.Kind == monopoly.ToAnswer && !shown.Playing():
		trade.DrawOffer(clearOfNotice(body), p)
	case showsCard(d) && !shown.Playing():
		draw.Log(m.drawCard(clearOfNotice(body)), p, shown.Log, tui.Muted)
	default:
		draw.Log(clearOfNotice(m.drawBody(body, shown)), p, shown.Log, tui.Muted)
	}
	return ask.buttons.Above(c)
}

// drawBody draws the risks of the next roll, or else the dice. It returns the area that is left for the log.
func (m *Model) drawBody(body tui.Canvas, shown *animation.Model) tui.Canvas {
	p, d := m.p, m.p.Decision()
	if !shown.Playing() && d.Kind == monopoly.ToRoll && !m.typingDice() && people.Has(p, d.Seat) && shown.Bankruptcy == nil {
		const logLines = 1
		top := body.Sub(0, 0, body.Width(), min(body.Height()-logLines, largeTop))
		if height := drawRisks(top, p); !isLarge(body) {
			return body.Below(height)
		}
		return belowTop(body)
	}
	return m.drawThrow(body, shown)
}

// drawCard draws the deed, debt or shortage that the question is about, and the bids for it. It returns the area that is left for the log.
func (m *Model) drawCard(body tui.Canvas) tui.Canvas {
	p, d := m.p, m.p.Decision()
	card, rest := draw.SplitForCard(body)
	switch d.Kind {
	case monopoly.ToPay:
		drawDebt(card, p, d)
	case monopoly.ToWant:
		drawShortage(card, p, tui.Say("If the builders want more than that, they go to auction one by one."))
	case monopoly.ToBidForBuilding:
		drawShortage(card, p, tui.Say("A bid is a premium, on top of the usual cost."))
	case monopoly.ToPlace:
		drawShortage(card, p, tui.Say("This one is yours, for %s on top of the usual cost.", words.Board(p).Amount(d.Amount)))
	default:
		draw.Deed(card, p, d.Square)
	}
	if m.bidding() {
		rest = drawBids(rest, p)
	}
	return rest
}

// largeTop is the height of the risks, or of the dice and a card, in a large body. The log follows it.
const largeTop = 7

func isLarge(body tui.Canvas) bool { return body.Height() > largeTop+3 }

func belowTop(body tui.Canvas) tui.Canvas {
	body.Heading(largeTop+1, tui.Say("Log"))
	return body.Below(largeTop + 2)
}

// drawThrow draws the dice, and beside them the news. It returns the area that is left for the log.
func (m *Model) drawThrow(body tui.Canvas, shown *animation.Model) tui.Canvas {
	const gap = 2
	dice := diceShowing(shown.Dice, shown.Speed, shown.Speed != 0)
	if throw := m.throwSoFar(); m.typingDice() && !shown.Playing() {
		dice = diceShowing(throw.Dice, throw.Speed, m.diceToType() > whiteDice)
	}
	top := body.Sub(0, 0, body.Width(), min(body.Height(), largeTop))
	x := paint.Dice(top, isLarge(body) && body.Width() > 54, dice...).X + gap
	beside := top.Sub(x, 0, top.Width()-x, top.Height())
	used := m.drawNews(beside, shown)
	if isLarge(body) {
		return belowTop(body)
	}
	return body.Sub(x, used, beside.Width(), body.Height()-used)
}

// drawNews prints a card, or the stops of the bus. It returns the height that it took.
func (m *Model) drawNews(c tui.Canvas, shown *animation.Model) int {
	p := m.p
	card := func(text string) tui.Canvas {
		return c.Sub(0, 0, c.Width(), min(c.Height(), max(len(tui.Wrap(text, c.Width()-4))+1, c.Height()-2)))
	}
	switch d, out := p.Decision(), shown.Bankruptcy; {
	case !shown.Playing() && d.Kind == monopoly.Over:
		text := tui.Say("%s\nworth %s", tui.Listed(words.Names(p, p.Winners())), words.Board(p).Amount(p.Wealth(d.Seat)))
		c = card(text)
		draw.Notice(c, paint.Band{Color: paint.Seats[d.Seat], Ink: tui.White}, "★ "+words.HowWon(p)+" ★", text)
	case !shown.Playing() && m.takingBus():
		return m.drawStops(c)
	case out != nil:
		text := tui.Say("%s is out, and %s takes all that was left.", words.Name(p, out.Seat), words.Name(p, out.Other))
		c = card(text)
		draw.Notice(c, paint.Bankruptcy, tui.Say("bankrupt"), text)
	case shown.Card != nil:
		c = card(words.Board(p).CardText(*shown.Card))
		draw.Card(c, words.Board(p), *shown.Card)
	default:
		return 0
	}
	return c.Height()
}

// drawStops says what waits at each stop of the bus.
func (m *Model) drawStops(c tui.Canvas) (height int) {
	const indent = 3
	p, stops := m.p, m.p.Destinations()
	lines, text := min(c.Height()/len(stops), 2), c.Sub(indent, 0, c.Width()-indent, c.Height())
	y := 0
	for i, stop := range stops {
		c.Text(0, y, tui.Number(p.At(p.Turn()).StepsTo(stop)), tui.Ink(c.Accent()).Bold())
		text.Text(0, y, draw.Names(words.Board(p), stop).Within(text.Width()), draw.Cursor(c, i == m.focus))
		room := text.Sub(0, y+1, text.Width(), c.Height()-y-1-lines*(len(stops)-1-i)) // the later stops keep their lines
		used := 1 + room.Height() - draw.Text(room, draw.Describe(p, stop), tui.Muted).Height()
		c.Sub(0, y, c.Width(), used).OnClick(panel.Apply{{Kind: monopoly.MoveTo, Seat: p.Turn(), Square: stop}})
		y += used
	}
	return c.Height()
}

func drawDebt(c tui.Canvas, p *monopoly.Position, d monopoly.Decision) {
	board, cash, raisable := words.Board(p), p.Cash(d.Seat), p.Raisable(d.Seat)
	card := paint.Card{Paper: paint.Paper, Band: paint.Warning, Title: tui.Say("Debt"), Entries: []paint.Entry{
		draw.Entry(board, tui.Say("Owed"), d.Amount, false), draw.Entry(board, tui.Say("Cash"), cash, false),
		draw.Entry(board, tui.Say("Still to find"), max(0, d.Amount-cash), true), draw.Entry(board, tui.Say("Can be raised"), raisable-cash, false),
	}}
	switch {
	case cash >= d.Amount:
		card.Text = tui.Say("That is enough to pay.")
	case raisable >= d.Amount:
		card.Text = tui.Say("Sell buildings, mortgage deeds or make a trade.")
	default:
		card.Text = tui.Say("Selling and mortgaging fall short. Only a trade could cover it.")
	}
	card.Draw(c)
}

func drawShortage(c tui.Canvas, p *monopoly.Position, explanation string) {
	houses, hotels := p.Stock()
	stock := byShortage(p, tui.SayCount(houses, "The bank has only %d house left.", "The bank has only %d houses left."),
		tui.SayCount(hotels, "The bank has only %d hotel left.", "The bank has only %d hotels left."))
	draw.Notice(c, paint.Warning, tui.Say("Shortage"), stock+"\n"+explanation)
}

// drawBids says who leads an auction and who is still in it, and returns the area under that.
func drawBids(c tui.Canvas, p *monopoly.Position) tui.Canvas {
	in, high, leader := p.Bidding()
	lead := tui.Say("No bid yet")
	if leader != monopoly.Bank {
		lead = tui.Say("High bid %s, by %s", words.Board(p).Amount(high), words.Name(p, leader))
	}
	c = draw.Text(c, lead, tui.Ink(c.Accent()).Bold())
	stillIn := func(names []string) string { return tui.Say("Still in: %s", strings.Join(names, ", ")) }
	text := stillIn(words.Names(p, in))
	if len(tui.Wrap(text, c.Width())) > c.Height() {
		var tags []string
		for seat := range in.All {
			tags = append(tags, draw.Piece(p, seat).Tag)
		}
		text = stillIn(tags)
	}
	return draw.Text(c, text, tui.Plain)
}

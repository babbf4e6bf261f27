package ui

import (
	"fmt"
	"strconv"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/monopoly/ui/internal/paint"
	"github.com/quartet/quartet/tui"
)

var quickRaises = []struct {
	by  monopoly.Money
	key string
}{{10, "z"}, {50, "x"}, {100, "c"}}

// toBid serves the auctions of deeds and of scarce buildings alike.
func (t *table) toBid(d monopoly.Decision) question {
	p := t.position()
	_, high, _ := p.Bidding()
	bid := func(amount monopoly.Money) monopoly.Action {
		return monopoly.Action{Kind: monopoly.Bid, Seat: d.Seat, Amount: amount}
	}
	amount := d.Amount
	if t.typed > 0 {
		amount = t.typed
	}
	q := question{text: ": bid, or pass for good?", takesAmount: true}
	q.choices = choices{t.choiceOf("Bid "+amount.String(), tui.Bind("bid "+amount.String(), "b"), bid(amount))}
	for _, raise := range quickRaises {
		if high+raise.by <= p.MostBid(d.Seat) {
			k := tui.Bind("raise by "+raise.by.String(), raise.key)
			q.choices, q.focus = append(q.choices, t.choiceOf((high+raise.by).String(), k, bid(high+raise.by))), 1
		}
	}
	q.choices = append(q.choices, t.choice("Pass", tui.Bind("pass", "p"), monopoly.Pass))
	if d.Amount > p.MostBid(d.Seat) {
		q.text, q.focus = " lacks the cash to bid higher", len(q.choices)-1
		if d.LetsRaise(d.Seat) {
			q.choices = append(q.choices, t.raiseButton())
		}
	}
	q.draw = func(body tui.Canvas) {
		card, rest := beside(body)
		if d.Kind == monopoly.ToBid {
			drawDeed(card, p, d.Square)
		} else {
			drawShortage(card, p, "A bid is a premium, on top of the usual cost.")
		}
		drawBidders(rest, p)
	}
	return q
}

func drawBidders(c tui.Canvas, p *monopoly.Position) {
	in, high, leader := p.Bidding()
	c.Heading(0, "Auction")
	if leader == monopoly.Bank {
		c.Text(0, 2, "No bid yet", tui.Muted)
	} else {
		c.Line(0, 2, tui.Plain.Of("High bid "), tui.Ink(c.Accent()).Bold().Of(high.String()), tui.Plain.Of(", by"))
		drawSeatLine(c.Row(3), p, leader)
	}
	y := 5
	c.Text(0, y, "Bidder", tui.Muted)
	c.Right(y, tui.Muted.Of("Cash"))
	for seat := range p.Playing().All {
		state := tui.Plain.Of(p.Cash(seat).String())
		if !in.Has(seat) {
			state = tui.Muted.Of("passed")
		}
		y++
		drawSeatLine(c.Row(y), p, seat, state)
	}
}

// drawSeatLine writes a player's name, and something about them at the right.
func drawSeatLine(line tui.Canvas, p *monopoly.Position, seat monopoly.Seat, right ...tui.Span) {
	x, end := line.Line(0, 0, pieceOf(p, seat).Badge(line))+1, line.Right(0, right...)
	line.Text(x, 0, tui.Fit(p.Name(seat), end-x-1), tui.Plain)
}

// scarce names what the bank is short of, and how many it has.
func scarce(p *monopoly.Position) (building string, left int) {
	houses, hotels := p.Stock()
	if short, _, _ := p.Shortage(); short {
		return "hotel", hotels
	}
	return "house", houses
}

func drawShortage(c tui.Canvas, p *monopoly.Position, explanation string) {
	building, left := scarce(p)
	card := paint.NewCard(c, paint.Paper, bands[monopoly.Red], "SHORTAGE")
	printText(card, fmt.Sprintf("The bank has only %s left.\n\n%s", tui.Counted(left, building), explanation))
}

func (t *table) withShortage(explanation string) func(tui.Canvas) {
	return func(body tui.Canvas) {
		card, rest := beside(body)
		drawShortage(card, t.position(), explanation)
		drawLog(rest, t.position(), t.scene.log)
	}
}

func (t *table) toWant(d monopoly.Decision) question {
	building, _ := scarce(t.position())
	q := question{
		text: fmt.Sprintf(": how many %ss would you buy now?", building),
		draw: t.withShortage("If the builders want more than that, they go to auction one by one."),
	}
	least, most := t.position().WantRange(d.Seat)
	for count := least; count <= most; count++ {
		digit := strconv.Itoa(count)
		want := monopoly.Action{Kind: monopoly.Want, Seat: d.Seat, Count: count}
		q.choices = append(q.choices, t.choiceOf(digit, tui.Bind("ask for "+digit, digit), want))
	}
	return q
}

func (t *table) toPlace(d monopoly.Decision) question {
	building, _ := scarce(t.position())
	return question{
		text:    fmt.Sprintf(": where does your %s go?", building),
		draw:    t.withShortage(fmt.Sprintf("This one is yours, for %v on top of the usual cost.", d.Amount)),
		choices: choices{{"Choose a street", tui.Bind("choose a street", "c"), t.manage}},
	}
}

package ui

import (
	"fmt"
	"strings"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/monopoly/ui/internal/paint"
	"github.com/quartet/quartet/tui"
)

// drawTurn shows the dice over a card with the latest news, beside the log.
func (t *table) drawTurn(body tui.Canvas) {
	left, right := beside(body)
	drawLog(right, t.position(), t.scene.log)
	dice := t.scene.dice
	paint.Dice(left.Sub((left.Width()-paint.DiceWidth)/2, 1, paint.DiceWidth, paint.DiceHeight), dice[0], dice[1])
	t.drawNews(left.Below(paint.DiceHeight + 2))
}

func (t *table) drawNews(c tui.Canvas) {
	p := t.position()
	seat, still := p.Turn(), !t.reel.playing()
	switch ruin := t.scene.ruin; {
	case still && p.Winners() != 0:
		drawPoster(c, seatColors[p.Standings()[0]], "★ "+howWon(p)+" ★",
			fmt.Sprintf("%s\n\nworth %v", tui.Listed(namesOf(p, p.Winners())), p.Wealth(p.Standings()[0])))
	case ruin != nil:
		drawPoster(c, bands[monopoly.Railroads].Color, "bankrupt", fmt.Sprintf("%s is out, and %s takes all that was left.", p.Name(ruin.Seat), p.Name(ruin.Other)))
	case t.scene.card != nil:
		drawCard(c, *t.scene.card)
	case !still:
		drawPlace(c, p, t.scene.at[t.mover], t.scene.jailed[t.mover])
	case p.Decision().Kind == monopoly.ToRoll && p.Doubles() == 0 && !p.InJail(seat):
		drawPoster(c, seatColors[seat], "next to roll", p.Name(seat)+",\nfrom "+p.At(seat).String())
	default:
		drawPlace(c, p, p.At(seat), p.InJail(seat))
	}
}

func howWon(p *monopoly.Position) string {
	if p.Playing().Count() > 1 {
		return "richest at the end"
	}
	return "last one standing"
}

func drawPoster(c tui.Canvas, band tui.Color, title, text string) {
	printText(paint.NewCard(c, paint.Paper, paint.Band{Color: band, Ink: tui.White}, strings.ToUpper(title)), text)
}

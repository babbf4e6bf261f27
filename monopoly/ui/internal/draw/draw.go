// Package draw draws the parts of a position that several of Monopoly's models
// show: deeds, cards, players and the log. It keeps no state.
package draw

import (
	"slices"
	"strings"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/monopoly/ui/internal/paint"
	"github.com/quartet/quartet/monopoly/ui/internal/panel"
	"github.com/quartet/quartet/monopoly/ui/internal/words"
	"github.com/quartet/quartet/tui"
)

// Roomy reports whether a panel has the height for gaps between its parts, and for an upright card.
func Roomy(c tui.Canvas) bool { return c.Height() >= 16 }

// Panel draws a headline at the top of c and buttons at its bottom, and returns the body between them.
// The headline has the name of the player in this seat in their colour. The seat may be the bank's.
func Panel(c tui.Canvas, p *monopoly.Position, seat monopoly.Seat, headline string, buttons panel.Buttons, focus int) tui.Canvas {
	for y, line := range tui.WrapAtMost(headline, c.Width(), mostHeadlines) {
		Headline(c.Row(y), p, seat, line)
	}
	buttons.View(c, focus)
	return Body(c, headline, buttons)
}

// mostHeadlines is how many lines a headline may take.
const mostHeadlines = 2

// Body is the area that [Panel] leaves between a headline and the buttons.
func Body(c tui.Canvas, headline string, buttons panel.Buttons) tui.Canvas {
	lines, gap := len(tui.WrapAtMost(headline, c.Width(), mostHeadlines)), 0
	if Roomy(c) {
		gap = 1
	}
	return c.Sub(0, lines+gap, c.Width(), buttons.Above(c).Height()-lines-2*gap)
}

// WideCardHeight is the height of a whole deed with its entries in two columns.
const WideCardHeight = 6

// SplitForCard returns the area for a card in a body, and the remainder: beside an upright card, or under a wide one.
func SplitForCard(body tui.Canvas) (card, rest tui.Canvas) {
	const width, height, gap = 27, 11, 2
	if body.Width() >= 2*width+gap && body.Height() >= height {
		return body.Sub(0, 0, width, height), body.Sub(width+gap, 0, body.Width()-width-gap, body.Height())
	}
	return body.Sub(0, 0, body.Width(), min(WideCardHeight, body.Height())), body.Below(WideCardHeight)
}

// Headline writes a sentence in bold, with a player's name in their colour.
func Headline(line tui.Canvas, p *monopoly.Position, seat monopoly.Seat, sentence string) {
	sentence = tui.Fit(sentence, line.Width())
	line.Text(0, 0, sentence, tui.Strong)
	if before, _, found := strings.Cut(sentence, words.Name(p, seat)); found && seat != monopoly.Bank {
		line.Text(tui.Width(before), 0, words.Name(p, seat), tui.Ink(paint.Seats[seat]).Bold())
	}
}

// Text writes as much of a paragraph as fits on c, and returns the area under it.
func Text(c tui.Canvas, text string, style tui.Style) tui.Canvas {
	lines := tui.WrapAtMost(text, c.Width(), c.Height())
	for y, line := range lines {
		c.Text(0, y, line, style)
	}
	return c.Below(len(lines))
}

// DeedLine writes a deed in a list: its colour, its name, and its buildings or mortgage. The note is for a deed with neither.
func DeedLine(line tui.Canvas, p *monopoly.Position, deed monopoly.Square, style tui.Style, note paint.Forms) {
	state := paint.Buildings(p.Level(deed)).Span(line)
	if p.Mortgaged().Has(deed) {
		note = Mortgaged()
	}
	if state.Text == "" {
		state = tui.Muted.Of(note.Within(line.Width() / 3))
	}
	x, end := line.Line(0, 0, Swatch(line, deed.Set(), false)), line.Right(0, state)
	if state.Text != "" {
		end--
	}
	line.Text(x, 0, Names(words.Board(p), deed).Within(end-x), style)
}

// Mortgaged is the word for a mortgaged deed.
func Mortgaged() paint.Forms {
	return paint.Forms{tui.Say("mortgaged"), tui.Say("mortg."), tui.Say("mort")}
}

// BySet orders deeds for a list, with each set together.
func BySet(deeds monopoly.Deeds) []monopoly.Square {
	return slices.SortedStableFunc(deeds.All, func(a, b monopoly.Square) int { return int(a.Set() - b.Set()) })
}

// List draws the page of a list that holds its cursor, and says when there is more.
// A click on that line sends the request that moveTo makes for the first row of the next page.
func List(c tui.Canvas, length, cursor int, moveTo func(i int) panel.Request, drawRow func(line tui.Canvas, i int)) {
	rows := max(c.Height(), 2)
	if length > rows {
		rows--
	}
	first := max(cursor, 0) / rows * rows
	last := min(first+rows, length)
	for i := first; i < last; i++ {
		drawRow(c.Row(i-first), i)
	}
	if length > rows {
		more, style := c.Row(rows), tui.Muted
		if more.OnClick(moveTo(last % length)); more.Hovered() {
			style = tui.Plain.Underline()
		}
		more.Centre(0, style.Of(tui.Say("%s %d-%d of %d", tui.UpDown.Key(), first+1, last, length)))
	}
}

// Log fills c with the latest entries of a log, the newest last. Those before the last change of player get the older style.
// Of an older entry that does not fit, the last lines show if there is room for two or more.
func Log(c tui.Canvas, p *monopoly.Position, log []monopoly.Entry, older tui.Style) {
	const indent = 2
	y, style, pieces := c.Height(), tui.Plain, Pieces(p.Players())
	for i, entry := range slices.Backward(log) {
		rows := tui.Wrap(tui.Printable(words.Sentence(p, entry)), c.Width()-indent)
		if i == len(log)-1 && len(rows) > y && y > 0 {
			rows = tui.WrapAtMost(strings.Join(rows, "\n"), c.Width()-indent, y)
		}
		if len(rows) > y {
			if y > 1 {
				c.Sub(indent, 0, c.Width()-indent, y).Paragraph(0, strings.Join(rows[len(rows)-y:], "\n"), style)
			}
			return
		}
		y -= len(rows)
		if entry.About() != monopoly.Bank {
			c.Text(0, y, c.Pick(pieces[entry.About()].Mark(c), "*"), pieces[entry.About()].Ink())
		}
		for n, row := range rows {
			c.Text(indent, y+n, row, style)
		}
		if i > 0 && log[i-1].About() != entry.About() {
			style = older
		}
	}
}

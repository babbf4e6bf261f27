package paint

import "github.com/quartet/quartet/tui"

// Paper is the colour of a title deed.
const Paper tui.Color = 255

// Card is a piece of printed card that is being filled from the top down.
type Card struct {
	face  tui.Canvas
	paper tui.Color
	y     int
}

// NewCard covers c with a card that has these lines in a band across its head.
func NewCard(c tui.Canvas, paper tui.Color, band Band, head ...string) *Card {
	ink := tui.Plain.On(paper)
	c.Fill(' ', ink)
	c.Sub(0, 0, 1, c.Height()).Fill('▏', ink)
	c.Sub(c.Width()-1, 0, 1, c.Height()).Fill('▕', ink)
	for y, line := range head {
		c.Row(y).Fill(' ', band.Style())
		c.Centre(y, band.Style().Bold().Of(line))
	}
	c.Row(c.Height() - 1).Restyle(tui.Style.Underline)
	return &Card{face: c.Inset(1, 0), paper: paper, y: len(head)}
}

// Spare is the number of lines still empty.
func (k *Card) Spare() int { return k.face.Height() - k.y }

// Skip leaves lines empty.
func (k *Card) Skip(lines int) { k.y += max(lines, 0) }

// Entry prints a label and its figure. The one that applies now is marked.
func (k *Card) Entry(label, figure string, applies bool) {
	ink := tui.Plain.On(k.paper)
	row := k.face.Row(k.y)
	if applies {
		ink = tui.Plain.On(tui.Gold.Pale()).Bold()
		row.Fill(' ', ink)
		row.Text(0, 0, "▸", ink)
	}
	row.Inset(1, 0).Text(0, 0, label, ink)
	row.Inset(1, 0).Right(0, ink.Of(figure))
	k.next()
}

// Built prints an Entry for a street with these buildings.
func (k *Card) Built(label string, b Buildings, figure string, applies bool) {
	row, ground := k.face.Row(k.y), k.paper
	if applies {
		ground = tui.Gold.Pale()
	}
	k.Entry(label, figure, applies)
	row.Line(1+tui.Width(label), 0, b.printed(row, ground, row.Width()))
}

// Text prints centred lines.
func (k *Card) Text(text string, style tui.Style) {
	for _, line := range k.Wrap(text) {
		k.face.Centre(k.y, style.On(k.paper).Of(line))
		k.next()
	}
}

// Wrap breaks text as Text will.
func (k *Card) Wrap(text string) []string { return tui.Wrap(text, k.face.Width()-2) }

// Rule draws a line under what was printed last.
func (k *Card) Rule() { k.face.Inset(1, 0).Row(k.y - 1).Restyle(tui.Style.Underline) }

func (k *Card) next() {
	k.y++
	if k.Spare() == 0 {
		k.face.Row(k.y - 1).Restyle(tui.Style.Underline)
	}
}

package scene

import (
	"fmt"

	"github.com/quartet/quartet/dungeon"
	"github.com/quartet/quartet/tui"
)

type legendLine struct {
	glyph tui.Glyph
	// name is for a legend of one line, and about for the side panel.
	name, about string
}

//lang:messages
var (
	legend = legendWith(legendLine{rubbish, "rubbish", "rubbish: slow, poor"}, legendLine{chest, "chest", "chest: quick"})
	// On an expedition, rubbish is searched faster than a chest.
	siteLegend      = legendWith(legendLine{rubbish, "rubbish", "rubbish: quick, poor"}, legendLine{chest, "chest", "chest"})
	adventureLegend = []legendLine{
		{Warning, "smells of gunpowder", "smells of gunpowder"}, {block, "sliding block", "sliding block"}, {boulder, "boulder", "boulder"},
	}
)

// legendWith adds the lines that are the same in every mode.
//
//lang:messages
func legendWith(rubbishLine, chestLine legendLine) []legendLine {
	return []legendLine{
		{adventurer, "you", "you"}, {exit, "the exit", "the exit"}, rubbishLine, chestLine,
		{lockedChest, "locked chest", "locked chest: rich"}, {column, "stone column", "stone column"},
	}
}

// DrawLegend names the map's symbols, in as many of two lines as c has.
func DrawLegend(c tui.Canvas, player *dungeon.Player) {
	drawLegendLine(c.Row(0), legend)
	if player.PackSlots() > 0 && c.Height() > 1 {
		drawLegendLine(c.Row(1), adventureLegend)
	}
}

// drawSidePanel fills a wide terminal's margin with a legend, and the backpack in words.
func drawSidePanel(c tui.Canvas, player *dungeon.Player) {
	y := drawLegend(c, 1, legend)
	c.Heading(0, tui.Say("On the map"))
	if player.PackSlots() == 0 {
		return
	}
	y = drawLegend(c, y, adventureLegend)
	c.Heading(y+1, tui.Say("Backpack"))
	pack := player.Pack()
	for place := range player.PackSlots() {
		line := c.Row(y + 2 + place)
		line.Text(0, 0, fmt.Sprint(place+1, "  ", tui.Say("empty")), tui.Muted)
		if slot, filled := player.SlotAt(place); filled {
			line.Sub(3, 0, line.Width()-3, 1).Fill(' ', tui.Plain)
			line.Line(3, 0, KindStyle(pack[slot].Kind()).Of(ItemName(pack[slot])))
			line.Right(0, badge(c, pack[slot]))
			line.OnClick(dungeon.Use(slot))
		}
	}
}

// drawLegendLine centres a legend on one line.
func drawLegendLine(row tui.Canvas, lines []legendLine) {
	var spans []tui.Span
	for _, line := range lines {
		spans = append(spans, tui.Plain.Of(" "), line.glyph.On(row), tui.Muted.Of(" "+tui.Say(line.name)+" "))
	}
	row.Fill(' ', tui.Plain)
	row.Centre(0, spans...)
}

func drawLegend(c tui.Canvas, y int, lines []legendLine) int {
	for _, line := range lines {
		c.Line(0, y, line.glyph.On(c), tui.Muted.Of("  "+tui.Say(line.about)))
		y++
	}
	return y
}

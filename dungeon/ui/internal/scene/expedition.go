package scene

import (
	"slices"
	"strings"

	"github.com/quartet/quartet/dungeon"
	"github.com/quartet/quartet/dungeon/internal/grid"
	"github.com/quartet/quartet/dungeon/internal/relic"
	"github.com/quartet/quartet/dungeon/internal/site"
	"github.com/quartet/quartet/tui"
)

// drawSite draws a level of an expedition in layers, with the dangers and the adventurer on top.
func (s *Scene) drawSite(board Board, visitors []Visitor) {
	level, hero := s.Game.Level(), s.Game.Player().At()
	b, marks, threatened := newSiteBoard(board, level, hero), level.Site().Marks(), level.Site().Threatened()
	b.drawGround(s.alarmed() || s.flashLeft > 0)
	b.drawDust(s.effects)
	b.drawMarks(marks, site.LookRail, site.LookWarning)
	if b.drawSigns(s.Game, marks); !b.shaded { // without a background, a sign would hide what a guardian sees
		b.drawMarks(marks, site.LookSight, site.LookWarning)
	}
	for _, v := range visitors {
		b.put(v.At, v.symbol)
	}
	b.drawMarks(marks, site.LookWarning, site.Looks)
	b.drawContainers()

	keep := threatened.Or(level.Site().Watched()).Or(grid.SetOf(hero)).Or(b.signs).Or(level.Site().Space.Without(level.Site().Ground))
	for _, mark := range marks {
		if mark.Look >= site.LookWarning {
			keep.Add(mark.At)
		}
	}
	b.drawFloats(s.effects, keep)
	color := heroColor
	if s.flashLeft > 0 {
		color = Danger
	}
	b.drawHero(hero, color, threatened.Has(hero))
}

// drawKit is the second line of the HUD: where the adventurer is, and what they carry.
func (s *Scene) drawKit(c tui.Canvas) {
	kit, place := s.Game.Player().Kit(), RegionName(s.Game.Level().Site().Region)
	if s.Title != "" {
		place.Text = s.Title
	}
	var carried []tui.Span
	if kit.Idol > 0 {
		carried = append(carried, tui.Muted.Say("You carry %s to the exit, and finds count %s", tui.Ink(idolColor).Bold().Of(tui.Number(kit.Idol)), tui.Ink(Points).Bold().Of("×2"))...)
	}
	if kit.Bombs > 0 {
		bomb := symbols[site.LookBomb]
		carried = append(carried, tui.Muted.Of("   "+tui.Say("Bombs")+" "), tui.Ink(bomb.ink).Bold().Of(strings.Repeat(c.Pick(bomb.text, bomb.ascii), kit.Bombs)))
	}
	place.Text = tui.Fit(place.Text, c.Right(0, carried...)-1)
	c.Line(0, 0, place)
}

// RelicList names some relics.
func RelicList(relics []relic.ID) string {
	var names []string
	for _, id := range relics {
		names = append(names, RelicName(id).Text)
	}
	return strings.Join(names, ", ")
}

// drawRelics names as many of the latest relics as fit.
func drawRelics(c tui.Canvas, relics []relic.ID) {
	for hidden := range relics {
		text := RelicList(relics[hidden:])
		if hidden > 0 {
			text = tui.Say("%s and %d more", text, hidden)
		}
		if tui.Width(text) <= c.Width() {
			c.Right(0, tui.Muted.Of(text))
			return
		}
	}
}

// drawSitePanel fills a wide terminal's margin with a legend of this level, and the relics.
func drawSitePanel(c tui.Canvas, g *dungeon.Game) {
	c.Heading(0, tui.Say("On the map"))
	y := 1
	for _, t := range tipsFor(g.Level()) {
		c.Line(0, y, t.sample.plain().On(c))
		c.Text(3, y, tui.Fit(tui.Say(t.name), c.Width()-3), tui.Muted)
		y++
	}
	y = drawLegend(c, y, siteLegend)
	if relics := g.Player().Kit().Relics; len(relics) > 0 && y+2 < c.Height() {
		c.Heading(y+1, tui.Say("Relics"))
		for i, id := range relics[max(0, len(relics)-(c.Height()-y-2)):] {
			c.Line(0, y+2+i, RelicName(id))
		}
	}
}

// DrawRelicTexts says what each relic does, the latest first, after skipping some. Arrows show that there are more.
func DrawRelicTexts(c tui.Canvas, relics []relic.ID, skip int) {
	const gap, arrowWidth = 2, 2
	textLeft, y := 0, 0
	for _, id := range relics {
		textLeft = max(textLeft, tui.Width(RelicName(id).Text)+gap)
	}
	if skip > 0 {
		c.Right(0, tui.Muted.Of("↑"))
	}
	for _, id := range slices.Backward(relics[:len(relics)-skip]) {
		lines := tui.Wrap(tui.Say(relic.Of(id).Text), c.Width()-textLeft-arrowWidth)
		if y+len(lines) > c.Height() {
			c.Right(c.Height()-1, tui.Muted.Of("↓"))
			return
		}
		c.Line(0, y, RelicName(id))
		for _, line := range lines {
			c.Text(textLeft, y, line, tui.Muted)
			y++
		}
	}
}

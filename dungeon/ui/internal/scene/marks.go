package scene

import (
	"github.com/quartet/quartet/dungeon"
	"github.com/quartet/quartet/dungeon/internal/grid"
	"github.com/quartet/quartet/dungeon/internal/site"
	"github.com/quartet/quartet/tui"
)

// The colour roles of an expedition.
var (
	guardianColor = tui.Role("guardian", tui.Red)
	sightColor    = tui.Role("sight", tui.Gold)
	waterColor    = tui.Role("water", tui.Sky)
	machineColor  = tui.Role("machine", tui.Grey)
	blastColor    = tui.Role("blast", tui.Orange)
	idolColor     = tui.Role("idol", tui.Pink)
	doorColor     = tui.Role("door", tui.Orange)

	// These are backgrounds, and are used only where there is shading.
	darkness     = tui.Role("darkness", 232)
	torchColor   = tui.Role("torch", 230)
	floorShade   = newShade("floor", 233, 235)
	rugShade     = newShade("rug", 235, 237)
	waterShade   = newShade("water_floor", 17, 25)
	exitFloor    = tui.Role("exit_floor", 28)
	sightFloor   = tui.Role("sight_floor", 58)
	warningFloor = tui.Role("warning_floor", 88)
)

// symbol fills one cell. Each of its forms is two columns wide, or one with a blank after it.
type symbol struct {
	text, ascii string
	// shaded replaces text where there is shading, if it is set.
	shaded string
	ink    tui.Color
	// solid draws it in reverse, so that it is seen first. dull keeps it in the background.
	// Where there is shading, the others take the pale form of their colour, unless they are vivid.
	solid, dull, vivid bool
	// floor is the background that it gives its cell, if any.
	floor shade
}

var (
	idolSymbol  = symbol{text: "♦", ascii: "I", ink: idolColor, solid: true}
	crownSymbol = symbol{text: "♠", ascii: "K", ink: Points, solid: true}
	openExit    = symbol{text: exit.Symbol, ascii: exit.ASCII, ink: exitColor, solid: true, floor: shade{exitFloor, exitFloor}}
	shutExit    = symbol{text: "►×", ascii: ">x", ink: machineColor, solid: true}
	alarmWall   = symbol{text: "▓▓", ascii: "##", shaded: " ", ink: Danger, dull: true, floor: shade{warningFloor, warningFloor}}
	railDown    = symbol{text: "││", ascii: "||", ink: machineColor, dull: true}

	symbols = [site.Looks]symbol{
		site.LookRail:          {text: "══", ascii: "--", ink: machineColor, dull: true},
		site.LookPlate:         {text: "[]", ascii: "__", ink: doorColor},
		site.LookOpenGate:      {text: "╷╷", ascii: "''", ink: doorColor, dull: true},
		site.LookRaisedCrusher: {text: "▀▀", ascii: `""`, ink: machineColor, dull: true},
		site.LookDamp:          {text: "~", ascii: "~", ink: waterColor, dull: true},
		site.LookWater:         {text: "≈≈", ascii: "~~", shaded: "≈", ink: waterColor, dull: true, floor: waterShade},
		site.LookSight:         {text: "░░", ascii: "::", shaded: "·", ink: sightColor, floor: shade{sightFloor, sightFloor}},
		site.LookWarning:       {text: "××", ascii: "xx", ink: Danger, floor: shade{warningFloor, warningFloor}},
		site.LookCrack:         {text: "%%", ascii: "%%", ink: doorColor, solid: true},
		site.LookGate:          {text: "╫╫", ascii: "++", ink: doorColor},
		site.LookBoulder:       {text: "●", ascii: "*", ink: doorColor},
		site.LookSeatedBoulder: {text: "◘", ascii: "0", ink: machineColor, dull: true},
		site.LookBlast:         {text: "☼☼", ascii: "**", ink: blastColor, solid: true},
		site.LookRock:          {text: "▒▒", ascii: "%%", ink: Danger, solid: true},
		site.LookCrusher:       {text: "▼▼", ascii: "VV", ink: Danger, solid: true},
		site.LookCart:          {text: "oo", ascii: "oo", ink: blastColor, solid: true},
		site.LookBomb:          {text: "ó", ascii: "6", ink: blastColor, solid: true},
		site.LookWarden:        {text: "Ω", ascii: "W", ink: guardianColor, solid: true},
		site.LookHound:         {text: "Ð", ascii: "H", ink: guardianColor, solid: true},
		site.LookRam:           {text: "¥", ascii: "R", ink: guardianColor, solid: true},
	}
)

var (
	headings = [...]string{grid.North: "↑", grid.East: "→", grid.South: "↓", grid.West: "←"}
	moods    = map[site.Mood]string{site.Alert: "!", site.Chasing: "!", site.Curious: "?", site.Looking: "?", site.Dazed: "z"}
)

func symbolOf(mark site.Mark) symbol {
	s := symbols[mark.Look]
	switch {
	case mark.Look == site.LookRail && (mark.Heading == grid.North || mark.Heading == grid.South):
		return railDown
	case mark.Look >= site.LookWarden:
		sign, moody := moods[mark.Mood]
		if !moody {
			sign = headings[mark.Heading]
		}
		s.text, s.ascii = s.text+sign, s.ascii+sign
		if mark.Mood == site.Dazed {
			s.ink = machineColor
		}
	}
	return s
}

// plain is the symbol as it is drawn without shading, and in text.
func (s symbol) plain() tui.Glyph {
	style := tui.Ink(s.ink)
	if !s.dull {
		style = style.Bold()
	}
	if s.solid {
		style = style.Reverse()
	}
	return glyph(s.text, s.ascii, style)
}

// containerSymbol adds to a container what is known of it: ? if it may be trapped, and ! if it is.
func containerSymbol(c dungeon.Container, odds site.Odds) symbol {
	switch c.Kind() {
	case site.Idol:
		return idolSymbol
	case site.Crown:
		return crownSymbol
	}
	g := containerGlyph(c)
	s := symbol{text: g.Symbol, ascii: g.ASCII, ink: containerColors[c.Kind()]}
	switch {
	case odds.Certain():
		s.text, s.ascii, s.ink, s.vivid = s.text+"!", s.ascii+"!", Danger, true
	case odds.Risky():
		s.text, s.ascii = s.text+"?", s.ascii+"?"
	}
	return s
}

var containerColors = map[site.CacheKind]tui.Color{site.Rubbish: rubbishColor, site.Chest: chestColor, site.LockedChest: lockColor}

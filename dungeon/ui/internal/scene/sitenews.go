package scene

import (
	"time"

	"github.com/quartet/quartet/dungeon/internal/relic"
	"github.com/quartet/quartet/dungeon/internal/site"
	"github.com/quartet/quartet/tui"
)

//lang:messages
var wounds = map[site.Cause]string{
	site.ByTrap:     "That chest was trapped.",
	site.ByBlast:    "Your own bomb caught you.",
	site.ByCart:     "A cart ran into you.",
	site.ByCrusher:  "A crusher came down on you.",
	site.ByRock:     "A rock fell on you.",
	site.ByGuardian: "A guardian caught you.",
}

// RelicName is a relic's name, in the colour of relics.
func RelicName(id relic.ID) tui.Span {
	return tui.Ink(relicColor).Bold().Of(tui.Say(relic.Of(id).Name))
}

// addHappening shows an event of an expedition.
func (n *News) addHappening(e site.Event) {
	switch e.Kind {
	case site.Hurt:
		n.addWound(e)
	case site.Spared:
		if e.Cause == site.ByBlast { // this comes several times for one blast, and would push its finds out of the log
			return
		}
		n.effects.float(e.At, tui.Say("safe"), relicColor)
		n.Log.Add(tui.Plain.Say("%s: you take no harm.", RelicName(relic.ID(e.Relic)))...)
	case site.Defused:
		n.effects.float(e.At, tui.Say("+1 bomb"), blastColor)
		n.Log.Add(tui.Plain.Say("You defuse the bomb and keep it. %s", tui.Ink(Points).Bold().Of(tui.Say("+%d", e.Amount)))...)
	case site.DefusedAndLeft:
		n.Log.Add(tui.Plain.Say("You defuse the bomb, but cannot carry another. %s", tui.Ink(Points).Bold().Of(tui.Say("+%d", e.Amount)))...)
	case site.BombSet:
		n.Log.Add(tui.Bad.Bold().Of(tui.Say("The fuse is lit. Get off the marked cells!")))
	case site.Collapsing:
		n.effects.dust(e.At, 4, machineColor)
		n.Log.Add(tui.Bad.Bold().Of(tui.Say("The roof is coming down! Finds count double. Be out in %d s.", WholeSeconds(time.Duration(e.Amount)*time.Millisecond))))
	case site.Helped:
		if e.Amount > 0 {
			n.effects.float(e.At, tui.Say("+%d", e.Amount), relicColor)
		} else {
			n.effects.float(e.At, RelicName(relic.ID(e.Relic)).Text, relicColor)
		}
	case site.Ruined:
		n.effects.float(e.At, tui.Say("ruined"), waterColor)
	case site.Peeked:
		n.effects.dust(e.At, 1, relicColor)
	case site.Exploded:
		n.effects.dust(e.At, 4, blastColor)
	case site.Opened, site.RockFell:
		n.effects.dust(e.At, 1, machineColor)
	}
}

func (n *News) addWound(e site.Event) {
	n.effects.float(e.At, tui.Say("-1 health"), Danger)
	if e.Cause == site.ByTrap {
		n.effects.dust(e.At, 2, blastColor)
	}
	line := []tui.Span{tui.Bad.Bold().Of(tui.Say(wounds[e.Cause]))}
	if e.Amount > 0 {
		line = append(line, tui.Plain.Of(" "+tui.Say("You drop %d points.", e.Amount)))
	}
	n.Log.Add(line...)
}

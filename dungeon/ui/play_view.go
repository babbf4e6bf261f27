package ui

import (
	"fmt"

	"github.com/charmbracelet/bubbles/key"

	"github.com/quartet/quartet/dungeon"
	"github.com/quartet/quartet/tui"
)

func (p *play) Keys() tui.Keys {
	pack, use, routes := keyPack, tui.Legend("1-5", "drink from the backpack"), keyRoutes
	pack.SetEnabled(p.game.Player().PackSlots() > 0)
	use.SetEnabled(pack.Enabled())
	routes.SetEnabled(p.game.Level().Number() > 1)
	move := tui.Legend("↑↓←→", "move")
	more := []key.Binding{
		use, tui.Legend("wasd  hjkl", "move too"), tui.Legend("shift+↑↓←→", "run to a junction or an object"),
		tui.Legend("click", "walk there, or search that"),
	}
	switch {
	case p.game.Ending() != dungeon.NotOver:
		return tui.Keys{}
	case p.paused:
		return tui.Keys{Footer: []key.Binding{keyResume, pack, routes, keyMenu}}
	case !p.game.Started() && routes.Enabled():
		return tui.Keys{Footer: []key.Binding{move, routes, pack, keyMenu}, More: append(more, keyExit)}
	}
	return tui.Keys{Footer: []key.Binding{move, keyExit, pack, keyPause, keyMenu}, More: append(more, routes)}
}

func (p *play) View(c tui.Canvas) {
	f := layOut(c)
	p.drawPanels(f, p.ghost.gauges(p.game)...)
	if p.paused {
		drawPause(f.board.Canvas)
		p.drawStatus(f.status)
		return
	}

	f.board.onClick()
	p.drawBoard(f.board, func() {
		if goal, ok := p.pilot.Goal(); ok && p.game.Level().Tile(goal) == dungeon.Floor {
			f.board.draw(goal, goalMark)
		}
		p.ghost.draw(f.board)
	})
	switch ending := p.game.Ending(); {
	case ending != dungeon.NotOver:
		p.drawStatus(f.status, tui.Bad.Bold().Reverse().Of(" "+endings[ending]+" "))
	case !p.game.Started():
		p.drawStatus(f.status, tui.Strong.Of("The clock starts when you move."))
	default:
		p.drawStatus(f.status)
	}
}

var endings = map[dungeon.Ending]string{dungeon.Blown: "Blown up", dungeon.OutOfTime: "Out of time", dungeon.NotOver: "Stopped"}

func drawPause(c tui.Canvas) {
	const resume, menu = "Resume", "Menu"
	middle := c.Box("", tui.Muted).Middle(boardWidth, 5)
	middle.Centre(0, tui.Ink(c.Accent()).Bold().Of("Paused"))
	middle.Centre(2, tui.Muted.Of("The map is hidden while the clock stands still."))
	x := (middle.Width() - tui.ButtonWidth(resume) - 2 - tui.ButtonWidth(menu)) / 2
	x = middle.Button(x, 4, resume, true, tui.Press("p"))
	middle.Button(x+2, 4, menu, false, tui.Press("esc"))
}

// greet opens the log with what a player needs to know at this point.
func (p *play) greet() {
	setup := p.game.Setup()
	switch {
	case setup.Daily != "":
		p.log.Add(tui.Plain.Of("The daily run for " + setup.Daily + ". This one counts."))
	case p.game.Rival() != nil:
		p.log.Add(tui.Plain.Of(fmt.Sprintf("You race a ghost that scored %s.", tui.Number(p.game.Rival().Score()))))
	default:
		p.log.Add(tui.Plain.Of(fmt.Sprintf("A run in %s mode.", setup.Mode)))
	}
	p.log.Add(tui.Plain.Of("Walk into chests and rubbish to search them. Be at the exit in time."))
}

// reportLevel tells how the level that has just been left compares with par.
func (p *play) reportLevel(events []dungeon.Event) {
	stages := p.game.Replay().Stages()
	number := len(stages) - 1
	result := stages[number-1].Result
	p.log = tui.Log{}
	line := []tui.Span{tui.Plain.Of(fmt.Sprintf("Level %d: ", number)), tui.Ink(tui.Gold).Bold().Of(tui.Number(result.Points) + " points")}
	for _, event := range events {
		if descended, ok := event.(dungeon.Descended); ok && descended.Treasure > 0 {
			line = append(line, tui.Plain.Of(", "+tui.Number(descended.Treasure)+" of them carried out"))
		}
	}
	p.log.Add(line...)
	if result.Par > 0 {
		p.log.Add(tui.Strong.Of(shareOfPar(result)+" of par"), tui.Plain.Of(" ("+tui.Number(result.Par)+"). "+parKnows))
	}
}

package play

import (
	"slices"

	"github.com/quartet/quartet/dungeon"
	"github.com/quartet/quartet/dungeon/ui/internal/command"
	"github.com/quartet/quartet/dungeon/ui/internal/scene"
	"github.com/quartet/quartet/tui"
)

// relicsInView is how many relics the pause screen always has room to explain.
const relicsInView = 3

// Keys puts the routes in the footer between levels, when they are of most interest.
func (p *Model) Keys() tui.Keys {
	player := p.Game.Player()
	pack, menu := command.Backpack.If(player.PackSlots() > 0), tui.CmdBack.As(tui.Say("menu"))
	if p.Trial != nil {
		menu = tui.CmdBack.As(tui.Say("give up"))
	}
	drink := command.Drink.If(slices.ContainsFunc(player.Pack(), dungeon.Item.Usable))
	stop, bomb := command.Stop.If(p.KeepWalking), command.SetBomb.If(player.Kit().Bombs > 0)
	showRoutes, shifted := command.Routes.If(p.Game.Level().Number() > 1), command.Run
	if p.KeepWalking {
		shifted = shifted.As(tui.Say("take one step"))
	}
	walk := tui.Arrows.As(tui.SayIn("on the map", "move"))
	keys := tui.Keys{
		Main:     []tui.Command{walk, stop, bomb, command.Exit, drink, pack, command.Pause, menu},
		Extra:    []tui.Command{shifted, command.Keypad, command.Click, showRoutes, drink, bomb, stop, command.Exit, command.Pause},
		Unlisted: []tui.Command{command.Drink.If(player.PackSlots() > 0)},
	}
	switch {
	case p.Game.Ending() != dungeon.NotOver:
		return tui.Keys{}
	case p.paused:
		scroll := tui.UpDown.As(tui.Say("relics")).If(len(player.Kit().Relics) > relicsInView)
		return tui.Keys{Main: []tui.Command{command.Pause.As(tui.Say("resume")), scroll, pack, showRoutes, menu}, Unlisted: []tui.Command{tui.CmdChoose}}
	case !p.Game.Started() && showRoutes.Applies() && p.Game.Level().Site() == nil:
		keys.Main = []tui.Command{walk, showRoutes, pack, menu}
	}
	return keys
}

// View draws the level. While the clock stands still in mid-level, it hides the map.
func (p *Model) View(c tui.Canvas) {
	f := scene.LayOut(c)
	if c.Covered() { // a dialog would cut into it
		f.Side = f.Side.Sub(0, 0, 0, 0)
	}
	p.DrawPanels(f, p.ghost.gauges(p.Game)...)
	switch ending := p.Game.Ending(); {
	case p.paused:
		p.drawPause(f.Board.Box("", tui.Muted))
		p.DrawSeed(f.Board)
		p.DrawStatus(f.Status)
		return
	case c.Covered() && p.Game.Started() && ending == dungeon.NotOver:
		p.DrawStatus(f.Status)
		return
	case ending != dungeon.NotOver:
		p.DrawStatus(f.Status, scene.EndingStyle(ending).Reverse().Of(" "+scene.EndingName(ending)+" "))
	case !p.Game.Started():
		p.drawWelcome(f)
	default:
		p.DrawStatus(f.Status)
	}
	p.drawMap(f.Board)
}

func (p *Model) drawMap(b scene.Board) {
	var visitors []scene.Visitor
	if goal, ok := p.pilot.Goal(); ok && p.Game.Level().Tile(goal) == dungeon.Floor {
		visitors = append(visitors, scene.GoalAt(goal))
	}
	b.SendClicks()
	p.DrawBoard(b, append(visitors, p.ghost.visitors()...)...)
	if warning := p.wayOut(); warning != "" {
		b.Centre(0, tui.Bad.Bold().Reverse().Of(" "+warning+" "))
	}
}

func (p *Model) drawPause(c tui.Canvas) {
	middle := c.Middle(c.Width(), 9)
	if p.Game.Level().Site() == nil {
		scene.DrawLegend(middle.Below(7), p.Game.Player())
	} else {
		middle = c.Below(1)
		scene.DrawRelicTexts(middle.Below(6).Inset(1, 0), p.Game.Player().Kit().Relics, p.relicsScrolled)
	}
	middle.Centre(0, tui.Ink(c.Accent()).Bold().Of(tui.Say("Paused")))
	middle.Centre(2, tui.Muted.Of(tui.Say("The map is hidden while the clock stands still.")))
	leave := tui.Say("Menu")
	if p.Trial != nil {
		leave = tui.Say("Give up")
	}
	middle.Buttons(4, 0, command.Pause.Button(tui.Say("Resume")), tui.CmdBack.Button(leave))
}

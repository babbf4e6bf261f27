package play

import (
	"time"

	"github.com/quartet/quartet/dungeon"
	"github.com/quartet/quartet/dungeon/internal/site"
	"github.com/quartet/quartet/dungeon/scores"
	"github.com/quartet/quartet/dungeon/ui/internal/command"
	"github.com/quartet/quartet/dungeon/ui/internal/routes"
	"github.com/quartet/quartet/dungeon/ui/internal/scene"
	"github.com/quartet/quartet/tui"
)

// greet opens the log with what a player needs to know at this point.
func (p *Model) greet() {
	setup, expedition := p.Game.Setup(), p.Game.Level().Site() != nil
	switch {
	case p.Trial != nil:
		return
	case p.Game.Level().Number() > 1 && !p.Game.Started():
		p.reportLevel(nil)
		return
	case setup.Daily != "":
		p.Log.Add(tui.Plain.Of(tui.Say("The daily run for %s. This one counts.", setup.Daily)))
	case p.Game.Rival() != nil && p.Game.Rival().Outdated():
		p.Log.Add(tui.Plain.Of(tui.Say("You race a ghost that scored %d, by the rules of its older release.", p.Game.Rival().Score())))
	case p.Game.Rival() != nil:
		p.Log.Add(tui.Plain.Of(tui.Say("You race a ghost that scored %d.", p.Game.Rival().Score())))
	case !expedition:
		p.Log.Add(tui.Plain.Of(tui.Say("A run in %s mode. The line over the map counts what is still hidden.", tui.Say(string(setup.Mode)))))
	}
	if !expedition {
		p.Log.Add(tui.Plain.Of(tui.Say("Walk into chests and rubbish to search them. Be at the exit in time.")))
	}
}

// reportLevel tells how the level that has just been left compares with par. On an expedition, the choice of a relic does.
func (p *Model) reportLevel(events []dungeon.Event) {
	p.Log = (tui.Log{})
	if p.Game.Level().Site() != nil {
		return
	}
	stages := p.Game.Replay().Stages()
	number := len(stages) - 1
	result := stages[number-1].Result
	points := tui.Ink(scene.Points).Bold().Of(tui.Say("%d points", result.Points))
	line := tui.Plain.Say("Level %d: %s", number, points)
	for _, event := range events {
		if descended, ok := event.(dungeon.Descended); ok && descended.Treasure > 0 {
			line = tui.Plain.Say("Level %d: %s, %d of them from treasure", number, points, descended.Treasure)
		}
	}
	p.Log.Add(line...)
	if result.Par > 0 {
		p.Log.Add(tui.Strong.Of(tui.Say("%s of par", routes.ShareOfPar(result))), tui.Plain.Of(" ("+tui.Number(result.Par)+")"))
	}
}

// levelResult is the line on a level of an expedition that has been left.
func levelResult(c tui.Canvas, number int, result dungeon.Result) []tui.Span {
	points := tui.Ink(scene.Points).Bold().Of(tui.Say("%d points", result.Points))
	if result.Par <= 0 {
		return tui.Plain.Say("Level %d: %s", number, points)
	}
	return tui.Plain.Say("Level %d: %s, %s of par   %s", number, points, routes.ShareOfPar(result), scene.Medal(c, scores.MedalFor(result.Points, result.Par)))
}

// drawWelcome fills the status line and the log until the first move.
func (p *Model) drawWelcome(f scene.Frame) {
	level, status := p.Game.Level(), tui.Strong.Say("The clock starts when you move.")
	switch {
	case p.refusal != "":
		status = []tui.Span{tui.Strong.Of(p.refusal)}
	case p.Game.Rival() != nil && level.Number() <= len(p.Game.Rival().Stages()):
		status = tui.Strong.Say("The clock and the ghost %s start when you move.", scene.Ghost.On(f.Status))
	case p.Game.Setup().Daily != "" && level.Number() == 1 && level.Site() != nil:
		status = tui.Strong.Say("Today's daily run, and this one counts. The clock starts when you move.")
	case level.Number() == 1 && level.Site() != nil && p.Trial == nil:
		status = scene.Goal(f.Status)
	}
	p.DrawStatus(f.Status, status...)
	switch {
	case p.Trial != nil:
		for y, line := range tui.WrapAtMost(scene.TrialHint(p.Trial), scene.Width, 2) {
			f.Log.Text(0, y, line, tui.Plain)
		}
		f.Log.Line(0, 2, scene.MedalTargets(f.Log, p.Trial.Par())...)
	case level.Site() != nil:
		f.Log.Fill(' ', tui.Plain)
		scene.DrawTips(f.Log, p.Game.Replay().Stages())
	case level.Number() == 1 && f.Side.Width() == 0:
		scene.DrawLegend(f.Log.Row(f.Log.Height()-1), p.Game.Player())
	}
}

// wayOut is a warning once the time for searching is nearly over, and empty until then.
func (p *Model) wayOut() string {
	g, margin := p.Game, 5*time.Second
	level := g.Level()
	if level.Site() != nil {
		margin = 3 * time.Second
	}
	if !g.Started() || g.Ending() != dungeon.NotOver || g.Player().At() == level.Exit() {
		return ""
	}
	goal := level.Exit()
	for _, c := range level.Containers() {
		if c.Kind() == site.Crown && !c.Searched() {
			goal = c.At()
		}
	}
	steps, reachable := level.DistancesFrom(g.Player().At()).To(goal)
	switch walk := time.Duration(steps) * g.Player().StepTime(g.Elapsed()); {
	case g.TimeLeft() > walk+margin:
		return ""
	case level.Sealed():
		return tui.Say("Lift the crown now!")
	case !reachable:
		return tui.Say("Leave now!")
	default:
		return tui.Say("Leave now: press %s. The exit is %d s away.", command.Exit.Key(), scene.WholeSeconds(walk))
	}
}

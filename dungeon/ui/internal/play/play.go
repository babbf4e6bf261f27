// Package play is the screen on which a run is played, with its questions and its backpack.
package play

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/dungeon"
	"github.com/quartet/quartet/dungeon/trial"
	"github.com/quartet/quartet/dungeon/ui/internal/command"
	"github.com/quartet/quartet/dungeon/ui/internal/routes"
	"github.com/quartet/quartet/dungeon/ui/internal/scene"
	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/tui/shelf"
)

const (
	// endPause is how long the final moment stays on screen before the summary.
	endPause = 1200 * time.Millisecond
	// lastCall is the time left at which an adventurer who has stayed on the exit is asked again.
	lastCall = time.Second
)

// Options is what the screen needs besides its game.
type Options struct {
	Saver   *tui.Autosaver
	Summary Summary
	// KeepWalking makes one press of a direction walk on until the player turns or stops.
	KeepWalking bool
	// Trial is nil in a run.
	Trial *trial.Trial
}

// Model is the screen on which a run is played.
type Model struct {
	scene.Scene
	Options
	pilot      *dungeon.Pilot
	ghost      ghost
	directions directionRepeat
	slots      slotRepeat
	usesKeypad bool

	// relicsScrolled is how many of the latest relics the pause screen has scrolled past.
	relicsScrolled int

	// refusal is why a walk was refused before the first move.
	refusal string

	paused bool
	asking bool // a dialog is open for the game's question
	// askedLate says that the exit's question was last asked within [lastCall] of the end.
	askedLate bool
	finds     []scene.Find // of the last search
	over      time.Duration
}

// Summary makes the screen that follows a run, which has been stored as this record.
type Summary func(*dungeon.Game, shelf.RecordID) tui.Screen

// New starts or resumes a run. One that was under way starts paused.
func New(game *dungeon.Game, options Options) *Model {
	p := &Model{Scene: scene.Scene{Game: game}, Options: options, pilot: dungeon.NewPilot(game), paused: game.Running()}
	if p.Trial != nil {
		p.Title = scene.TrialName(p.Trial)
	}
	p.ghost.follow(game)
	p.greet()
	return p
}

// Init starts working out par.
func (p *Model) Init() tea.Cmd { return routes.FindPar(p.Game) }

// Leave saves.
func (p *Model) Leave() { p.Saver.Save() }

// Wake is how soon anything changes.
func (p *Model) Wake() time.Duration {
	switch {
	case p.Game.Ending() != dungeon.NotOver:
		return min(endPause-p.over, p.UntilFaded())
	case p.paused:
		return tui.Never
	case !p.Game.Running():
		return p.UntilRedraw()
	}
	change := min(p.pilot.UntilChange(), p.ghost.wake())
	if p.Game.Level().Site() != nil {
		change = min(scene.FastestFrame, p.pilot.UntilMove())
	}
	return min(p.UntilRedraw(), change, p.Saver.Wake())
}

// Update turns commands and clicks into actions, and lets time pass.
func (p *Model) Update(msg tea.Msg) tui.Next {
	switch msg := msg.(type) {
	case tui.Tick:
		return p.tick(msg.Elapsed)
	case tui.Interrupted:
		p.pause()
	case tui.Returned:
		p.pilot.Stop()
	case routes.ParFound:
		p.Game.NotePar(msg.Level, msg.Points)
	case dungeon.Action:
		p.asking = false
		return p.do(msg)
	case toMenu:
		return tui.Back(nil)
	case dungeon.Point:
		p.usesKeypad = false
		return p.walkTo(msg)
	case tea.KeyMsg:
		return p.run(p.commandOf(msg))
	}
	return p.after(nil)
}

func (p *Model) tick(elapsed time.Duration) tui.Next {
	p.directions.quiet += elapsed
	p.slots.held -= elapsed
	p.Fade(elapsed)
	if p.Game.Ending() != dungeon.NotOver {
		p.over += elapsed
		if p.over >= endPause {
			return tui.Replace(p.Summary(p.Game, p.Saver.Record())).Guarded()
		}
		return tui.Stay()
	}
	if p.paused {
		return tui.Stay()
	}
	events := p.pilot.Advance(elapsed)
	if p.Game.Running() {
		p.Saver.Tick(elapsed)
	}
	return p.after(events)
}

func (p *Model) run(pressed tui.Command) tui.Next {
	switch {
	case p.Game.Ending() != dungeon.NotOver:
		return tui.Stay()
	case pressed == tui.CmdBack:
		if p.Trial != nil { // Esc gives up a trial, so that tries do not pile up among the saved games
			p.Saver.Store(tui.Snapshot{Over: true})
		}
		return tui.Back(nil)
	case pressed == command.Backpack:
		return tui.Open(newBackpack(p.Game.Player()))
	case pressed == command.Routes:
		p.pause()
		return routes.Open(p.Game.Replay(), p.Game.Level().Number()-1)
	case p.paused && (pressed == tui.CmdUp || pressed == tui.CmdDown):
		step, _ := tui.Arrows.Direction(pressed)
		p.relicsScrolled = max(0, min(p.relicsScrolled+step.Y, len(p.Game.Player().Kit().Relics)-1))
		return tui.Stay()
	case p.paused:
		p.relicsScrolled = 0
		p.paused = pressed != command.Pause && pressed != tui.CmdChoose
		return tui.Stay()
	case pressed == command.Pause:
		p.pause()
		p.paused = true // also before the first move
		return tui.Stay()
	}
	return p.steer(pressed)
}

func (p *Model) pause() {
	p.paused = p.paused || p.Game.Running()
	p.pilot.Stop()
	p.Saver.Save()
}

func (p *Model) do(action dungeon.Action) tui.Next {
	events, err := p.Game.Do(action)
	if err != nil && action != (dungeon.Dismiss{}) {
		p.Log.Add(tui.Muted.Of(tui.Sentence(err)))
	}
	p.Saver.Save()
	if err != nil {
		return p.after(events)
	}
	switch action.(type) {
	case dungeon.Descend:
		p.reportLevel(events)
		return p.after(events).With(routes.FindPar(p.Game))
	case dungeon.Choose:
		return p.after(events).With(routes.FindPar(p.Game)).Guarded()
	}
	return p.after(events)
}

// after shows what has happened, and whatever the game now waits for.
func (p *Model) after(events []dungeon.Event) tui.Next {
	if finds := p.Add(events, p.Game); finds != nil {
		p.finds = finds
	}
	if p.Game.Started() {
		p.refusal = ""
	}
	p.ghost.follow(p.Game)
	switch question := p.Game.Question(); {
	case p.Game.Ending() != dungeon.NotOver:
		p.Saver.Save()
	case question != dungeon.NoQuestion && !p.asking:
		return p.ask(question)
	case p.Game.Running() && !p.asking && p.Game.Player().At() == p.Game.Level().Exit() && p.Game.TimeLeft() <= lastCall && !p.askedLate:
		return p.ask(dungeon.TakeExit)
	}
	return tui.Stay()
}

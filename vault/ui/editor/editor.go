// Package editor is vault's level editor. It hosts a workbench, and adds files, the checker and a way to play the level.
package editor

import (
	"context"
	"image"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/schematic"
	"github.com/quartet/quartet/vault/ui/internal/edit/checker"
	"github.com/quartet/quartet/vault/ui/internal/edit/editcmd"
	"github.com/quartet/quartet/vault/ui/internal/edit/filepicker"
	"github.com/quartet/quartet/vault/ui/internal/edit/maketask"
	"github.com/quartet/quartet/vault/ui/internal/edit/overview"
	"github.com/quartet/quartet/vault/ui/internal/edit/palette"
	"github.com/quartet/quartet/vault/ui/internal/edit/specedit"
	"github.com/quartet/quartet/vault/ui/internal/edit/workbench"
	"github.com/quartet/quartet/vault/ui/internal/loader"
	"github.com/quartet/quartet/vault/ui/internal/timing"
)

// Commands lists the commands of the editor's screens, for the key settings.
func Commands() []tui.CommandSet { return slices.Clone(editcmd.Sets) }

// Settings keeps unsaved work from one run to the next. Its calls do not block, and come from any goroutine.
type Settings interface {
	Setting(name string) string
	SetSetting(name, value string)
}

// Config is what the editor needs from outside.
type Config struct {
	Settings Settings
	Files    Files
	// Notation is the one that the editor starts in, and SetNotation is called when it changes.
	Notation    schematic.Notation
	SetNotation func(schematic.Notation)
	// Play is a game of a finished level, of which nothing is kept. It opens on top of the editor.
	Play func(vault.Level) tui.Screen
	// Chips, if set, lists more chips for the palette. Each carries those that it needs.
	Chips func() []vault.Level
}

// Edit is the editor, opened on a document.
func (c Config) Edit(doc Document) tui.Screen { return c.start(func() Document { return doc }) }

// Resume is the editor, opened on the work that was last left unsaved, or else on a new level.
func (c Config) Resume() tui.Screen {
	path := c.lastUnsaved()
	return c.start(func() Document { return c.reread(path) })
}

func (c Config) start(read func() Document) tui.Screen {
	return &loader.Model{Doing: tui.Say("Opening"), Failure: tui.Say("Cannot open it"), Build: func(ctx context.Context) (tui.Screen, error) {
		first, err := load(ctx, read(), c.Settings)
		if err != nil {
			return nil, err
		}
		e := &editor{play: c.Play, store: store{settings: c.Settings, files: c.Files}}
		e.bench = workbench.Model{Palette: palette.Of(vault.Kinds()), SetNotation: c.SetNotation}
		if c.Chips != nil {
			e.bench.Palette = e.bench.Palette.WithChips(c.Chips()...)
		}
		e.bench.Canvas.Notation, e.timing.Files = c.Notation, c.Files
		e.adopt(first)
		return e, nil
	}}
}

// editor is the model of the main screen.
type editor struct {
	bench  workbench.Model
	store  store
	check  checker.Model
	chart  overview.Chart
	timing timing.Diagram
	play   func(vault.Level) tui.Screen
	// notes say how the level differs from its file, until they have been shown.
	notes []string
}

func (e *editor) adopt(l loaded) {
	e.store.file, e.store.kept = l.file, l.sheet.Draft.Revision()
	e.bench.Canvas.Open(l.sheet)
	e.bench.Canvas.Notice, e.notes = l.notice, l.notes
}

func (e *editor) showNotes() tui.Next {
	text := strings.Join(e.notes, "\n\n")
	e.notes = nil
	return tui.Tell(tui.Say("How the file was read"), text)
}

func (e *editor) Init() tea.Cmd { return nil }
func (e *editor) Leave()        { e.check.Stop() }

func (e *editor) Update(msg tea.Msg) tui.Next {
	next := e.handle(msg)
	e.store.keep(e.bench.Canvas.Draft)
	return next.With(e.check.Refresh(e.bench.Canvas.Sheet))
}

func (e *editor) handle(msg tea.Msg) tui.Next {
	c, cmd := &e.bench.Canvas, e.bench.Command(e, msg)
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		e.bench.Resize(image.Pt(msg.Width, msg.Height), panelWidthIn(msg.Width))
	case loaded:
		e.adopt(msg)
	case written:
		if msg.err == nil {
			c.Draft = msg.draft // at most its name is new, so the drawing holds
			c.Notice = tui.Good.Of(tui.Say("Saved to %s", filepicker.FitEnd(msg.path, c.Size.X*3/4)))
		}
		return e.store.update(msg, c.Draft)
	case saveRequest, saveTo, discard, intent, filepicker.Chosen, unreadable, several, freeName:
		return e.store.update(msg, c.Draft)
	case checker.Verdict:
		e.check.Receive(msg)
	case checker.Asked:
		return checker.Verdict(msg).Show(c.Level())
	case vault.Problem:
		c.JumpTo(msg.Part, msg.Pin)
		c.Notice = tui.Bad.Of(msg.Message)
	case goOn:
		c.Apply(msg.details) // no part moves, so this is never slow
		cmd = msg.to
	case maketask.Made:
		c.Notice = tui.Good.Of(msg.Notice)
		return c.Apply(msg.Edit)
	case vault.Setting:
		c.Set(msg)
	}
	if len(e.notes) > 0 {
		return e.showNotes().With(c.Background())
	}
	switch cmd {
	case editcmd.File:
		return fileMenu()
	case editcmd.Save, editcmd.SaveAs, editcmd.Open, editcmd.New:
		return e.store.run(cmd, c.Draft)
	case editcmd.Details:
		return tui.Open(newDetails(c.Draft))
	case editcmd.Spec:
		return tui.Open(specedit.New(c.Sheet, c.Tries(c.Circuit)))
	case editcmd.MakeTask:
		if problem, found := e.goToProblem(); found {
			c.Notice = tui.Bad.Of(tui.Say("Finish the circuit first. %s", problem))
			return tui.Stay()
		}
		return maketask.Open(c.Circuit)
	case editcmd.Timing:
		return e.timing.Open(c.Circuit, timing.OfTries(c.Circuit, c.Tries(c.Circuit)), c.Current())
	case editcmd.Table:
		return checker.OpenTable(c.Sheet)
	case editcmd.Check:
		return e.check.Open(c.Sheet)
	case editcmd.Play:
		return e.tryOut()
	case tui.CmdBack:
		if !e.bench.Busy() {
			return e.store.update(intent{leave: true}, c.Draft)
		}
	}
	return e.bench.Update(msg, cmd)
}

func (e *editor) toolbar() []tui.Choice {
	hasParts := len(e.bench.Canvas.Level().Parts) > 0
	behaviour := editcmd.Table.If(hasParts).Button(tui.Say("Table"))
	if e.bench.Canvas.Circuit.HasMemory() {
		behaviour = editcmd.Timing.Button(tui.Say("Timing"))
	}
	return slices.Concat(
		[]tui.Choice{editcmd.File.Button(tui.Say("File")), editcmd.Save.Button(tui.Say("Save")), editcmd.Details.Button(tui.Say("Level"))},
		e.bench.Tools(),
		[]tui.Choice{
			editcmd.Overview.If(hasParts).Button(tui.Say("Overview")), behaviour,
			editcmd.Check.Button(tui.Say("Check")), editcmd.Play.Button(tui.SayIn("toolbar", "Play")), e.bench.NotationTool(),
		})
}

func (e *editor) Keys() tui.Keys {
	// A narrow footer loses its last commands. The first five fit in every language, and the advice names the others.
	return e.bench.Keys([]tui.Command{editcmd.Add, editcmd.Wire, editcmd.Play, editcmd.Save, tui.CmdBack, editcmd.Move, editcmd.Delete},
		editcmd.Play, editcmd.Check, editcmd.Table.If(len(e.bench.Canvas.Level().Parts) > 0), editcmd.Details, editcmd.Spec, editcmd.MakeTask, editcmd.Timing,
		editcmd.File, editcmd.Save, editcmd.SaveAs, editcmd.Open, editcmd.New)
}

// goToProblem moves the cursor to the first thing that keeps the level from being simulated, and says what that is.
func (e *editor) goToProblem() (message string, found bool) {
	c := &e.bench.Canvas
	problems := c.Level().Problems()
	if len(problems) == 0 {
		return "", false
	}
	c.JumpTo(problems[0].Part, problems[0].Pin)
	return checker.AsSentence(c.Level(), problems[0]).Message, true
}

// tryOut hands the level to the game, or goes to what keeps it from being played.
func (e *editor) tryOut() tui.Next {
	c := &e.bench.Canvas
	if problem, found := e.goToProblem(); found {
		c.Notice = tui.Bad.Of(tui.Say("Not ready to play. %s", problem))
		return tui.Stay()
	}
	return tui.Open(e.play(c.Level().Clone()))
}

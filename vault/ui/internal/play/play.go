// Package play is the screen on which a safe is cracked. It passes messages to its panes, and actions to the game.
package play

import (
	"context"
	"errors"
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/profile"
	"github.com/quartet/quartet/vault/strategy"
	"github.com/quartet/quartet/vault/ui/internal/circuit"
	"github.com/quartet/quartet/vault/ui/internal/command"
	"github.com/quartet/quartet/vault/ui/internal/inside"
	"github.com/quartet/quartet/vault/ui/internal/message"
	"github.com/quartet/quartet/vault/ui/internal/naming"
	"github.com/quartet/quartet/vault/ui/internal/notebook"
	"github.com/quartet/quartet/vault/ui/internal/reference"
	"github.com/quartet/quartet/vault/ui/internal/safe"
	"github.com/quartet/quartet/vault/ui/internal/storage"
	"github.com/quartet/quartet/vault/ui/internal/summary"
	"github.com/quartet/quartet/vault/ui/internal/timing"
)

type model struct {
	config  Config
	attempt *storage.Attempt
	game    *vault.Game
	level   vault.Level
	// stars has the best stars before the last action, and rank the player's rank at the last summary.
	stars vault.Stars
	rank  profile.Rank

	layout    layout
	circuit   *circuit.Model
	notebook  notebook.Model
	message   message.Model
	animation animation
	timing    timing.Diagram
}

// Left tells the screen beneath which safe was played last.
type Left profile.Safe

type (
	hintAgreed struct{}
	hintFailed struct{ err error }
)

func (m *model) Init() tea.Cmd       { return nil }
func (m *model) Wake() time.Duration { return m.animation.wake() }

func (m *model) Update(msg tea.Msg) tui.Next {
	if size, ok := msg.(tea.WindowSizeMsg); ok {
		m.layout = layoutFor(size, m.circuit.Size())
		m.circuit.Resize(m.layout.door.Inset(1).Size())
		return tui.Stay()
	}
	cmd := tui.CommandOf(m, msg)
	switch m.animation.update(msg, cmd) {
	case consumed:
		return tui.Stay()
	case safeOpened:
		return m.summarise()
	}
	switch msg := msg.(type) {
	case tea.KeyMsg:
		return m.run(cmd)
	case tui.Command: // from a button of the summary
		return m.run(msg)
	case circuit.Mouse:
		return m.apply(m.circuit.Update(msg, m.shown()))
	case vault.Action:
		return m.apply(msg)
	case notebook.Recall:
		m.notebook.Update(msg)
		m.message.Refusal = nil
	case hintAgreed:
		return m.findHint()
	case vault.Hint:
		return m.takeHint(msg.Part, vault.AcceptHint{Hint: msg})
	case hintFailed:
		return tui.Tell(tui.Say("No hint this time"), tui.Sentence(msg.err))
	case summary.Next:
		m.config.confirmPull = true
		return m.config.Replace(m, m.nextSafe())
	case summary.Leave:
		return m.leave()
	}
	return tui.Stay()
}

func (m *model) Keys() tui.Keys {
	g, c, selected, scrolls := m.shown(), m.game.Circuit(), m.circuit.Selected(), m.circuit.Overflows()
	levers, back := command.Levers[:min(len(c.Levers()), len(command.Levers))], tui.CmdBack
	if selected != vault.NoPart {
		back = back.As(tui.Say("deselect"))
	}
	onLever, selects := g.Kind(selected) == vault.Lever, tui.LeftRight.As(tui.Say("select")).If(selected == vault.NoPart && !scrolls)
	// A narrow footer loses its last commands, so those after back also have a button or are not needed to go on.
	keys := tui.Keys{Main: []tui.Command{
		command.NextSafe.If(g.Finished() && m.attempt.HasNext()), command.NameGates.If(g.Opened() && !g.Finished()),
		tui.Group("flip", levers...).If(len(levers) > 0), command.Pull.As(tui.Say("pull")),
		command.Flip.As(tui.Say("flip")).If(onLever && slices.Index(c.Levers(), selected) >= len(levers)),
		command.Pencil.As(tui.Say("pencil")).If(g.CanPencil(selected)), command.Inside.If(g.Kind(selected) == vault.Chip),
		selects.If(!g.Opened()), command.Hint.If(!g.Opened()), back,
		command.ScrollSideways.If(scrolls), command.Reset.If(c.HasMemory()), command.Practice.If(g.CanPractise()),
		selects.If(g.Opened()), command.Timing.As(tui.Say("timing")).If(c.HasMemory()),
	}, Extra: []tui.Command{
		command.Flip.If(onLever),
		tui.CmdNext.As(tui.Say("select the next part")), tui.CmdPrevious.As(tui.Say("select the previous part")),
		command.Erase.If(g.CanPencil(selected)), command.NameGates.If(!g.Opened() && len(c.Hidden()) > 0),
		command.Reset, command.Notebook, command.Timing, command.Message, command.Reference, command.Restart.If(!m.attempt.InPack()),
		command.ScrollUp.If(scrolls), command.ScrollDown.If(scrolls), command.ScrollLeft.If(scrolls), command.ScrollRight.If(scrolls),
	}, Unlisted: []tui.Command{tui.Arrows, command.Hint, command.Practice}}
	if m.animation.active {
		return tui.Keys{Main: []tui.Command{command.Skip}, Unlisted: slices.Concat(keys.Main, keys.Extra, keys.Unlisted)}
	}
	return keys
}

func (m *model) run(cmd tui.Command) tui.Next {
	m.config.confirmPull = m.config.confirmPull && cmd == command.Pull
	switch cmd {
	case command.Pull:
		if m.config.confirmPull {
			return tui.Confirm(tui.Say("Pull already?"), tui.Say("You have not moved a lever, and a pull counts as a try."), tui.Say("Pull"), vault.PullIfNew{})
		}
		return m.apply(vault.PullIfNew{})
	case command.Hint:
		return m.askHint()
	case command.Reset:
		return m.apply(vault.Reset{})
	case command.Restart:
		return m.askRestart()
	case command.Practice:
		return m.apply(vault.Practise{On: !m.game.Practising()})
	case command.NextSafe:
		return m.config.Replace(m, m.nextSafe())
	case command.NameGates:
		return tui.Open(naming.New(m.attempt, m.shown()))
	case command.Inside:
		return inside.Look{Circuit: m.game.Circuit(), State: m.shown().Known(), Chip: m.circuit.Selected(), Notation: m.config.Notation()}.Open()
	case command.Notebook:
		return tui.Open(notebook.Screen(m.game))
	case command.Timing:
		return m.timing.Open(m.game.Circuit(), timing.OfGame(m.game), m.circuit.Selected())
	case command.Message:
		return tui.Open(tui.NewPage(m.attempt.Title(m.level), m.message.Text(m.situation())))
	case command.Reference:
		return tui.Open(reference.New(m.shown().Kind(m.circuit.Selected())))
	case tui.CmdBack:
		if m.circuit.Selected() == vault.NoPart {
			return m.leave()
		}
	}
	return m.apply(m.circuit.Run(cmd, m.shown()))
}

func (m *model) leave() tui.Next { return m.config.Leave(m.attempt.Safe) }

// apply does nothing with a nil action.
func (m *model) apply(action vault.Action) tui.Next {
	if action == nil {
		return tui.Stay()
	}
	m.stars, m.config.confirmPull = m.stars.With(m.game.Stars()), false
	event, err := m.attempt.Apply(action)
	if err == nil || errors.Is(err, vault.ErrRepeatedPull) {
		m.notebook.ShowLatest()
		m.message.Reset(m.game)
	}
	m.message.Refusal = err
	_, pulled := action.(vault.PullIfNew)
	switch {
	case err == nil && pulled && m.config.Animated() && !m.game.Practising():
		m.animation = animation{active: true, opens: event == vault.Opened}
	case event == vault.Opened || event == vault.Named:
		return m.summarise()
	}
	return tui.Stay()
}

func (m *model) askRestart() tui.Next {
	cost := tui.Say("The notebook and the pencil marks are wiped. Your tries so far still count.")
	if m.game.CanPractise() {
		cost = tui.Say("The notebook and the pencil marks are wiped. You keep your stars, and can earn those that you missed.")
	}
	return tui.Confirm(tui.Say("Start this safe again?"), cost, tui.Say("Start again"), vault.Restart{})
}

func (m *model) askHint() tui.Next {
	if m.game.Opened() {
		m.message.Refusal = vault.ErrAlreadyOpen
		return tui.Stay()
	}
	if taken := m.game.Hint(); taken != "" {
		return m.takeHint(vault.NoPart, vault.TakeHint{Text: taken})
	}
	return tui.Ask(tui.Dialog{Title: tui.Say("Take a hint?"), Text: tui.Say("It counts as a try."), Choices: []tui.Choice{
		{Label: tui.Say("Take it"), Command: tui.CmdYes, Answer: hintAgreed{}}, {Label: tui.Say("Cancel"), Command: tui.CmdNo},
	}})
}

func (m *model) findHint() tui.Next {
	game := m.game.Clone()
	return tui.Work(tui.Say("Thinking"), func(ctx context.Context) tea.Msg {
		thought, err := strategy.Hint(ctx, game)
		if err != nil {
			return hintFailed{err}
		}
		return thought.Hint
	})
}

// takeHint selects the part that the hint is about, unless its table would leave the hint too little room.
func (m *model) takeHint(about vault.PartID, action vault.Action) tui.Next {
	m.circuit.Select(about)
	if !m.layout.roomy {
		m.circuit.Select(vault.NoPart)
	}
	return m.apply(action)
}

// summarise opens the summary of the opening or of the names, whichever has just happened.
func (m *model) summarise() tui.Next {
	outcome := summary.Outcome{Game: m.game, Best: m.stars.With(m.game.Stars()), HasNext: m.attempt.HasNext(), InPack: m.attempt.InPack()}
	outcome.InEditor = m.config.inEditor
	if m.attempt.Stored() {
		progress := m.config.Progress()
		if rank, _ := profile.RankFor(progress.Stars()); rank != m.rank {
			m.rank, outcome.NewRank = rank, &rank
		}
		_, unopened := safe.FirstUnopened(progress)
		outcome.CampaignDone = !unopened && m.attempt.Source == profile.Campaign && !m.game.Terms().OpenedBefore
	}
	return tui.Open(summary.New(outcome, m.config.Animated())).Guarded()
}

// nextSafe is the next level, or a new endless safe of the same difficulty.
func (m *model) nextSafe() safe.Choice {
	if m.attempt.Source == profile.Endless {
		return safe.Endless(m.level.Difficulty, m.config.NewSeed())
	}
	return safe.Campaign()[m.attempt.Number]
}

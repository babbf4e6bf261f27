// Package mend is the screen on which a broken circuit is probed and repaired.
package mend

import (
	"image"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/internal/repair"
	"github.com/quartet/quartet/vault/profile"
	"github.com/quartet/quartet/vault/ui/internal/circuit"
	"github.com/quartet/quartet/vault/ui/internal/command"
	"github.com/quartet/quartet/vault/ui/internal/play"
	"github.com/quartet/quartet/vault/ui/internal/reference"
	"github.com/quartet/quartet/vault/ui/internal/storage"
	"github.com/quartet/quartet/vault/ui/internal/widget"
)

type model struct {
	config play.Config
	work   *storage.Work
	game   *repair.Game
	best   vault.Stars
	viewer *circuit.Model
	// named is the diagram with its names and text in the player's language.
	named *vault.Circuit
	// setting is the position of the levers, as [vault.NthSetting] counts.
	setting int
	// notice reports on the last command.
	notice tui.Span
	// stage is the size of all that is drawn, and frameHeight that of the circuit's frame.
	stage       image.Point
	frameHeight int
}

type (
	settingClick int
	hintAgreed   struct{}
	leave        struct{}
)

func (m *model) Init() tea.Cmd { return nil }

func (m *model) settings() int { return 1 << len(m.game.Diagram().Levers()) }

func (m *model) levers() []tui.Command { return command.Levers[:len(m.game.Diagram().Levers())] }

func (m *model) selectedKind() vault.Kind {
	if m.viewer.Selected() == vault.NoPart {
		return vault.Unknown
	}
	return m.game.Diagram().Kind(m.viewer.Selected())
}

func (m *model) canProbe() bool {
	if !m.selectedKind().IsGate() {
		return false
	}
	_, visible := m.game.Reading(m.viewer.Selected())
	return !visible
}

func (m *model) canMend() bool { return m.selectedKind().IsGate() && !m.game.Mended }

func (m *model) hasNext() bool { return m.game.Mended && m.work.Number < len(repair.Lessons()) }

func (m *model) Keys() tui.Keys {
	back := tui.CmdBack
	if m.viewer.Selected() != vault.NoPart {
		back = back.As(tui.Say("deselect"))
	}
	return tui.Keys{Main: []tui.Command{
		command.NextRepair.If(m.hasNext()), tui.Group("flip", m.levers()...), tui.Arrows.As(tui.Say("select")).If(!m.canMend()),
		command.Probe.If(m.canProbe()), command.Mend.If(m.canMend()), command.Hint.If(!m.game.Mended), back, command.NextFailure.If(!m.game.Mended),
	}, Extra: []tui.Command{
		command.Flip.If(m.selectedKind() == vault.Lever), tui.CmdNext.As(tui.Say("select the next part")),
		tui.CmdPrevious.As(tui.Say("select the previous part")), command.Reference,
	}, Unlisted: []tui.Command{tui.Arrows}}
}

func (m *model) Update(msg tea.Msg) tui.Next {
	cmd := tui.CommandOf(m, msg)
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.resize(msg)
	case tui.Command: // from a dialog's button
		cmd = msg
	case settingClick:
		m.setting = int(msg)
	case circuit.Mouse:
		if part, clicked := m.viewer.Point(msg); clicked && !m.flip(part) {
			m.viewer.Select(part)
			m.notice = tui.Span{}
		}
	case repair.Fault:
		return m.mend(msg)
	case hintAgreed:
		m.takeHint()
	case leave:
		return m.config.Leave(m.work.Safe)
	}
	if !cmd.Applies() {
		return tui.Stay()
	}
	m.notice = tui.Span{}
	return m.run(cmd)
}

func (m *model) run(cmd tui.Command) tui.Next {
	selected := m.viewer.Selected()
	switch lever := slices.Index(m.levers(), cmd); {
	case lever >= 0:
		m.flip(m.game.Diagram().Levers()[lever])
	case cmd == command.Flip:
		m.flip(selected)
	case cmd == command.NextFailure:
		m.nextFailure(selected)
	case cmd == command.Probe && m.game.Probe(selected) == nil:
		m.work.Keep(m.game.Save())
	case cmd == command.Mend && m.canMend():
		return tui.Open(m.chooseMend(selected)).Guarded()
	case cmd == command.Hint:
		return tui.Confirm(tui.Say("Take a hint?"), tui.Say("It counts as a probe."), tui.Say("Take it"), hintAgreed{})
	case cmd == command.Reference:
		return tui.Open(reference.New(m.selectedKind()))
	case cmd == command.NextRepair && m.work.Number == 0:
		return tui.Replace(load(m.config, Endless(min(m.game.Level.Difficulty, repair.MaxDifficulty), m.config.NewSeed()), m))
	case cmd == command.NextRepair:
		return tui.Replace(load(m.config, Lesson(m.work.Number+1), m))
	case cmd == tui.CmdBack && selected == vault.NoPart:
		return m.config.Leave(m.work.Safe)
	default:
		m.viewer.Navigate(cmd)
	}
	return tui.Stay()
}

// flip reports whether the part is a lever.
func (m *model) flip(part vault.PartID) bool {
	levers := m.game.Diagram().Levers()
	i := slices.Index(levers, part)
	if i >= 0 {
		m.setting ^= 1 << (len(levers) - 1 - i)
	}
	return i >= 0
}

// errors marks the settings at which a part is seen to differ from the diagram.
func (m *model) errors(part vault.PartID) repair.Trace {
	if part == vault.NoPart {
		return 0
	}
	if reading, visible := m.game.Reading(part); visible {
		return reading ^ m.game.Drawn(part)
	}
	return 0
}

// nextFailure moves the levers to the next setting at which a part is wrong or, if it never is, a bolt.
func (m *model) nextFailure(part vault.PartID) {
	wrong := m.errors(part)
	if wrong == 0 {
		for _, bolt := range m.game.Diagram().Bolts() {
			wrong |= m.errors(bolt)
		}
	}
	for range m.settings() {
		if m.setting = tui.Cycle(m.setting, +1, m.settings()); wrong.At(m.setting) == vault.One {
			return
		}
	}
}

func (m *model) takeHint() {
	hint, err := m.game.TakeHint()
	if err != nil {
		return
	}
	m.work.Keep(m.game.Save())
	m.viewer.Select(hint.Gate)
	name := m.game.Diagram().Part(hint.Gate).Name
	m.notice = widget.Gold.Of(tui.Say("Hint: probe %s. Right or wrong, it rules out the most faults.", name))
	if hint.Located {
		m.notice = widget.Gold.Of(tui.Say("Hint: only a fault at %s fits what you have seen. Its wire shows which.", name))
	}
}

func (m *model) mend(guess repair.Fault) tui.Next {
	g := m.game
	if err := g.Mend(guess); err != nil {
		m.notice = widget.Warning.Of(tui.Sentence(err))
		return tui.Stay()
	}
	if !g.Mended {
		m.work.Keep(g.Save())
		m.notice = widget.Warning.Of(tui.Say("That was not it, and it counts as a probe. Look for a wrong wire whose gate has right inputs."))
		return tui.Stay()
	}
	before := m.config.Progress().Stars()
	m.work.Finish(profile.Result{Event: profile.Opened, Tries: g.Used(), Stars: g.Stars()})
	m.best = m.best.With(g.Stars())
	dialog := tui.Dialog{Title: tui.Say("Mended"), Text: describe(guess), Lines: append(widget.StarLines(g.Stars(), [...]string{
		tui.SayCount(g.Used(), "Found with %d probe", "Found with %d probes"), tui.Say("Within the par of %d", g.Par()), tui.Say("Mended at the first attempt"),
	}), widget.RankLines(before, m.config.Progress().Stars())...)}
	if m.hasNext() {
		dialog.Choices = []tui.Choice{{Label: tui.Say("Next repair"), Command: command.NextRepair, Answer: command.NextRepair}}
	}
	dialog.Choices = append(dialog.Choices, tui.Choice{Label: tui.Say("Leave"), Answer: leave{}}, tui.Choice{Label: tui.Say("See the circuit")})
	return tui.Ask(dialog)
}

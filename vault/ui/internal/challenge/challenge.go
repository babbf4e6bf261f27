// Package challenge is the screen on which a Workshop challenge is built. It hosts a workbench, and judges every edit.
package challenge

import (
	"errors"
	"image"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/format"
	"github.com/quartet/quartet/vault/internal/draft"
	"github.com/quartet/quartet/vault/profile"
	"github.com/quartet/quartet/vault/ui/internal/edit/editcmd"
	"github.com/quartet/quartet/vault/ui/internal/edit/viewport"
	"github.com/quartet/quartet/vault/ui/internal/edit/workbench"
	"github.com/quartet/quartet/vault/ui/internal/export"
	"github.com/quartet/quartet/vault/ui/internal/play"
	"github.com/quartet/quartet/vault/ui/internal/spectable"
	"github.com/quartet/quartet/vault/ui/internal/storage"
	"github.com/quartet/quartet/vault/ui/internal/timing"
	"github.com/quartet/quartet/vault/workshop"
)

type model struct {
	workshop.Challenge
	config play.Config
	// The circuit is stored in work, unless the challenge is a task of a pack.
	work     *storage.Work
	inPack   *packTask
	standing profile.Standing

	bench  workbench.Model
	timing timing.Diagram
	size   image.Point
	// verdict is that of the revision judged.
	verdict workshop.Verdict
	judged  draft.Revision
	// hints counts those that the player has asked for.
	hints                   int
	introduced, tableHidden bool
}

type (
	anotherHint struct{}
	backToTasks struct{}
	leave       struct{}
)

func (m *model) Init() tea.Cmd { return nil }

func (m *model) Update(msg tea.Msg) tui.Next {
	if size, resized := msg.(tea.WindowSizeMsg); resized {
		m.size = image.Pt(size.Width, size.Height)
		if m.resize(); !m.introduced {
			m.introduced = true
			return m.showTask()
		}
		return tui.Stay()
	}
	next, c := m.handle(msg, m.bench.Command(m, msg)), &m.bench.Canvas
	if m.judged == c.Draft.Revision() {
		return next
	}
	m.judged = c.Draft.Revision()
	if c.AutoTidy {
		m.resize()
	}
	if m.judge(); m.verdict.Passed() && (m.standing.Openings == 0 || m.verdict.Size < m.standing.FirstTries) {
		return m.record()
	}
	if m.inPack != nil {
		m.inPack.keep(c.Level(), !c.AutoTidy)
	} else {
		m.work.KeepCircuit(c.Level(), !c.AutoTidy)
	}
	return next
}

// resize centres the circuit again if the table has made room for it.
func (m *model) resize() {
	c := &m.bench.Canvas
	before := c.Size
	if m.bench.Resize(m.size, m.panelWidth()); c.Size != before && c.Drawing.Bounds().Dx() <= c.Size.X {
		c.CentreOn(viewport.Middle(c.Drawing.Bounds()))
		c.MoveCursor(c.Cursor)
	}
}

// judge also puts a failing input on the wires, once every pin is connected.
func (m *model) judge() {
	if m.verdict = m.Judge(m.bench.Canvas.Level()); len(m.verdict.Problems) == 0 && m.verdict.Failure != nil {
		m.replay(m.verdict.Failure.Tries)
	}
}

func (m *model) record() tui.Next {
	solution, _ := m.bench.Canvas.Draft.Apply(draft.DropUnusedChips{}) // never refused
	if m.inPack != nil {
		m.inPack.solve(solution.Level(), !m.bench.Canvas.AutoTidy)
		m.standing = profile.Standing{Best: m.verdict.Stars, FirstTries: m.verdict.Size, Openings: 1}
		return m.showSuccess(false, 0, 0)
	}
	before, first := m.config.Progress().Stars(), m.standing.Openings == 0
	m.work.Solve(solution.Level(), m.verdict)
	progress := m.config.Progress()
	m.standing = progress[Safe(m.Challenge)]
	return m.showSuccess(first, before, progress.Stars())
}

func (m *model) ports() vault.Ports {
	return m.bench.Canvas.Circuit.Ports(m.Spec.Inputs, m.Spec.Outputs)
}

// inCircuitOrder converts tries that are in the specification's order.
func (m *model) inCircuitOrder(tries []vault.Setting) []vault.Setting {
	converted, ports := make([]vault.Setting, len(tries)), m.ports()
	for i, setting := range tries {
		converted[i] = ports.Setting(setting)
	}
	return converted
}

func (m *model) replay(tries []vault.Setting) { m.bench.Canvas.Replay(m.inCircuitOrder(tries)...) }

// onWires reports whether the wires show the outcome of some tries.
func (m *model) onWires(tries []vault.Setting) bool {
	c := &m.bench.Canvas
	made := []vault.Setting{c.Setting()}
	if m.Spec.Sequence || len(tries) > 1 {
		made = c.Tries(c.Circuit)
	}
	return len(made) == len(tries) && slices.EqualFunc(made, m.inCircuitOrder(tries), slices.Equal)
}

// currentRow is the row of the table that the wires show, or -1.
func (m *model) currentRow() int {
	for row := range m.Spec.Rows {
		if m.onWires(spectable.TriesTo(m.Spec, row)) {
			return row
		}
	}
	return -1
}

func (m *model) handle(msg tea.Msg, cmd tui.Command) tui.Next {
	c := &m.bench.Canvas
	switch msg := msg.(type) {
	case spectable.Row:
		m.replay(spectable.TriesTo(m.Spec, int(msg)))
	case anotherHint:
		m.hints++
		return m.showHints()
	case backToTasks:
		return tui.Back(nil)
	case leave:
		return m.config.Leave(Safe(m.Challenge))
	case export.Step:
		return msg.Next()
	}
	switch cmd {
	case editcmd.NextRow:
		m.replay(spectable.TriesTo(m.Spec, tui.Cycle(m.currentRow(), +1, len(m.Spec.Rows))))
	case editcmd.ShowFailure:
		m.showFailure()
	case editcmd.ToggleTable:
		m.tableHidden = !m.tableHidden
		m.resize()
	case editcmd.Task:
		return m.showTask()
	case editcmd.Hint:
		return m.showHints()
	case editcmd.Timing:
		return m.timing.Open(c.Circuit, timing.OfTries(c.Circuit, m.triesToShow()), c.Current())
	case editcmd.Export:
		return export.Ask(m.config.Files, tui.Say("Save a copy"), m.ID+".toml", format.TOML(c.Level()))
	case editcmd.Clear:
		c.Notice, c.AutoTidy = tui.Good.Of(tui.Say("Cleared. Press %s to bring your circuit back.", editcmd.Undo.Key())), true
		cleared, _ := c.Draft.Apply(draft.Replace{Level: m.Start()}) // never refused
		return c.SwitchTo(cleared)
	case editcmd.NextChallenge:
		return tui.Replace(load(m.config, workshop.All()[m.Number], m))
	case tui.CmdBack:
		if !m.bench.Busy() {
			return m.config.Leave(Safe(m.Challenge))
		}
	}
	return m.bench.Update(msg, cmd)
}

// triesToShow are the player's own tries or, while the wires follow the table, the table's to the end of that run.
func (m *model) triesToShow() []vault.Setting {
	c, row := &m.bench.Canvas, m.currentRow()
	if tries := c.Tries(c.Circuit); !m.Spec.Sequence || row < 0 && len(tries) > 0 {
		return tries
	}
	for row = max(row, 0); row+1 < len(m.Spec.Rows) && !m.Spec.Rows[row+1].Reset; {
		row++
	}
	return m.inCircuitOrder(spectable.TriesTo(m.Spec, row))
}

func (m *model) showFailure() {
	if v := m.verdict; len(v.Problems) > 0 {
		m.bench.Canvas.JumpTo(v.Problems[0].Part, v.Problems[0].Pin)
		m.bench.Canvas.Notice = tui.Bad.Of(tui.Say("%v", errors.New(v.Problems[0].Message)))
	} else if v.Failure != nil {
		m.replay(v.Failure.Tries)
	}
}

func (m *model) hasNext() bool {
	return m.inPack == nil && m.standing.Openings > 0 && m.Number < len(workshop.All())
}

func (m *model) hintCommand() tui.Command { return editcmd.Hint.If(len(m.Hints) > 0) }

func (m *model) Keys() tui.Keys {
	next := editcmd.NextChallenge.If(m.hasNext())
	return m.bench.Keys(
		[]tui.Command{next, editcmd.Add, editcmd.Wire, m.hintCommand(), editcmd.Delete, tui.CmdBack, tui.CmdNext},
		next, editcmd.Task, m.hintCommand(), editcmd.NextRow, editcmd.ShowFailure.If(!m.verdict.Passed()), editcmd.ToggleTable, editcmd.Timing,
		editcmd.Export.If(m.config.Files != nil), editcmd.Clear)
}

package ui

import (
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/profile"
	"github.com/quartet/quartet/vault/strategy"
)

// play is the screen on which a safe is cracked.
type play struct {
	config Config
	origin origin
	level  vault.Level
	game   *vault.Game
	// keeper is nil in a try-out, of which nothing is kept.
	keeper *keeper
	// earlier has the stars that the safe had given before this game, and rank the player's at the last summary.
	earlier vault.Stars
	rank    profile.Rank

	sheet    *sheet
	layout   layout
	selected vault.PartID
	// recalled is the notebook entry that the wires show in place of the last, or noEntry.
	recalled int
	// pull is the signal on its way, or nil.
	pull *pull
	// notice is a refusal or a remark, until the next action.
	notice string
	// remark is a warning about the safe itself.
	remark string
	// restless lists the parts that oscillate after the last try.
	restless []vault.PartID
}

const noEntry = -1

type (
	// leftSafe tells the screen beneath which safe was played last.
	leftSafe profile.Safe
	// recall asks to show the wires of a notebook entry.
	recall     int
	hintAgreed struct{}
)

// newPlay lays the circuit out, so for a large one it belongs in a command.
func newPlay(c Config, from origin, game *vault.Game, k *keeper) *play {
	m := &play{
		config: c, origin: from, level: game.Circuit().Level(), game: game, keeper: k,
		sheet: newSheet(game.Circuit()), selected: vault.NoPart, recalled: noEntry,
	}
	if k != nil {
		progress := c.progress()
		m.earlier = progress[from.Safe].Best
		m.rank, _ = profile.RankFor(progress.Stars())
	}
	m.noteOscillation()
	return m
}

func (m *play) Init() tea.Cmd { return nil }

func (m *play) Update(msg tea.Msg) tui.Next {
	if size, ok := msg.(tea.WindowSizeMsg); ok {
		m.layout = layoutFor(size, m.sheet.size())
		m.sheet.resize(m.layout.door.Inset(1).Size())
		m.selectPart(m.selected)
		return tui.Stay()
	}
	if m.pull != nil {
		if next, used := m.updatePull(msg); used {
			return next
		}
	}
	switch msg := msg.(type) {
	case tea.KeyMsg:
		return m.press(msg)
	case sheetMouse:
		if part, clicked := m.sheet.mouse(tea.MouseEvent(msg)); clicked {
			return m.click(part)
		}
	case vault.Action:
		return m.apply(msg)
	case recall:
		m.recalled, m.notice = int(msg), ""
	case hintAgreed:
		return m.findHint()
	case strategy.Thought:
		return m.takeHint(msg)
	case leave:
		return tui.Back(leftSafe(m.origin.Safe))
	case failed:
		return msg.tell()
	}
	return tui.Stay()
}

func (m *play) press(msg tea.KeyMsg) tui.Next {
	g := m.game
	if lever, ok := leverFor(msg, g.Circuit().Levers()); ok {
		return m.flip(lever)
	}
	switch {
	case key.Matches(msg, tui.KeyBack) && m.selected != vault.NoPart:
		m.selectPart(vault.NoPart)
		return tui.Stay()
	case key.Matches(msg, tui.KeyBack):
		return tui.Back(leftSafe(m.origin.Safe))
	case key.Matches(msg, keyPull):
		return m.pullHandle()
	case key.Matches(msg, keyFlip) && m.leverSelected():
		return m.flip(m.selected)
	case key.Matches(msg, keyPencil) && m.canPencil():
		return m.apply(nextPencil(g, m.selected))
	case key.Matches(msg, keyRubOut) && m.canPencil():
		return m.apply(vault.Pencil{Gate: m.selected})
	case key.Matches(msg, keyHint):
		return m.askHint()
	case key.Matches(msg, keyReset):
		return m.apply(vault.Reset{})
	case key.Matches(msg, keyRestart):
		return m.askRestart()
	case key.Matches(msg, keyPractice):
		return m.apply(vault.Practise{On: !g.Practising()})
	case key.Matches(msg, keyNextSafe) && m.canGoOn():
		return m.config.moveOn(m, m.config.sequel(m.origin, m.level))
	case key.Matches(msg, keyNames) && len(g.Circuit().Hidden()) > 0 && !g.Finished():
		return tui.Open(newNaming(m))
	case key.Matches(msg, keyNotebook):
		return tui.Open(newNotebook(g))
	case key.Matches(msg, keyMessage):
		return tui.Open(tui.NewPage(m.origin.title(m.level), m.wholeMessage()))
	case key.Matches(msg, keyReference):
		return tui.Open(referenceTo(m.shownKind(m.selected)))
	}
	m.navigate(msg)
	return tui.Stay()
}

func (m *play) flip(lever vault.PartID) tui.Next {
	i := slices.Index(m.game.Circuit().Levers(), lever)
	return m.apply(vault.SetLever{Lever: lever, On: !m.game.Levers()[i]})
}

// pullHandle ignores a pull that could only repeat the last, so that a held key wastes no tries.
func (m *play) pullHandle() tui.Next {
	g, circuit := m.game, m.game.Circuit()
	wouldOpen := circuit.Opens(g.State()) && !g.Opened() // as when live wires have found the way
	if !g.AtRest() && !wouldOpen && circuit.Step(g.State(), g.Levers()) == g.State() {
		m.notice, m.recalled = "You have just tried that. Flip a lever first.", noEntry
		return tui.Stay()
	}
	return m.apply(vault.Pull{})
}

// leversMoved reports whether the levers stand otherwise than in the last try.
func (m *play) leversMoved() bool {
	return !slices.Equal(m.game.Levers(), m.game.Circuit().Setting(m.game.State()))
}

// apply is the one way in which the screen changes the game.
func (m *play) apply(action vault.Action) tui.Next {
	before := m.game.Stars()
	event, err := m.game.Apply(action)
	if err != nil {
		m.notice = tui.Sentence(err)
		return tui.Stay()
	}
	m.notice, m.recalled, m.earlier = "", noEntry, m.earlier.With(before)
	m.noteOscillation()
	if m.keeper != nil {
		m.keeper.keep(m.origin, m.game, event)
	}
	switch action.(type) {
	case vault.Pull:
		return m.startPull(event == vault.Opened)
	case vault.SubmitNames:
		return m.summarise()
	}
	return tui.Stay()
}

func (m *play) noteOscillation() {
	m.restless = nil
	if !m.game.AtRest() {
		m.restless = m.game.Circuit().Oscillating(m.game.State())
	}
}

func (m *play) askRestart() tui.Next {
	cost := "The notebook and the pencil marks are wiped. Your tries so far still count."
	if m.game.CanPractise() {
		cost = "The notebook and the pencil marks are wiped. You keep your stars, and can earn those that you missed."
	}
	return tui.Confirm("Start this safe again?", cost, "Start again", vault.Restart{})
}

// canGoOn reports whether this safe is finished, and another follows it.
func (m *play) canGoOn() bool { return m.game.Finished() && m.origin.hasSequel() }

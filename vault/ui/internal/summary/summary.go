// Package summary is the window that shows the stars when a safe opens, and again when the names are graded.
package summary

import (
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/profile"
	"github.com/quartet/quartet/vault/ui/internal/command"
	"github.com/quartet/quartet/vault/ui/internal/widget"
)

// Outcome is what the window reports.
type Outcome struct {
	Game *vault.Game
	// Best has the stars of this game and of all earlier ones.
	Best vault.Stars
	// NewRank is nil unless the player's rank has changed.
	NewRank               *profile.Rank
	HasNext, CampaignDone bool
	// InPack says that the safe is homework, which cannot be played again.
	InPack bool
	// InEditor says that this is the editor's play-test.
	InEditor bool
}

type model struct {
	title string
	// stars has a line for each star, and notes follow them.
	stars   []starLine
	notes   []tui.Span
	buttons []tui.Choice
	focus   int
	elapsed time.Duration
}

type starLine struct {
	earned bool
	text   string
}

type buttonClick int

// The moments of the opening: the wheel spins, the door swings, and the stars come one by one.
const (
	turnTime     = 70 * time.Millisecond
	swingStart   = 6 * turnTime
	swingEnd     = swingStart + 450*time.Millisecond
	starGap      = 180 * time.Millisecond
	animationEnd = swingEnd + widget.StarsPerSafe*starGap
)

// New opens the window. It answers with [Next], [Leave], [vault.Restart], a command of the play screen, or nothing.
func New(o Outcome, animated bool) tui.Screen {
	m := &model{title: tui.Say("The safe is open"), stars: starLines(o.Game), buttons: o.buttons()}
	if len(o.Game.Verdicts()) > 0 {
		m.title, m.notes, m.elapsed = tui.Say("The gates are revealed"), corrections(o.Game), swingEnd
	}
	if o.NewRank != nil {
		m.notes = append(m.notes, widget.Gold.Bold().Of(tui.Say("New rank: %s", tui.Say(o.NewRank.Title))))
	}
	if o.CampaignDone {
		m.notes = append(m.notes, widget.Gold.Bold().Of(tui.Say("You have opened every level.")))
	}
	if !animated {
		m.elapsed = animationEnd
	}
	return m
}

func starLines(g *vault.Game) []starLine {
	stars := g.Stars()
	par := tui.Say("Within the par of %d", g.Terms().Par)
	switch {
	case g.Terms().Par == 0:
		par = tui.Say("This safe has no par")
	case g.Tries() > g.Terms().Par:
		par = tui.Say("Over the par of %d", g.Terms().Par)
	case !stars.WithinPar:
		par = tui.Say("No par with live wires")
	}
	names := tui.Say("Name the hidden gates to earn it")
	switch {
	case len(g.Circuit().Hidden()) == 0:
		names = tui.Say("Free: no gate is hidden")
	case stars.Named:
		names = tui.Say("Every hidden gate named")
	case g.Finished():
		names = tui.Say("Not every name was right")
	}
	return []starLine{{true, tui.SayCount(g.Tries(), "Opened in %d try", "Opened in %d tries")}, {stars.WithinPar, par}, {stars.Named, names}}
}

// corrections gives the true kinds of the first few gates that the player named differently.
func corrections(g *vault.Game) []tui.Span {
	const few = 3
	var wrong, alike []tui.Span
	for _, v := range g.Verdicts() {
		switch name, kind := tui.Fit(g.Circuit().Part(v.Gate).Name, 8), g.Circuit().Kind(v.Gate); {
		case !v.Right:
			wrong = append(wrong, tui.Bad.Of(tui.Say("%s is %s, not %s", name, widget.KindName(kind), widget.KindName(v.Named))))
		case v.Named != kind:
			alike = append(alike, tui.Muted.Of(tui.Say("%s is %s; %s acts alike here", name, widget.KindName(kind), widget.KindName(v.Named))))
		}
	}
	if len(wrong) > few {
		return append(wrong[:few-1], tui.Bad.Of(tui.SayCount(len(wrong)-few+1, "and %d more is wrong", "and %d more are wrong")))
	}
	return append(wrong, alike[:min(len(alike), few-len(wrong))]...)
}

// Leave is the answer that closes the play screen.
type Leave struct{}

// Next is the answer when the choose key picks the next safe.
type Next struct{}

func (o Outcome) buttons() []tui.Choice {
	uncertain := func(gate vault.PartID) bool { return len(o.Game.Candidates(gate)) > 1 }
	var buttons []tui.Choice
	switch {
	case !o.Game.Finished() && !slices.ContainsFunc(o.Game.Circuit().Hidden(), uncertain):
		return []tui.Choice{command.NameGates.Button(tui.Say("Name the gates")), {Label: tui.Say("Probe them, for free")}}
	case !o.Game.Finished():
		return []tui.Choice{{Label: tui.Say("Probe the gates, for free")}, command.NameGates.Button(tui.Say("Name them"))}
	case o.InPack:
		return []tui.Choice{{Label: tui.Say("Back to the tasks"), Answer: Leave{}}, {Label: tui.Say("See the circuit")}}
	case o.HasNext:
		buttons = append(buttons, command.NextSafe.Button(tui.Say("Next safe")))
	}
	if o.Best.Count() < widget.StarsPerSafe {
		buttons = append(buttons, tui.Choice{Label: tui.Say("Play again"), Answer: vault.Restart{}})
	}
	leave := tui.Say("Leave")
	if o.InEditor {
		leave = tui.Say("Back to the editor")
	}
	return append(buttons, tui.Choice{Label: leave, Answer: Leave{}}, tui.Choice{Label: tui.Say("See the circuit")})
}

func (m *model) Init() tea.Cmd  { return nil }
func (m *model) Overlay()       {}
func (m *model) finished() bool { return m.elapsed >= animationEnd }

func (m *model) Wake() time.Duration {
	if m.finished() {
		return tui.Never
	}
	return widget.FrameTime
}

func (m *model) Keys() tui.Keys {
	if !m.finished() {
		return tui.Keys{Main: []tui.Command{command.Skip}}
	}
	keys := tui.Keys{Main: []tui.Command{tui.LeftRight, tui.CmdChoose, tui.CmdBack}, Unlisted: []tui.Command{tui.CmdNext}}
	for _, button := range m.buttons {
		if button.Command.Applies() {
			keys.Extra = append(keys.Extra, button.Command)
		}
	}
	return keys
}

func (m *model) Update(msg tea.Msg) tui.Next {
	switch msg := msg.(type) {
	case tui.Tick:
		m.elapsed += msg.Elapsed
	case buttonClick:
		return m.choose(int(msg))
	case tea.MouseMsg:
		if tui.Clicked(tea.MouseEvent(msg)) {
			m.elapsed = animationEnd
		}
	case tea.KeyMsg:
		return m.run(tui.CommandOf(m, msg))
	}
	return tui.Stay()
}

func (m *model) run(cmd tui.Command) tui.Next {
	if !m.finished() {
		m.elapsed = animationEnd
		return tui.Stay()
	}
	switch cmd {
	case tui.CmdChoose:
		if m.buttons[m.focus].Command == command.NextSafe {
			return tui.Back(Next{})
		}
		return m.choose(m.focus)
	case tui.CmdBack:
		return tui.Back(nil)
	case command.NameGates, command.NextSafe:
		return tui.Back(cmd)
	case tui.CmdLeft:
		m.focus = max(m.focus-1, 0)
	case tui.CmdRight:
		m.focus = min(m.focus+1, len(m.buttons)-1)
	case tui.CmdNext:
		m.focus = tui.Cycle(m.focus, +1, len(m.buttons))
	}
	return tui.Stay()
}

func (m *model) choose(button int) tui.Next {
	if cmd := m.buttons[button].Command; cmd.Applies() {
		return tui.Back(cmd)
	}
	return tui.Back(m.buttons[button].Answer)
}

func (m *model) View(c tui.Canvas) {
	const width, textX = 74, widget.SafeWidth + 4
	notesY := 2 * widget.StarsPerSafe
	top := max(0, min(2, widget.SafeHeight-notesY-len(m.notes)))
	inside := c.Window(m.title, width, max(widget.SafeHeight, notesY+len(m.notes))+2)
	widget.DrawSafe(inside, widget.SafePose{
		Turns: int(min(m.elapsed, swingStart) / turnTime), Unbolted: m.elapsed >= swingStart-turnTime,
		Swing: max(0, min(1, float64(m.elapsed-swingStart)/float64(swingEnd-swingStart))),
	})

	text := inside.Sub(textX, top, width-textX, inside.Height())
	for i, line := range m.stars {
		if m.elapsed < swingEnd+time.Duration(i)*starGap {
			return
		}
		style := tui.Muted
		if line.earned {
			style = tui.Strong
		}
		text.Line(0, 2*i, widget.Star(c, line.earned), style.Of("  "+line.text))
	}
	if !m.finished() {
		return
	}
	for i, note := range m.notes {
		text.Line(3, notesY+i, note)
	}
	clicks := make([]tui.Choice, len(m.buttons))
	for i, b := range m.buttons {
		clicks[i] = tui.Choice{Label: b.Label, Command: b.Command, Answer: buttonClick(i)}
	}
	inside.Buttons(inside.Height()-1, m.focus, clicks...)
}

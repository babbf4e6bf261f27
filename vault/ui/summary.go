package ui

import (
	"fmt"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/profile"
)

// summary is the window in which the door swings open and the stars come out, and later the names are marked.
type summary struct {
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

type summaryClick int

// The moments of the opening: the wheel spins, the door swings, and the stars come one by one.
const (
	turnTime   = 70 * time.Millisecond
	swingStart = 6 * turnTime
	swingEnd   = swingStart + 450*time.Millisecond
	starGap    = 180 * time.Millisecond
	summaryEnd = swingEnd + starsPerSafe*starGap
)

// summarise opens the summary of the opening or of the names, whichever has just happened.
func (m *play) summarise() tui.Next {
	s := &summary{title: "The safe is open", stars: m.starLines(), buttons: m.waysOn()}
	if len(m.game.Verdicts()) > 0 {
		s.title, s.notes, s.elapsed = "The gates are revealed", m.corrections(), swingEnd
	}
	if m.keeper != nil {
		progress := m.config.progress()
		if rank, _ := profile.RankFor(progress.Stars()); rank != m.rank {
			m.rank = rank
			s.notes = append(s.notes, gold.Bold().Of("New rank: "+rank.Title))
		}
		if firstUnopened(progress) == nil && m.origin.Source == profile.Campaign && !m.game.Terms().OpenedBefore {
			s.notes = append(s.notes, gold.Bold().Of("You have opened every level."))
		}
	}
	if !m.config.animated() {
		s.elapsed = summaryEnd
	}
	return tui.Open(s).Guarded()
}

func (m *play) starLines() []starLine {
	g, stars := m.game, m.game.Stars()
	par := fmt.Sprintf("Within the par of %d", g.Terms().Par)
	switch {
	case g.Terms().Par == 0:
		par = "This safe has no par"
	case g.Tries() > g.Terms().Par:
		par = fmt.Sprintf("Over the par of %d", g.Terms().Par)
	case !stars.WithinPar:
		par = "No par with live wires"
	}
	names := "Name the hidden gates to earn it"
	switch {
	case len(g.Circuit().Hidden()) == 0:
		names = "Free: no gate is hidden"
	case stars.Named:
		names = "Every hidden gate named"
	case g.Finished():
		names = "Not every name was right"
	}
	return []starLine{{true, "Opened in " + tries(g.Tries())}, {stars.WithinPar, par}, {stars.Named, names}}
}

// corrections gives the true kinds of the first few gates that were named otherwise.
func (m *play) corrections() []tui.Span {
	const few = 3
	var wrong, alike []tui.Span
	for _, v := range m.game.Verdicts() {
		switch name, kind := tui.Fit(m.level.Parts[v.Gate].Name, 8), m.shownKind(v.Gate); {
		case !v.Right:
			wrong = append(wrong, tui.Bad.Of(fmt.Sprintf("%s is %s, not %s", name, kind, v.Named)))
		case v.Named != kind:
			alike = append(alike, tui.Muted.Of(fmt.Sprintf("%s is %s; %s acts alike here", name, kind, v.Named)))
		}
	}
	if len(wrong) > few {
		return append(wrong[:few-1], tui.Bad.Of(fmt.Sprintf("and %d more are wrong", len(wrong)-few+1)))
	}
	return append(wrong, alike[:min(len(alike), few-len(wrong))]...)
}

// leave is the answer that closes the play screen.
type leave struct{}

// waysOn lists the summary's buttons. Each answers the play screen, and the last stays there.
func (m *play) waysOn() []tui.Choice {
	var ways []tui.Choice
	switch {
	case !m.game.Finished() && m.allCertain():
		return []tui.Choice{tui.KeyButton("Name the gates", "n"), {Label: "Probe them, for free"}}
	case !m.game.Finished():
		return []tui.Choice{{Label: "Probe the gates, for free"}, tui.KeyButton("Name them", "n")}
	case m.canGoOn():
		ways = append(ways, tui.KeyButton("Next safe", "n"))
	}
	if m.game.Stars().With(m.earlier).Count() < starsPerSafe {
		ways = append(ways, tui.Choice{Label: "Play again", Answer: vault.Restart{}})
	}
	return append(ways, tui.Choice{Label: "Leave", Answer: leave{}}, tui.Choice{Label: "See the circuit"})
}

// allCertain reports whether the rows seen leave only one kind for each hidden gate.
func (m *play) allCertain() bool {
	for _, gate := range m.game.Circuit().Hidden() {
		if len(m.game.Candidates(gate)) > 1 {
			return false
		}
	}
	return true
}

func (m *summary) Init() tea.Cmd { return nil }
func (m *summary) Overlay()      {}
func (m *summary) settled() bool { return m.elapsed >= summaryEnd }

func (m *summary) Wake() time.Duration {
	if m.settled() {
		return tui.Never
	}
	return frameTime
}

func (m *summary) Keys() tui.Keys {
	if !m.settled() {
		return tui.Keys{Footer: []key.Binding{tui.Legend("any key", "skip")}}
	}
	return tui.Keys{Footer: []key.Binding{tui.Legend("←→", "move"), tui.KeyChoose, tui.KeyBack}}
}

func (m *summary) Update(msg tea.Msg) tui.Next {
	switch msg := msg.(type) {
	case tui.Tick:
		m.elapsed += msg.Elapsed
	case summaryClick:
		return tui.Back(m.buttons[msg].Answer)
	case tea.MouseMsg:
		if tui.Clicked(tea.MouseEvent(msg)) {
			m.elapsed = summaryEnd
		}
	case tea.KeyMsg:
		return m.press(msg)
	}
	return tui.Stay()
}

func (m *summary) press(msg tea.KeyMsg) tui.Next {
	switch {
	case !m.settled():
		m.elapsed = summaryEnd
	case key.Matches(msg, tui.KeyChoose):
		return tui.Back(m.buttons[m.focus].Answer)
	case key.Matches(msg, tui.KeyBack):
		return tui.Back(nil)
	case key.Matches(msg, keyNextSafe):
		return tui.Back(msg)
	case key.Matches(msg, tui.KeyLeft):
		m.focus = max(m.focus-1, 0)
	case key.Matches(msg, tui.KeyRight):
		m.focus = min(m.focus+1, len(m.buttons)-1)
	case msg.Type == tea.KeyTab:
		m.focus = (m.focus + 1) % len(m.buttons)
	}
	return tui.Stay()
}

func (m *summary) View(c tui.Canvas) {
	const width, textX = 74, safeWidth + 4
	notesY := 2 * starsPerSafe
	top := max(0, min(2, safeHeight-notesY-len(m.notes)))
	inside := c.Window(m.title, width, max(safeHeight, notesY+len(m.notes))+2)
	drawSafe(inside, safePose{
		turns: int(min(m.elapsed, swingStart) / turnTime), unbolted: m.elapsed >= swingStart-turnTime,
		swing: max(0, min(1, float64(m.elapsed-swingStart)/float64(swingEnd-swingStart))),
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
		text.Line(0, 2*i, star(c, line.earned), style.Of("  "+line.text))
	}
	if !m.settled() {
		return
	}
	for i, note := range m.notes {
		text.Line(3, notesY+i, note)
	}
	clicks := make([]tui.Choice, len(m.buttons))
	for i, b := range m.buttons {
		clicks[i] = tui.Choice{Label: b.Label, Answer: summaryClick(i)}
	}
	inside.Buttons(inside.Height()-1, m.focus, clicks...)
}

package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/tui/shelf"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/profile"
)

// levels is the list of the campaign, followed by the player's own levels.
type levels struct {
	config   Config
	lines    []levelLine
	progress profile.Progress
	saves    map[profile.Safe]shelf.Save
	cursor   int
	// top is the first line in view, and rows how many are.
	top, rows int
}

type levelLine struct {
	*Choice
	level vault.Level
	// fault says why an own level cannot be played.
	fault error
}

type levelClick int

// levelsChrome counts the lines above and below the list.
const levelsChrome = 9

var (
	keyOpen     = tui.Bind("open", "enter", " ")
	keyPageUp   = tui.Bind("page up", "pgup")
	keyPageDown = tui.Bind("page down", "pgdown")
	keyFirst    = tui.Bind("first", "home")
	keyLast     = tui.Bind("last", "end")
)

func newLevels(c Config) tui.Screen {
	return &loader{doing: "Reading the levels", build: func() (tui.Screen, error) {
		m := &levels{config: c}
		for i, level := range campaignLevels() {
			m.lines = append(m.lines, levelLine{Choice: Campaign(i + 1), level: level})
		}
		for _, own := range c.OwnLevels() {
			line := levelLine{Custom(own.Level), own.Level, own.Err}
			line.level.Name = cmp.Or(own.Level.Name, own.File)
			m.lines = append(m.lines, line)
		}
		m.refresh()
		if next := firstUnopened(m.progress); next != nil {
			m.cursor = next.origin.Number - 1
		}
		return m, nil
	}}
}

func (m *levels) refresh() { m.progress, m.saves = m.config.progress(), m.config.saves().bySafe() }

func (m *levels) Init() tea.Cmd { return nil }

func (m *levels) Keys() tui.Keys {
	return tui.Keys{
		Footer: []key.Binding{tui.Legend("↑↓", "move"), keyOpen, tui.KeyBack},
		More:   []key.Binding{keyPageUp, keyPageDown, keyFirst, keyLast},
	}
}

func (m *levels) Update(msg tea.Msg) tui.Next {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.rows = min(msg.Height-levelsChrome, len(m.lines))
		m.move(0)
	case tui.Returned:
		m.refresh()
	case leftSafe:
		if i := slices.IndexFunc(m.lines, func(line levelLine) bool { return line.origin.Safe == profile.Safe(msg) }); i >= 0 {
			m.move(i - m.cursor)
		}
	case levelClick:
		if m.cursor == int(msg) {
			return m.open()
		}
		m.cursor = int(msg)
	case tea.MouseMsg:
		m.move(tui.WheelStep(tea.MouseEvent(msg)))
	case tea.KeyMsg:
		return m.press(msg)
	}
	return tui.Stay()
}

func (m *levels) press(msg tea.KeyMsg) tui.Next {
	switch {
	case key.Matches(msg, tui.KeyBack):
		return tui.Back(nil)
	case key.Matches(msg, keyOpen):
		return m.open()
	case key.Matches(msg, tui.KeyUp):
		m.move(-1)
	case key.Matches(msg, tui.KeyDown):
		m.move(+1)
	case key.Matches(msg, keyPageUp):
		m.move(-m.rows)
	case key.Matches(msg, keyPageDown):
		m.move(+m.rows)
	case key.Matches(msg, keyFirst):
		m.move(-len(m.lines))
	case key.Matches(msg, keyLast):
		m.move(+len(m.lines))
	}
	return tui.Stay()
}

// move keeps a few lines in view on both sides of the cursor.
func (m *levels) move(step int) {
	const margin = 2
	m.cursor = max(0, min(m.cursor+step, len(m.lines)-1))
	m.top = max(min(m.top, m.cursor-margin), m.cursor+margin-m.rows+1)
	m.top = max(0, min(m.top, len(m.lines)-m.rows))
}

func (m *levels) open() tui.Next {
	line := m.lines[m.cursor]
	if line.fault != nil {
		return tui.Tell(cannotPlay, line.fault.Error()) // as it is, for it starts with a file's name
	}
	return m.config.open(line.Choice)
}

// The columns of the list.
const (
	levelsWidth      = 72
	nameColumn       = 8
	difficultyColumn = 40
	starsColumn      = 54
	markColumn       = 62
)

func (m *levels) View(c tui.Canvas) {
	stage := c.Stage(levelsWidth, m.rows+levelsChrome-1)
	stage.Heading(0, "Levels")
	tally := m.progress.Tally(profile.Campaign.Has)
	stage.Right(0, tui.Muted.Of(fmt.Sprintf(" %d of %d ", tally.Stars, starsPerSafe*campaignLength())), fullStar.On(c))
	stage.Text(3, 1, "No.", tui.Muted)
	stage.Text(nameColumn, 1, "Name", tui.Muted)
	stage.Text(difficultyColumn, 1, "Difficulty", tui.Muted)
	stage.Text(starsColumn, 1, "Stars", tui.Muted)
	for i := range m.rows {
		m.drawLine(stage.Row(2+i), m.top+i)
	}

	foot := stage.Below(2 + m.rows)
	foot.Row(0).Fill('─', tui.Muted)
	if more := len(m.lines) - m.top - m.rows; more > 0 {
		foot.Right(0, tui.Muted.Of(fmt.Sprintf(" ↓ %d more", more)))
	}
	about := m.lines[m.cursor].level.Text
	if fault := m.lines[m.cursor].fault; fault != nil {
		about = fault.Error()
	}
	drawProse(foot.Sub(1, 1, levelsWidth-2, 3), about, tui.Muted)
	foot.Buttons(5, 0, tui.KeyButton("Open", "enter"), tui.KeyButton("Back", "esc"))
}

func (m *levels) drawLine(row tui.Canvas, i int) {
	line := m.lines[i]
	number := "own"
	if line.origin.Source == profile.Campaign {
		number = strconv.Itoa(line.origin.Number)
	}
	row.Text(3, 0, fmt.Sprintf("%3s", number), tui.Muted)
	row.Text(nameColumn, 0, tui.Fit(line.level.Name, difficultyColumn-nameColumn-2), tui.Plain)
	if line.fault != nil {
		row.Text(difficultyColumn, 0, "cannot be played", tui.Bad)
	} else {
		m.drawStanding(row, line)
	}
	if i == m.cursor {
		row.Text(1, 0, "▸", tui.Plain)
		row.Restyle(highlight)
	}
	row.OnClick(levelClick(i))
}

func (m *levels) drawStanding(row tui.Canvas, line levelLine) {
	difficulty := line.level.Difficulty
	x := row.Text(difficultyColumn, 0, fmt.Sprint(difficulty, " "), tui.Plain)
	x = row.Text(x, 0, strings.Repeat("■", difficulty), accent)
	row.Text(x, 0, strings.Repeat("·", vault.MaxDifficulty-difficulty), tui.Muted)

	standing := m.progress[line.origin.Safe]
	row.Line(starsColumn, 0, starRow(row, standing.Best)...)
	if standing.Openings > 0 {
		row.Text(markColumn, 0, "✓ opened", tui.Good)
	} else if _, begun := m.saves[line.origin.Safe]; begun {
		row.Text(markColumn, 0, "… begun", tui.Muted)
	}
}

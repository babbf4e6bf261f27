package ui

import (
	"fmt"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/dungeon"
	"github.com/quartet/quartet/dungeon/scores"
	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/tui/shelf"
)

var (
	keyRetry = tui.Bind("retry this seed", "r")
	keyNew   = tui.Bind("new game", "n")
	keyWatch = tui.Bind("watch the replay", "p")
	keyTable = tui.Bind("records", "t")
)

var summaryButtons = []tui.Choice{
	tui.KeyButton("Retry", "r"), tui.KeyButton("New game", "n"), tui.KeyButton("Routes", "v"),
	tui.KeyButton("Replay", "p"), tui.KeyButton("Records", "t"), tui.KeyButton("Menu", "esc"),
}

// summary is the end of a run: its cause, its score, its rank and its levels.
type summary struct {
	config   Config
	replay   *dungeon.Replay
	board    scores.Board
	standing string
	best     bool
	level    int // index of the row under the cursor
	button   int
}

type levelClick int

func newSummary(config Config, replay *dungeon.Replay, record shelf.RecordID) *summary {
	history, board := config.History(), scores.BoardOf(replay.Setup())
	isThis := func(run scores.Run) bool { return run.ID == int64(record) }
	if i := slices.IndexFunc(history, isThis); i >= 0 {
		board = history[i].Board()
	}
	table := history.Table(board)
	s := &summary{config: config, replay: replay, board: board, level: len(replay.Stages()) - 1}
	switch rank := slices.IndexFunc(table, isThis); {
	case board.League == scores.Altered:
		s.standing = "Not ranked against this seed: the ghost's levels were not the seed's own"
	case rank == 0 && len(table) == 1:
		s.standing = fmt.Sprintf("Your first record in %s", board)
	case rank == 0:
		s.standing, s.best = fmt.Sprintf("A new best in %s", board), true
	case rank >= 0:
		s.standing = fmt.Sprintf("Rank %d of %d in %s", rank+1, len(table), board)
	}
	return s
}

func (s *summary) Init() tea.Cmd { return nil }

func (s *summary) Keys() tui.Keys {
	return tui.Keys{
		Footer: []key.Binding{keyRetry, keyNew, tui.Legend("↑↓", "level"), tui.Bind("routes", "v"), tui.KeyMenu},
		More:   []key.Binding{keyWatch, keyTable},
	}
}

func (s *summary) Update(msg tea.Msg) tui.Next {
	if game, ok := msg.(*play); ok {
		return tui.Replace(game)
	}
	if next, ok := prepared(msg, tui.Open); ok {
		return next
	}
	if row, ok := msg.(levelClick); ok {
		s.level = int(row)
	}
	switch setup := s.replay.Setup(); {
	case tui.Pressed(msg, tui.KeyChoose):
		return s.Update(summaryButtons[s.button].Answer)
	case tui.Pressed(msg, keyRetry):
		return prepare("Opening the dungeon", func() (tui.Screen, error) { return s.config.Play(again(setup)), nil })
	case tui.Pressed(msg, keyNew):
		return tui.Replace(s.config.Play(dungeon.Setup{Mode: setup.Mode, Seed: s.config.NewSeed()}))
	case tui.Pressed(msg, keyRoutes):
		return openRoutes(s.replay, s.level+1)
	case tui.Pressed(msg, keyWatch):
		return tui.Open(s.config.watch(s.replay))
	case tui.Pressed(msg, keyTable):
		return tui.Open(newRecords(s.config, s.board))
	case tui.Pressed(msg, tui.KeyMenu):
		return tui.Back(nil)
	case tui.Pressed(msg, tui.KeyLeft):
		s.button = max(s.button-1, 0)
	case tui.Pressed(msg, tui.KeyRight):
		s.button = min(s.button+1, len(summaryButtons)-1)
	case tui.Pressed(msg, tui.KeyUp):
		s.level = max(s.level-1, 0)
	case tui.Pressed(msg, tui.KeyDown):
		s.level = min(s.level+1, len(s.replay.Stages())-1)
	}
	return tui.Stay()
}

func (s *summary) View(c tui.Canvas) {
	const above, below = 7, 5
	stages := s.replay.Stages()
	stage := c.Stage(boardWidth, above+len(stages)+below)
	stage.Centre(0, tui.Bad.Bold().Of(fmt.Sprintf("%s on level %d", endings[s.replay.Ending()], len(stages))))
	stage.Centre(2, tui.Ink(tui.Gold).Bold().Reverse().Of("  "+tui.Number(s.replay.Score())+" points  "))
	standing := tui.Plain
	if s.best {
		standing = tui.Good.Bold()
	}
	stage.Centre(4, standing.Of(s.standing))
	s.drawLevels(stage.Sub(0, above-1, boardWidth, stage.Height()-above-below+1))
	stage.Centre(stage.Height()-4, tui.Muted.Of(parKnows))
	stage.Centre(stage.Height()-3, tui.Muted.Of(fmt.Sprintf("Seed %d", s.replay.Setup().Seed)))

	stage.Buttons(stage.Height()-1, s.button, summaryButtons...)
}

func (s *summary) drawLevels(c tui.Canvas) {
	table := tui.Table{Columns: []tui.Column{
		{Title: "Level", Right: true}, {Title: "Terrain"}, {Title: "Points", Right: true}, {Title: "Par", Right: true},
		{Title: "Of par", Right: true}, {Title: "Searched", Right: true}, {Title: "Health", Right: true}, {Title: "Took", Right: true},
	}}
	for _, stage := range s.replay.Stages() {
		level, result := stage.Level(), stage.Result
		table.Rows = append(table.Rows, []string{
			fmt.Sprint(level.Number()), string(level.Terrain()), tui.Number(result.Points), tui.Number(result.Par), shareOfPar(result),
			fmt.Sprintf("%d of %d", result.Searched, len(level.Containers())), fmt.Sprint(result.Health), tui.Stopwatch(result.Time()),
		})
	}
	lines, rows := table.Lines(), c.Height()-1
	c = c.Middle(tui.Width(lines[0])+2, c.Height())
	c.Text(1, 0, lines[0], tui.Muted)
	first := max(0, s.level-rows+1)
	for i := first; i < min(first+rows, len(table.Rows)); i++ {
		row, style := c.Row(1+i-first), tui.Plain
		if i == s.level {
			style = tui.Strong
			row.Text(0, 0, "▸", tui.Ink(c.Accent()))
		}
		row.Text(1, 0, lines[1+i], style)
		row.OnClick(levelClick(i))
	}
}

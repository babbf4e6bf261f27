package ui

import (
	"context"
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/dungeon"
	"github.com/quartet/quartet/dungeon/internal/relic"
	"github.com/quartet/quartet/dungeon/scores"
	"github.com/quartet/quartet/dungeon/ui/internal/command"
	"github.com/quartet/quartet/dungeon/ui/internal/routes"
	"github.com/quartet/quartet/dungeon/ui/internal/scene"
	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/tui/shelf"
)

func summaryButtons() []tui.Choice {
	return []tui.Choice{
		command.Retry.Button(tui.Say("Retry")), command.NewGame.Button(tui.Say("New game")), command.Routes.Button(tui.Say("Routes")),
		command.Replay.Button(tui.Say("Replay")), command.Records.Button(tui.Say("Records")), tui.CmdBack.Button(tui.Say("Menu")),
	}
}

// summary is the end of a run: its cause, its score, its rank and its levels.
type summary struct {
	config   Config
	replay   *dungeon.Replay
	rival    *dungeon.Replay // nil unless the run was a race
	kit      relic.Kit       // on the last level
	board    scores.Board
	standing string
	best     bool
	level    int // index of the row under the cursor
	button   int
}

type levelClick int

func (c Config) summary(game *dungeon.Game, record shelf.RecordID) tui.Screen {
	replay := game.Replay()
	history, board := c.History(), scores.BoardOf(replay.Setup())
	isThis := func(run scores.Run) bool { return run.ID == int64(record) }
	if i := slices.IndexFunc(history, isThis); i >= 0 {
		board = history[i].Board()
	}
	table := history.Table(board)
	s := &summary{config: c, replay: replay, rival: game.Rival(), board: board, level: len(replay.Stages()) - 1}
	s.kit = replay.PlayFrom(len(replay.Stages())).Game().Player().Kit()
	switch rank := slices.IndexFunc(table, isThis); {
	case board.League == scores.Altered:
		s.standing = tui.Say("Not ranked against this seed: the ghost's levels were not the seed's own")
	case rank == 0 && len(table) == 1:
		s.standing = tui.Say("Your first record in %s", boardName(board))
	case rank == 0:
		s.standing, s.best = tui.Say("A new best in %s", boardName(board)), true
	case rank >= 0:
		s.standing = tui.Say("Rank %d of %d in %s", rank+1, len(table), boardName(board))
	}
	return s
}

func (s *summary) Init() tea.Cmd { return nil }

func (s *summary) Keys() tui.Keys {
	return tui.Keys{
		Main:  []tui.Command{tui.CmdChoose, tui.LeftRight, tui.UpDown.As(tui.Say("level")), tui.CmdBack.As(tui.Say("menu"))},
		Extra: []tui.Command{command.Retry, command.NewGame, command.Routes, command.Replay, command.Records},
	}
}

// retried is the screen of a new run on the same seed.
type retried struct {
	screen tui.Screen
}

func (s *summary) Update(msg tea.Msg) tui.Next {
	switch msg := msg.(type) {
	case retried:
		return tui.Replace(msg.screen)
	case levelClick:
		s.level = int(msg)
	}
	pressed := tui.CommandOf(s, msg)
	if pressed == tui.CmdChoose {
		pressed = summaryButtons()[s.button].Command
	}
	switch setup := s.replay.Setup(); pressed {
	case command.Retry:
		return tui.Work(tui.Say("Opening the dungeon"), func(context.Context) tea.Msg { return retried{s.config.Play(again(setup))} })
	case command.NewGame:
		return tui.Replace(s.config.Play(dungeon.Setup{Mode: setup.Mode, Seed: s.config.NewSeed()}))
	case command.Routes:
		return routes.Open(s.replay, s.level+1)
	case command.Replay:
		return tui.Open(s.config.watch(s.replay))
	case command.Records:
		return tui.Open(newRecords(s.config, s.board))
	case tui.CmdBack:
		return tui.Back(nil)
	}
	step, _ := tui.Arrows.Direction(pressed)
	s.button = max(0, min(s.button+step.X, len(summaryButtons())-1))
	s.level = max(0, min(s.level+step.Y, len(s.replay.Stages())-1))
	return tui.Stay()
}

func (s *summary) View(c tui.Canvas) {
	const above, noteLines = 6, 3
	stages, below := s.replay.Stages(), 5
	seed := fmt.Sprint(s.replay.Setup().Seed)
	withRelics := tui.WrapAtMost(tui.Say("Seed %s, with %s", seed, scene.RelicList(s.kit.Relics)), scene.Width, noteLines)
	if len(withRelics) == noteLines && c.Height() > above+len(stages)+below { // a gap above the buttons
		below++
	}
	stage := c.Stage(scene.Width, above+len(stages)+below)
	stage.Centre(0, s.headline())
	if ending := s.replay.Ending(); s.kit.Won && ending != dungeon.Won {
		stage.Centre(1, tui.Muted.Of(scene.EndingName(ending)))
	}
	stage.Centre(2, append([]tui.Span{pointsBanner(s.replay.Score())}, s.raceResult()...)...)
	standing := tui.Plain
	if s.best {
		standing = tui.Good.Bold()
	}
	stage.Centre(3, standing.Of(s.standing))
	s.drawLevels(stage.Sub(0, above-1, scene.Width, stage.Height()-above-below+1))
	notes := stage.Sub(0, stage.Height()-below+1, scene.Width, noteLines)
	if len(s.kit.Relics) > 0 {
		for y, line := range withRelics {
			notes.Centre(y, tui.Muted.Of(line))
		}
	} else {
		notes.Centre(0, tui.Muted.Of(routes.AboutPar(s.replay.Setup().Mode)))
		notes.Centre(1, tui.Muted.Of(tui.Say("Seed %s", seed)))
	}
	stage.Buttons(stage.Height()-1, s.button, summaryButtons()...)
}

//lang:messages
var defeats = map[dungeon.Ending]string{
	dungeon.Blown: "Blown up on level %d", dungeon.OutOfTime: "Out of time on level %d", dungeon.NotOver: "Stopped on level %d",
	dungeon.Caught: "Caught on level %d", dungeon.Crushed: "Crushed on level %d",
}

func (s *summary) headline() tui.Span {
	switch ending, level := s.replay.Ending(), len(s.replay.Stages()); {
	case ending == dungeon.Won:
		return tui.Good.Bold().Of(tui.Say("You escaped into daylight with the crown"))
	case s.kit.Won:
		return tui.Good.Bold().Of(tui.Say("You won the crown, and went on down to level %d", level))
	default:
		return tui.Bad.Bold().Of(tui.Say(defeats[ending], level))
	}
}

func (s *summary) raceResult() []tui.Span {
	if s.rival == nil {
		return nil
	}
	result := tui.Strong.Of(tui.Say("Tied with the ghost"))
	switch lead := s.replay.Score() - s.rival.Score(); {
	case lead > 0:
		result = tui.Good.Bold().Of(tui.Say("%d ahead of the ghost", lead))
	case lead < 0:
		result = tui.Bad.Bold().Of(tui.Say("%d behind the ghost", -lead))
	}
	return []tui.Span{tui.Plain.Of("  "), result}
}

func pointsBanner(points int) tui.Span {
	return tui.Ink(scene.Points).Bold().Reverse().Of("  " + tui.Say("%d points", points) + "  ")
}

// medals has one for each level of an expedition that was left by its exit, and none in the other modes.
func (s *summary) medals() []scores.Medal {
	stages := s.replay.Stages()
	if s.replay.Setup().Mode != dungeon.Expedition {
		return nil
	}
	if s.replay.Ending() != dungeon.Won {
		stages = stages[:len(stages)-1]
	}
	var medals []scores.Medal
	for _, stage := range stages {
		medals = append(medals, scores.MedalFor(stage.Result.Points, stage.Result.Par))
	}
	return medals
}

func (s *summary) drawLevels(c tui.Canvas) {
	table := tui.Table{Columns: []tui.Column{
		{Title: tui.Say("Level"), Right: true}, {Title: tui.Say("Place")}, {Title: tui.Say("Points"), Right: true}, {Title: tui.Say("Par"), Right: true},
		{Title: tui.Say("Searched"), Right: true}, {Title: tui.Say("Health"), Right: true}, {Title: tui.Say("Time"), Right: true}, {Title: tui.Say("Of par"), Right: true},
	}}
	for _, stage := range s.replay.Stages() {
		level, result := stage.Level(), stage.Result
		table.Rows = append(table.Rows, []string{
			fmt.Sprint(level.Number()), tui.Say(string(level.Terrain())), tui.Number(result.Points), tui.Number(result.Par),
			tui.Say("%d of %d", result.Searched, len(level.Containers())), fmt.Sprint(result.Health), tui.Stopwatch(result.Time()), routes.ShareOfPar(result),
		})
	}
	lines, rows, medals := table.Lines(), c.Height()-1, s.medals()
	width := tui.Width(lines[0]) + 2
	c = c.Middle(width+min(len(medals), 1)*scene.StarsWidth, c.Height())
	c.Text(1, 0, lines[0], tui.Muted)
	first := max(0, s.level-rows+1)
	for i := first; i < min(first+rows, len(table.Rows)); i++ {
		row, style := c.Row(1+i-first), tui.Plain
		if i == s.level {
			style = tui.Strong
			row.Text(0, 0, "▸", tui.Ink(c.Accent()))
		}
		row.Text(1, 0, lines[1+i], style)
		if i < len(medals) {
			row.Line(width, 0, scene.Stars(c, medals[i]))
		}
		row.OnClick(levelClick(i))
	}
}

package ui

import (
	"context"
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/dungeon"
	"github.com/quartet/quartet/dungeon/scores"
	"github.com/quartet/quartet/dungeon/ui/internal/scene"
	"github.com/quartet/quartet/tui"
)

// Table is one board's high scores, ready to show or print.
func (c Config) Table(history scores.History, board scores.Board) tui.Table {
	return c.table(history, scores.Ranking{Board: board, Runs: history.Table(board)})
}

// Tables is every board's high scores, in the order of [scores.History.Boards].
func (c Config) Tables(history scores.History) []tui.Table {
	var tables []tui.Table
	for _, ranking := range history.Rankings() {
		tables = append(tables, c.table(history, ranking))
	}
	return tables
}

func (c Config) table(history scores.History, ranking scores.Ranking) tui.Table {
	table := tui.Table{Name: boardName(ranking.Board), Columns: []tui.Column{
		{Title: tui.Say("Rank"), Right: true}, {Title: tui.Say("Score"), Right: true}, {Title: tui.Say("Level"), Right: true},
		{Title: tui.Say("End")}, {Title: tui.Say("Seed"), Right: true}, {Title: tui.Say("Date")},
	}}
	for i, run := range ranking.Runs {
		table.Rows = append(table.Rows, []string{
			fmt.Sprint(i + 1), tui.Number(run.Score), fmt.Sprint(run.Level),
			endOf(run), fmt.Sprint(run.Seed), tui.Date(run.At),
		})
	}
	switch ranking.Board.League {
	case scores.Daily:
		table.Note = tui.Say("Each day's first run counts. Days in a row: %d", history.Streak(ranking.Board.Mode, c.Now()))
	case scores.Seeded:
		table.Note = tui.Say("A retried or chosen seed is ranked only against runs of that seed.")
	case scores.Altered:
		table.Note = tui.Say("Races on levels from an edited replay, or from another release.")
	}
	return table
}

func endOf(run scores.Run) string {
	if run.Won && run.Ending != dungeon.Won {
		return tui.Say("Won, and went on")
	}
	return scene.EndingName(run.Ending)
}

func boardName(board scores.Board) string {
	switch mode := modeName(board.Mode); board.League {
	case scores.Daily:
		return tui.Say("%s, daily runs", mode)
	case scores.Seeded:
		return tui.Say("%s, seed %s", mode, fmt.Sprint(board.Seed))
	case scores.Altered:
		return tui.Say("%s, altered levels", mode)
	default:
		return mode
	}
}

type records struct {
	tui.Records
	config Config
	boards []scores.Board
}

func newRecords(c Config, first scores.Board) *records {
	history, skipped := c.ReadHistory()
	boards := history.Boards()
	return &records{config: c, boards: boards, Records: tui.Records{
		Title: tui.Say("Records"), Empty: tui.Say("No runs in this table yet. Every finished run is kept, with its replay."),
		Tables: c.Tables(history), Skipped: skipped,
		Tab: max(0, slices.Index(boards, first)), Verb: tui.Say("watch"),
		Choose: func(tab, row int) tui.Next {
			return tui.OpenWhenReady(tui.Say("Fetching the replay"), tui.Say("Cannot show this replay"), func(context.Context) (tui.Screen, error) {
				replay, err := c.ReplayOf(history.Table(boards[tab])[row])
				if err != nil {
					return nil, err
				}
				return c.watch(replay), nil
			})
		},
	}}
}

func (r *records) Update(msg tea.Msg) tui.Next {
	if msg == (tui.Returned{}) { // a replay may have been raced, which adds a run
		row := r.Row
		*r = *newRecords(r.config, r.boards[r.Tab])
		r.Row = row
	}
	return r.Records.Update(msg)
}

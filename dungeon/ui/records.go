package ui

import (
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/dungeon/scores"
	"github.com/quartet/quartet/tui"
)

// Table is one board's high scores, ready to show or print.
func (c Config) Table(history scores.History, board scores.Board) tui.Table {
	table := tui.Table{Name: board.String(), Columns: []tui.Column{
		{Title: "Rank", Right: true}, {Title: "Score", Right: true}, {Title: "Level", Right: true},
		{Title: "End"}, {Title: "Seed", Right: true}, {Title: "Date"},
	}}
	for i, run := range history.Table(board) {
		table.Rows = append(table.Rows, []string{
			fmt.Sprint(i + 1), tui.Number(run.Score), fmt.Sprint(run.Level),
			endings[run.Ending], fmt.Sprint(run.Seed), run.At.Format("2 Jan 2006"),
		})
	}
	switch board.League {
	case scores.Daily:
		table.Note = fmt.Sprintf("Each day's first run counts. Days in a row: %d", history.Streak(board.Mode, c.Now()))
	case scores.Seeded:
		table.Note = "A retried or chosen seed is ranked only against runs of that seed."
	case scores.Altered:
		table.Note = "Races on levels from an edited replay, or from another release."
	}
	return table
}

type records struct {
	tui.Records
	config Config
	boards []scores.Board
}

func newRecords(c Config, first scores.Board) *records {
	history := c.History()
	boards := history.Boards()
	r := &records{config: c, boards: boards, Records: tui.Records{
		Title: "Records", Empty: "No runs in this table yet. Every finished run is kept, with its replay.",
		Tab: max(0, slices.Index(boards, first)), Verb: "watch",
		Choose: func(tab, row int) tui.Next {
			return prepare("Fetching the replay", func() (tui.Screen, error) {
				replay, err := c.ReplayOf(history.Table(boards[tab])[row])
				if err != nil {
					return nil, err
				}
				return c.watch(replay), nil
			})
		},
	}}
	for _, board := range boards {
		r.Tables = append(r.Tables, c.Table(history, board))
	}
	return r
}

func (r *records) Update(msg tea.Msg) tui.Next {
	if next, ok := prepared(msg, tui.Open); ok {
		return next
	}
	if msg == (tui.Returned{}) { // a replay may have been raced, which adds a run
		row := r.Row
		*r = *newRecords(r.config, r.boards[r.Tab])
		r.Row = row
	}
	return r.Records.Update(msg)
}

package ui

import (
	"slices"
	"strconv"

	"github.com/quartet/quartet/sudoku/game"
	"github.com/quartet/quartet/tui"
)

const originWidth = 32

// Tables returns the records of each size, variant and level that has any, ready to show or print.
func (c Config) Tables() []tui.Table {
	var tables []tui.Table
	records := recordsIn(c.Store)
	for _, class := range records.Classes() {
		table := tui.Table{Name: className(class), Note: "Fewer hints rank first, then less time.", Columns: []tui.Column{
			{Title: "Rank", Right: true}, {Title: "Time", Right: true}, {Title: "Hints", Right: true}, {Title: "Puzzle"}, {Title: "Date"},
		}}
		for i, record := range records.Table(class) {
			table.Rows = append(table.Rows, []string{
				strconv.Itoa(i + 1), tui.Stopwatch(record.Time), strconv.Itoa(record.Hints),
				tui.Fit(originName(record.Origin), originWidth), record.At.Format("2 Jan 2006"),
			})
		}
		tables = append(tables, table)
	}
	return tables
}

// newRecords opens at the table of a class, if it has one.
func newRecords(c Config, first game.Class) *tui.Records {
	return &tui.Records{
		Title: "Records", Empty: "No puzzles solved yet. Each size, variant and level gets its own table.",
		Tables: c.Tables(), Tab: max(0, slices.Index(recordsIn(c.Store).Classes(), first)),
	}
}

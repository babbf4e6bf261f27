package checker

import (
	"context"
	"slices"
	"strings"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/solver"
	"github.com/quartet/quartet/vault/ui/internal/edit/sheet"
	"github.com/quartet/quartet/vault/ui/internal/widget"
)

const tick = "✓"

// OpenTable shows the truth table. It answers with the [vault.Setting] of the row that is chosen.
func OpenTable(s sheet.Sheet) tui.Next {
	return tui.OpenWhenReady(tui.Say("Working out the table"), tui.Say("No truth table"), func(ctx context.Context) (tui.Screen, error) {
		rows, err := solver.TableContext(ctx, s.Circuit)
		if err != nil {
			return nil, err
		}
		return &tui.Records{
			Title: tui.Say("Truth table"), Tables: []tui.Table{truthTable(s.Circuit, rows, tui.Say("opens"))}, Row: currentRow(s, rows),
			Verb: tui.Say("set the levers"), Choose: func(_, row int) tui.Next { return tui.Back(rows[row].Levers) },
		}, nil
	})
}

func currentRow(s sheet.Sheet, rows []solver.Row) int {
	setting := s.Circuit.Setting(s.State)
	return max(0, slices.IndexFunc(rows, func(row solver.Row) bool { return slices.Equal(row.Levers, setting) }))
}

// truthTable ends each row that opens the safe with the mark opens.
func truthTable(c *vault.Circuit, rows []solver.Row, opens string) tui.Table {
	var table tui.Table
	for _, name := range slices.Concat(c.Names(c.Levers()), []string{"→"}, c.Names(c.Bolts()), []string{""}) {
		table.Columns = append(table.Columns, tui.Column{Title: name})
	}
	for _, row := range rows {
		table.Rows = append(table.Rows, slices.Concat(strings.Split(row.Levers.String(), ""), []string{""}, strings.Split(vault.Digits(row.Bolts), ""), []string{markOf(row, opens)}))
	}
	if c.HasMemory() {
		table.Note = tui.Say("This circuit remembers. Each row is a first try.")
	}
	return table
}

// packedTable is the truth table with the levers in one column and the bolts in another, under their initials.
func packedTable(c *vault.Circuit, rows []solver.Row) tui.Table {
	initials := func(parts []vault.PartID) string { return strings.Join(widget.Initials(c.Names(parts)), "") }
	table := tui.Table{Columns: []tui.Column{{Title: initials(c.Levers())}, {Title: "→"}, {Title: initials(c.Bolts())}, {}}}
	for _, row := range rows {
		table.Rows = append(table.Rows, []string{row.Levers.String(), "", vault.Digits(row.Bolts), markOf(row, tick)})
	}
	return table
}

func opensSafe(row solver.Row) bool { return row.Opens && len(row.Bolts) > 0 }

func markOf(row solver.Row, opens string) string {
	if opensSafe(row) {
		return opens
	}
	return ""
}

// ViewTable shows the page of the truth table that the levers are on. A click on a row sends its [vault.Setting].
func (v Verdict) ViewTable(c tui.Canvas, s sheet.Sheet) {
	if len(s.Circuit.Levers()) > maxPanelLevers {
		c.Paragraph(0, tui.Say("Too many levers to show it here."), tui.Muted)
	}
	if len(v.table) == 0 || v.revision != s.Draft.Revision() || c.Height() < 2 {
		return
	}
	lines, current, page := truthTable(s.Circuit, v.table, tick).Lines(), currentRow(s, v.table), c.Height()-1
	if slices.ContainsFunc(lines, func(line string) bool { return tui.Width(line) > c.Width() }) {
		lines = packedTable(s.Circuit, v.table).Lines()
	}
	c.Text(0, 0, tui.Fit(lines[0], c.Width()), tui.Strong)
	first := current / page * page
	for i, row := range v.table[first:min(first+page, len(v.table))] {
		style := tui.Plain
		if opensSafe(row) {
			style = tui.Good
		}
		if first+i == current {
			style = style.Reverse()
		}
		c.Text(0, i+1, tui.Fit(lines[first+i+1], c.Width()), style)
		c.Row(i + 1).OnClick(row.Levers)
	}
}

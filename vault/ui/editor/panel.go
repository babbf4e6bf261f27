package editor

import (
	"image"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
)

// drawPanel fills the side of a wide terminal with the overview, the checker's verdict and the truth table.
func (e *editor) drawPanel(c tui.Canvas) {
	const checkHeight, maxChartHeight = 7, 11
	chartHeight := min(maxChartHeight, c.Height()/3)
	e.drawChart(c.Sub(0, 0, c.Width(), chartHeight).Box("Overview", tui.Muted), func(p image.Point) tea.Msg {
		return action(func(e *editor) tui.Next { return e.visit(p) })
	})
	check := c.Sub(0, chartHeight, c.Width(), checkHeight).Box("Check", tui.Muted).Inset(1, 0)
	table := c.Below(chartHeight+checkHeight).Box("Truth table", tui.Muted).Inset(1, 0)
	if len(e.level().Parts) > 0 {
		e.drawVerdict(check)
		e.drawTable(table)
	}
}

func (e *editor) drawVerdict(c tui.Canvas) {
	c.Line(0, 0, e.check.summary())
	y := 1
	for _, problem := range e.check.Problems[:min(len(e.check.Problems), c.Height())] {
		end := c.Paragraph(y, problem.Message, tui.Plain)
		if e.check.covers(e.sheet) {
			c.Sub(0, y, c.Width(), end-y).OnClick(action(func(e *editor) tui.Next { return e.jumpTo(problem) }))
		}
		y = end
	}
	for i, line := range e.check.figures() {
		c.Text(0, y+i, line, tui.Plain)
	}
}

// drawTable shows the page of the truth table that the levers are on. A click on a row sets them.
func (e *editor) drawTable(c tui.Canvas) {
	rows := e.check.table
	if len(rows) == 0 || !e.check.covers(e.sheet) || c.Height() < 2 {
		if len(e.sheet.circuit.Levers()) > maxPanelLevers {
			c.Paragraph(0, "Too many levers to show it here.", tui.Muted)
		}
		return
	}
	lines, current, page := truthTable(e.sheet.circuit, rows, "✓").Lines(), max(e.currentRow(rows), 0), c.Height()-1
	c.Text(0, 0, lines[0], tui.Strong)
	first := current / page * page
	for i, row := range rows[first:min(first+page, len(rows))] {
		style := tui.Plain
		if row.Opens && len(row.Bolts) > 0 {
			style = tui.Good
		}
		if first+i == current {
			style = style.Reverse()
		}
		c.Text(0, i+1, lines[first+i+1], style)
		c.Row(i + 1).OnClick(action(func(e *editor) tui.Next { return e.setLevers(row.Levers) }))
	}
}

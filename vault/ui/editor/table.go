package editor

import (
	"context"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/solver"
)

// openTable shows the truth table. Choosing a row sets the levers.
func (e *editor) openTable() tui.Next {
	circuit := e.sheet.circuit
	return tui.Work("Working out the table", func(context.Context) tea.Msg {
		rows, err := solver.Table(circuit)
		if err != nil {
			return action(func(*editor) tui.Next { return tui.Tell("No truth table", tui.Sentence(err)) })
		}
		table := truthTable(circuit, rows, "opens")
		return action(func(e *editor) tui.Next {
			return tui.Open(&tui.Records{
				Title: "Truth table", Tables: []tui.Table{table}, Verb: "set the levers", Row: max(e.currentRow(rows), 0),
				Choose: func(_, row int) tui.Next {
					return closing(func() tui.Next { return e.setLevers(rows[row].Levers) })()
				},
			})
		})
	})
}

func (e *editor) currentRow(rows []solver.Row) int {
	setting := e.setting(e.sheet.circuit)
	return slices.IndexFunc(rows, func(row solver.Row) bool { return slices.Equal(row.Levers, setting) })
}

func (e *editor) setLevers(setting vault.Setting) tui.Next {
	for i, name := range e.sheet.circuit.Names(e.sheet.circuit.Levers()) {
		e.levers[name] = i < len(setting) && setting[i]
	}
	return e.step()
}

// truthTable ends each row that opens the safe with the mark opens.
func truthTable(circuit *vault.Circuit, rows []solver.Row, opens string) tui.Table {
	var table tui.Table
	for _, name := range slices.Concat(circuit.Names(circuit.Levers()), []string{"→"}, circuit.Names(circuit.Bolts()), []string{""}) {
		table.Columns = append(table.Columns, tui.Column{Title: name})
	}
	for _, row := range rows {
		var cells []string
		for _, on := range row.Levers {
			cells = append(cells, vault.Bit(on).String())
		}
		cells = append(cells, "")
		for _, value := range row.Bolts {
			cells = append(cells, value.String())
		}
		mark := ""
		if row.Opens && len(row.Bolts) > 0 {
			mark = opens
		}
		table.Rows = append(table.Rows, append(cells, mark))
	}
	if circuit.HasMemory() {
		table.Note = "This circuit remembers. Each row is a first try."
	}
	return table
}

package ui

import (
	"slices"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
)

// truthTable is what a part gives for each of its inputs.
type truthTable struct {
	inputs []string
	output string
	rows   []truthRow
}

type truthRow struct {
	// in has a character for each input.
	in, out string
	// now marks the row that the wires show.
	now bool
}

// maxTableInputs keeps a whole table to sixteen rows.
const maxTableInputs = 4

const unseen = "?"

// memoryRows says what memory does. ↑ is a rising clock, and - is any value.
var memoryRows = map[vault.Kind][]truthRow{
	vault.SRLatch:    {{in: "00", out: "holds"}, {in: "10", out: "1"}, {in: "01", out: "0"}, {in: "11", out: "0"}},
	vault.DLatch:     {{in: "-0", out: "holds"}, {in: "01", out: "0"}, {in: "11", out: "1"}},
	vault.DFlipFlop:  {{in: "0↑", out: "0"}, {in: "1↑", out: "1"}},
	vault.TFlipFlop:  {{in: "0↑", out: "holds"}, {in: "1↑", out: "flips"}},
	vault.JKFlipFlop: {{in: "0↑0", out: "holds"}, {in: "1↑0", out: "1"}, {in: "0↑1", out: "0"}, {in: "1↑1", out: "flips"}},
}

func memoryTable(kind vault.Kind) truthTable {
	table := truthTable{output: "Q", rows: slices.Clone(memoryRows[kind])}
	pins, _ := kind.Inputs()
	for pin := range pins {
		table.inputs = append(table.inputs, kind.PinName(pin))
	}
	return table
}

// gateTable lists every row of a gate, unless they are too many.
func gateTable(kind vault.Kind, inputs []string, output string) truthTable {
	table := truthTable{inputs: inputs, output: output}
	for n := 0; len(inputs) <= maxTableInputs && n < 1<<len(inputs); n++ {
		in := vault.Row(n, len(inputs))
		table.rows = append(table.rows, truthRow{in: vault.Digits(in), out: kind.Eval(in).String()})
	}
	return table
}

// seenTable is made from the rows seen alone. Those not seen are left open, or out if they are too many.
func seenTable(seen []vault.Seen, inputs []string, output string) truthTable {
	table := truthTable{inputs: inputs, output: output}
	for n := 0; len(inputs) <= maxTableInputs && n < 1<<len(inputs); n++ {
		table.rows = append(table.rows, truthRow{in: vault.Digits(vault.Row(n, len(inputs))), out: unseen})
	}
	for _, row := range seen {
		known := truthRow{in: vault.Digits(row.In), out: row.Out.String()}
		if i := table.find(row.In); i >= 0 {
			table.rows[i] = known
		} else {
			table.rows = append(table.rows, known)
		}
	}
	return table
}

func (t truthTable) find(in []vault.Value) int {
	digits := vault.Digits(in)
	return slices.IndexFunc(t.rows, func(row truthRow) bool { return row.in == digits })
}

// mark points at the row of these inputs.
func (t truthTable) mark(in []vault.Value) {
	if i := t.find(in); i >= 0 {
		t.rows[i].now = true
	}
}

// draw flows the rows into as many blocks as it takes, and returns the column after them.
// If the blocks are too wide with the inputs' names over them, the digits close up.
func (t truthTable) draw(c tui.Canvas) int {
	perBlock := c.Height() - 1
	if perBlock < 1 || len(t.rows) == 0 {
		return 0
	}
	blocks := (len(t.rows) + perBlock - 1) / perBlock
	perBlock = (len(t.rows) + blocks - 1) / blocks
	outWidth := 1
	for _, row := range t.rows {
		outWidth = max(outWidth, len(row.out))
	}

	in, out, bar := spreadColumns(t.inputs), t.output, " │ "
	width := func() int { return tui.Width("▸"+in.head+bar) + max(outWidth, tui.Width(out)) }
	if blocks*width() > c.Width() {
		in, out = spreadColumns(initials(t.inputs)), ""
	}
	if blocks*width() > c.Width() {
		in, bar = packedColumns(t.inputs, c.Width()-tui.Width("▸│0")), "│"
	}
	const gap = 2
	step := max(width(), min(width()+gap, c.Width()/blocks))
	for i, row := range t.rows {
		block := c.Sub(i/perBlock*step, 0, width(), c.Height())
		block.Text(1, 0, in.head+bar+out, tui.Muted)
		line := block.Row(1 + i%perBlock)
		line.Line(1, 0, append(in.spans(row.in), tui.Muted.Of(bar), digitStyle(row.out).Of(row.out))...)
		if row.now {
			line.Text(0, 0, "▸", tui.Plain)
			line.Restyle(highlight)
		}
	}
	return blocks * step
}

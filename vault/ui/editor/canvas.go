package editor

import (
	"image"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/schematic"
	"github.com/quartet/quartet/vault/ui/internal/board"
)

// The canvas has a dot at every so many cells, so that panning over empty space shows.
const gridColumns, gridRows = 12, 6

func (e *editor) drawCanvas(c tui.Canvas) {
	c.OnMouse(func(event tea.MouseEvent) tea.Msg { return pointer(event) })
	shown := e.sheet
	if e.preview != nil {
		shown = *e.preview
	}
	e.drawGrid(c)
	board.Scene{
		Drawing: shown.drawing, Corner: e.corner, Notation: e.notation, State: shown.state,
		Selected: e.highlighted(), Lit: e.litNet(),
		Style: func(id vault.PartID) tui.Style {
			if shown.draft.Level().Parts[id].Hidden {
				return board.Hidden
			}
			return tui.Plain
		},
	}.Paint(c)
	e.drawBadges(c, shown)
	if e.ghost != nil {
		carried := func(vault.PartID) bool { return true }
		board.Scene{Drawing: e.ghost, Corner: e.corner, Notation: e.notation, Bare: true, Selected: carried}.Paint(c)
	}
	e.drawGesture(c)
	if len(shown.draft.Level().Parts) == 0 {
		drawWelcome(c)
	} else if bounds := shown.drawing.Bounds(); !bounds.Overlaps(e.view()) {
		const label = "Jump to the circuit"
		c.Button((c.Width()-tui.ButtonWidth(label))/2, c.Height()-2, label, false, clicked(command{run: staying(e.showCircuit)}))
	}
	c.Rect(image.Rect(0, 0, 1, 1).Add(e.cursor.Sub(e.corner))).Restyle(func(tui.Style) tui.Style { return tui.Strong.Reverse() })
}

func (e *editor) drawGrid(c tui.Canvas) {
	first := image.Point{}.Sub(e.corner).Mod(image.Rect(0, 0, gridColumns, gridRows))
	for y := first.Y; y < c.Height(); y += gridRows {
		for x := first.X; x < c.Width(); x += gridColumns {
			if at := e.corner.Add(image.Pt(x, y)); !at.In(e.sheet.drawing.Bounds().Inset(-2)) {
				c.Text(x, y, "·", tui.Muted)
			}
		}
	}
}

func drawWelcome(c tui.Canvas) {
	lines := []string{
		"1. Add levers, gates and a bolt: click one in the row above, or press a.",
		"2. Wire them: drag from pin to pin, or press w on a part.",
		"3. Tidy, hide a gate or two, play it, and save.",
	}
	box := c.Middle(tui.Width(lines[0])+2, len(lines)+4)
	box.Fill(' ', tui.Plain)
	box.Text(1, 1, "Build a safe", tui.Ink(c.Accent()).Bold())
	for y, line := range lines {
		box.Text(1, y+3, line, tui.Plain)
	}
}

// highlighted tells which parts stand out: those being carried, boxed in, or selected.
func (e *editor) highlighted() func(vault.PartID) bool {
	switch g := e.gesture.(type) {
	case placing, pasting:
		return func(id vault.PartID) bool { return int(id) >= len(e.level().Parts) }
	case boxing:
		return func(id vault.PartID) bool { return e.sheet.drawing.Box(id).Overlaps(g.box(e)) }
	case wiring:
		end, found := g.end(e)
		return func(id vault.PartID) bool { return id == g.from.part || found && id == end.part }
	}
	parts, set := e.targets(), map[vault.PartID]bool{}
	if g, isMove := e.gesture.(moving); isMove {
		parts = g.parts
	}
	for _, id := range parts {
		set[id] = true
	}
	return func(id vault.PartID) bool { return set[id] }
}

// litNet tells which net stands out: the one being wired, or the one under the cursor.
func (e *editor) litNet() func(vault.Wire) bool {
	lit := schematic.NoNet
	if w, isWire := e.gesture.(wiring); isWire {
		if end, found := w.end(e); found {
			lit = w.connect(end).From
		}
	} else if cell, drawn := e.cellAt(e.cursor); drawn && cell.Role <= schematic.Output && e.gesture == nil {
		lit = cell.Net
	}
	return func(net vault.Wire) bool { return net == lit && net != schematic.NoNet }
}

// drawBadges marks hidden gates, whose kinds the author sees, and starting values. Both go under the output.
func (e *editor) drawBadges(c tui.Canvas, shown sheet) {
	var seen []vault.PartID
	for cell := range shown.drawing.Cells(e.view(), schematic.Style{}) {
		if cell.Role != schematic.Output || slices.Contains(seen, cell.Part) {
			continue
		}
		seen = append(seen, cell.Part)
		part, at := shown.draft.Level().Parts[cell.Part], shown.drawing.Outputs(cell.Part)[0].Sub(e.corner)
		if part.Hidden {
			c.Text(at.X-1, at.Y+1, "?", board.Hidden.Bold().Reverse())
		}
		if part.Start != vault.Unstated {
			c.Text(at.X, at.Y+1, part.Start.Value().String(), tui.Muted.Reverse())
		}
	}
}

// drawGesture draws what the preview does not: a wire that is not routed yet, and the box of a selection.
func (e *editor) drawGesture(c tui.Canvas) {
	accent := tui.Ink(c.Accent()).Bold()
	switch g := e.gesture.(type) {
	case boxing:
		drawFrame(c, g.box(e).Sub(e.corner), accent)
	case wiring:
		goal := e.cursor
		switch end, found := g.end(e); {
		case found && e.ghost == nil, !found && e.current() != vault.NoPart:
			return
		case found:
			goal = e.door(end)
		}
		for _, cell := range e.sheet.drawing.Preview(g.from.part, g.from.at, goal, schematic.Style{ASCII: c.ASCII()}) {
			at := cell.At.Sub(e.corner)
			c.Text(at.X, at.Y, string(cell.Glyph(vault.X)), accent)
		}
	}
}

// drawFrame outlines a box, and leaves what is inside it.
func drawFrame(c tui.Canvas, box image.Rectangle, style tui.Style) {
	frame := c.Rect(box.Intersect(image.Rect(0, 0, c.Width(), c.Height()).Inset(-1)))
	right, bottom := frame.Width()-1, frame.Height()-1
	frame.Row(0).Fill('╌', style)
	frame.Row(bottom).Fill('╌', style)
	frame.Sub(0, 0, 1, frame.Height()).Fill('╎', style)
	frame.Sub(right, 0, 1, frame.Height()).Fill('╎', style)
	frame.Text(0, 0, "╭", style)
	frame.Text(right, 0, "╮", style)
	frame.Text(0, bottom, "╰", style)
	frame.Text(right, bottom, "╯", style)
}

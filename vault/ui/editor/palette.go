package editor

import (
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/schematic"
	"github.com/quartet/quartet/vault/ui/internal/board"
)

// paletteEntry is a kind of part, as the strip along the top shows it.
type paletteEntry struct {
	kind       vault.Kind
	label, key string
	// first marks the start of a group.
	first bool
}

var palette = []paletteEntry{
	{kind: vault.Lever, label: "Lever", key: "1"}, {kind: vault.Bolt, label: "Bolt", key: "2"},
	{kind: vault.And, label: "AND", key: "3", first: true}, {kind: vault.Or, label: "OR", key: "4"},
	{kind: vault.Xor, label: "XOR", key: "5"}, {kind: vault.Not, label: "NOT", key: "6"},
	{kind: vault.Nand, label: "NAND", key: "7"}, {kind: vault.Nor, label: "NOR", key: "8"},
	{kind: vault.Xnor, label: "XNOR", key: "9"}, {kind: vault.Buffer, label: "BUF", key: "0"},
	{kind: vault.SRLatch, label: "SR", first: true}, {kind: vault.DLatch, label: "Latch"},
	{kind: vault.DFlipFlop, label: "DFF"}, {kind: vault.TFlipFlop, label: "TFF"}, {kind: vault.JKFlipFlop, label: "JK"},
	{kind: vault.Const0, label: "0", first: true}, {kind: vault.Const1, label: "1"},
}

// drawPalette draws the strip, and returns what the entry under the mouse has to say.
func (e *editor) drawPalette(c tui.Canvas) (hint string) {
	gap, x := 1, 1
	if c.Width() >= roomyWidth {
		gap = 2
	}
	x = c.Text(x, 0, "Add", tui.Muted) + gap + 1
	for _, entry := range palette {
		if entry.first {
			x = c.Text(x, 0, "│", tui.Muted) + gap
		}
		button, style := c.Sub(x, 0, len(entry.label), 1), tui.Ink(c.Accent())
		if e.gesture == (placing{entry.kind}) {
			style = style.Reverse()
		}
		if button.Hovered() {
			style, hint = style.Bold().Underline(), entry.kind.String()+": "+entry.kind.Rule()
		}
		button.Text(0, 0, entry.label, style)
		button.OnMouse(e.paletteMouse(entry.kind, x))
		x += button.Width() + gap
	}
	return hint
}

// paletteMouse picks a part up, and hands the rest of a drag on to the canvas.
func (e *editor) paletteMouse(kind vault.Kind, column int) func(tea.MouseEvent) tea.Msg {
	return func(event tea.MouseEvent) tea.Msg {
		switch {
		case tui.Clicked(event):
			return action(func(e *editor) tui.Next {
				e.notice, e.byMouse = tui.Span{}, true
				next := e.pickUp(kind)
				e.press = &press{fromPalette: true}
				return next
			})
		case event.Action == tea.MouseActionPress:
			return nil
		}
		event.X += column - e.layout.canvas.Min.X
		event.Y += paletteRow - e.layout.canvas.Min.Y
		return pointer(event)
	}
}

func (e *editor) askNewPart() tui.Next { return e.pickKind("Add a part", vault.Lever, e.place) }

// kindPicker is the palette as a list, with a picture of the kind under its cursor.
type kindPicker struct{ popup }

func (e *editor) pickKind(title string, start vault.Kind, choose func(vault.Kind) tui.Next) tui.Next {
	p := &kindPicker{popup{title: title, editor: e, shortcuts: map[string]func() tui.Next{}}}
	var items []tui.Item
	for _, entry := range palette {
		do := closing(func() tui.Next { return choose(entry.kind) })
		items = append(items, tui.Item{Label: entry.kind.String(), Detail: entry.key, Do: do})
		p.shortcuts[entry.key] = do
	}
	p.menu.Items = func() []tui.Item { return items }
	p.menu.Cursor = slices.IndexFunc(palette, func(entry paletteEntry) bool { return entry.kind == start })
	return tui.Open(p)
}

func (p *kindPicker) Keys() tui.Keys {
	return tui.Keys{Footer: slices.Concat(p.menu.Keys(), []key.Binding{tui.Legend("0-9", "shortcuts"), tui.KeyBack})}
}

func (p *kindPicker) View(c tui.Canvas) {
	const listWidth, pictureWidth, gap = 22, 28, 3
	inside := c.Window(p.title, listWidth+gap+pictureWidth, len(palette))
	p.menu.View(inside.Sub(0, 0, listWidth, len(palette)))
	kind, picture := palette[p.menu.Cursor].kind, inside.Sub(listWidth+gap, 0, pictureWidth, len(palette))
	picture.Text(0, 0, kind.String(), tui.Strong)
	symbol := schematic.Symbol(kind, len(blankPart(kind).Inputs), false)
	board.Scene{Drawing: symbol, Notation: p.editor.notation, Bare: true}.Paint(picture.Below(2))
	picture.Paragraph(3+symbol.Bounds().Dy(), kind.Rule(), tui.Plain)
}

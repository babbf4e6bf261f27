package editor

import (
	"image"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
)

// chart is the circuit and the view together, scaled down to a canvas.
type chart struct {
	corner image.Point // of the drawing, at the chart's top left
	scale  int         // cells of the drawing to one of the chart, each way
}

func (e *editor) chartFor(size image.Point) chart {
	world := e.view().Union(e.sheet.drawing.Bounds())
	scale := 1 + max(world.Dx()/max(size.X-1, 1), world.Dy()/max(size.Y-1, 1))
	return chart{corner: middle(world).Sub(size.Mul(scale).Div(2)), scale: scale}
}

// shrink returns the cells of the chart that show a box of the drawing: one at least.
func (ch chart) shrink(box image.Rectangle) image.Rectangle {
	first := box.Min.Sub(ch.corner).Div(ch.scale)
	return image.Rectangle{Min: first, Max: first.Add(image.Pt(max(box.Dx()/ch.scale, 1), max(box.Dy()/ch.scale, 1)))}
}

// drawChart draws every part as a block, and the view as a frame. A click sends what visit makes of its place.
func (e *editor) drawChart(c tui.Canvas, visit func(image.Point) tea.Msg) {
	ch := e.chartFor(image.Pt(c.Width(), c.Height()))
	drawFrame(c, ch.shrink(e.view()), tui.Ink(c.Accent()))
	for id, part := range e.level().Parts {
		glyph, style := '█', tui.Muted
		switch part.Kind {
		case vault.Lever:
			glyph, style = '■', tui.Ink(tui.Sky)
		case vault.Bolt:
			glyph, style = '■', tui.Bad
		default:
		}
		area(c, ch.shrink(e.sheet.drawing.Box(vault.PartID(id)))).Fill(glyph, style)
	}
	c.OnMouse(func(event tea.MouseEvent) tea.Msg {
		if !tui.Clicked(event) {
			return nil
		}
		return visit(ch.corner.Add(image.Pt(event.X, event.Y).Mul(ch.scale)).Add(image.Pt(ch.scale, ch.scale).Div(2)))
	})
}

func (e *editor) visit(p image.Point) tui.Next {
	e.centreOn(p)
	e.moveCursor(p)
	return tui.Stay()
}

// overview is the chart on a screen of its own.
type overview struct{ editor *editor }

var keyGo, keyHome = tui.Bind("go there", "enter", "esc", "o"), tui.Bind("jump to the circuit", "home", "z")

func (e *editor) openOverview() tui.Next { return tui.Open(overview{e}) }

func (overview) Init() tea.Cmd { return nil }

func (overview) Keys() tui.Keys {
	return tui.Keys{Footer: []key.Binding{tui.Legend("←↑↓→", "move the frame"), keyGo, keyHome}}
}

func (o overview) Update(msg tea.Msg) tui.Next {
	switch msg := msg.(type) {
	case image.Point:
		o.editor.visit(msg)
		return tui.Back(nil)
	case tea.KeyMsg:
		if way, isArrow := arrows[msg.Type]; isArrow {
			size := o.editor.view().Size().Div(2)
			o.editor.pan(image.Pt(way.X*size.X, way.Y*size.Y))
		}
		if key.Matches(msg, keyHome) {
			o.editor.showCircuit()
		}
		if key.Matches(msg, keyGo, keyHome) {
			return tui.Back(nil)
		}
	}
	return tui.Stay()
}

func (o overview) View(c tui.Canvas) {
	o.editor.drawChart(c.Box("Overview", tui.Muted), func(p image.Point) tea.Msg { return p })
	c.Centre(c.Height()-1, tui.Muted.Of(" The frame is what the editor shows. Click a place to go there. "))
}

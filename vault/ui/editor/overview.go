package editor

import (
	"image"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/schematic"
)

// scale is how many columns and rows of the drawing go to one cell of a chart.
type scale image.Point

// shrink returns the cells of a chart that show a box of the drawing: one at least.
func (s scale) shrink(box image.Rectangle) image.Rectangle {
	whole := box.Min.Sub(box.Min.Mod(image.Rect(0, 0, s.X, s.Y))) // so that negative places round down too
	first := image.Pt(whole.X/s.X, whole.Y/s.Y)
	return image.Rectangle{Min: first, Max: first.Add(image.Pt(max(box.Dx()/s.X, 1), max(box.Dy()/s.Y, 1)))}
}

// miniature is the parts of a drawing at some scale. It is kept from frame to frame, so that a chart costs its own
// cells and not the circuit's parts.
type miniature struct {
	of    *schematic.Drawing
	scale scale
	cells map[image.Point]vault.Kind
}

func (e *editor) miniatureAt(s scale) miniature {
	if e.miniature.of == e.sheet.drawing && e.miniature.scale == s {
		return e.miniature
	}
	e.miniature = miniature{of: e.sheet.drawing, scale: s, cells: map[image.Point]vault.Kind{}}
	for id, part := range e.level().Parts {
		box := s.shrink(e.sheet.drawing.Box(vault.PartID(id)))
		for y := box.Min.Y; y < box.Max.Y; y++ {
			for x := box.Min.X; x < box.Max.X; x++ {
				if old := e.miniature.cells[image.Pt(x, y)]; old != vault.Lever && old != vault.Bolt {
					e.miniature.cells[image.Pt(x, y)] = part.Kind
				}
			}
		}
	}
	return e.miniature
}

func (m miniature) draw(c tui.Canvas, corner image.Point) {
	for y := range c.Height() {
		for x := range c.Width() {
			switch kind, filled := m.cells[corner.Add(image.Pt(x, y))]; {
			case !filled:
			case kind == vault.Lever:
				c.Text(x, y, "■", tui.Ink(tui.Sky))
			case kind == vault.Bolt:
				c.Text(x, y, "■", tui.Bad)
			default:
				c.Text(x, y, "▒", tui.Muted)
			}
		}
	}
}

// drawChart fits the circuit and the view on c. A click sends what visit makes of its place.
func (e *editor) drawChart(c tui.Canvas, visit func(image.Point) tea.Msg) {
	world := e.view().Union(e.sheet.drawing.Bounds())
	s := scale{X: 1 + world.Dx()/max(c.Width()-1, 1), Y: 1 + world.Dy()/max(c.Height()-1, 1)}
	span := s.shrink(world).Union(s.shrink(image.Rectangle{Min: world.Max, Max: world.Max}))
	corner := span.Min.Sub(image.Pt(c.Width(), c.Height()).Sub(span.Size()).Div(2))
	e.miniatureAt(s).draw(c, corner)
	if frame, accent := s.shrink(e.view()).Sub(corner), tui.Ink(c.Accent()).Bold(); frame.Dx() > 1 && frame.Dy() > 1 {
		drawFrame(c, frame, accent)
	} else {
		c.Rect(frame).Fill('+', accent.Reverse())
	}
	c.OnMouse(func(event tea.MouseEvent) tea.Msg {
		if !tui.Clicked(event) {
			return nil
		}
		return visit(image.Pt((corner.X+event.X)*s.X+s.X/2, (corner.Y+event.Y)*s.Y+s.Y/2))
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

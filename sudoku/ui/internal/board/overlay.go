package board

import (
	"image"
	"maps"
	"slices"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/internal/drawing"
	"github.com/quartet/quartet/sudoku/ui/internal/role"
	"github.com/quartet/quartet/tui"
)

// overlay is what the shapes of rules add to a board, by position on it.
type overlay struct {
	// glyphs are drawn over the walls and under the digits. signs are drawn over the digits' highlights too.
	glyphs, signs map[image.Point]tui.Span
	// tints are backgrounds, which whatever is drawn there keeps.
	tints map[image.Point]tui.Color
}

// sketch collects an overlay.
type sketch struct {
	painter
	overlay
	// color is that of the shape being drawn.
	color tui.Color
	// hasBands is set once a line or a shade has a tint, which the tints of cages would confuse.
	hasBands bool
	// bands is set if thick lines are drawn as backgrounds.
	bands bool
	// uprightHeads are placed last, in the room that other signs leave.
	uprightHeads []uprightHead
}

// drawOrder goes from the lowest shapes to those on top.
var drawOrder = []drawing.ShapeKind{
	drawing.ShadeShape, drawing.CageShape, drawing.LineShape, drawing.BulbShape, drawing.RingShape,
	drawing.HeadShape, drawing.CellShape, drawing.EdgeShape, drawing.CornerShape,
}

// eachShape calls draw with every decoration and every shape of a rule, in its colour. That of a broken rule is red.
func (p painter) eachShape(kind drawing.ShapeKind, draw func(drawing.Shape, tui.Color)) {
	for _, shape := range p.drawings {
		if shape.Kind == kind {
			draw(shape, colorOf(shape))
		}
	}
	var clones map[*sudoku.BoundRule]tui.Color
	if kind == drawing.ShadeShape {
		clones = cloneColors(p.layout)
	}
	for _, rule := range p.layout.Rules() {
		for _, shape := range rule.Shapes {
			switch {
			case shape.Kind != kind:
			case slices.Contains(p.Broken, rule):
				draw(shape, role.Bad)
			case shape.Style == drawing.CloneStyle:
				draw(shape, clones[rule])
			default:
				draw(shape, colorOf(shape))
			}
		}
	}
}

func (p painter) newSketch(bands bool) *sketch {
	return &sketch{painter: p, bands: bands, overlay: overlay{map[image.Point]tui.Span{}, map[image.Point]tui.Span{}, map[image.Point]tui.Color{}}}
}

// addAll adds the shapes of one kind.
func (s *sketch) addAll(kind drawing.ShapeKind) {
	s.eachShape(kind, func(shape drawing.Shape, color tui.Color) {
		s.color = color
		s.add(shape)
	})
}

func (p painter) sketchShapes() overlay {
	s := p.newSketch(p.canvas.Shaded())
	for _, kind := range drawOrder {
		s.addAll(kind)
		if kind == drawing.LineShape {
			s.linesAtCursor()
		}
	}
	for _, head := range s.uprightHeads {
		s.signs[s.placeOf(head)] = head.glyph
	}
	if p.canvas.Shaded() && !s.hasBands && !p.Hinted && !p.hasTints() {
		over := maps.Clone(s.tints)
		s.tintCages()
		maps.Copy(s.tints, over)
	}
	return s.overlay
}

func (s *sketch) ink() tui.Style { return tui.Ink(s.color).Bold() }

// sign centres a text on a position.
func (s *sketch) sign(at image.Point, text tui.Span) {
	s.write(s.signs, at.Sub(image.Pt((tui.Width(text.Text)-1)/2, 0)), text)
}

func (s *sketch) write(layer map[image.Point]tui.Span, at image.Point, text tui.Span) {
	for _, letter := range text.Text {
		layer[at] = text.Style.Of(string(letter))
		at.X += tui.Width(string(letter))
	}
}

func (s *sketch) tint(area image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			s.tints[image.Pt(x, y)] = s.color.Pale()
		}
	}
}

// drawLayer leaves out what lies off the board.
func (p painter) drawLayer(layer map[image.Point]tui.Span) {
	for at, span := range layer {
		if cell := p.cellAt(at); at.In(p.inside(cell)) && p.Cells[cell].Fill != nil {
			span.Style = p.Cells[cell].Fill(span.Style)
		}
		p.canvas.Clipped().Line(at.X, at.Y, span)
	}
}

// drawTints leaves highlighted cells as they are, and a hint's marks on the line beneath a cell.
func (p painter) drawTints() {
	for at, color := range p.shapes.tints {
		cell := p.cellAt(at)
		if highlighted := at.In(p.inside(cell)) && (p.Cells[cell].Fill != nil || p.Cells[cell].tints() != nil); !highlighted && p.shapes.signs[at].Style != cornerStyle {
			p.canvas.Sub(at.X, at.Y, 1, 1).Restyle(func(style tui.Style) tui.Style {
				for _, enlarged := range p.Cells[cell].Enlarged {
					if style == enlarged {
						return style
					}
				}
				return style.On(color)
			})
		}
	}
}

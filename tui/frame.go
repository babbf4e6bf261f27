package tui

import (
	"image"
	"strings"
)

// cell is one column of one row. A wide glyph is followed by a cell without text.
type cell struct {
	text  string
	style Style
}

var blank = cell{text: " "}

// frame is one whole picture of the terminal, with what the mouse can reach in it.
type frame struct {
	size    image.Point
	cells   []cell
	regions []region

	glyphs  glyphSet
	depth   depth
	typing  bool // the screen being drawn takes text
	covered bool // the screen being drawn has another over it
	shaded  bool
	accent  Color
	pointer image.Point // where the mouse is
	footerY int
	faults  []string
}

func newFrame(size image.Point) *frame {
	f := &frame{size: size, cells: make([]cell, size.X*size.Y), pointer: offScreen, footerY: size.Y - 1}
	for i := range f.cells {
		f.cells[i] = blank
	}
	return f
}

var offScreen = image.Pt(-1, -1)

func (f *frame) canvas() Canvas {
	whole := image.Rectangle{Max: f.size}
	return Canvas{frame: f, area: whole, clip: whole}
}

func (f *frame) row(y int) []cell { return f.cells[y*f.size.X : (y+1)*f.size.X] }

// put writes a glyph, and blanks what is left of any wide one that it cuts.
func (f *frame) put(at image.Point, glyph cell, width int) {
	row := f.row(at.Y)
	if row[at.X].text == "" {
		row[at.X-1].text = " "
	}
	if end := at.X + width; end < len(row) && row[end].text == "" {
		row[end].text = " "
	}
	row[at.X] = glyph
	if width == 2 {
		row[at.X+1] = cell{style: glyph.style}
	}
}

// recolor replaces roles and palette colours with the theme's.
func (f *frame) recolor(colors *colorScheme, d depth) {
	from, to := Plain, colors.style(Plain, d)
	for i, c := range f.cells {
		if c.style != from {
			from, to = c.style, colors.style(c.style, d)
		}
		f.cells[i].style = to
	}
}

// String is the picture as styled lines.
func (f *frame) String() string {
	var out strings.Builder
	for y := range f.size.Y {
		if y > 0 {
			out.WriteByte('\n')
		}
		pen := Plain
		for _, c := range f.row(y) {
			if c.text != "" {
				out.WriteString(restyle(pen, c.style, trueColor))
				out.WriteString(c.text)
				pen = c.style
			}
		}
		out.WriteString(restyle(pen, Plain, trueColor))
	}
	return out.String()
}

package tui

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/bubbles/viewport"
	tea "github.com/charmbracelet/bubbletea"
)

// Page is a screen of text to read, such as How to play. It scrolls.
type Page struct {
	title string
	text  string
	view  viewport.Model

	// Glyphs colours these symbols wherever they stand, and gives their ASCII stand-ins.
	Glyphs []Glyph
}

// Glyph is a symbol that means something in a game.
type Glyph struct {
	Symbol, ASCII string
	Style         Style
}

// On is the glyph as it is drawn on c.
func (g Glyph) On(c Canvas) Span { return g.Style.Of(c.Pick(g.Symbol, g.ASCII)) }

const (
	pageWidth   = 74
	pageHead    = 2
	headingMark = "# "
)

// NewPage wraps text to the page. A line that starts with "# " is a heading.
func NewPage(title, text string) *Page {
	return &Page{title: title, text: strings.Join(Wrap(strings.Trim(text, "\n"), pageWidth), "\n")}
}

// Init has nothing to start.
func (p *Page) Init() tea.Cmd { return nil }

// Keys scroll and go back.
func (p *Page) Keys() Keys {
	scroll := Legend("↑↓", "scroll")
	scroll.SetEnabled(p.view.TotalLineCount() > p.view.Height)
	return Keys{Footer: []key.Binding{scroll, KeyBack}, More: []key.Binding{p.view.KeyMap.PageUp, p.view.KeyMap.PageDown}}
}

// Update scrolls, or goes back.
func (p *Page) Update(msg tea.Msg) Next {
	if size, ok := msg.(tea.WindowSizeMsg); ok {
		offset := p.view.YOffset
		p.view = viewport.New(pageWidth, min(size.Height-pageHead-1, strings.Count(p.text, "\n")+1))
		p.view.KeyMap = viewport.KeyMap{Up: KeyUp, Down: KeyDown, PageUp: keyPageUp, PageDown: keyPageDown}
		p.view.SetContent(p.text)
		p.view.SetYOffset(offset)
	}
	if Pressed(msg, KeyBack, keyAccept) {
		return Back(nil)
	}
	p.view, _ = p.view.Update(msg)
	return Stay()
}

var keyPageUp, keyPageDown = Bind("page up", "pgup"), Bind("page down", "pgdown", " ")

// View draws the visible lines.
func (p *Page) View(c Canvas) {
	stage := c.Stage(pageWidth, pageHead+p.view.Height)
	stage.Heading(0, p.title)
	if total := p.view.TotalLineCount(); total > p.view.Height {
		stage.Right(0, Muted.Of(fmt.Sprintf(" lines %d-%d of %d", p.view.YOffset+1, p.view.YOffset+p.view.Height, total)))
	}
	for i, line := range strings.Split(p.view.View(), "\n") {
		row := stage.Row(pageHead + i)
		if heading, ok := strings.CutPrefix(line, headingMark); ok {
			row.Text(0, 0, heading, Ink(c.Accent()).Bold())
			continue
		}
		row.Text(0, 0, line, Plain)
		p.drawGlyphs(row, line)
	}
}

func (p *Page) drawGlyphs(row Canvas, line string) {
	for _, glyph := range p.Glyphs {
		for at := range line {
			if strings.HasPrefix(line[at:], glyph.Symbol) {
				row.Line(Width(line[:at]), 0, glyph.On(row))
			}
		}
	}
}

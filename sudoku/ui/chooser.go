package ui

import (
	"errors"
	"fmt"
	"image"
	"strconv"
	"strings"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/ui/internal/board"
	"github.com/quartet/quartet/tui"
)

// collection is the puzzles of a file or a paste. It has at least one.
type collection struct {
	name    string
	puzzles []sudoku.Puzzle
	limit   time.Duration
}

// offer starts a collection's only puzzle, or opens the choice among them.
func (c Config) offer(from collection, goTo func(tui.Screen) tui.Next) tui.Next {
	if len(from.puzzles) == 1 {
		return admit(brought{from.name, from.puzzles[0], from.limit})
	}
	return goTo(&chooser{config: c, collection: from, desk: newDesk(from.puzzles[0].Layout)})
}

var keyNumber = tui.Bind("go to a number", "n", "#")

// chooser lists a collection's puzzles beside a picture of the current one.
type chooser struct {
	collection
	desk
	config  Config
	current int
}

// puzzleIndex is a puzzle to go to.
type puzzleIndex int

func (c *chooser) Init() tea.Cmd { return nil }

func (c *chooser) Keys() tui.Keys {
	return tui.Keys{
		Footer: []key.Binding{tui.Legend("↑↓", "move"), tui.Legend("←→", "page"), keyStart, keyNumber, tui.KeyBack},
		More:   []key.Binding{tui.Bind("first", "home"), tui.Bind("last", "end")},
	}
}

func (c *chooser) pageLength() int { return c.panelSize().Y - panelHead }

func (c *chooser) goTo(index int) {
	c.current = max(0, min(index, len(c.puzzles)-1))
	c.layout = c.puzzles[c.current].Layout
	c.resize(c.room)
}

func (c *chooser) Update(msg tea.Msg) tui.Next {
	if next, ok := c.config.prepared(msg, tui.Replace); ok {
		return next
	}
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		c.resize(image.Pt(msg.Width, msg.Height))
	case tea.MouseMsg:
		c.goTo(c.current + tui.WheelStep(tea.MouseEvent(msg)))
	case board.Pointer:
		c.goTo(c.current + tui.WheelStep(msg.Event))
	case puzzleIndex:
		c.goTo(int(msg))
	case tea.KeyMsg:
		return c.press(msg)
	}
	return tui.Stay()
}

func (c *chooser) press(msg tea.KeyMsg) tui.Next {
	switch step, isStep := stepOf(msg); {
	case isStep:
		c.goTo(c.current + step.Y + step.X*c.pageLength())
	case key.Matches(msg, keyAbove):
		c.goTo(c.current - c.pageLength())
	case key.Matches(msg, keyBelow):
		c.goTo(c.current + c.pageLength())
	case msg.Type == tea.KeyHome:
		c.goTo(0)
	case msg.Type == tea.KeyEnd:
		c.goTo(len(c.puzzles))
	case key.Matches(msg, keyNumber):
		return tui.AskText(tui.Prompt{Title: "Which puzzle?", Text: "From 1 to " + tui.Number(len(c.puzzles)), Accept: c.readNumber})
	case key.Matches(msg, tui.KeyChoose):
		return admit(brought{fmt.Sprintf("#%d of %s", c.current+1, c.name), c.puzzles[c.current], c.limit})
	case key.Matches(msg, tui.KeyBack):
		return tui.Back(nil)
	}
	return tui.Stay()
}

func (c *chooser) readNumber(text string) (tea.Msg, error) {
	number, err := strconv.Atoi(strings.ReplaceAll(strings.TrimSpace(text), ",", ""))
	if err != nil || number < 1 || number > len(c.puzzles) {
		return nil, errors.New("there is no puzzle of that number")
	}
	return puzzleIndex(number - 1), nil
}

func (c *chooser) View(canvas tui.Canvas) {
	area, panel := c.split(canvas)
	puzzle := c.puzzles[c.current]
	c.board.Draw(area, board.Picture{Cells: givenLooks(puzzle.Givens), Cursor: board.NoCursor})
	panel.Text(0, 0, tui.Fit(c.name, panel.Width()), tui.Ink(canvas.Accent()).Bold())
	count := tui.Number(len(c.puzzles)) + " puzzles"
	if len(c.puzzles) == maxPuzzles {
		count = "The first " + tui.Number(maxPuzzles)
	}
	panel.Text(0, 1, count, tui.Muted)

	first := c.current / c.pageLength() * c.pageLength()
	for i := first; i < min(first+c.pageLength(), len(c.puzzles)); i++ {
		row, label, detail := panel.Row(3+i-first), tui.Plain, tui.Muted
		row.OnClick(puzzleIndex(i))
		if i == c.current {
			detail = tui.Ink(canvas.Accent()).Reverse()
			label = detail.Bold()
			row.Fill(' ', detail)
			row.OnClick(pressOf(keyStart))
		}
		row.Text(1, 0, tui.Number(i+1), label)
		row.Right(0, detail.Of(tui.Counted(c.puzzles[i].Givens.Filled(), "given")+" "))
	}
	x := panel.Button(0, panel.Height()-1, "Play", true, pressOf(keyStart))
	panel.Button(x+2, panel.Height()-1, "Back", false, pressOf(tui.KeyBack))
}

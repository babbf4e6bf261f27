package ui

import (
	"fmt"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/game"
	"github.com/quartet/quartet/sudoku/generate"
	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/tui/shelf"
)

// dailyOrder is the menu's daily puzzle.
var dailyOrder = Order{Order: generate.Order{Size: 9, Level: sudoku.Medium}}

// menu is the start screen: the rules, and the choice of a puzzle beside a picture of it.
type menu struct {
	list    tui.Menu
	config  Config
	opening tui.Next // where to go at once
	records game.Records
	latest  shelf.SaveID // as it was when the menu was last on top
	lines   int
}

// Menu is the screen that the game opens on.
func (c Config) Menu() tui.Screen { return newMenu(c, tui.Stay()) }

func newMenu(c Config, opening tui.Next) *menu {
	m := &menu{config: c, opening: opening, records: recordsIn(c.Store)}
	m.list.Items = m.items
	m.followSaves()
	return m
}

func (m *menu) Init() tea.Cmd  { return nil }
func (m *menu) Keys() tui.Keys { return tui.Keys{Footer: m.list.Keys()} }

func (m *menu) Update(msg tea.Msg) tui.Next {
	if next, ok := m.config.prepared(msg, tui.Open); ok {
		return next
	}
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		next := m.opening
		m.opening = tui.Stay()
		return next
	case tui.Returned:
		m.records = recordsIn(m.config.Store)
		m.followSaves()
	case tea.KeyMsg:
		if msg.Paste {
			return paste(string(msg.Runes))
		}
	}
	return m.list.Update(msg)
}

// followSaves puts the cursor on the first line after a game, when Continue may have come or gone.
func (m *menu) followSaves() {
	var latest shelf.Save
	if saves := m.config.Store.Saves(); len(saves) > 0 {
		latest = saves[0]
	}
	lines := len(m.items())
	if lines != m.lines || latest.ID != m.latest {
		m.list.Cursor = 0
	}
	m.lines, m.latest = lines, latest.ID
}

func (m *menu) items() []tui.Item {
	c, order := m.config, chosen(m.config.Store)
	open := func(screen func() tui.Screen) func() tui.Next { return func() tui.Next { return tui.Open(screen()) } }
	items := append(tui.ContinueItems(c.Store, c.resume), tui.Item{
		Label: "Play", Hint: "A new puzzle: " + className(order.class()),
		Do: func() tui.Next {
			order.Seed = c.NewSeed()
			return deal(order)
		},
	})
	return append(append(items, choiceItems(c.Store)...),
		m.dailyItem(order.Limit),
		tui.Item{Label: "Learn", Hint: "Each technique explained, with a position to try it on", Do: open(c.newLearn)},
		tui.Item{Label: "Open a file", Hint: "Play a puzzle from a file, in any common format", Do: open(c.newFiles)},
		tui.Item{Label: "Type or paste", Hint: "Copy in a puzzle from a newspaper or a web page", Do: open(c.newDraftEditor)},
		tui.Item{Label: "How to play", Hint: "The rules, the keys and the variants", Do: open(howToPlay)},
		tui.Item{Label: "Records", Hint: "Your best times", Do: open(func() tui.Screen { return newRecords(c, order.class()) })},
		tui.Item{Label: "Exit", Do: tui.Quit},
	)
}

func (m *menu) dailyItem(limit time.Duration) tui.Item {
	item := tui.Item{
		Label: "Daily puzzle", Hint: "Today's medium 9×9, the same for everyone",
		Do: func() tui.Next { return m.config.daily(Order{Order: dailyOrder.Order, Limit: limit}) },
	}
	_, today := game.Daily(m.config.Now())
	if record, won := m.records.Daily(dailyOrder.class(), today); won {
		item.Detail = "✓ " + tui.Stopwatch(record.Time)
	}
	return item
}

func (m *menu) View(c tui.Canvas) {
	const (
		width, menuWidth, gap = 76, 40, 3
		head, hintHeight      = tui.LogoHeight + 3, 2
		tallSample, caption   = 17, 4
	)
	order := chosen(m.config.Store)
	body := max(len(m.items()), 13)
	if c.Height() > head+tallSample+caption+hintHeight {
		body = tallSample + caption
	}
	stage := c.Stage(width, head+body+hintHeight)
	body = stage.Height() - head - hintHeight
	stage.Logo("sudoku")
	stage.Centre(tui.LogoHeight+1, tui.Muted.Of(rules(order)))

	columns := stage.Sub(0, head, width, body)
	m.list.View(columns.Sub(0, 0, menuWidth, body))
	side := columns.Sub(menuWidth+gap, 0, width-menuWidth-gap, body)
	words := tui.Wrap(variantsRules(order.Variants), side.Width())
	picture := side.Sub(0, 0, side.Width(), min(body-caption, tallSample)/4*4+1)
	drawSample(picture.Middle(picture.Height()*3, picture.Height()), order.Variants)
	for y, line := range words {
		side.Centre(picture.Height()+y, tui.Muted.Of(line))
	}
	hint := tui.Wrap(m.list.Current().Hint, width)
	for y, line := range hint {
		stage.Centre(max(head+body, stage.Height()-len(hint))+y, tui.Muted.Of(line))
	}
}

// rules gives the rule of a board in one line.
func rules(order Order) string {
	units := []string{"row", "column"}
	switch {
	case order.Variants.Has(sudoku.Jigsaw):
		units = append(units, "region")
	case !order.Variants.Has(sudoku.Boxless):
		units = append(units, "box")
	}
	if order.Variants&(sudoku.Diagonal|sudoku.Boxless) != 0 {
		units = append(units, "diagonal")
	}
	if order.Variants.Has(sudoku.Colour) {
		units = append(units, "colour")
	}
	return fmt.Sprintf("Fill every %s with 1 to %s, once each.", tui.Listed(units), sudoku.Digit(order.Size))
}

// variantsRules says what is special about a board. Of several variants it
// explains only cages, since rules has named the others.
func variantsRules(variants sudoku.Variants) string {
	if rule, alone := variantRules[variants]; alone {
		return rule
	}
	text := tui.UpperFirst(tui.Listed(strings.Split(variants.String(), ","))) + " together."
	if variants.Has(sudoku.Killer) {
		text += " " + variantRules[sudoku.Killer]
	}
	return text
}

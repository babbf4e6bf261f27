package ui

import (
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/dungeon"
	"github.com/quartet/quartet/dungeon/scores"
	"github.com/quartet/quartet/tui"
)

const modeSetting = "mode"

var modeHints = map[dungeon.Mode]string{
	dungeon.Adventure: "Adventure: quick feet, traps, a backpack and moving walls",
	dungeon.Classic:   "Classic: half a second a step, a minute a level, every step counts",
}

type menu struct {
	tui.Title
	config  Config
	history scores.History
}

// Menu is the screen that the game opens on.
func (c Config) Menu() tui.Screen {
	m := &menu{config: c, history: c.History()}
	m.Title = tui.Title{
		Name: "dungeon", Tagline: "Grab what you can, and reach the exit in time.",
		Art: drawVignette, ArtHeight: len(vignette), Menu: tui.Menu{Items: m.items},
	}
	return m
}

func (m *menu) Update(msg tea.Msg) tui.Next {
	if next, ok := prepared(msg, tui.Open); ok {
		return next
	}
	if msg == (tui.Returned{}) {
		m.history = m.config.History()
	}
	return m.Title.Update(msg)
}

func (m *menu) items() []tui.Item {
	c, modes := m.config, dungeon.Modes()
	chosen := max(0, slices.Index(modes, dungeon.Mode(c.Store.Setting(modeSetting))))
	mode := modes[chosen]
	var names []string
	for _, each := range modes {
		names = append(names, string(each))
	}
	return append(tui.ContinueItems(c.Store, c.resume),
		tui.Item{
			Label: "New game", Hint: modeHints[mode],
			Options: names, Chosen: chosen, Set: func(i int) { c.Store.SetSetting(modeSetting, names[i]) },
			Do: func() tui.Next { return tui.Open(c.Play(dungeon.Setup{Mode: mode, Seed: c.NewSeed()})) },
		},
		m.dailyItem(mode),
		tui.Item{Label: "How to play", Hint: "The rules, in a minute", Do: func() tui.Next { return tui.Open(howToPlay()) }},
		tui.Item{Label: "Records", Hint: "High scores, and their replays", Do: func() tui.Next {
			return tui.Open(newRecords(c, m.firstBoard(mode)))
		}},
		tui.Item{Label: "Quit", Do: tui.Quit},
	)
}

// firstBoard is the mode's own table or, while that is empty, the one with the latest run.
func (m *menu) firstBoard(mode dungeon.Mode) scores.Board {
	board := scores.Board{Mode: mode, League: scores.Open}
	if len(m.history) > 0 && len(m.history.Table(board)) == 0 {
		return m.history[len(m.history)-1].Board()
	}
	return board
}

func (m *menu) dailyItem(mode dungeon.Mode) tui.Item {
	c := m.config
	item := tui.Item{
		Label: "Daily run", Hint: fmt.Sprintf("Today's %s dungeon, the same for everyone. Your first run counts.", mode),
		Do: func() tui.Next {
			return prepare("Opening the dungeon", func() (tui.Screen, error) { return c.Daily(mode), nil })
		},
	}
	if streak := m.history.Streak(mode, c.Now()); streak > 0 {
		item.Detail = fmt.Sprintf("streak %d", streak)
	}
	today := scores.DailySetup(mode, c.Now())
	if i := slices.IndexFunc(m.history, func(run scores.Run) bool { return run.Setup == today }); i >= 0 {
		item.Hint = fmt.Sprintf("Today's run scored %s. Race its ghost, for practice.", tui.Number(m.history[i].Score))
	} else if c.dailyBegun(today) {
		item.Hint = "Go on with today's run. If you have deleted it, this is practice."
	}
	return item
}

var vignette = []string{
	"▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓",
	"▓▓■       ☼       ▓▓▲     ▣ ▓▓      ☼     ▓▓",
	"▓▓    ☺       ▲         ☼       ■       ► ▓▓",
	"▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓▓",
}

func drawVignette(c tui.Canvas) {
	picture := c.Middle(tui.Width(vignette[0]), len(vignette))
	for y, row := range vignette {
		for x, symbol := range []rune(row) {
			if i := slices.IndexFunc(allGlyphs, func(g tui.Glyph) bool { return g.Symbol == string(symbol) }); i >= 0 {
				picture.Line(x, y, allGlyphs[i].On(c))
			}
		}
	}
}

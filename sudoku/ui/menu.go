package ui

import (
	"cmp"
	"image"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/game"
	"github.com/quartet/quartet/sudoku/generate"
	"github.com/quartet/quartet/sudoku/ui/internal/choice"
	"github.com/quartet/quartet/sudoku/ui/internal/command"
	"github.com/quartet/quartet/sudoku/ui/internal/editor"
	"github.com/quartet/quartet/sudoku/ui/internal/files"
	"github.com/quartet/quartet/sudoku/ui/internal/job"
	"github.com/quartet/quartet/sudoku/ui/internal/learn"
	"github.com/quartet/quartet/sudoku/ui/internal/names"
	"github.com/quartet/quartet/sudoku/ui/internal/options"
	"github.com/quartet/quartet/sudoku/ui/internal/play"
	"github.com/quartet/quartet/sudoku/ui/internal/records"
	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/tui/shelf"
)

// menu is the start screen: the main rule, and the menu beside a picture of the chosen puzzle.
type menu struct {
	tui.Title
	env     job.Env
	opening tui.Next // where to go at once
	saves   tui.Saves
	// dailyInVariant is set while the daily line offers the variant of the day.
	dailyInVariant bool
	// These are as they were when the menu last came to the top.
	won        game.Records
	latestSave shelf.SaveID
	lines      int
}

func newMenu(env job.Env, opening tui.Next) tui.Screen {
	m := &menu{env: env, opening: opening}
	m.saves = tui.Saves{Store: env.Store, Describe: describeSave, Resume: func(save shelf.Save) (tui.Screen, error) {
		g, err := game.Load(save.State)
		if err != nil {
			return nil, err
		}
		return play.New(env, g, save), nil
	}}
	m.Menu.Items = m.items
	m.refresh()
	return router{m, env, tui.Open}
}

func describeSave(save shelf.Save) (string, error) {
	g, err := game.Load(save.State)
	if err != nil {
		return "", err
	}
	name := cmp.Or(names.Own(g.Origin().Name), names.Class(g.Class()))
	if g.Origin().Daily != "" {
		return tui.Say("Daily %s, %d to fill, %s", name, g.Empty(), tui.Stopwatch(g.Elapsed())), nil
	}
	return tui.Say("%s, %d to fill, %s", name, g.Empty(), tui.Stopwatch(g.Elapsed())), nil
}

func (m *menu) Keys() tui.Keys {
	keys := m.Title.Keys()
	keys.Extra, keys.Paste = append(keys.Extra, command.SizeAndVariant), true
	return keys
}

func (m *menu) Update(msg tea.Msg) (next tui.Next) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		next, m.opening = m.opening, tui.Stay()
		return next
	case tui.Returned:
		m.refresh()
		return tui.Stay()
	case tea.KeyMsg:
		if msg.Paste {
			return m.env.Paste(string(msg.Runes))
		}
	}
	if tui.CommandOf(m, msg) == command.SizeAndVariant {
		return tui.Open(router{choice.New(m.env), m.env, tui.Replace})
	}
	return m.Title.Update(msg)
}

// refresh reads the records again, and puts the cursor on the first line if the saves have changed.
func (m *menu) refresh() {
	m.won, _ = records.Read(m.env.Store)
	var latest shelf.SaveID
	if saves := m.env.Store.Saves(); len(saves) > 0 {
		latest = saves[0].ID
	}
	if lines := len(m.items()); lines != m.lines || latest != m.latestSave {
		m.Menu.Cursor, m.lines, m.latestSave = 0, lines, latest
	}
}

func (m *menu) items() []tui.Item {
	env, order := m.env, choice.Chosen(m.env.Store)
	item := func(label, hint string, screen func() tui.Screen) tui.Item {
		return tui.Item{Label: label, Hint: hint, Do: func() tui.Next { return tui.Open(screen()) }}
	}
	return append(m.saves.Items(),
		choice.PlayItem(env),
		m.dailyItem(order.Limit),
		item(tui.Say("Learn"), tui.Say("Each technique and variant explained, with a position to try it on"),
			func() tui.Screen { return router{learn.New(env), env, tui.Open} }),
		item(tui.Say("Open a file"), tui.Say("Play a puzzle from a file, in any common format"),
			func() tui.Screen { return router{files.New(env), env, tui.Replace} }),
		item(tui.Say("Type or paste"), tui.Say("Copy in a puzzle from a newspaper or a web page, or set one of your own"),
			func() tui.Screen { return newEditing(env, editor.NewDraft(env)) }),
		item(tui.Say("How to play"), tui.Say("The rules, the keys and the variants"), howToPlay),
		item(tui.Say("Records"), tui.Say("Your best times"), func() tui.Screen { return records.Screen(env.Store, order.Class()) }),
		options.Settings(env.Store).Item(),
		tui.Item{Label: tui.Say("Quit"), Do: tui.Quit},
	)
}

// dailyVariants is plain, or the variant of the day if the player has stepped to it.
func (m *menu) dailyVariants() sudoku.Variants {
	if m.dailyInVariant {
		return game.DailyVariant(m.env.Now())
	}
	return 0
}

// dailyItem offers today's puzzle, and steps between the plain one and the variant of the day.
func (m *menu) dailyItem(limit time.Duration) tui.Item {
	_, today := game.Daily(m.env.Now())
	orderOf := func(variants sudoku.Variants) job.Order {
		return job.Order{Order: generate.Order{Size: 9, Variants: variants, Level: sudoku.Medium}, Limit: limit}
	}
	name := func(variants sudoku.Variants) string {
		if record, won := m.won.Daily(orderOf(variants).Class(), today); won {
			return names.Variants(variants) + " ✓ " + tui.Stopwatch(record.Time)
		}
		return names.Variants(variants)
	}
	order, hint := orderOf(m.dailyVariants()), tui.Say("Today's medium 9×9, the same for everyone")
	if m.dailyInVariant {
		hint = tui.Say("The variant of the day, the same for everyone")
	}
	item := tui.Setting(tui.Say("Daily puzzle"), choice.WithLimit(hint, order), []sudoku.Variants{0, game.DailyVariant(m.env.Now())},
		order.Variants, name, func(variants sudoku.Variants) { m.dailyInVariant = variants != 0 })
	item.Do = func() tui.Next { return m.env.Daily(order) }
	return item
}

// pictured is the daily puzzle while the cursor is on its line, and otherwise what the player has chosen.
func (m *menu) pictured() job.Order {
	if m.Menu.Current().Label == tui.Say("Daily puzzle") {
		return job.Order{Order: generate.Order{Size: 9, Variants: m.dailyVariants()}}
	}
	return choice.Chosen(m.env.Store)
}

func (m *menu) View(c tui.Canvas) {
	const width, menuWidth, sideWidth = 76, 38, 35
	const head, buttonHeight, hintHeight = tui.LogoHeight + 2, 2, 2
	// The picture has a line above its frame and one below, for the clues that stand outside.
	order, picture := m.pictured(), image.Pt(31, 11)
	if large := image.Pt(35, 19); c.Height() > head+large.Y+buttonHeight+hintHeight {
		picture = large
	}
	stage := c.Stage(width, head+picture.Y+buttonHeight+hintHeight)
	stage.Logo("sudoku")
	stage.Centre(head-1, tui.Muted.Of(choice.Rule(order)))
	m.Menu.View(stage.Sub(0, head+1, menuWidth, picture.Y))
	side := stage.Sub(width-(sideWidth+picture.X)/2, head, picture.X, picture.Y+1)
	choice.DrawBoard(side.Sub(0, 0, picture.X, picture.Y), order.Variants)
	side.Buttons(picture.Y, -1, command.SizeAndVariant.Button(tui.Say("Size and variant")))
	hint := tui.WrapAtMost(m.Hint(c), width, hintHeight)
	for y, line := range hint {
		stage.Centre(stage.Height()-len(hint)+y, tui.Muted.Of(line))
	}
}

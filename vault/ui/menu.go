package ui

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault/profile"
)

type menu struct {
	tui.Title
	config   Config
	progress profile.Progress
}

// Menu is the screen that the game opens on.
func (c Config) Menu() tui.Screen {
	m := &menu{config: c, progress: c.progress()}
	m.Menu.Items = m.items
	return m
}

func (m *menu) Update(msg tea.Msg) tui.Next {
	if msg == (tui.Returned{}) {
		m.progress = m.config.progress()
	}
	return m.Title.Update(msg)
}

func (m *menu) items() []tui.Item {
	c := m.config
	entry := func(label, detail, hint string, screen func(Config) tui.Screen) tui.Item {
		return tui.Item{Label: label, Detail: detail, Hint: hint, Do: func() tui.Next { return tui.Open(screen(c)) }}
	}
	opened := fmt.Sprintf("%d of %d", m.progress.Tally(profile.Campaign.Has).Safes, campaignLength())
	return append(m.continueItems(),
		entry("Levels", opened, "From a single gate to a safe that remembers", newLevels),
		entry("Endless", "", "A new safe every time, as hard as you like", newEndless),
		m.dailyItem(),
		m.editorItem(),
		entry("Reference", "", "Every gate, in both notations, with its table", newReference),
		entry("Settings", "", "Notation and animation", newSettings),
		entry("Profiles", tui.Fit(c.name(), 16), "Sign in, and see your rank and statistics", newProfiles),
		entry("How to play", "", "The rules, in a minute", newHowTo),
		entry("Leaderboard", "", "The best safecrackers on this device", newLeaderboard),
		tui.Item{Label: "Exit", Do: tui.Quit},
	)
}

// continueItems goes on with a saved game or, between levels, with the campaign.
func (m *menu) continueItems() []tui.Item {
	c := m.config
	if items := tui.ContinueItems(c.saves(), c.resumeSlowly); items != nil {
		return items
	}
	next := firstUnopened(m.progress)
	if next == nil || m.progress.Tally(profile.Campaign.Has).Safes == 0 {
		return nil
	}
	return []tui.Item{{
		Label: "Continue", Hint: fmt.Sprintf("Level %d is next", next.origin.Number),
		Do: func() tui.Next { return c.open(next) },
	}}
}

func (m *menu) dailyItem() tui.Item {
	c := m.config
	item := tui.Item{
		Label: "Daily", Hint: "Today's safe, the same for everyone",
		Do: func() tui.Next { return c.open(Daily(c.Now())) },
	}
	if m.progress[dailySafe(c.Now())].Openings > 0 {
		item.Detail = "opened"
	}
	return item
}

func (m *menu) editorItem() tui.Item {
	editor := m.config.Editor()
	item := tui.Item{
		Label: "Editor", Hint: "Build a safe of your own, and hand it to a friend",
		Do: func() tui.Next { return tui.Open(editor.Resume()) },
	}
	if editor.HasUnsaved() {
		item.Detail = "unsaved work"
	}
	return item
}

// View sets the picture beside the menu, which is too long to leave room above.
func (m *menu) View(c tui.Canvas) {
	const headHeight, hintHeight, menuWidth, gap = tui.LogoHeight + 3, 2, 32, 5
	lines := max(len(m.items()), safeHeight+2)
	stage := c.Stage(tui.MinWidth, headHeight+lines+hintHeight)
	stage.Logo("vault")
	stage.Centre(tui.LogoHeight+1, tui.Muted.Of("Every safe is a circuit. Think it open."))

	body := stage.Sub(0, headHeight, stage.Width(), lines).Middle(safeWidth+gap+menuWidth, lines)
	picture := body.Sub(0, 0, safeWidth, safeHeight+2)
	drawSafe(picture, safePose{})
	stars := m.progress.Stars()
	rank, _ := profile.RankFor(stars)
	picture.Centre(safeHeight, append([]tui.Span{tui.Muted.Of(rank.Title + "  ")}, starCount(stars)...)...)
	m.Menu.View(body.Sub(safeWidth+gap, 0, menuWidth, lines))
	stage.Centre(stage.Height()-1, tui.Muted.Of(tui.Fit(m.Menu.Current().Hint, stage.Width())))
}

package ui

import (
	"errors"
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
)

const difficultySetting = "difficulty"

// endless is the screen that asks how hard a generated safe should be.
type endless struct {
	tui.Form
	config Config
}

type chosenSeed uint64

func newEndless(c Config) tui.Screen {
	m := &endless{config: c}
	m.Form = tui.Form{
		Title: "Endless", Text: "Every safe is made for you, and can be opened by thought alone.",
		Menu: tui.Menu{Items: m.items},
	}
	return m
}

// difficulty is the one that the player last chose.
func (c Config) difficulty() int {
	const usual = 2
	difficulty, err := strconv.Atoi(c.Store.Setting(difficultySetting))
	if err != nil || difficulty < vault.MinDifficulty || difficulty > vault.MaxDifficulty {
		return usual
	}
	return difficulty
}

func (m *endless) items() []tui.Item {
	c := m.config
	var difficulties []string
	for d := vault.MinDifficulty; d <= vault.MaxDifficulty; d++ {
		difficulties = append(difficulties, "difficulty "+strconv.Itoa(d))
	}
	return []tui.Item{{
		Label: "New safe", Hint: "From 1, a few gates in plain sight, to 5.",
		Options: difficulties, Chosen: c.difficulty() - vault.MinDifficulty,
		Set: func(i int) { c.Store.SetSetting(difficultySetting, strconv.Itoa(vault.MinDifficulty+i)) },
		Do:  func() tui.Next { return m.Update(chosenSeed(c.NewSeed())) },
	}, {
		Label: "From a seed", Hint: "The same seed and difficulty give a friend the same safe.", Do: askSeed,
	}, {
		Label: "Back", Do: func() tui.Next { return tui.Back(nil) },
	}}
}

func askSeed() tui.Next {
	return tui.AskText(tui.Prompt{
		Title: "Which seed?", Text: "It stands at the top of every endless safe.",
		Accept: func(text string) (tea.Msg, error) {
			seed, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64)
			if err != nil {
				return nil, errors.New("a seed is a whole number, such as 42")
			}
			return chosenSeed(seed), nil
		},
	})
}

func (m *endless) Update(msg tea.Msg) tui.Next {
	if seed, ok := msg.(chosenSeed); ok {
		return m.config.moveOn(m, Endless(m.config.difficulty(), uint64(seed)))
	}
	return m.Form.Update(msg)
}

package editor

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/internal/draft"
)

const detailsWidth = 56

// askDetails opens the level's name, difficulty and text.
func (e *editor) askDetails() tui.Next {
	return e.openPopup(popup{title: "Level", width: detailsWidth, menu: tui.Menu{Items: e.detailItems}})
}

func (e *editor) detailItems() []tui.Item {
	now := draft.DescriptionOf(e.level())
	var difficulties []string
	for d := vault.MinDifficulty; d <= vault.MaxDifficulty; d++ {
		difficulties = append(difficulties, strconv.Itoa(d))
	}
	text := strings.ReplaceAll(now.Text, "\n", " ")
	return []tui.Item{
		{Label: "Name", Detail: now.Name, Do: func() tui.Next {
			prompt := tui.Prompt{Title: "Name", Text: "What the level list calls it."}
			if now.Name != untitled {
				prompt.Value = now.Name
			}
			return e.askEdit(prompt,
				func(name string) draft.Edit { now.Name = cmp.Or(strings.TrimSpace(name), untitled); return now }, e.apply)
		}},
		{Label: "Difficulty", Options: difficulties, Chosen: now.Difficulty - vault.MinDifficulty, Set: func(i int) {
			e.setDifficulty(vault.MinDifficulty + i)
		}},
		{Label: "Text", Detail: text, Do: func() tui.Next {
			return e.askEdit(tui.Prompt{Title: "Text", Text: "A line or two that the player reads under the circuit.", Value: text},
				func(text string) draft.Edit { now.Text = text; return now }, e.apply)
		}},
		{Label: "Done", Do: func() tui.Next { return tui.Back(nil) }},
	}
}

func (e *editor) setDifficulty(difficulty int) tui.Next {
	description := draft.DescriptionOf(e.level())
	description.Difficulty = difficulty
	return e.apply(description)
}

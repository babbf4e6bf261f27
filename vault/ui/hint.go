package ui

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/strategy"
)

func (m *play) askHint() tui.Next {
	switch g := m.game; {
	case g.Opened():
		m.notice = tui.Sentence(vault.ErrAlreadyOpen)
		return tui.Stay()
	case g.Hint() != "":
		return m.takeHint(strategy.Thought{Text: g.Hint(), Part: vault.NoPart})
	}
	return tui.Ask(tui.Dialog{Title: "Take a hint?", Text: "It counts as a try.", Choices: []tui.Choice{
		{Label: "Take it", Key: "y", Answer: hintAgreed{}}, {Label: "Cancel", Key: "n"},
	}})
}

func (m *play) findHint() tui.Next {
	game := m.game.Clone()
	return tui.Work("Thinking", func(ctx context.Context) tea.Msg {
		hint, err := strategy.Hint(ctx, game)
		if err != nil {
			return failed{"No hint this time", err}
		}
		return hint
	})
}

// takeHint selects the part that the hint is about, unless its table would leave the hint too little room.
func (m *play) takeHint(hint strategy.Thought) tui.Next {
	m.selectPart(hint.Part)
	if !m.layout.roomy {
		m.selected = vault.NoPart
	}
	return m.apply(vault.TakeHint{Text: hint.Text})
}

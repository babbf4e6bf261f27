package editor

import (
	"cmp"
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/internal/draft"
	"github.com/quartet/quartet/vault/ui/internal/edit/editcmd"
	"github.com/quartet/quartet/vault/ui/internal/popup"
	"github.com/quartet/quartet/vault/ui/internal/safe"
)

// details is the window for what a level says about itself. It answers with one edit when it closes.
type details struct {
	popup.Model
	draft draft.Draft
	now   draft.Describe
}

// goOn is the answer that goes on to another window.
type goOn struct {
	details draft.Describe
	to      tui.Command
}

func newDetails(d draft.Draft) *details {
	const width = 56
	m := &details{draft: d, now: draft.DescriptionOf(d.Level())}
	m.Model = popup.Model{Title: tui.Say("Level"), Width: width, Menu: tui.Menu{Items: m.items}}
	return m
}

func (m *details) items() []tui.Item {
	var difficulties []int
	for d := vault.MinDifficulty; d <= vault.MaxDifficulty; d++ {
		difficulties = append(difficulties, d)
	}
	now, text := m.now, strings.ReplaceAll(m.now.Text, "\n", " ")
	return []tui.Item{
		{Label: tui.SayIn("level", "Name"), Detail: safe.Name(now.Name), Do: func() tui.Next {
			prompt := tui.Prompt{Title: tui.SayIn("level", "Name"), Text: tui.Say("What the level list calls it.")}
			if now.Name != untitled {
				prompt.Value = now.Name
			}
			return popup.AskEdit(m.draft, prompt, func(name string) draft.Edit { now.Name = cmp.Or(name, untitled); return now })
		}},
		tui.Setting(tui.Say("Difficulty"), "", difficulties, now.Difficulty, strconv.Itoa, func(d int) { m.now.Difficulty = d }),
		{Label: tui.Say("Text"), Detail: text, Do: func() tui.Next {
			prompt := tui.Prompt{Title: tui.Say("Text"), Text: tui.Say("A line or two that the player reads under the circuit."), Value: text}
			return popup.AskEdit(m.draft, prompt, func(text string) draft.Edit { now.Text = text; return now })
		}},
		popup.Answer(tui.Say("Specification"), goOn{now, editcmd.Spec}),
		popup.Answer(tui.Say("Make a safe or a challenge"), goOn{now, editcmd.MakeTask}),
		popup.Answer(tui.Say("Done"), now),
	}
}

// View gives way to a prompt, which is of nearly the same size and would show a double border.
func (m *details) View(c tui.Canvas) {
	if !c.Covered() {
		m.Model.View(c)
	}
}

func (m *details) Update(msg tea.Msg) tui.Next {
	if edit, ok := msg.(draft.Describe); ok {
		m.now = edit
	}
	if tui.CommandOf(m, msg) == tui.CmdBack {
		return tui.Back(m.now)
	}
	return m.Model.Update(msg)
}

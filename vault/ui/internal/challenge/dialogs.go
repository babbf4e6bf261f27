package challenge

import (
	"cmp"
	"strings"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/internal/builtin"
	"github.com/quartet/quartet/vault/ui/internal/edit/editcmd"
	"github.com/quartet/quartet/vault/ui/internal/widget"
)

// heading has the challenge's name and text as the player reads them. A teacher's own are not translated.
func (m *model) heading() vault.Level {
	return builtin.Translate(vault.Level{Name: m.Name, Text: m.Text}, tui.Say)
}

func (m *model) title() string { return tui.Say("%d. %s", m.Number, m.heading().Name) }

// starTexts says what each star is for.
func (m *model) starTexts() [widget.StarsPerSafe]string {
	if m.Budget == 0 {
		return [...]string{tui.Say("Every row is right"), tui.Say("Free: there is no budget"), tui.Say("Free: no best size is known")}
	}
	return [...]string{
		tui.Say("Every row is right"),
		tui.SayCount(m.Budget, "Within the budget of %d gate", "Within the budget of %d gates"),
		tui.SayCount(m.Best, "As small as the best known: %d gate", "As small as the best known: %d gates"),
	}
}

func (m *model) showTask() tui.Next {
	return tui.Ask(tui.Dialog{
		Title: m.title(), Text: cmp.Or(m.heading().Text, tui.Say("Build a circuit that meets the table.")),
		Lines: widget.StarLines(m.standing.Best, m.starTexts()), Choices: []tui.Choice{{Label: tui.Say("Build it")}},
	})
}

// showHints lists the hints so far, and offers the next. They cost nothing.
func (m *model) showHints() tui.Next {
	m.hints = max(1, min(m.hints, len(m.Hints)))
	var texts []string
	for i, hint := range m.Hints[:m.hints] {
		texts = append(texts, tui.Say("%d. %s", i+1, tui.Say(hint)))
	}
	dialog := tui.Dialog{Title: tui.Say("Hint %d of %d", m.hints, len(m.Hints)), Text: strings.Join(texts, "\n\n")}
	if m.hints < len(m.Hints) {
		dialog.Choices, dialog.Focus = []tui.Choice{{Label: tui.Say("Another hint"), Command: editcmd.Hint, Answer: anotherHint{}}}, 1
	}
	dialog.Choices = append(dialog.Choices, tui.Choice{Label: tui.Say("Back")})
	return tui.Ask(dialog)
}

// showSuccess is given the player's stars in all, before and after the result.
func (m *model) showSuccess(first bool, before, after int) tui.Next {
	dialog := tui.Dialog{
		Title: tui.Say("It works"), Text: tui.SayCount(m.verdict.Size, "You built it with %d gate.", "You built it with %d gates."),
		Lines: append(widget.StarLines(m.standing.Best, m.starTexts()), widget.RankLines(before, after)...),
	}
	if first && !IsReadyMade(m.Challenge, m.Allowed) {
		dialog.Text += " " + tui.Say("Other challenges now offer it as a chip, called %s.", m.ChipName)
	}
	if m.hasNext() {
		dialog.Choices = []tui.Choice{{Label: tui.Say("Next challenge"), Command: editcmd.NextChallenge, Answer: editcmd.NextChallenge}}
	}
	dialog.Choices = append(dialog.Choices, tui.Choice{Label: tui.Say("Leave"), Answer: leave{}})
	if m.inPack != nil {
		dialog.Choices = []tui.Choice{{Label: tui.Say("Back to the tasks"), Answer: backToTasks{}}}
	}
	stay := tui.Say("Make it smaller")
	if m.standing.Best.Named {
		stay = tui.Say("See the circuit")
	}
	dialog.Choices = append(dialog.Choices, tui.Choice{Label: stay})
	return tui.Ask(dialog)
}

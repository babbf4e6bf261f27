package tui

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
)

// Choice is a button of a [Dialog], or of a row of [Canvas.Buttons].
type Choice struct {
	Label string
	// Key, if set, chooses it at once.
	Key string
	// Answer goes to the screen beneath, unless it is nil.
	Answer tea.Msg
}

// Dialog is a question in a window. Clocks stop while it is open.
type Dialog struct {
	Title string
	// Text is wrapped to fit, and Lines follow it as they are.
	Text  string
	Lines [][]Span
	// Choices has the way out last: Esc takes it.
	Choices []Choice
	// Focus is the index of the choice that Enter takes at first.
	Focus int
}

// Ask opens a dialog, guarded against stray and held keys.
func Ask(d Dialog) Next { return Open(&dialog{d}).Guarded() }

// Confirm asks before something that cannot be undone, and sends answer only
// if the player agrees. The focus starts on Cancel.
func Confirm(title, question, yes string, answer tea.Msg) Next {
	return Ask(Dialog{Title: title, Text: question, Focus: 1, Choices: []Choice{
		{Label: yes, Key: "y", Answer: answer},
		{Label: "Cancel", Key: "n"},
	}})
}

// Tell shows a message until the player dismisses it.
func Tell(title, text string) Next {
	return Ask(Dialog{Title: title, Text: text, Choices: []Choice{{Label: "OK"}}})
}

type dialog struct {
	Dialog
}

type choiceClick int

const (
	dialogWidth = 56
	buttonGap   = 2
)

func (d *dialog) Init() tea.Cmd { return nil }
func (d *dialog) Overlay()      {}

func (d *dialog) Update(msg tea.Msg) Next {
	switch msg := msg.(type) {
	case choiceClick:
		return Back(d.Choices[msg].Answer)
	case tea.KeyMsg:
		for _, choice := range d.Choices {
			if choice.Key == msg.String() {
				return Back(choice.Answer)
			}
		}
		switch {
		case key.Matches(msg, KeyChoose):
			return Back(d.Choices[d.Focus].Answer)
		case key.Matches(msg, KeyBack):
			return Back(d.Choices[len(d.Choices)-1].Answer)
		case key.Matches(msg, KeyLeft):
			d.Focus = max(d.Focus-1, 0)
		case key.Matches(msg, KeyRight):
			d.Focus = min(d.Focus+1, len(d.Choices)-1)
		case msg.Type == tea.KeyTab:
			d.Focus = cycle(d.Focus, 1, len(d.Choices))
		}
	}
	return Stay()
}

func (d *dialog) Keys() Keys {
	if len(d.Choices) == 1 {
		return Keys{Footer: []key.Binding{Bind("go on", "enter")}}
	}
	keys := []key.Binding{Legend("←→", "move"), KeyChoose}
	for _, choice := range d.Choices {
		if choice.Key != "" {
			keys = append(keys, Bind(lowerFirst(choice.Label), choice.Key))
		}
	}
	return Keys{Footer: keys, More: []key.Binding{KeyBack}}
}

func (d *dialog) View(c Canvas) {
	var lines [][]Span
	if d.Text != "" {
		for _, line := range Wrap(d.Text, dialogWidth) {
			lines = append(lines, []Span{Plain.Of(line)})
		}
	}
	lines = append(lines, d.Lines...)

	width := max(buttonsWidth(d.Choices, buttonGap), Width(d.Title)+2, dialogWidth/2)
	for _, line := range lines {
		width = max(width, SpansWidth(line))
	}

	inside := c.Window(d.Title, width, len(lines)+2)
	text := inside.Sub(0, 0, inside.Width(), inside.Height()-2)
	for y, line := range lines {
		text.Line(0, y, line...)
	}
	buttons := make([]Choice, len(d.Choices))
	for i, choice := range d.Choices {
		buttons[i] = Choice{Label: choice.Label, Answer: choiceClick(i)}
	}
	inside.Buttons(inside.Height()-1, d.Focus, buttons...)
}

package question

import (
	"strconv"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/monopoly/ui/internal/command"
	"github.com/quartet/quartet/monopoly/ui/internal/paint"
	"github.com/quartet/quartet/monopoly/ui/internal/panel"
	"github.com/quartet/quartet/tui"
)

const (
	whiteDice = 2
	dieFaces  = 6
	// noFocus keeps an Enter that was meant for the last question from typing a die.
	noFocus = -1
)

// diceToType is the number of real dice that can be typed in now.
func (m *Model) diceToType() int {
	switch purpose, speedDie := m.p.AwaitedThrow(); {
	case purpose == monopoly.NoThrow:
		return 0
	case speedDie:
		return whiteDice + 1
	}
	return whiteDice
}

// typingDice reports whether the question is what the real dice show.
func (m *Model) typingDice() bool { return len(m.faces) > 0 || m.p.Decision().Kind == monopoly.ToThrow }

// PickFace types in the next die, or takes the last one back.
func (m *Model) PickFace(face panel.PickFace) {
	if face == 0 {
		m.faces = m.faces[:max(0, len(m.faces)-1)]
	} else if len(m.faces) < m.diceToType() {
		m.faces = append(m.faces, int(face))
	}
	m.ResetFocus()
}

// typeFace handles a digit or Backspace.
func (m *Model) typeFace(press tea.KeyMsg) panel.Request {
	switch face, _ := strconv.Atoi(press.String()); {
	case press.Type == tea.KeyBackspace:
		return panel.PickFace(0)
	case len(m.faces) == m.diceToType():
		return panel.Refuse(tui.Say("All the dice are typed in. Backspace corrects them."))
	case len(m.faces) == whiteDice && (face < 1 || face >= int(monopoly.Bus)):
		return panel.Refuse(tui.Say("The speed die shows 1, 2, 3, the bus or the tycoon."))
	case face < 1 || face > dieFaces:
		return panel.Refuse(tui.Say("A die shows 1 to 6."))
	default:
		return panel.PickFace(face)
	}
}

func (m *Model) throwSoFar() monopoly.Action {
	var faces [whiteDice + 1]int
	copy(faces[:], m.faces)
	return monopoly.Action{Kind: monopoly.Throw, Seat: m.p.Decision().Seat, Dice: monopoly.Dice(faces[:]), Speed: monopoly.SpeedFace(faces[whiteDice])}
}

func (m *Model) toThrow(name string) prompt {
	numbers := func(highest int) (buttons panel.Buttons) {
		for face := 1; face <= highest; face++ {
			buttons = append(buttons, tui.Choice{Label: strconv.Itoa(face), Answer: panel.PickFace(face)})
		}
		return buttons
	}
	switch purpose, _ := m.p.AwaitedThrow(); {
	case len(m.faces) == m.diceToType():
		return prompt{text: tui.Say("%s: is this the throw?", name), buttons: panel.Buttons{
			{Label: tui.Say("Play it"), Answer: panel.Apply{m.throwSoFar()}}, {Label: tui.Say("Correct it"), Answer: panel.ClearDice{}},
		}}
	case len(m.faces) == whiteDice:
		return prompt{tui.Say("%s: and the speed die?", name), append(numbers(int(monopoly.Bus)-1),
			panel.Button(tui.Say("Bus"), command.Bus, panel.PickFace(monopoly.Bus)),
			panel.Button(tui.Say("Tycoon"), command.Tycoon, panel.PickFace(monopoly.Tycoon))), noFocus}
	case purpose == monopoly.ThrowForLead:
		return prompt{tui.Say("%s: throw for the lead, and type it", name), numbers(dieFaces), noFocus}
	case purpose == monopoly.ThrowForRent:
		return prompt{tui.Say("%s: throw for the rent, and type it", name), numbers(dieFaces), noFocus}
	}
	return prompt{tui.Say("%s: throw, and type the dice", name), numbers(dieFaces), noFocus}
}

// diceShowing lists the white dice and, if it is thrown, the speed die.
func diceShowing(dice monopoly.Dice, speed monopoly.SpeedFace, withSpeedDie bool) []paint.Die {
	shown := []paint.Die{{Number: dice[0]}, {Number: dice[1]}}
	if withSpeedDie {
		word := map[monopoly.SpeedFace]string{monopoly.Bus: tui.Say("bus"), monopoly.Tycoon: tui.Say("tycoon")}[speed]
		shown = append(shown, paint.Die{Number: speed.Number(), Word: word, Speed: true})
	}
	return shown
}

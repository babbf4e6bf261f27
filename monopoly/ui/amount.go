package ui

import (
	"strconv"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/monopoly"
)

// mostTyped is more than any game ever holds.
const mostTyped = 999_999

// typeInto edits an amount by digits and Backspace, and reports whether msg was
// such a key. It is no text field, so that the letter keys keep their commands.
func typeInto(amount *monopoly.Money, msg tea.Msg) bool {
	press, ok := msg.(tea.KeyMsg)
	if !ok {
		return false
	}
	if press.Type == tea.KeyBackspace {
		*amount /= 10
		return true
	}
	if _, err := strconv.ParseUint(string(press.Runes), 10, 32); err != nil || press.Type != tea.KeyRunes {
		return false
	}
	for _, digit := range press.Runes {
		if longer := *amount*10 + monopoly.Money(digit-'0'); longer <= mostTyped {
			*amount = longer
		}
	}
	return true
}

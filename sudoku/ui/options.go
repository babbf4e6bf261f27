package ui

import (
	"strconv"

	"github.com/quartet/quartet/tui"
)

// option is a kind of help that the player can turn off or on.
type option struct {
	setting     string
	label, hint string
	usual       bool
}

var (
	lightPeers = option{"light peers", "Light the cursor's row, column and region",
		"Colours the lines round the cells that cannot hold the cursor's digit.", true}
	lightEqual = option{"light equal digits", "Light equal digits",
		"Picks out every digit and mark that equals the one under the cursor.", true}
	lightClashes = option{"light conflicts", "Light conflicts",
		"Puts a red ! after digits that break a rule together.", true}
	markMistakes = option{"mark mistakes", "Mark wrong entries at once",
		"Puts a red × after an entry that is not the solution's, without waiting for Check.", false}
	tidyMarks = option{"tidy marks", "Tidy pencil marks",
		"Placing a digit rubs it out of the marks of the cells that see it.", true}
)

func (o option) on(store Store) bool {
	on, err := strconv.ParseBool(store.Setting(o.setting))
	if err != nil {
		return o.usual
	}
	return on
}

func newOptions(store Store) tui.Screen {
	return &tui.Form{Title: "Options", Menu: tui.Menu{Items: func() []tui.Item {
		var items []tui.Item
		for _, o := range []option{lightPeers, lightEqual, lightClashes, markMistakes, tidyMarks} {
			items = append(items, tui.Toggle(o.label, o.hint, o.on(store), func(on bool) {
				store.SetSetting(o.setting, strconv.FormatBool(on))
			}))
		}
		return items
	}}}
}

package ui

import (
	"errors"
	"slices"

	"github.com/charmbracelet/bubbles/key"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/monopoly/bot"
	"github.com/quartet/quartet/tui"
)

var (
	keyManage   = tui.Bind("manage", "m")
	keyTrade    = tui.Bind("trade", "t")
	keyInspect  = tui.Bind("deeds", "v", "up", "down")
	keyHoldings = tui.Bind("holdings", "h")
	keyLog      = tui.Bind("log", "l")
	keyUndo     = tui.Bind("undo", "u")
	keyAdvice   = tui.Bind("advice", "i")
	keyOdds     = tui.Bind("odds", "o")
	keyPace     = tui.Bind("computers' speed", "s")
	keySkip     = tui.Bind("skip", "enter", " ")
)

var errNoPerson = errors.New("computers play every seat. Press h to take one over")

// commands lists what can be done whatever the question is.
func (t *table) commands() choices {
	return choices{
		{key: keyManage, do: t.manage},
		{key: keyTrade, do: t.trade},
		{key: keyInspect, do: func() tui.Next { return t.inspect(t.subject()) }},
		{key: keyHoldings, do: func() tui.Next { return t.showHoldings(t.holder()) }},
		{key: keyLog, do: t.showLog},
		{key: keyUndo, do: func() tui.Next { return t.undo(t.position().Decision().Seat) }},
		{key: keyAdvice, do: t.advise},
		{key: keyOdds, do: t.toggleOdds},
		{key: keyPace, do: t.changePace},
		{key: tui.KeyMenu, do: func() tui.Next { return tui.Back(nil) }},
	}
}

func (t *table) Keys() tui.Keys {
	if t.panel != nil {
		others := slices.DeleteFunc(t.panel.keys(), func(b key.Binding) bool { return b.Help() == tui.KeyBack.Help() })
		return tui.Keys{Footer: append([]key.Binding{tui.KeyBack}, others...)}
	}
	looks := []key.Binding{keyAdvice, keyUndo, keyInspect, keyHoldings, keyLog, keyOdds}
	if t.watching() {
		footer := append([]key.Binding{keySkip, keyPace, keyManage, keyTrade}, looks...)
		return tui.Keys{Footer: footer, More: []key.Binding{tui.KeyMenu}}
	}
	q := t.question()
	keys := tui.Keys{Footer: append([]key.Binding{tui.KeyChoose}, looks...), More: q.choices.keys()}
	if q.takesAmount {
		keys.Footer = slices.Insert(keys.Footer, 1, tui.Legend("0-9", "type a bid"), tui.Legend("z x c", "+10, +50, +100"))
	}
	for _, b := range []key.Binding{keyManage, keyTrade, keyPace, tui.KeyMenu} {
		if _, offered := q.choices.chosen(tui.Press(b.Keys()[0])); !offered {
			keys.More = append(keys.More, b)
		}
	}
	return keys
}

// holder is who most likely has the keyboard: whoever must decide, or else the first person.
func (t *table) holder() monopoly.Seat {
	seat, people := t.position().Decision().Seat, t.people()
	if !t.isPerson(seat) && len(people) > 0 {
		return people[0]
	}
	return max(seat, 0)
}

// nextPerson is the person who sits after seat, which may be seat again.
func (t *table) nextPerson(seat monopoly.Seat) monopoly.Seat {
	people := t.people()
	return people[wrap(slices.Index(people, seat)+1, len(people))]
}

// takeKeyboard lets the computers settle what they have begun, so that a person can act.
func (t *table) takeKeyboard() error {
	if len(t.people()) == 0 {
		return errNoPerson
	}
	t.hurry(monopoly.Decision.BetweenRolls)
	if t.position().Winners() != 0 {
		return monopoly.ErrOver
	}
	return nil
}

func (t *table) toggleOdds() tui.Next {
	if t.shaded = !t.shaded; t.shaded {
		t.notice = tui.Muted.Of("The share of rolls that end on each square. o hides it.")
	}
	return tui.Stay()
}

func (t *table) changePace() tui.Next {
	stepPace(t.config.Store)
	t.notice = tui.Muted.Of("The computers' speed is now " + paceOf(t.config.Store).name + ".")
	return tui.Stay()
}

func (t *table) advise() tui.Next {
	p := t.position()
	switch {
	case p.Winners() != 0:
		return t.refuse(monopoly.ErrOver)
	case !t.isPerson(p.Decision().Seat):
		return t.refuse(errors.New("the advisor waits for a person's decision"))
	}
	choice := bot.Advise(p)
	t.notice = tui.Ink(tui.Teal).Of("Advice: " + phrase(p, choice.Action) + ". " + choice.Reason())
	return tui.Stay()
}

package ui

import (
	"fmt"
	"slices"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/tui"
)

// undo takes back the latest decision of a person, with whatever the computers
// have done since. It asks that person, unless it is they who have the keyboard.
func (t *table) undo(asker monopoly.Seat) tui.Next {
	p, actions := t.position(), t.game.Undoable()
	for i, action := range slices.Backward(actions) {
		if !t.isPerson(action.Seat) {
			continue
		}
		steps := len(actions) - i
		if action.Seat == asker || slices.Equal(t.people(), []monopoly.Seat{action.Seat}) {
			return t.takeBack(steps, action)
		}
		question := fmt.Sprintf("%s, you chose to %s. May that be taken back?", p.Name(action.Seat), phrase(p, action))
		return tui.Confirm("Undo", question, "Take it back", errand(func() tui.Next { return t.takeBack(steps, action).Guarded() }))
	}
	return t.refuse(monopoly.ErrNothingToUndo)
}

func (t *table) takeBack(steps int, action monopoly.Action) tui.Next {
	for range steps {
		if err := t.game.Undo(); err != nil {
			return t.refuse(err)
		}
	}
	t.keeper.keep()
	t.scene.forget()
	t.notice, t.pause = tui.Muted.Of("Taken back: "+phrase(t.position(), action)+"."), readingTime
	if t.panel != nil && !t.position().Decision().LetsRaise(action.Seat) {
		t.panel = nil
	}
	t.arrive() // unguarded: the question has been read before, and another undo may follow
	return tui.Stay()
}

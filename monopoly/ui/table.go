package ui

import (
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/tui/shelf"
)

// table is the screen of a game: the board, and inside its ring the open question or a panel.
type table struct {
	config Config
	game   *monopoly.Table
	keeper keeper

	scene scene
	reel  reel
	// mover is whose action the reel is showing.
	mover monopoly.Seat
	// asked is the decision that focus and typed belong to.
	asked monopoly.Decision
	focus int
	typed monopoly.Money
	// panel is what a player has opened in place of the question, or nil.
	panel panel
	// notice is a refusal, advice or a computer's answer, which stays until the next key.
	notice tui.Span
	shaded bool
	// pause is how long the computers still wait before their next action.
	pause time.Duration
}

// panel is a small model inside the ring. Panels are no screens of their own,
// so that the board stays in view and the time limit runs on.
type panel interface {
	update(tea.Msg) tui.Next
	view(tui.Canvas)
	keys() []key.Binding
	// square is the one to mark on the board, or NoSquare.
	square() monopoly.Square
}

// errand is something for the table to do: the message of a click, or of a dialog's answer.
type errand func() tui.Next

func newTable(config Config, game *monopoly.Table, save shelf.SaveID) *table {
	t := &table{config: config, game: game, keeper: keeper{store: config.Store, game: game, save: save}}
	t.scene.dice, t.pause = game.Position().Dice(), readingTime
	t.arrive()
	return t
}

func (t *table) position() *monopoly.Position { return t.game.Position() }

func (t *table) Init() tea.Cmd {
	t.keeper.keep()
	return nil
}

func (t *table) Leave() { t.keeper.keep() }

func (t *table) Wake() time.Duration {
	wake := tui.Never
	if p := t.position(); p.Options().TimeLimit > 0 && !p.TimeIsUp() && p.Winners() == 0 {
		wake = tui.UntilNextSecond(t.game.Elapsed())
	}
	switch {
	case t.reel.playing():
		return min(wake, t.reel.wake())
	case t.panel == nil && t.watching():
		return min(wake, t.pause)
	}
	return wake
}

func (t *table) Update(msg tea.Msg) tui.Next {
	switch msg := msg.(type) {
	case tui.Tick:
		return t.tick(msg.Elapsed)
	case errand:
		t.notice = tui.Span{}
		t.skipReel()
		return msg()
	case tea.KeyMsg:
		t.notice = tui.Span{}
		return t.press(msg)
	case tea.MouseMsg:
		if t.panel != nil {
			return t.panel.update(msg)
		}
	}
	return tui.Stay()
}

func (t *table) tick(elapsed time.Duration) tui.Next {
	second := t.game.Elapsed() / time.Second
	if t.game.Advance(elapsed); t.position().Options().TimeLimit > 0 && t.game.Elapsed()/time.Second != second {
		t.keeper.keep() // so that a crash gives no time back
	}
	switch {
	case t.reel.playing():
		if t.reel.run(&t.scene, elapsed); !t.reel.playing() {
			return t.arrive()
		}
	case t.panel == nil && t.watching():
		if t.pause -= elapsed; t.pause <= 0 {
			return t.showComputersMove()
		}
	default:
		t.scene.catchUp(t.game)
	}
	return tui.Stay()
}

func (t *table) press(msg tea.KeyMsg) tui.Next {
	if t.panel != nil {
		if tui.Pressed(msg, tui.KeyBack) {
			return t.closePanel()
		}
		return t.panel.update(msg)
	}
	if t.watching() && tui.Pressed(msg, keySkip) && !t.showsPerson() {
		return t.skipComputers()
	}
	skipping := t.reel.playing()
	next := t.skipReel()
	if command, ok := t.commands().chosen(msg); ok {
		return command.do()
	}
	if skipping || t.watching() {
		return next
	}
	q := t.question()
	if q.takesAmount && typeInto(&t.typed, msg) {
		t.focus = 0
		return tui.Stay()
	}
	return q.choices.update(msg, &t.focus)
}

// act takes a person's actions as one step and shows them, or says why not.
func (t *table) act(actions ...monopoly.Action) tui.Next {
	before := t.position().Decision()
	events, err := t.game.Apply(actions...)
	if err != nil {
		return t.refuse(err)
	}
	t.keeper.keep()
	if after := t.position().Decision(); after.Kind != before.Kind || after.Seat != before.Seat {
		t.panel = nil
	}
	t.pause = paceOf(t.config.Store).scale(readingTime)
	return t.show(actions[0].Seat, film(t.game, events))
}

func (t *table) refuse(err error) tui.Next {
	t.notice = tui.Bad.Of(tui.Sentence(err))
	return tui.Stay()
}

func (t *table) show(mover monopoly.Seat, beats []beat) tui.Next {
	t.mover = mover
	if t.reel.start(&t.scene, beats); t.reel.playing() {
		return tui.Stay()
	}
	return t.arrive()
}

func (t *table) skipReel() tui.Next {
	if !t.reel.playing() {
		return tui.Stay()
	}
	t.reel.skip(&t.scene)
	return t.arrive()
}

// arrive puts the open question, once the picture has caught up with the game.
// Only rolling and ending a turn follow each other as fast as keys come.
func (t *table) arrive() tui.Next {
	t.scene.catchUp(t.game)
	p := t.position()
	if t.asked == p.Decision() {
		return tui.Stay()
	}
	t.asked, t.typed = p.Decision(), 0
	t.focus = t.question().focus
	routine := t.asked.Kind == monopoly.ToEndTurn || t.asked.Kind == monopoly.ToRoll && !p.InJail(t.asked.Seat)
	if routine || t.watching() {
		return tui.Stay()
	}
	return tui.Stay().Guarded()
}

func (t *table) open(p panel) tui.Next {
	t.panel = p
	return tui.Stay()
}

func (t *table) closePanel() tui.Next {
	t.focus = t.question().focus // raising cash may have changed the likely answer
	return t.open(nil)
}

func (t *table) doneButton() choice { return choice{"Done", tui.KeyBack, t.closePanel} }

// Package panel says how the models in the middle of the board work with the
// table. They read the game and return requests. Only the table changes the game.
package panel

import (
	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/tui"
)

// Panel is a model that a player opens in place of the question. It is not a
// screen of its own, so that the board stays in view and the time limit runs on.
type Panel interface {
	tui.Commander
	// Update handles a key, a mouse event or a message that was sent in [ToPanel]. It may return nil.
	Update(tea.Msg) Request
	View(tui.Canvas)
}

// Marker is a Panel that marks a square on the board, or NoSquare. It gets [PointAt] when a square is clicked.
type Marker interface {
	Square() monopoly.Square
}

// Request is something for the table to do. It is also the message of a click, or of a dialog's answer.
type Request interface{ request() }

// The requests that carry data.
type (
	// Apply takes actions as one step, which one undo takes back. The open panel then gets [Applied].
	Apply []monopoly.Action
	// Finish closes the panel and takes one action.
	Finish monopoly.Action
	// Leave asks a player to confirm resigning or going bankrupt.
	Leave monopoly.Action
	// Undo takes back a person's latest decision. It holds the seat that asks.
	Undo monopoly.Seat
	// TakeBack undoes this many steps without asking.
	TakeBack int
	// HandOver gives a seat to a computer player, or back to a person.
	HandOver struct {
		Seat  monopoly.Seat
		Skill monopoly.Skill
	}
	// Refuse shows why something cannot be done.
	Refuse string
	// Ask opens a dialog, whose answers are requests.
	Ask tui.Dialog
	// Run does what one of the table's commands does, such as opening a panel.
	Run tui.Command
	// ShowHoldings opens a player's holdings.
	ShowHoldings monopoly.Seat
	// PointAt goes to a [Marker] if one is open, and otherwise opens the square's deed.
	PointAt monopoly.Square
	// ToPanel passes a message to the open panel.
	ToPanel struct{ Msg tea.Msg }
	// PickFace types in the next die of a throw of real dice. 0 takes the last one back.
	PickFace int
	// ClearDice forgets all the dice that have been typed in.
	ClearDice struct{}
	// Close returns to the question.
	Close struct{}
	// ShowStandings leaves a finished game for its final standings.
	ShowStandings struct{}
)

// Applied tells the open panel that the table has taken the actions of an [Apply].
type Applied struct{}

func (Apply) request()         {}
func (Finish) request()        {}
func (Leave) request()         {}
func (Undo) request()          {}
func (TakeBack) request()      {}
func (HandOver) request()      {}
func (Refuse) request()        {}
func (Ask) request()           {}
func (Run) request()           {}
func (ShowHoldings) request()  {}
func (PointAt) request()       {}
func (ToPanel) request()       {}
func (ClearDice) request()     {}
func (PickFace) request()      {}
func (Close) request()         {}
func (ShowStandings) request() {}

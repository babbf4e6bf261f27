// Package hint shows a hint in three stages: where to look, why, and the move.
package hint

import (
	"slices"
	"time"

	"github.com/charmbracelet/bubbles/spinner"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/game"
	"github.com/quartet/quartet/sudoku/teacher"
	"github.com/quartet/quartet/sudoku/ui/internal/board"
	"github.com/quartet/quartet/sudoku/ui/internal/command"
	"github.com/quartet/quartet/sudoku/ui/internal/note"
	"github.com/quartet/quartet/sudoku/ui/internal/role"
	"github.com/quartet/quartet/tui"
)

// Stage is how much of a hint the player has asked for.
type Stage int

// The stages, in order.
const (
	Closed Stage = iota
	Where
	Why
	Move
)

// Model is a hint that the player has asked for. The zero Model is closed.
type Model struct {
	Stage Stage
	// Found is nil until the search has ended.
	Found *game.Hint
	// Waited is how long the search has taken.
	Waited time.Duration

	// link is the part of a long reason that shows.
	link int
	// all is every step that can be taken, once the player has asked for more than one, and index is Found's place in it.
	all   []game.Hint
	index int
	// Listing shows all the steps in place of the words.
	Listing bool
}

// The candidates of a step differ without colour too: underlined, bold or reversed.
var (
	reasonStyle = tui.Ink(tui.White).On(role.HintReason).Underline()
	placeStyle  = tui.Ink(tui.White).On(role.HintPlace).Bold().Underline()
	removeStyle = tui.Ink(role.HintRemove).On(tui.White).Bold().Reverse()
)

// Open reports whether a hint is shown or searched for.
func (m Model) Open() bool { return m.Stage != Closed }

// Searching reports whether the spinner shows.
func (m Model) Searching() bool { return m.Open() && m.Found == nil }

// Wake says when the spinner next turns.
func (m Model) Wake() time.Duration {
	if !m.Searching() {
		return tui.Never
	}
	return spinner.Line.FPS - m.Waited%spinner.Line.FPS
}

// Command is the hint command, labelled with what it does next.
func (m Model) Command() tui.Command {
	if m.Stage == Where || m.Listing {
		return command.Hint.As(tui.Say("say why"))
	}
	return command.Hint.As(tui.Say("make the move"))
}

// Describe returns the words of this stage, and the cells that they are about.
func (m Model) Describe() (note.Note, []sudoku.Cell) {
	switch frames := spinner.Line.Frames; {
	case m.Found == nil:
		return note.Note{Text: tui.Say("%s Looking for a hint", frames[int(m.Waited/spinner.Line.FPS)%len(frames)])}, nil
	case m.Stage == Where:
		return note.Note{Title: m.Found.Title, Color: role.Hint, Text: m.Found.Where + m.placeInList()}, m.Found.Area
	case m.InLinks():
		return m.describeLink()
	}
	return note.Note{Title: m.Found.Title, Color: role.Hint, Text: m.Found.Why}, m.Found.Cells
}

// Highlight shows where to look or, at the next stage, the whole step.
func (m Model) Highlight(picture *board.Picture) {
	step, looks := m.Found, picture.Cells
	if step == nil {
		return
	}
	picture.Hinted = true
	if m.InLinks() {
		m.highlightLink(picture)
		return
	}
	for _, cell := range step.Area {
		looks[cell].Outline = role.Hint
		if m.Stage == Where {
			looks[cell].Fill = board.Pale(role.Hint)
		}
	}
	if m.Stage == Where {
		return
	}
	for _, cell := range step.Cells {
		looks[cell].Fill, looks[cell].Style = board.Pale(role.Hint), looks[cell].Style.Underline()
	}
	m.enlarge(looks, step.Grounds, reasonStyle)
	m.enlarge(looks, step.Removes, removeStyle)
	m.enlarge(looks, slices.Concat(step.Places, step.Restores), placeStyle)
	for _, c := range step.Erases {
		looks[c.Cell].MarkError(board.Mistake)
	}
	tintParts(looks, step.Parts)
	addLinks(picture, step.Links)
}

// partPaints are the cell colours that parts take in turn, first those least like a hint's own.
var partPaints = [...]int{1, 5, 0, 4, 3}

// tintParts gives each part of a reason a background of its own, and its letter if it has one.
func tintParts(looks []board.Look, parts []teacher.Part) {
	for i, part := range parts {
		for _, cell := range part.Cells {
			looks[cell].Fill, looks[cell].Label = board.Pale(role.Paints[partPaints[i%len(partPaints)]]), part.Name
		}
	}
}

// enlarge shows candidates as large as digits, among the others that the hint took their cells to have.
func (m Model) enlarge(looks []board.Look, candidates []sudoku.Candidate, style tui.Style) {
	for _, c := range candidates {
		look := &looks[c.Cell]
		if look.Enlarged == nil {
			look.Marks, look.Corners, look.Paints = m.Found.Candidates[c.Cell], 0, nil
			look.Enlarged = map[sudoku.Digit]tui.Style{}
		}
		look.Marks, look.Enlarged[c.Digit] = look.Marks.With(c.Digit), style
	}
}

func addLinks(picture *board.Picture, links []teacher.Link) {
	for _, link := range links {
		picture.Links = append(picture.Links, board.Link{From: link.From.Cell, To: link.To.Cell, Strong: link.Strong})
	}
}

package ui

import (
	"context"
	"slices"
	"time"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/bubbles/spinner"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/game"
	"github.com/quartet/quartet/sudoku/ui/internal/board"
	"github.com/quartet/quartet/tui"
)

// stage is how much of a hint the player has asked for.
type stage int

const (
	noHint stage = iota
	whereStage
	whyStage
	moveStage
)

const hintInk = tui.Purple

// The candidates of a step differ without colour too: underlined, bold or reversed.
var (
	groundStyle = tui.Ink(tui.White).On(tui.Blue).Underline()
	trueStyle   = tui.Ink(tui.White).On(tui.Green).Bold().Underline()
	falseStyle  = tui.Ink(tui.Red).On(tui.White).Bold().Reverse()
)

// advice is a hint on its way to the player. It is sought in the background, so the clock and the keys go on.
type advice struct {
	stage  stage
	hint   *game.Hint // nil while it is being sought
	search context.Context
	cancel context.CancelFunc
	waited time.Duration
}

// hintFound is the end of a search.
type hintFound struct {
	search context.Context
	hint   game.Hint
	err    error
}

func (a *advice) showing() bool { return a.stage != noHint }

func (a *advice) searching() bool { return a.showing() && a.hint == nil }

func (a *advice) wake() time.Duration {
	if !a.searching() {
		return tui.Never
	}
	return spinner.Line.FPS - a.waited%spinner.Line.FPS
}

func (a *advice) spinner() note {
	frames := spinner.Line.Frames
	return aside(frames[int(a.waited/spinner.Line.FPS)%len(frames)] + " Looking for a hint")
}

func (a *advice) dismiss() {
	if a.cancel != nil {
		a.cancel()
	}
	*a = advice{}
}

// key is the hint key, labelled with what it will tell next.
func (a *advice) key() key.Binding {
	if a.stage == whereStage {
		return tui.Bind("say why", keyHint.Keys()...)
	}
	return tui.Bind("make the move", keyHint.Keys()...)
}

func (p *play) askHint() tui.Next {
	if p.advice.showing() {
		p.advice.stage = min(p.advice.stage+1, moveStage)
		return p.tellHint()
	}
	search, cancel := context.WithCancel(context.Background())
	p.advice = advice{stage: whereStage, search: search, cancel: cancel}
	p.note = p.advice.spinner()
	snapshot := p.game.Snapshot()
	return tui.Do(func() tea.Msg {
		hint, err := snapshot.Hint(search)
		return hintFound{search, hint, err}
	})
}

func (p *play) hearHint(found hintFound) tui.Next {
	if found.search != p.advice.search {
		return tui.Stay() // the board has changed since
	}
	err := found.err
	if err == nil {
		err = p.game.Apply(game.SeeHint{})
	}
	if err != nil {
		p.advice.dismiss()
		p.note = aside(tui.Sentence(err))
		return tui.Stay()
	}
	p.keeper.keep()
	p.advice.hint = &found.hint
	return p.tellHint()
}

func (p *play) tellHint() tui.Next {
	hint := p.advice.hint
	if hint == nil {
		return tui.Stay()
	}
	p.note = note{title: hint.Title, colour: hintInk, text: hint.Where}
	if p.advice.stage == whereStage {
		p.bringIntoView(hint.Area)
		return tui.Stay()
	}
	p.bringIntoView(hint.Cells)
	if p.advice.stage == whyStage {
		p.note.text = hint.Why
		return tui.Stay()
	}
	if changed := slices.Concat(hint.Places, hint.Erases, hint.Restores, hint.Removes); len(changed) > 0 {
		p.moveTo(changed[0].Cell)
	}
	next := p.do(game.FollowHint{Hint: hint, Tidy: tidyMarks.on(p.config.Store)})
	if p.note.text == "" {
		p.note = aside(hint.Move)
	}
	return next
}

// bringIntoView scrolls to as many of the cells as will show, the first for certain.
func (p *play) bringIntoView(cells []sudoku.Cell) {
	for _, cell := range slices.Backward(cells) {
		p.board.Follow(cell)
	}
}

// light shows where to look or, at the next stage, the whole step.
func (a *advice) light(picture *board.Picture) {
	hint, looks := a.hint, picture.Cells
	if hint == nil {
		return
	}
	for _, cell := range hint.Area {
		looks[cell].Glow = hintInk
		if a.stage == whereStage {
			looks[cell].Fill = washed(hintInk)
		}
	}
	if a.stage == whereStage {
		return
	}
	for _, cell := range hint.Cells {
		looks[cell].Fill = washed(hintInk)
		if looks[cell].Digit != sudoku.Empty {
			looks[cell].Style = looks[cell].Style.Underline()
		}
	}
	point := func(candidates []sudoku.Candidate, style tui.Style) {
		for _, c := range candidates {
			look := &looks[c.Cell]
			if look.Pointed == nil {
				look.Marks, look.Pointed = hint.Candidates[c.Cell], map[sudoku.Digit]tui.Style{}
			}
			look.Marks, look.Pointed[c.Digit] = look.Marks.With(c.Digit), style
		}
	}
	point(hint.Grounds, groundStyle)
	point(hint.Removes, falseStyle)
	point(slices.Concat(hint.Places, hint.Restores), trueStyle)
	for _, c := range hint.Erases {
		flag(&looks[c.Cell], "×")
	}
	for _, link := range hint.Links {
		picture.Links = append(picture.Links, board.Link{From: link.From.Cell, To: link.To.Cell, Strong: link.Strong})
	}
}

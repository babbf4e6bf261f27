package play

import (
	"context"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/sudoku/game"
	"github.com/quartet/quartet/sudoku/ui/internal/hint"
	"github.com/quartet/quartet/sudoku/ui/internal/options"
	"github.com/quartet/quartet/tui"
)

// searchDone is the result of a search for a hint or, if it has no hint, of a check.
type searchDone struct {
	ctx  context.Context
	hint *game.Hint
	// all is set if the player asked for more than one step. hint is then the one that showed before, or the first.
	all     []game.Hint
	verdict game.Verdict
	err     error
}

// search works on a copy of the board in the background, so the clock and the keys go on.
func (m *model) search(find func(context.Context, *game.Game) searchDone) tui.Next {
	m.closeHint()
	ctx, stop := context.WithCancel(context.Background())
	m.stopSearch = stop
	snapshot := m.game.Snapshot()
	snapshot.Translate(tui.Say)
	return tui.Do(func() tea.Msg {
		done := find(ctx, snapshot)
		done.ctx = ctx
		return done
	})
}

// closeHint also stops a search, whose result is then ignored.
func (m *model) closeHint() {
	if m.stopSearch(); m.hint.Open() {
		m.hint, m.note = hint.Model{}, m.defaultNote()
	}
}

func (m *model) askForHint() tui.Next {
	if m.hint.Listing && !m.hint.Searching() {
		m.hint.Listing = false
		return m.showHint()
	}
	if m.hint.Open() {
		m.hint.Stage = min(m.hint.Stage+1, hint.Move)
		return m.showHint()
	}
	next := m.search(func(ctx context.Context, g *game.Game) searchDone {
		found, err := g.Hint(ctx)
		return searchDone{hint: &found, err: err}
	})
	m.deselect()
	m.hint.Stage = hint.Where
	m.note, _ = m.hint.Describe()
	return next
}

func (m *model) showResult(done searchDone) tui.Next {
	if done.ctx.Err() != nil {
		return tui.Stay()
	}
	if done.hint == nil {
		m.note, m.checked = m.verdictNote(done.verdict), true
		return tui.Stay()
	}
	if done.err == nil {
		done.err = m.game.Apply(game.SeeHint{})
	}
	if done.err != nil {
		m.closeHint()
		m.remark(tui.Sentence(done.err))
		return tui.Stay()
	}
	m.autosaver.Save()
	if m.hint.Found = done.hint; done.all != nil {
		m.hint.SetAll(done.all, *done.hint)
		return m.showAllHints(m.hint.Listing)
	}
	return m.showHint()
}

// showHint shows the stage that the player has reached. The last stage makes the move.
func (m *model) showHint() tui.Next {
	words, cells := m.hint.Describe()
	m.note = words
	for _, cell := range slices.Backward(cells) { // if not all fit, the first one shows
		m.board.Follow(cell)
	}
	step := m.hint.Found
	if step == nil || m.hint.Stage != hint.Move {
		return tui.Stay()
	}
	if changed := slices.Concat(step.Places, step.Erases, step.Restores, step.Removes); len(changed) > 0 {
		m.board.MoveTo(changed[0].Cell)
	}
	next := m.apply(game.FollowHint{Hint: step, Tidy: options.TidyMarks.On(m.env.Store)})
	if m.note.Text == "" || m.note.Text == completedRemark() {
		m.remark(strings.TrimSpace(step.Move + "\n" + m.note.Text))
	}
	return next
}

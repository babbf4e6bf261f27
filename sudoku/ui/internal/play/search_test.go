package play

import (
	"context"
	"os"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/game"
	"github.com/quartet/quartet/sudoku/ui/internal/command"
	"github.com/quartet/quartet/sudoku/ui/internal/job"
	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/tui/shelf"
	"github.com/quartet/quartet/tui/tuitest"
)

var suite = tuitest.Game{Name: "sudoku", Commands: command.Sets, Messages: os.DirFS("../..")}

func TestMain(m *testing.M) { suite.Main(m) }

// startSearch starts a search whose result never arrives by itself, and returns its context.
func startSearch(t *testing.T) (*tuitest.Driver, context.Context) {
	layout := sudoku.Plain(4)
	solution := sudoku.Grid{1, 2, 3, 4, 3, 4, 1, 2, 4, 3, 2, 1, 2, 1, 4, 3}
	g := game.New(game.Setup{Puzzle: sudoku.Puzzle{Layout: layout, Givens: layout.NewGrid()}, Solution: solution})
	screen := &slowSearch{model: newModel(job.Env{Store: tuitest.NewShelf()}, g, shelf.Save{})}
	d := tuitest.New(t, screen)
	d.Press("i")
	return d, screen.held.ctx
}

// slowSearch holds back the result of a search until F9 is pressed.
type slowSearch struct {
	*model
	held searchDone
}

func (s *slowSearch) Update(msg tea.Msg) tui.Next {
	if done, ok := msg.(searchDone); ok {
		s.held = done
		return tui.Stay()
	}
	if key, ok := msg.(tea.KeyMsg); ok && key.String() == "f9" {
		msg = s.held
	}
	return s.model.Update(msg)
}

func TestASearchStopsAtEscAMoveACheckOrLeaving(t *testing.T) {
	for _, key := range []string{"esc", "1", "v", "q"} {
		d, ctx := startSearch(t)
		if d.Press("right"); ctx.Err() != nil {
			t.Fatal("moving the cursor stopped the search")
		}
		if d.Press(key); ctx.Err() == nil {
			t.Errorf("the search goes on after %s", key)
		}
	}
}

func TestTheResultOfAStoppedSearchIsIgnored(t *testing.T) {
	for key, want := range map[string]string{"right": "Hints 1", "1": "Hints 0"} {
		t.Run(key, func(t *testing.T) {
			d, _ := startSearch(t)
			d.Press(key)
			d.Press("f9")
			d.Expect(want)
		})
	}
}

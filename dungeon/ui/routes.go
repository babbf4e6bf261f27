package ui

import (
	"fmt"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/dungeon"
	"github.com/quartet/quartet/dungeon/bot"
	"github.com/quartet/quartet/tui"
)

const parKnows = "Par knows what is in every container; you cannot."

type parFound struct {
	level, points int
}

// findPar works out the present level's par, off the input path.
func findPar(game *dungeon.Game) tea.Cmd {
	replay, level := game.Replay(), game.Level().Number()
	if replay.Stages()[level-1].Result.Par > 0 {
		return nil
	}
	return func() tea.Msg { return parFound{level, bot.FindPar(replay.PlayFrom(level).Game()).Points} }
}

func shareOfPar(result dungeon.Result) string {
	if result.Par <= 0 {
		return "-"
	}
	return fmt.Sprintf("%d%%", result.Points*100/result.Par)
}

// walked is one route through a level.
type walked struct {
	name     string
	points   int
	trail    []dungeon.Point
	searched []dungeon.Point
	mark     tui.Glyph
}

// routes shows the player's way through a level, and par's.
type routes struct {
	level *dungeon.Level
	ways  [2]walked
	// only is 0 to show both ways, or the number of the one to show.
	only int
}

func openRoutes(replay *dungeon.Replay, number int) tui.Next {
	return prepare("Working out par", func() (tui.Screen, error) {
		stage := replay.Stages()[number-1]
		par := bot.FindPar(replay.PlayFrom(number).Game())
		trail, searched := replay.Route(number)
		parTrail, parSearched := par.Route()
		return &routes{level: stage.Level(), ways: [2]walked{
			{"You", stage.Result.Points, trail, searched, glyph("•", "*", tui.Ink(tui.Gold).Bold())},
			{"Par", par.Points, parTrail, parSearched, glyph("∘", "o", tui.Ink(tui.Sky).Bold())},
		}}, nil
	})
}

func (r *routes) Init() tea.Cmd { return nil }

var keyWhich = tui.Bind("both, yours or par's", "tab")

func (r *routes) Keys() tui.Keys { return tui.Keys{Footer: []key.Binding{keyWhich, tui.KeyBack}} }

func (r *routes) Update(msg tea.Msg) tui.Next {
	const views = 3
	switch {
	case tui.Pressed(msg, tui.KeyBack, tui.KeyChoose, keyRoutes):
		return tui.Back(nil)
	case tui.Pressed(msg, keyWhich, tui.KeyRight):
		r.only = (r.only + 1) % views
	case tui.Pressed(msg, tui.KeyLeft):
		r.only = (r.only + views - 1) % views
	}
	return tui.Stay()
}

func (r *routes) View(c tui.Canvas) {
	stage := c.Stage(boardWidth, dungeon.Height+6)
	stage.Heading(0, fmt.Sprintf("Level %d: your route and par's", r.level.Number()))
	b := board{stage.Sub(0, 1, boardWidth, dungeon.Height)}
	b.drawLevel(r.level, tui.Grey, tui.Grey)
	for _, container := range r.level.Containers() {
		b.cell(container.At()).Restyle(func(tui.Style) tui.Style { return tui.Muted })
	}
	below := stage.Below(dungeon.Height + 2)
	for i, way := range r.ways {
		line := below.Row(i)
		line.Line(0, 0, way.mark.On(c), tui.Plain.Of(" "+way.name+"  "), tui.Strong.Of(fmt.Sprintf("%6s points", tui.Number(way.points))),
			tui.Plain.Of(fmt.Sprintf("  %2d searched  %3d steps", len(way.searched), len(way.trail)-1)))
		if r.only != 0 && r.only != i+1 {
			line.Restyle(func(tui.Style) tui.Style { return tui.Muted })
			continue
		}
		r.drawWay(b, way, i)
	}
	below.Right(0, tui.Strong.Of(shareOfPar(dungeon.Result{Points: r.ways[0].points, Par: r.ways[1].points})+" of par"))
	below.Text(0, 2, parKnows, tui.Muted)
	b.drawAdventurer(r.level.Start(), 0)
}

// drawWay marks a route in one column of each cell, so that two can share a cell.
// Alone, it has room to number its searches.
func (r *routes) drawWay(b board, way walked, column int) {
	for _, p := range way.trail {
		if p != r.level.Exit() {
			b.cell(p).Line(column, 0, way.mark.On(b.Canvas))
		}
	}
	for i, p := range way.searched {
		cell, style := b.cell(p), way.mark.Style.Reverse()
		if r.only != 0 {
			cell.Text(0, 0, fmt.Sprintf("%2d", i+1), style)
		} else {
			cell.Text(column, 0, way.name[:1], style)
		}
	}
}

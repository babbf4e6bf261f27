package ui

import (
	"fmt"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/monopoly/ui/internal/paint"
	"github.com/quartet/quartet/tui"
)

// ending is the winner's screen: the standings, and a chart of everyone's wealth.
type ending struct {
	config Config
	game   *monopoly.Table
	focus  int
}

func newEnding(config Config, game *monopoly.Table) *ending {
	return &ending{config: config, game: game}
}

func (e *ending) Init() tea.Cmd { return nil }

func (e *ending) choices() choices {
	return choices{
		{"Menu", tui.KeyMenu, func() tui.Next { return tui.Back(nil) }},
		{"Play again", tui.Bind("play again", "p"), func() tui.Next { return tui.Replace(newSeating(e.config)) }},
	}
}

func (e *ending) Keys() tui.Keys {
	return tui.Keys{Footer: append([]key.Binding{tui.KeyChoose}, e.choices().keys()...)}
}

func (e *ending) Update(msg tea.Msg) tui.Next { return e.choices().update(msg, &e.focus) }

func (e *ending) View(c tui.Canvas) {
	const width, height, tableWidth, top = 110, 32, 66, 3
	p := e.game.Position()
	stage := c.Stage(min(width, c.Width()-4), height)
	verb := " wins"
	if p.Winners().Count() > 1 {
		verb = " share the win"
	}
	stage.Centre(0, tui.Ink(c.Accent()).Bold().Of("★  "+tui.Listed(namesOf(p, p.Winners()))+verb+"  ★"))
	stage.Centre(1, tui.Muted.Of(fmt.Sprintf("%s · %s in %s · seed %d",
		tui.UpperFirst(howWon(p)), tui.Counted(p.Round(), "round"), tui.Stopwatch(e.game.Elapsed()), e.game.Seed())))

	standings := p.Standings()
	for place, seat := range standings {
		line := stage.Sub((stage.Width()-tableWidth)/2, top+place, tableWidth, 1)
		line.Line(0, 0, append([]tui.Span{tui.Muted.Of(fmt.Sprint(place+1, "  "))}, nameTag(c, p, seat)...)...)
		if p.Bankrupt(seat) {
			line.Right(0, tui.Muted.Of("bankrupt"))
			continue
		}
		houses, hotels := p.Buildings(seat)
		owns := tui.Counted(p.Deeds(seat).Count(), "deed") + ", " + tui.Counted(houses+hotels, "building")
		line.Right(0, tui.Muted.Of(owns), tui.Strong.Of(fmt.Sprintf("%9v", p.Wealth(seat))))
	}

	y := top + len(standings) + 1
	stage.Heading(y, "Wealth")
	var series []paint.Series
	for _, seat := range slices.Backward(standings) {
		line := paint.Series{Piece: pieceOf(p, seat)}
		for _, wealth := range e.game.WealthByRound() {
			line.Values = append(line.Values, int(wealth[seat]))
		}
		series = append(series, line)
	}
	paint.Chart(stage.Sub(0, y+1, stage.Width(), stage.Height()-y-3), series)
	e.choices().view(stage.Row(stage.Height()-1), e.focus)
}

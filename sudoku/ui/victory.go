package ui

import (
	"fmt"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/sudoku/game"
	"github.com/quartet/quartet/tui"
)

var (
	keyNew     = tui.Bind("new game", "n")
	keyRecords = tui.Bind("records", "t")
	keyBoard   = tui.Bind("see the board", "b")
)

// The answers of the victory screen.
type (
	playAgain struct{}
	leave     struct{}
)

// button is a label for a key.
type button struct {
	label string
	key   key.Binding
}

// victory is the card that crowns a solved board.
type victory struct {
	config  Config
	record  game.Record
	rank    int // zero for a game that the records do not admit
	late    bool
	buttons []button
	focus   int
	// rivals is the class's table as it stood before.
	rivals game.Records
}

// newVictory must be made before the game enters the records.
func newVictory(config Config, g *game.Game) *victory {
	records := recordsIn(config.Store)
	v := &victory{config: config, record: g.Record(), late: !g.Ranked(), rivals: records.Table(g.Class())}
	if records.Admits(g) {
		v.rank = records.Rank(v.record)
	}
	v.buttons = []button{{"New game", keyNew}, {"Board", keyBoard}, {"Records", keyRecords}, {"Menu", tui.KeyMenu}}
	if g.Class().Brought {
		v.buttons = v.buttons[1:]
	}
	return v
}

func (v *victory) Init() tea.Cmd { return nil }
func (v *victory) Overlay()      {}

func (v *victory) Keys() tui.Keys {
	var keys []key.Binding
	for _, b := range v.buttons {
		keys = append(keys, b.key)
	}
	return tui.Keys{Footer: keys}
}

func (v *victory) Update(msg tea.Msg) tui.Next {
	switch {
	case tui.Pressed(msg, tui.KeyChoose):
		return v.Update(pressOf(v.buttons[v.focus].key))
	case tui.Pressed(msg, keyNew) && !v.record.Class.Brought:
		return tui.Back(playAgain{})
	case tui.Pressed(msg, keyBoard):
		return tui.Back(nil)
	case tui.Pressed(msg, tui.KeyMenu):
		return tui.Back(leave{})
	case tui.Pressed(msg, keyRecords):
		records := newRecords(v.config, v.record.Class)
		records.Row = max(v.rank-1, 0)
		return tui.Open(records)
	case tui.Pressed(msg, tui.KeyLeft):
		v.focus = max(v.focus-1, 0)
	case tui.Pressed(msg, tui.KeyRight):
		v.focus = min(v.focus+1, len(v.buttons)-1)
	}
	return tui.Stay()
}

func (v *victory) View(c tui.Canvas) {
	const width, height, logoWidth = 52, tui.LogoHeight + 9, 45
	card := c.Window("", width, height)
	card.Logo("solved")
	logo := card.Sub((width-logoWidth)/2, 0, logoWidth, tui.LogoHeight)
	for x := range logoWidth {
		ink := tui.Ink(winColours[x*len(winColours)/logoWidth]) // a colour to a letter
		logo.Sub(x, 0, 1, tui.LogoHeight).Restyle(func(tui.Style) tui.Style { return ink })
	}
	text := card.Below(tui.LogoHeight + 1)
	text.Centre(0, tui.Ink(tui.Gold).Bold().Reverse().Of("  "+tui.Stopwatch(v.record.Time)+"  "))
	text.Centre(2, tui.Plain.Of("Every digit correct, with "+hintsName(v.record.Hints)))
	text.Centre(3, tui.Muted.Of(className(v.record.Class)))
	text.Centre(5, v.standing())

	var buttons []tui.Choice
	for _, b := range v.buttons {
		buttons = append(buttons, tui.KeyButton(b.label, b.key.Keys()[0]))
	}
	card.Buttons(height-1, v.focus, buttons...)
}

func (v *victory) standing() tui.Span {
	switch {
	case v.rank == 0 && !v.late:
		return tui.Muted.Of("You had solved this one before, so not ranked")
	case v.rank == 0:
		return tui.Muted.Of("Finished after the time limit, so not ranked")
	case len(v.rivals) == 0:
		return tui.Good.Bold().Of("★ Your first of this kind ★")
	case v.rank == 1:
		return tui.Good.Bold().Of("★ A new best, ahead of " + feat(v.rivals[0]) + " ★")
	}
	return tui.Plain.Of(fmt.Sprintf("Rank %d of %d. Your best is %s", v.rank, len(v.rivals)+1, feat(v.rivals[0])))
}

// feat is like "4:07", or "4:07 with 2 hints".
func feat(record game.Record) string {
	if record.Hints == 0 {
		return tui.Stopwatch(record.Time)
	}
	return tui.Stopwatch(record.Time) + " with " + hintsName(record.Hints)
}

func hintsName(hints int) string {
	if hints == 0 {
		return "no hints"
	}
	return tui.Counted(hints, "hint")
}

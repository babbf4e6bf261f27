package review

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/monopoly/internal/review"
	"github.com/quartet/quartet/monopoly/ui/internal/animation"
	"github.com/quartet/quartet/monopoly/ui/internal/board"
	"github.com/quartet/quartet/monopoly/ui/internal/command"
	"github.com/quartet/quartet/monopoly/ui/internal/draw"
	"github.com/quartet/quartet/monopoly/ui/internal/panel"
	"github.com/quartet/quartet/monopoly/ui/internal/words"
	"github.com/quartet/quartet/tui"
)

func describe(p *monopoly.Position, m review.Moment) string {
	return describeAt(p, m, words.Board(p).Name(m.Square))
}

// descriptions lists the whole description, then those with shorter names for its square, and then the brief one.
func descriptions(p *monopoly.Position, m review.Moment) (forms []string) {
	for _, square := range draw.Names(words.Board(p), m.Square) {
		// An abbreviation at the end of a sentence takes no second full stop.
		forms = append(forms, strings.Replace(describeAt(p, m, square), "..", ".", 1))
	}
	return append(forms, describeBriefly(p, m))
}

func describeAt(p *monopoly.Position, m review.Moment, square string) string {
	board, name := words.Board(p), words.Name(p, m.Seat)
	amount := board.Amount(m.Amount)
	give, get := words.Bundle(board, m.Trade.Give), words.Bundle(board, m.Trade.Get)
	switch m.Kind {
	case review.Charged:
		return tui.Say("%s owed %s at %s.", name, amount, square)
	case review.Bought:
		return tui.Say("%s bought %s for %s.", name, square, amount)
	case review.Declined:
		return tui.Say("%s did not buy %s.", name, square)
	case review.Traded:
		return tui.Say("%s got %s from %s for %s.", name, get, words.Name(p, m.Trade.With), give)
	case review.Refused:
		return tui.Say("%s refused %s from %s for %s.", name, get, words.Name(p, m.Trade.With), give)
	case review.Built:
		return tui.Say("%s spent %s on buildings, the last on %s.", name, amount, square)
	case review.Sold:
		return tui.Say("%s sold buildings for %s, the last on %s.", name, amount, square)
	case review.Mortgaged:
		return tui.Say("%s borrowed %s, the last of it on %s.", name, amount, square)
	case review.Resigned:
		return tui.Say("%s resigned.", name)
	}
	return tui.Say("%s landed on %s.", name, square)
}

// describeBriefly is for a line that has no room for the whole description.
func describeBriefly(p *monopoly.Position, m review.Moment) string {
	switch name := words.Name(p, m.Seat); m.Kind {
	case review.Charged:
		return tui.Say("%s owed %s.", name, words.Board(p).Amount(m.Amount))
	case review.Bought:
		return tui.Say("%s bought a deed.", name)
	case review.Declined:
		return tui.Say("%s did not buy a deed.", name)
	case review.Traded:
		return tui.Say("%s made a trade.", name)
	case review.Refused:
		return tui.Say("%s refused a trade.", name)
	case review.Built:
		return tui.Say("%s spent %s on buildings.", name, words.Board(p).Amount(m.Amount))
	case review.Sold:
		return tui.Say("%s sold buildings.", name)
	case review.Mortgaged:
		return tui.Say("%s borrowed %s.", name, words.Board(p).Amount(m.Amount))
	case review.Resigned:
		return describe(p, m)
	default:
		return tui.Say("%s rolled the dice.", name)
	}
}

// earlier shows the board as it was just before a moment.
type earlier struct {
	moment review.Moment
	play   func(*monopoly.Table) tui.Screen
	board  board.Model
	focus  int
}

func (m *model) show(moment review.Moment) tui.Next {
	game, err := m.game.After(moment.Moves, m.NewSeed())
	if err != nil {
		return Unavailable(err)
	}
	var still animation.Model
	still.CatchUp(game)
	return tui.Open(&earlier{moment: moment, play: m.Play, board: board.Model{Game: game, Scene: &still.Scene}})
}

func (e *earlier) buttons() panel.Buttons {
	return panel.Buttons{tui.CmdBack.Button(tui.Say("Back")), command.PlayOn.Button(tui.Say("Play on from here"))}
}

func (e *earlier) Init() tea.Cmd { return nil }

func (e *earlier) Keys() tui.Keys {
	return tui.Keys{Main: []tui.Command{tui.CmdChoose, tui.CmdBack, command.PlayOn}, Unlisted: command.ButtonRow()}
}

func (e *earlier) Update(msg tea.Msg) tui.Next {
	switch cmd, _ := e.buttons().Press(tui.CommandOf(e, msg), &e.focus); cmd {
	case tui.CmdBack:
		return tui.Back(nil)
	case command.PlayOn:
		return tui.Replace(e.play(e.board.Game)).Guarded()
	}
	return tui.Stay()
}

func (e *earlier) View(c tui.Canvas) {
	p := e.board.Game.Position()
	e.board.View(c, board.Middle{Marked: monopoly.NoSquare, NeedsRoom: func(tui.Canvas) bool { return true }, Draw: func(middle tui.Canvas) {
		body := e.buttons().View(middle, e.focus)
		text := tui.Say("What came next: %s\nThe chance of %s: %s\nPlaying on has new dice, and is not ranked.",
			describe(p, e.moment), words.Name(p, e.moment.Seat), words.ChanceChange(e.moment.Without, e.moment.With))
		lines := tui.WrapAtMost(text, body.Width(), body.Height())
		for y, line := range lines {
			body.Centre((body.Height()-len(lines))/2+y, tui.Plain.Of(line))
		}
	}})
}

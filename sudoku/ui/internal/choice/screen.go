package choice

import (
	"github.com/quartet/quartet/sudoku/ui/internal/job"
	"github.com/quartet/quartet/tui"
)

// screen has every choice, beside a picture of the board.
type screen struct {
	tui.Form
	env job.Env
}

// New returns the screen of choices. It gets the game.Setup of the puzzle, if the player starts one there.
func New(env job.Env) tui.Screen {
	s := &screen{env: env}
	s.Menu.Items = func() []tui.Item {
		play := PlayItem(env)
		play.Options = nil // the level has its own line here
		return append(settingItems(env.Store), play)
	}
	return s
}

func (s *screen) View(c tui.Canvas) {
	const width, menuWidth, gap, top, body, hintHeight = 76, 40, 3, 4, 13, 2
	order := Chosen(s.env.Store)
	stage := c.Stage(width, top+body+1+hintHeight)
	stage.Heading(0, tui.Say("Size and variant"))
	stage.Centre(2, tui.Muted.Of(Rule(order)))
	s.Menu.View(stage.Sub(0, top, menuWidth, body))
	drawSample(stage.Sub(menuWidth+gap, top, width-menuWidth-gap, body), order.Variants)
	for y, line := range tui.WrapAtMost(s.Menu.Current().Hint, width, hintHeight) {
		stage.Centre(stage.Height()-hintHeight+y, tui.Muted.Of(line))
	}
}

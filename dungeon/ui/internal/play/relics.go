package play

import (
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/dungeon"
	"github.com/quartet/quartet/dungeon/internal/relic"
	"github.com/quartet/quartet/dungeon/ui/internal/command"
	"github.com/quartet/quartet/dungeon/ui/internal/routes"
	"github.com/quartet/quartet/dungeon/ui/internal/scene"
	"github.com/quartet/quartet/tui"
)

// relicChoice stands between two levels of an expedition. It answers with a [dungeon.Choose], or with [toMenu].
type relicChoice struct {
	game   *dungeon.Game
	cursor int
}

// toMenu leaves the run, to go on with it later.
type toMenu struct{}

type cardHover int

func (r *relicChoice) Init() tea.Cmd { return nil }

func (r *relicChoice) Keys() tui.Keys {
	return tui.Keys{Main: []tui.Command{
		tui.LeftRight, tui.CmdChoose.As(tui.Say("take")), command.RelicNumber, command.Routes.As(tui.Say("routes")), tui.CmdBack.As(tui.Say("menu")),
	}}
}

func (r *relicChoice) Update(msg tea.Msg) tui.Next {
	offered := len(r.game.Player().Kit().Offer)
	switch msg := msg.(type) {
	case dungeon.Choose:
		return tui.Back(msg)
	case cardHover:
		r.cursor = int(msg)
	case tea.KeyMsg:
		switch tui.CommandOf(r, msg) {
		case command.RelicNumber:
			if card := int(msg.Runes[0] - '1'); card < offered {
				return tui.Back(dungeon.Choose(card))
			}
		case tui.CmdChoose:
			return tui.Back(dungeon.Choose(r.cursor))
		case tui.CmdLeft:
			r.cursor = tui.Cycle(r.cursor, -1, offered)
		case tui.CmdRight:
			r.cursor = tui.Cycle(r.cursor, +1, offered)
		case command.Routes:
			return routes.Open(r.game.Replay(), r.game.Level().Number()-1)
		case tui.CmdBack:
			return tui.Back(toMenu{})
		}
	}
	return tui.Stay()
}

func (r *relicChoice) View(c tui.Canvas) {
	const cardWidth, cardHeight, top = 26, 12, 6
	player, level := r.game.Player(), r.game.Level()
	kit, last := player.Kit(), r.game.Replay().Stages()[level.Number()-2].Result
	stage := c.Stage(scene.Width, top+cardHeight+4)
	stage.Centre(0, levelResult(c, level.Number()-1, last)...)
	stage.Centre(1, tui.Muted.Say("Score %s   Health %s", tui.Strong.Of(tui.Number(player.Score())), scene.Hearts(c, player))...)
	stage.Centre(4, tui.Strong.Say("Take a relic down to level %d: %s", level.Number(), scene.RegionName(level.Site().Region))...)
	cards := stage.Sub(0, top, scene.Width, cardHeight).Middle(cardWidth*len(kit.Offer), cardHeight)
	for i, id := range kit.Offer {
		r.drawCard(cards.Sub(i*cardWidth, 0, cardWidth, cardHeight), i, relic.Of(id))
	}
	if len(kit.Relics) > 0 {
		held := stage.Below(top + cardHeight + 1)
		for y, line := range tui.WrapAtMost(tui.Say("You have: %s.", scene.RelicList(kit.Relics)), held.Width(), held.Height()) {
			held.Centre(y, tui.Muted.Of(line))
		}
	}
}

func (r *relicChoice) drawCard(c tui.Canvas, index int, offered *relic.Relic) {
	border, name := tui.Muted, scene.RelicName(offered.ID)
	name.Text = " " + name.Text + " "
	if index == r.cursor {
		border, name.Style = tui.Ink(c.Accent()), name.Style.Reverse()
	}
	inside := c.Box(fmt.Sprint(index+1), border)
	inside.Centre(1, name)
	inside = inside.Inset(1, 0)
	for y, line := range tui.WrapAtMost(tui.Say(offered.Text), inside.Width(), inside.Height()-5) {
		inside.Centre(3+y, tui.Plain.Of(line))
	}
	held := r.game.Player().Kit().Relics
	goesWith := func(id relic.ID) bool {
		return slices.Contains(offered.Partners, id) || slices.Contains(relic.Of(id).Partners, offered.ID)
	}
	if i := slices.IndexFunc(held, goesWith); i >= 0 {
		inside.Centre(inside.Height()-2, tui.Muted.Of(tui.Say("Works well with:")))
		inside.Centre(inside.Height()-1, tui.Good.Of(tui.Fit(scene.RelicName(held[i]).Text, inside.Width())))
	}
	c.OnMouse(func(event tea.MouseEvent) tea.Msg {
		if tui.Clicked(event) {
			return dungeon.Choose(index)
		}
		return cardHover(index)
	})
}

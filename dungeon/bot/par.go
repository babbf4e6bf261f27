package bot

import (
	"github.com/quartet/quartet/dungeon"
	"github.com/quartet/quartet/dungeon/internal/explorer"
)

// Par is the best that the planner can do on a level, knowing every container's contents.
// On an expedition it is what the careful bot does, which sees only what the player sees, or else
// walking straight out, if that scores more.
type Par struct {
	// Points is what its route really earned when played through the rules.
	Points int
	// played is the game after the route.
	played *dungeon.Game
	level  int
}

// Route lists the cells that par goes through, and the containers that it searches, in order.
func (p Par) Route() (trail, searched []dungeon.Point) { return p.played.Replay().Route(p.level) }

// FindPar plans for a game that stands at the start of a level, with the health
// and the backpack that it has there. It leaves that game untouched.
func FindPar(start *dungeon.Game) Par {
	if start.Level().Site() != nil {
		// A relic that pays for time can make it best to leave at once.
		careful, hurried := explore(start, explorer.Style{}), explore(start, explorer.Style{Hurries: true})
		if hurried.Points > careful.Points {
			return hurried
		}
		return careful
	}
	best := Par{Points: -1}
	for _, route := range plan(start) {
		tried := follow(start, route)
		if tried.played.Ending() != dungeon.NotOver {
			tried.Points = 0 // a route that dies does not count
		}
		if tried.Points > best.Points {
			best = tried
		}
	}
	return best
}

// explore counts the points even if the bot dies, since it had no way to know better.
func explore(start *dungeon.Game, style explorer.Style) Par {
	played := start.Clone()
	style.PlayLevel(played)
	return Par{Points: played.Player().Score() - start.Player().Score(), played: played, level: start.Level().Number()}
}

// follow plays a route on a copy of the game, and takes the exit.
func follow(start *dungeon.Game, route []stop) Par {
	ctl := newControls(start.Clone())
	par := Par{played: ctl.game, level: start.Level().Number()}
	for _, next := range route {
		ctl.usePotions()
		ctl.walkTo(next.searchFrom)
		if !ctl.wouldDie(next.container) {
			ctl.search(next.container.At())
		}
	}
	ctl.usePotions()
	ctl.leave()
	par.Points = ctl.game.Player().Score() - start.Player().Score()
	return par
}

// wouldDie reports whether searching c now would kill the player. A delay can make the plan wrong.
func (ctl *controls) wouldDie(c dungeon.Container) bool {
	return !takeAll(ctl.game.Player(), c.Items(), ctl.game.Elapsed())
}

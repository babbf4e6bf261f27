package play

import (
	"fmt"
	"slices"
	"time"

	"github.com/quartet/quartet/dungeon"
	"github.com/quartet/quartet/dungeon/ui/internal/command"
	"github.com/quartet/quartet/dungeon/ui/internal/scene"
	"github.com/quartet/quartet/tui"
)

// ask opens the dialog for one of the game's questions, or answers it if there is nothing to decide. Every answer is an action.
func (p *Model) ask(question dungeon.Question) tui.Next {
	p.askedLate = question == dungeon.TakeExit && p.Game.TimeLeft() <= lastCall
	if answer := p.obviousAnswer(question); answer != nil {
		return p.do(answer)
	}
	p.asking = true
	p.ClosePopup()
	p.Saver.Save()
	switch {
	case question == dungeon.ChooseRelic:
		return tui.Open(&relicChoice{game: p.Game}).Guarded()
	case question == dungeon.OpenLock:
		return tui.Ask(p.lockDialog())
	case question == dungeon.TakeExit && p.Game.Final():
		return tui.Ask(p.lastExitDialog())
	case question == dungeon.TakeExit:
		return tui.Ask(p.exitDialog())
	default:
		return tui.Ask(p.reportDialog())
	}
}

// obviousAnswer is nil for a question that the player has to answer.
func (p *Model) obviousAnswer(question dungeon.Question) dungeon.Action {
	_, hasKey := p.Game.Player().Find(dungeon.Key)
	switch lock := question == dungeon.OpenLock && p.Game.Setup().Mode != dungeon.Classic; {
	case lock && hasKey:
		return dungeon.TurnKey{}
	case lock:
		return dungeon.PickLock{}
	case question != dungeon.TakeExit || p.Game.Level().Site() == nil || p.worthStaying():
		return nil
	case p.Trial != nil:
		return dungeon.Escape{}
	case !p.Game.Final():
		return dungeon.Descend{}
	}
	return nil
}

// worthStaying reports whether an expedition's exit may have been walked into by mistake.
func (p *Model) worthStaying() bool {
	const plenty = 10 * time.Second
	level := p.Game.Level()
	return p.Game.TimeLeft() > plenty && !level.Site().Collapsing() &&
		slices.ContainsFunc(level.Containers(), func(c dungeon.Container) bool { return !c.Searched() })
}

func (p *Model) lastExitDialog() tui.Dialog {
	stay := tui.Choice{Label: tui.Say("Stay"), Command: tui.CmdNo, Answer: dungeon.Dismiss{}}
	if p.Trial != nil {
		return tui.Dialog{
			Title: tui.Say("Leave already?"), Text: tui.Say("You have %d s left, and there is more to find.", scene.WholeSeconds(p.Game.TimeLeft())),
			Choices: []tui.Choice{{Label: tui.Say("Leave"), Command: tui.CmdYes, Answer: dungeon.Escape{}}, stay},
		}
	}
	return tui.Dialog{
		Title: tui.Say("You have the crown"),
		Text:  tui.Say("Escape with it, and the expedition is won. Or go on down for more points, for as long as you survive."),
		Choices: []tui.Choice{
			{Label: tui.Say("Escape"), Command: tui.CmdYes, Answer: dungeon.Escape{}},
			{Label: tui.Say("Go on down"), Command: command.GoOn, Answer: dungeon.Descend{}},
			stay,
		},
	}
}

func (p *Model) lockDialog() tui.Dialog {
	player, locked := p.Game.Player(), p.Game.Facing()
	extra := locked.Search(player, 0).Duration - locked.Unlocked().Search(player, 0).Duration
	return tui.Dialog{
		Title: tui.Say("Pick the lock?"),
		Text:  tui.Say("Locked chests are richer, but picking takes %d s more.\nYou have %d s left.", scene.WholeSeconds(extra), scene.WholeSeconds(p.Game.TimeLeft())),
		Choices: []tui.Choice{
			{Label: tui.Say("Pick it"), Command: tui.CmdYes, Answer: dungeon.PickLock{}},
			{Label: tui.Say("Leave it"), Command: tui.CmdNo, Answer: dungeon.Dismiss{}},
		},
	}
}

func (p *Model) exitDialog() tui.Dialog {
	text := tui.Say("You have %d s left, and time does not carry over.\nYou can stay, and come back later.", scene.WholeSeconds(p.Game.TimeLeft()))
	if carried := p.Game.Player().Carried(); carried > 0 {
		text += "\n" + tui.Say("Your treasure will score %d.", carried)
	}
	return tui.Dialog{
		Title: tui.Say("Go down to level %d?", p.Game.Level().Number()+1), Text: text,
		Choices: []tui.Choice{
			{Label: tui.Say("Go down"), Command: tui.CmdYes, Answer: dungeon.Descend{}},
			{Label: tui.Say("Stay"), Command: tui.CmdNo, Answer: dungeon.Dismiss{}},
		},
	}
}

func (p *Model) reportDialog() tui.Dialog {
	finds := p.finds
	if finds == nil { // the game was saved with this report open
		finds = lastFinds(p.Game)
	}
	dialog := tui.Dialog{Title: tui.Say("In the rubbish"), Choices: []tui.Choice{{Label: tui.Say("OK"), Answer: dungeon.Dismiss{}}}}
	if p.Game.Facing().Tile() == dungeon.ChestTile {
		dialog.Title = tui.Say("In the chest")
	}
	for _, f := range finds {
		style := scene.KindStyle(f.Item.Kind())
		dialog.Lines = append(dialog.Lines, []tui.Span{style.Of(fmt.Sprintf("%-16s", scene.ItemName(f.Item))), style.Bold().Of(fmt.Sprintf("%12s", f.Effect()))})
	}
	return dialog
}

// lastFinds plays the level's recording again, since a save does not hold what came of each find.
func lastFinds(game *dungeon.Game) []scene.Find {
	playback := game.Replay().PlayFrom(game.Level().Number())
	return new(scene.News).Add(playback.Advance(game.Elapsed()), game)
}

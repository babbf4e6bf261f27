// Package scene draws a game of dungeon, whether it is being played or watched. It takes no input.
package scene

import (
	"fmt"
	"time"

	"github.com/quartet/quartet/dungeon"
	"github.com/quartet/quartet/tui"
)

const (
	// finalStretch is when the walls start to pulse.
	finalStretch = 10 * time.Second
	pulse        = 500 * time.Millisecond
	// FastestFrame is the least time between two frames of a replay or an expedition, where something may change at every tick.
	FastestFrame = 40 * time.Millisecond
	// barTick is how often the bar of a search is redrawn.
	barTick = 100 * time.Millisecond
)

// Scene is a game with its latest news.
type Scene struct {
	Game *dungeon.Game
	// Title is the name of a trial, and empty in a run.
	Title string
	News
}

// WholeSeconds rounds up.
func WholeSeconds(d time.Duration) int { return int((d + time.Second - 1) / time.Second) }

// Frame is where the parts of a scene go.
type Frame struct {
	hud, hidden tui.Canvas
	Board       Board
	Status, Log tui.Canvas
	Side        tui.Canvas // empty unless the terminal is wide
}

// LayOut divides a screen.
func LayOut(c tui.Canvas) Frame {
	const snug, sideWidth, sideGap, roomy = 23, 28, 3, 28
	gap, logLines, side := 0, 3, 0
	if c.Height() >= roomy {
		gap, logLines = 1, min(c.Height()-snug-2, 7)
	}
	if c.Width() >= Width+sideGap+sideWidth {
		side = sideGap + sideWidth
	}
	stage := c.Stage(Width+side, 3+dungeon.Height+3*gap+logLines)
	main, top := stage.Sub(0, 0, Width, stage.Height()), 2+gap
	return Frame{
		hud: main.Row(0), hidden: main.Row(1),
		Board:  Board{main.Sub(0, top, Width, dungeon.Height)},
		Status: main.Row(top + dungeon.Height + gap),
		Log:    main.Below(top + dungeon.Height + 1 + 2*gap),
		Side:   stage.Sub(Width+sideGap, top, side-sideGap, stage.Height()-top),
	}
}

// alarmed reports whether this is the red half of a pulse in the last seconds. With reduced motion it stays red.
func (s *Scene) alarmed() bool {
	left := s.Game.TimeLeft()
	return left <= finalStretch && s.Game.Ending() != dungeon.Won && (left == 0 || tui.ReducedMotion() || (left-1)/pulse%2 == 1)
}

// UntilRedraw is how long the scene looks the same, if nothing in the game changes.
func (s *Scene) UntilRedraw() time.Duration {
	wake := s.UntilFaded()
	if !s.Game.Running() {
		return wake
	}
	beat := time.Second
	if _, _, searching := s.Game.Search(); searching || s.Game.Player().Lasts(dungeon.Held, s.Game.Elapsed()) > 0 {
		beat = barTick
	} else if s.Game.TimeLeft() <= finalStretch {
		beat = pulse
	}
	return min(wake, beat-s.Game.Elapsed()%beat)
}

// DrawPanels draws the HUD with any further gauges, the log and the side panel.
func (s *Scene) DrawPanels(f Frame, extra ...tui.Gauge) {
	s.drawHUD(f.hud, extra)
	s.Log.View(f.Log)
	if s.Game.Level().Site() == nil {
		s.drawHidden(f.hidden)
	} else {
		s.drawKit(f.hidden)
	}
	switch {
	case f.Side.Width() == 0:
	case s.Game.Level().Site() == nil:
		drawSidePanel(f.Side, s.Game.Player())
	default:
		drawSitePanel(f.Side, s.Game)
	}
}

// DrawSeed writes on the bottom wall, where it covers nothing. A trial has no seed.
func (s *Scene) DrawSeed(b Board) {
	if s.Title == "" {
		b.Inset(CellWidth, 0).Right(dungeon.Height-1, tui.Muted.Of(" "+tui.Say("seed %s", fmt.Sprint(s.Game.Setup().Seed))+" "))
	}
}

// DrawBoard draws the level with its visitors.
func (s *Scene) DrawBoard(b Board, visitors ...Visitor) {
	if s.Game.Level().Site() == nil {
		s.drawLevel(b, visitors)
	} else {
		s.drawSite(b, visitors)
	}
	if _, at, searching := s.Game.Search(); searching {
		b.Cell(at).Restyle(tui.Style.Underline)
	}
}

func (s *Scene) drawLevel(b Board, visitors []Visitor) {
	level, player := s.Game.Level(), s.Game.Player()
	inner := wallColors[level.Terrain()]
	outer, body := inner, heroColor
	switch {
	case s.flashLeft > 0:
		inner, outer, body = Danger, Danger, Danger
	case s.alarmed():
		outer = Danger
	}
	b.DrawLevel(level, inner, outer)
	b.drawMovers(level)
	s.DrawSeed(b)
	for _, v := range visitors {
		b.Draw(v.At, v.plain())
	}
	if s.popupLeft > 0 {
		b.drawPopup(s.popupAt, s.popup)
	}
	b.DrawAdventurer(player.At(), body)
}

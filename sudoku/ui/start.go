package ui

import (
	"context"
	"errors"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/game"
	"github.com/quartet/quartet/sudoku/generate"
	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/tui/shelf"
)

// Order asks for a new puzzle.
type Order struct {
	generate.Order
	// Limit is the time allowed, or zero.
	Limit time.Duration

	daily string
}

func (o Order) class() game.Class {
	return game.Class{Size: o.Size, Variants: o.Variants, Level: o.Level}
}

// Play is the menu, going straight on into a new puzzle.
func (c Config) Play(order Order) tui.Screen { return newMenu(c, deal(order)) }

// PlayDaily is Play with today's seed. It goes on with that puzzle if it has been begun.
func (c Config) PlayDaily(order Order) tui.Screen { return newMenu(c, c.daily(order)) }

// PlayPuzzles is the menu, going straight on into the player's own puzzle, or to the choice among several.
func (c Config) PlayPuzzles(name string, puzzles []sudoku.Puzzle, limit time.Duration) tui.Screen {
	return newMenu(c, c.offer(collection{name: name, puzzles: puzzles, limit: limit}, tui.Open))
}

// deal makes the puzzle of an order.
func deal(order Order) tui.Next {
	return tui.Work("Making a puzzle", func(ctx context.Context) tea.Msg {
		made, err := generate.Puzzle(ctx, order.Order)
		if err != nil {
			return err
		}
		origin := game.Origin{Level: order.Level, Seed: order.Seed, Daily: order.daily}
		return game.Setup{Puzzle: made.Puzzle, Solution: made.Solution, Origin: origin, Limit: order.Limit}
	})
}

func (c Config) daily(order Order) tui.Next {
	order.Seed, order.daily = game.Daily(c.Now())
	for _, save := range c.Store.Saves() {
		if g, err := game.Load(save.State); err == nil && g.Origin().Daily == order.daily && g.Class() == order.class() {
			p := newPlay(c, g, save.ID)
			if order.Limit != g.Limit() {
				p.note = aside("You began this puzzle earlier, so its clock runs as it was set then.")
			}
			return tui.Open(p)
		}
	}
	return deal(order)
}

func (c Config) resume(save shelf.Save) (tui.Screen, error) {
	g, err := game.Load(save.State)
	if err != nil {
		return nil, err
	}
	return newPlay(c, g, save.ID), nil
}

// brought is a puzzle of the player's own.
type brought struct {
	name   string
	puzzle sudoku.Puzzle
	limit  time.Duration
}

// The outcomes of admit, besides a game.Setup and an error.
type (
	ambiguous game.Setup
	refused   struct {
		brought
		cause game.Unsolvable
	}
)

// admit finds out whether a brought puzzle can be played.
func admit(b brought) tui.Next {
	return tui.Work("Checking the puzzle", func(ctx context.Context) tea.Msg {
		setup, err := game.Admit(ctx, b.puzzle, b.name)
		setup.Limit = b.limit
		if cause, unsolvable := errors.AsType[game.Unsolvable](err); unsolvable {
			return refused{b, cause}
		}
		switch {
		case err != nil:
			return err
		case setup.Ambiguous:
			return ambiguous(setup)
		}
		return setup
	})
}

// prepared handles what slow work sends back, going to the new screen by [tui.Open] or [tui.Replace].
func (c Config) prepared(msg tea.Msg, goTo func(tui.Screen) tui.Next) (tui.Next, bool) {
	switch msg := msg.(type) {
	case game.Setup:
		return goTo(newPlay(c, game.New(msg), 0)), true
	case *game.Lesson:
		return goTo(newLessonPlay(c, msg)), true
	case collection:
		return c.offer(msg, goTo), true
	case refused:
		e := newEditor(c, msg.brought)
		e.refuse(msg.cause)
		return tui.Open(e), true
	case ambiguous:
		return tui.Ask(tui.Dialog{
			Title:   "Play it anyway?",
			Text:    "This puzzle has several solutions, so reasoning alone will not finish it. Any valid filling wins.",
			Choices: []tui.Choice{{Label: "Play", Key: "y", Answer: game.Setup(msg)}, {Label: "Cancel", Key: "n"}},
		}), true
	case error:
		return tui.Tell("That did not work", tui.Sentence(msg)), true
	}
	return tui.Stay(), false
}

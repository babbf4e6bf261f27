package play

import (
	"context"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/tui/shelf"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/profile"
	"github.com/quartet/quartet/vault/strategy"
	"github.com/quartet/quartet/vault/ui/internal/circuit"
	"github.com/quartet/quartet/vault/ui/internal/export"
	"github.com/quartet/quartet/vault/ui/internal/loader"
	"github.com/quartet/quartet/vault/ui/internal/safe"
	"github.com/quartet/quartet/vault/ui/internal/storage"
)

// Config is what the screen needs from outside.
type Config struct {
	storage.Storage
	NewSeed func() uint64
	// Files may be nil.
	Files export.Files
	// AnswerLeft makes the screen answer with [Left] when it closes.
	AnswerLeft bool
	// confirmPull is true from reaching this safe by the choose key until the player does something else.
	// By default that key also pulls the handle, and one press too many must not cost a try.
	confirmPull bool
	// inEditor is true in the editor's play-test.
	inEditor bool
}

// Leave closes the screen of a safe, a challenge or a repair.
func (c Config) Leave(played profile.Safe) tui.Next {
	if c.AnswerLeft {
		return tui.Back(Left(played))
	}
	return tui.Back(nil)
}

func load(backdrop tui.Screen, build func(context.Context) (tui.Screen, error)) tui.Screen {
	return &loader.Model{Doing: tui.Say("Fetching the safe"), Build: build, Backdrop: backdrop}
}

// Screen continues the player's saved game of a safe, or starts one.
func (c Config) Screen(choice safe.Choice) tui.Screen {
	return load(nil, func(ctx context.Context) (tui.Screen, error) { return c.open(ctx, choice) })
}

// Replace plays a safe in place of a screen.
func (c Config) Replace(from tui.Screen, choice safe.Choice) tui.Next {
	return tui.Replace(load(from, func(ctx context.Context) (tui.Screen, error) { return c.open(ctx, choice) }))
}

// Resume continues a saved game.
func (c Config) Resume(save shelf.Save) tui.Screen {
	return load(nil, func(ctx context.Context) (tui.Screen, error) {
		attempt, err := c.Load(ctx, save)
		if err != nil {
			return nil, err
		}
		if current, found := safe.InCampaign(attempt.Safe); found {
			refresh(attempt, current)
		}
		return c.newModel(ctx, attempt, nil)
	})
}

// TryOut plays a level as a player would, but stores nothing.
func (c Config) TryOut(level vault.Level) tui.Screen {
	c.inEditor = true
	return load(nil, func(ctx context.Context) (tui.Screen, error) {
		return c.start(ctx, &storage.Attempt{Origin: safe.Origin{Safe: profile.Safe{Source: profile.Custom}}}, level)
	})
}

// InPack goes on with a safe of a pack.
func (c Config) InPack(h *storage.Homework, task int) tui.Screen {
	return load(nil, func(ctx context.Context) (tui.Screen, error) {
		attempt, err := h.Attempt(task)
		if err != nil {
			return nil, err
		}
		c.confirmPull = !attempt.Game.Opened()
		return c.newModel(ctx, attempt, nil)
	})
}

func (c Config) open(ctx context.Context, choice safe.Choice) (tui.Screen, error) {
	if choice.Source == profile.Custom {
		c.LinkOldResults(choice.Level)
	}
	if save, saved := c.SavesBySafe(ctx)[choice.Safe]; saved {
		// A save that does not load stays as it is, and the safe starts again.
		if attempt, err := c.Load(ctx, save); err == nil {
			refresh(attempt, choice)
			return c.newModel(ctx, attempt, nil)
		}
	}
	if choice.Generate != nil {
		var err error
		if choice.Level, err = choice.Generate(ctx); err != nil {
			return nil, err
		}
	}
	return c.start(ctx, c.NewAttempt(choice.Origin), choice.Level)
}

// refresh gives a saved attempt the number, names and positions that its level has today.
func refresh(attempt *storage.Attempt, choice safe.Choice) {
	if current, err := vault.Compile(choice.Level); err == nil {
		attempt.Origin = choice.Origin
		attempt.Game, _ = attempt.Game.MovedTo(current)
	}
}

func (c Config) start(ctx context.Context, attempt *storage.Attempt, level vault.Level) (tui.Screen, error) {
	compiled, err := vault.Compile(level)
	if err != nil {
		return nil, err
	}
	par, noPar := strategy.ParOfContext(ctx, compiled)
	standing := c.Progress()[attempt.Safe]
	attempt.Game = vault.NewGame(compiled, vault.Terms{Par: par.Tries, TriesBefore: standing.Spent, OpenedBefore: standing.Openings > 0})
	return c.newModel(ctx, attempt, noPar)
}

func (c Config) newModel(ctx context.Context, attempt *storage.Attempt, noPar error) (tui.Screen, error) {
	attempt.Translate()
	g, progress := attempt.Game, c.Progress()
	drawn, err := circuit.New(ctx, g.Circuit())
	if err != nil {
		return nil, err
	}
	m := &model{config: c, attempt: attempt, game: g, level: g.Circuit().Level(), stars: progress[attempt.Safe].Best, circuit: drawn}
	m.rank, _ = profile.RankFor(progress.Stars())
	m.message.NoPar, m.timing.Files = noPar, c.Files
	m.message.Reset(g)
	return m, nil
}

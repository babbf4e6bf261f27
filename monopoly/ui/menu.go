package ui

import (
	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/monopoly/ui/internal/paint"
	"github.com/quartet/quartet/tui"
)

// Menu is the screen that the game opens on.
func (c Config) Menu() tui.Screen {
	return &tui.Title{
		Name: "monopoly", Tagline: "Buy, build and trade, until only one of you is left.",
		Art: drawStreet, ArtHeight: paint.RowHeight, Menu: tui.Menu{Items: c.menuItems},
	}
}

func (c Config) menuItems() []tui.Item {
	return append(tui.ContinueItems(c.Store, c.Resume),
		tui.Item{Label: "New game", Hint: "Two to four players: people, computers or both", Do: func() tui.Next {
			return tui.Open(newSeating(c))
		}},
		tui.Item{Label: "How to play", Hint: "The board, a turn and the keys", Do: func() tui.Next { return tui.Open(howToPlay()) }},
		tui.Item{Label: "Rule book", Hint: "Every rule, for settling an argument", Do: func() tui.Next {
			return tui.Open(tui.NewPage("Rule book", monopoly.RuleBook))
		}},
		tui.Item{Label: "Records", Hint: "Finished games, and who has won most", Do: func() tui.Next {
			return tui.Open(&tui.Records{Title: "Records", Tables: c.Records(), Empty: "No game has been finished yet."})
		}},
		tui.Item{Label: "Quit", Do: tui.Quit},
	)
}

// drawStreet shows a stretch of board in the middle of a game.
func drawStreet(c tui.Canvas) {
	hat, dog := newPiece("hat", 0), newPiece("dog", 1)
	street := func(square monopoly.Square, owner *paint.Piece, level monopoly.Level, visitors ...paint.Piece) paint.Tile {
		return paint.Tile{
			Names: namesFor(square), Band: bands[square.Set()], Note: square.Price().String(),
			Owner: owner, Buildings: buildingsAt(level), Visitors: visitors,
		}
	}
	paint.Row(c, street(3, nil, 0), street(9, &dog, 2), street(19, &hat, 4), street(24, nil, 0, hat), street(29, &dog, 3), street(39, &hat, monopoly.Hotel, dog))
}

package ui

import (
	"fmt"
	"regexp"
	"testing"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/monopoly/bot"
	"github.com/quartet/quartet/monopoly/ui/internal/words"
	"github.com/quartet/quartet/tui"
)

// cardQuestions plays a game of four, and returns a save at each sort of question about a street or a debt, with a person to answer it.
func cardQuestions(t *testing.T, board *monopoly.Board, seed uint64) (saves [][]byte) {
	game := newGame(t, monopoly.Options{Board: board}, seed, monopoly.Normal, monopoly.Normal, monopoly.Hard, monopoly.Easy)
	seen := map[string]bool{}
	for p, actions := game.Position(), 0; p.Winners() == 0 && actions < 600; actions++ {
		d := p.Decision()
		aboutDeed := d.Kind == monopoly.ToBuy || d.Kind == monopoly.ToBid || d.Kind == monopoly.ToLift
		if aboutDeed && d.Square.Kind() == monopoly.Street || d.Kind == monopoly.ToPay {
			choice := bot.Advise(p)
			why, _ := choice.Motive()
			if sort := fmt.Sprint(d.Kind, d.Amount > p.Cash(d.Seat), choice.Action.Kind, why); !seen[sort] {
				seen[sort] = true
				asked, err := monopoly.Load(game.Save())
				equal(t, "load", err, nil)
				equal(t, "hand over", asked.HandOver(d.Seat, monopoly.Person), nil)
				saves = append(saves, asked.Save())
			}
		}
		playOn(t, game, 1)
	}
	return saves
}

var cardRowWithFigure, word = regexp.MustCompile(`▏.*\d.*▕`), regexp.MustCompile(`\pL+`)

func TestAdviceAndTheCardAboveItAreBothWholeInEveryLanguage(t *testing.T) {
	moscow, _ := monopoly.ShippedBoard("moscow")
	saves := append(cardQuestions(t, moscow, 2), cardQuestions(t, nil, 1)...)
	for _, code := range tui.Languages() {
		speak(t, code)
		for _, save := range saves {
			game, err := monopoly.Load(save)
			equal(t, "load", err, nil)
			s := sit(t, game)
			rows := cardRowWithFigure.FindAllString(s.Screen(), -1)
			if s.Decision().Kind == monopoly.ToPay {
				equal(t, "rows of the debt", len(rows), 2)
			} else {
				equal(t, "rows of the deed", len(rows), 5)
			}
			s.Answer("i")
			reason := word.FindAllString(words.Reason(words.Board(s.Position), bot.Advise(s.Position)), -1)
			s.Expect(append(rows, reason...)...)
		}
	}
}

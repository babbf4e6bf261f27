package bot

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/quartet/quartet/monopoly"
)

func TestEveryMoveIsLegalAndHasAReasonUnderEveryOption(t *testing.T) {
	const mostActionsInARound = 1000
	random, skills := rand.New(rand.NewPCG(1, 2)), monopoly.Skills()
	for number := range 256 {
		options := monopoly.Options{
			Rules: []monopoly.RuleSet{monopoly.Standard, monopoly.Official}[number%2], Short: number/2%2 == 1,
			HouseRules: monopoly.HouseRules(number / 4), Rounds: 80,
		}
		bots := make([]monopoly.Skill, 2+random.IntN(3))
		for seat := range bots {
			bots[seat] = skills[random.IntN(len(skills))]
		}
		g, _ := monopoly.New(seated(bots...), options, random.Uint64())
		for actions := 0; g.Winners() == 0; actions++ {
			choice, _ := Move(&g.Position)
			_, err := g.Apply(choice.Action)
			if err != nil || choice.why == "" || choice.Action.Kind == monopoly.Resign || actions > mostActionsInARound*g.Round() {
				t.Fatalf("%v under %+v, action %d: %+v: %v", bots, options, actions, choice, err)
			}
		}
	}
}

// A seat can be handed over, or advice asked for, wherever people have led a game.
func TestAdviceIsLegalAfterAnyPlay(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for number := range 32 {
		options := monopoly.Options{Rules: monopoly.Official, Short: number%4 == 0, HouseRules: monopoly.HouseRules(random.IntN(64)), Rounds: 60}
		g, _ := monopoly.New(seated(monopoly.Hard, monopoly.Normal, monopoly.Normal, monopoly.Easy), options, random.Uint64())
		for choice, more := Move(&g.Position); more; choice, more = Move(&g.Position) {
			action := choice.Action
			if err := errors.Join(g.Check(action), g.Check(Advise(&g.Position).Action)); err != nil {
				t.Fatalf("game %d, at %+v: %v", number, g.Decision(), err)
			}
			if random.IntN(5) == 0 {
				legal := slices.DeleteFunc(g.Legal(), func(a monopoly.Action) bool { return a.Kind == monopoly.Resign })
				action = legal[random.IntN(len(legal))]
			}
			if _, err := g.Apply(action); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestMovesDoNotDependOnTheCardsOrTheDiceToCome(t *testing.T) {
	table, _ := monopoly.NewTable(seated(monopoly.Hard, monopoly.Normal, monopoly.Easy), monopoly.Options{Rounds: 30}, 3)
	random := rand.New(rand.NewPCG(3, 3))
	for choice, more := Move(table.Position()); more; choice, more = Move(table.Position()) {
		if choice.Action.Kind != monopoly.EndTurn && random.IntN(3) == 0 {
			if other, _ := Move(reshuffled(t, table, random)); other != choice {
				t.Fatalf("%+v became %+v", choice, other)
			}
		}
		if _, err := table.Apply(choice.Action); err != nil {
			t.Fatal(err)
		}
	}
}

// reshuffled is a table's position, in a game whose decks and dice are different.
func reshuffled(t *testing.T, table *monopoly.Table, random *rand.Rand) *monopoly.Position {
	var saved struct{ Game layout }
	text := string(table.Save())
	if err := json.Unmarshal([]byte(text), &saved); err != nil {
		t.Fatal(err)
	}
	secrets := func() string {
		decks, _ := json.Marshal(saved.Game.Decks)
		dice, _ := json.Marshal(saved.Game.Random)
		return fmt.Sprintf(`"decks":%s,"random":%s`, decks, dice)
	}
	old := secrets()
	saved.Game.Random, _ = rand.NewPCG(random.Uint64(), 0).MarshalBinary()
	for deck := range saved.Game.Decks {
		order := &saved.Game.Decks[deck].Order
		random.Shuffle(saved.Game.Decks[deck].Size, func(i, j int) { order[i], order[j] = order[j], order[i] })
	}
	other, err := monopoly.Load([]byte(strings.Replace(text, old, secrets(), 1)))
	if err != nil || !strings.Contains(text, old) {
		t.Fatalf("the secrets could not be changed: %v", err)
	}
	return other.Position()
}

func TestTheComputerWaitsForAPersonWhomItCanAdvise(t *testing.T) {
	l := holding(0, monopoly.Orange.Deeds())
	l.Turn.Seat = person
	m := l.afterRolling().against(t, monopoly.Hard)
	if choice, ok := Move(m.Position); ok {
		t.Errorf("it moved: %+v", choice)
	}
	advice := Advise(m.Position)
	if want := (monopoly.Action{Kind: monopoly.Build, Seat: person, Square: newYork}); advice.Action != want || !strings.HasPrefix(advice.Reason(), "New York Avenue gives") {
		t.Errorf("got %+v: %s", advice.Action, advice.Reason())
	}
}

func TestOnlyHardStaysInJailAndOnlyLateInTheGame(t *testing.T) {
	for _, c := range []struct {
		skill  monopoly.Skill
		houses monopoly.Level
		rules  monopoly.HouseRules
		want   monopoly.ActionKind
	}{
		{monopoly.Hard, 0, 0, monopoly.PayFine},
		{monopoly.Hard, 3, 0, monopoly.Roll},
		{monopoly.Normal, 3, 0, monopoly.PayFine},
		{monopoly.Hard, 3, monopoly.NoJailRent, monopoly.PayFine},
	} {
		l := holding(monopoly.DarkBlue.Deeds(), monopoly.Red.Deeds()).build(monopoly.DarkBlue, monopoly.Hotel).build(monopoly.Red, c.houses)
		l.Fortunes[computer].At, l.Fortunes[computer].Jailed, l.options.HouseRules = monopoly.Jail, true, c.rules
		if got := l.against(t, c.skill).move().Action.Kind; got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

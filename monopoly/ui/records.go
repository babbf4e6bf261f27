package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/tui"
)

// career is what one name has done over all its games.
type career struct {
	name        string
	games, wins int
	best        monopoly.Money
}

// Records lays out the finished games, the latest first, and each player's
// tally. A record that this release cannot read is passed over, and stays in the store.
func (c Config) Records() []tui.Table {
	games := tui.Table{Name: "Games", Columns: []tui.Column{
		{Title: "Date"}, {Title: "Winner"}, {Title: "Wealth", Right: true},
		{Title: "Players", Right: true}, {Title: "Rounds", Right: true}, {Title: "Time", Right: true},
	}}
	var careers []career
	for _, record := range slices.Backward(c.Store.Records()) {
		result, err := monopoly.DecodeResult(record.Data)
		if err != nil {
			continue
		}
		winner := result.Places[0]
		name := winner.Player.Name
		if result.Places[1].Won {
			name += " (tie)"
		}
		games.Rows = append(games.Rows, []string{
			record.At.Format("2 Jan 2006"), name, winner.Wealth.String(),
			fmt.Sprint(len(result.Places)), fmt.Sprint(result.Rounds), tui.Stopwatch(result.Elapsed),
		})
		for _, place := range result.Places {
			careers = withPlace(careers, place)
		}
	}
	return []tui.Table{games, careersTable(careers)}
}

func withPlace(careers []career, place monopoly.Place) []career {
	i := slices.IndexFunc(careers, func(c career) bool { return strings.EqualFold(c.name, place.Player.Name) })
	if i < 0 {
		i, careers = len(careers), append(careers, career{name: place.Player.Name})
	}
	careers[i].games++
	careers[i].best = max(careers[i].best, place.Wealth)
	if place.Won {
		careers[i].wins++
	}
	return careers
}

func careersTable(careers []career) tui.Table {
	slices.SortStableFunc(careers, func(a, b career) int { return cmp.Or(b.wins-a.wins, a.games-b.games) })
	table := tui.Table{Name: "Players", Columns: []tui.Column{
		{Title: "Player"}, {Title: "Wins", Right: true}, {Title: "Games", Right: true}, {Title: "Richest finish", Right: true},
	}}
	for _, c := range careers {
		table.Rows = append(table.Rows, []string{c.name, fmt.Sprint(c.wins), fmt.Sprint(c.games), c.best.String()})
	}
	return table
}

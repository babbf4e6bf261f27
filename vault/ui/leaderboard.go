package ui

import (
	"strconv"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/tui/shelf"
	"github.com/quartet/quartet/vault/profile"
)

// Leaderboard gives this device's tables, ready to show or print. The guest has a place too.
func (c Config) Leaderboard() []tui.Table {
	var players []profile.Player
	for _, p := range append(c.Store.Profiles(), shelf.Profile{Player: shelf.Guest, Name: profile.GuestName}) {
		players = append(players, profile.Player{Name: p.Name, Progress: c.progressOf(p.Player)})
	}
	today := dailySafe(c.Now())
	return []tui.Table{
		leaderboardTable("Levels", players, profile.Campaign.Has),
		leaderboardTable("Endless", players, profile.Endless.Has),
		leaderboardTable("Today's safe", players, func(safe profile.Safe) bool { return safe == today }),
		leaderboardTable("All daily safes", players, profile.Daily.Has),
	}
}

func leaderboardTable(name string, players []profile.Player, counts func(profile.Safe) bool) tui.Table {
	table := tui.Table{Name: name, Note: "Only the first opening of each safe counts here.", Columns: []tui.Column{
		{Title: "Place", Right: true}, {Title: "Name"}, {Title: "Rank"},
		{Title: "Stars", Right: true}, {Title: "Safes", Right: true}, {Title: "Tries", Right: true},
	}}
	for _, place := range profile.Leaderboard(players, counts) {
		rank, _ := profile.RankFor(place.Player.Progress.Stars())
		table.Rows = append(table.Rows, []string{
			strconv.Itoa(place.Number), place.Player.Name, rank.Title,
			strconv.Itoa(place.Tally.FirstStars), strconv.Itoa(place.Tally.Safes), strconv.Itoa(place.Tally.Tries),
		})
	}
	return table
}

func newLeaderboard(c Config) tui.Screen {
	return &tui.Records{Title: "Leaderboard", Tables: c.Leaderboard(), Empty: "Nobody is here yet. Open a safe to take first place."}
}

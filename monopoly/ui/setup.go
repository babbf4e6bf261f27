package ui

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/tui"
)

const setupSetting = "setup"

// setup is who plays, and by which rules.
type setup struct {
	Players []monopoly.Player `json:"players"`
	Options monopoly.Options  `json:"options"`
}

// LastPlayers is who played last time, or else one person and two computer players.
func (c Config) LastPlayers() []monopoly.Player { return c.lastSetup().Players }

func (c Config) lastSetup() setup {
	var last setup
	err := json.Unmarshal([]byte(c.Store.Setting(setupSetting)), &last)
	if err == nil && monopoly.CheckPlayers(last.Players) == nil && last.Options.Check() == nil {
		return last
	}
	players := monopoly.Seated([]monopoly.Player{{}, {Skill: monopoly.Normal}, {Skill: monopoly.Normal}})
	return setup{players, monopoly.Options{Rules: monopoly.Standard}}
}

func (c Config) remember(chosen setup) {
	text, _ := json.Marshal(chosen) // it holds nothing that JSON cannot
	c.Store.SetSetting(setupSetting, string(text))
}

// seating is the first half of set-up: the players. A name that nobody has typed is empty here.
type seating struct {
	tui.Form
	config Config
	setup  setup
}

func newSeating(config Config) *seating {
	s := &seating{config: config, setup: config.lastSetup()}
	for i, player := range s.setup.Players {
		if player.Name == monopoly.StandInName(monopoly.Seat(i), player.Skill) {
			s.setup.Players[i].Name = ""
		}
	}
	s.Form = tui.Form{Title: "New game: the players", Menu: tui.Menu{Items: s.items}}
	return s
}

func (s *seating) players() []monopoly.Player { return monopoly.Seated(s.setup.Players) }

func (s *seating) Update(msg tea.Msg) tui.Next {
	if do, ok := msg.(errand); ok {
		return do()
	}
	return s.Form.Update(msg)
}

func (s *seating) items() []tui.Item {
	items := []tui.Item{
		{Label: "Next: the rules", Hint: "These players are remembered for next time.", Do: func() tui.Next {
			return tui.Open(newRulesForm(&s.setup.Options, s.start))
		}},
		{
			Label: "Players", Hint: "How many sit at the table, computer players included.",
			Options: []string{"2", "3", "4"}, Chosen: len(s.setup.Players) - monopoly.FewestPlayers, Set: s.resize,
		},
	}
	for i, player := range s.players() {
		token, skill := s.tokenItem(i, player), s.skillItem(i, player)
		token.Muted, skill.Muted = true, true
		items = append(items, s.nameItem(i, player), token, skill)
	}
	return items
}

func (s *seating) resize(option int) {
	players := s.setup.Players
	for len(players) < option+monopoly.FewestPlayers {
		players = append(players, monopoly.Player{Skill: monopoly.Normal})
		players[len(players)-1].Token = monopoly.Seated(players)[len(players)-1].Token
	}
	s.setup.Players = players[:option+monopoly.FewestPlayers]
}

func (s *seating) others(i int) []monopoly.Player { return slices.Delete(s.players(), i, i+1) }

func (s *seating) nameItem(i int, player monopoly.Player) tui.Item {
	rule := fmt.Sprintf("%d to %d characters, in any script.", monopoly.ShortestName, monopoly.LongestName)
	accept := func(name string) (tea.Msg, error) {
		name = strings.TrimSpace(name)
		return errand(func() tui.Next {
			s.setup.Players[i].Name = name
			return tui.Stay()
		}), monopoly.CheckName(name, s.others(i))
	}
	return tui.Item{Label: "    " + player.Name, Detail: "rename", Hint: "Enter types a name: " + rule, Do: func() tui.Next {
		return tui.AskText(tui.Prompt{Title: fmt.Sprint("Player ", i+1), Text: "A name of " + rule, Value: s.setup.Players[i].Name, Accept: accept})
	}}
}

func (s *seating) tokenItem(i int, player monopoly.Player) tui.Item {
	free := slices.DeleteFunc(monopoly.Tokens(), func(token monopoly.Token) bool { return monopoly.CheckToken(token, s.others(i)) != nil })
	return tui.Setting("      token", "Tokens that others have taken are left out.", free, player.Token,
		func(token monopoly.Token) string { return string(token) }, func(token monopoly.Token) { s.setup.Players[i].Token = token })
}

var skillHints = map[monopoly.Skill]string{
	monopoly.Person: "Somebody at this keyboard.",
	monopoly.Easy:   "Buys what it lands on, builds when it can, and takes fair trades.",
	monopoly.Normal: "Keeps a reserve, bids by value, and trades for sets.",
	monopoly.Hard:   "Knows the odds, drives a hard bargain, and hoards houses.",
}

func (s *seating) skillItem(i int, player monopoly.Player) tui.Item {
	name := func(skill monopoly.Skill) string {
		if skill == monopoly.Person {
			return "a person"
		}
		return "computer, " + string(skill)
	}
	skills := slices.Insert(monopoly.Skills(), 0, monopoly.Person)
	return tui.Setting("      played by", skillHints[player.Skill], skills, player.Skill, name, func(skill monopoly.Skill) { s.setup.Players[i].Skill = skill })
}

func (s *seating) start() tui.Next {
	chosen := setup{s.players(), s.setup.Options}
	game, err := monopoly.NewTable(chosen.Players, chosen.Options, s.config.NewSeed())
	if err != nil {
		return tui.Tell("Cannot start", tui.Sentence(err))
	}
	s.config.remember(chosen)
	return tui.Replace(s.config.Play(game))
}

// View is the form's, with each token drawn beside its player. It stands still as seats come and go.
func (s *seating) View(c tui.Canvas) {
	const width, top, seatsFrom, perSeat = 64, 2, 2, 3
	const rows = seatsFrom + perSeat*monopoly.MostPlayers
	stage := c.Stage(width, top+rows+3)
	stage.Heading(0, s.Title)
	menu := stage.Sub(0, top, width, rows)
	s.Menu.View(menu)
	for i, player := range s.players() {
		menu.Line(3, seatsFrom+i*perSeat, newPiece(player.Token, monopoly.Seat(i)).Badge(c))
	}
	stage.Inset(3, 0).Paragraph(top+rows+1, s.Menu.Current().Hint, tui.Muted)
}

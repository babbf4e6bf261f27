package setup

import (
	"errors"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/monopoly/ui/internal/words"
	"github.com/quartet/quartet/tui"
)

// rulesForm chooses a format and a board. It answers with start.
type rulesForm struct {
	tui.Form
	*Choices
	// boards is the shipped boards, the language's own first, and then the player's own.
	boards    []*monopoly.Board
	readBoard BoardReader
	remember  func()
}

// BoardReader reads the board in a file.
type BoardReader func(path string) (*monopoly.Board, error)

// custom is the format whose options are no preset's.
const custom monopoly.Preset = "custom"

func newRulesForm(choices *Choices, readBoard BoardReader, remember func()) *rulesForm {
	f := &rulesForm{Choices: choices, readBoard: readBoard, remember: remember, boards: []*monopoly.Board{words.LocalBoard()}}
	for _, name := range monopoly.BoardNames() {
		if board, _ := monopoly.ShippedBoard(name); board != f.boards[0] {
			f.boards = append(f.boards, board)
		}
	}
	f.setBoard(choices.Options.PlayedOn())
	f.Form = tui.Form{Title: tui.Say("New game: the rules"), Menu: tui.Menu{Items: f.items}}
	return f
}

// Update works the form, or takes the board that was read from a file.
func (f *rulesForm) Update(msg tea.Msg) tui.Next {
	if board, ok := msg.(*monopoly.Board); ok {
		f.setBoard(board)
		return tui.Stay()
	}
	return f.Form.Update(msg)
}

func (f *rulesForm) setBoard(board *monopoly.Board) {
	if i := slices.IndexFunc(f.boards, board.Equal); i >= 0 {
		board = f.boards[i]
	} else {
		f.boards = append(f.boards, board)
	}
	if o := &f.Options; board.Cash() != o.PlayedOn().Cash() { // the amounts were chosen for other prices
		o.Cash, o.HeadStart = 0, [monopoly.MostPlayers]monopoly.Money{}
	}
	if f.Options.Board = board; board == monopoly.DefaultBoard() {
		f.Options.Board = nil
	}
}

// withPreset keeps what is about the table and not the format: the board, the dice and the cash.
func withPreset(o monopoly.Options, preset monopoly.Preset) monopoly.Options {
	changed := preset.Options(o.Board)
	changed.RealDice, changed.Cash, changed.HeadStart = o.RealDice, o.Cash, o.HeadStart
	return changed
}

func (f *rulesForm) items() []tui.Item {
	formats, format := monopoly.Presets(), custom
	if i := slices.IndexFunc(formats, func(p monopoly.Preset) bool { return withPreset(f.Options, p) == f.Options }); i >= 0 {
		format = formats[i]
	} else {
		formats = append(formats, custom)
	}
	startHint := tui.Say("The best opening roll leads.")
	if f.Options.RealDice {
		startHint = tui.Say("You throw real dice, and type them in. Details can change that.")
	}
	items := []tui.Item{
		{Label: tui.Say("Start"), Hint: startHint, Do: func() tui.Next { return tui.Back(start{}) }},
		tui.Setting(tui.Say("Format"), formatHint(format), formats, format, formatName, func(p monopoly.Preset) {
			f.Options = withPreset(f.Options, p)
		}),
		tui.Setting(tui.Say("Board"), tui.Say("The names, the prices and the cards."), f.boards, f.Options.PlayedOn(), boardName, f.setBoard),
	}
	if f.readBoard != nil {
		hint := tui.Say("“monopoly board london > town.toml” writes one that you can rename for your own town.")
		items = append(items, tui.Item{Label: tui.Say("Open a board file"), Hint: hint, Do: f.askForFile})
	}
	return append(items, tui.Item{
		Label: tui.Say("Details"), Hint: tui.Say("Real dice, starting cash, a head start, limits and house rules."),
		Do: func() tui.Next {
			details := &tui.Form{Title: tui.Say("New game: the details"), Menu: tui.Menu{Items: f.detailItems}}
			return tui.Open(remembering{details, f.remember})
		},
	})
}

func (f *rulesForm) askForFile() tui.Next {
	return tui.AskText(tui.Prompt{
		Title: tui.Say("Open a board"), Text: tui.Say("Type the path of a TOML file, or drag it here."),
		Accept: func(typed string) (tea.Msg, error) {
			if path := tui.PastedPath(typed); path != "" {
				return f.readBoard(path)
			}
			return nil, errors.New("the path is empty")
		},
	})
}

func boardName(board *monopoly.Board) string { return tui.Fit(words.Translated(board).Title(), 40) }

func formatName(format monopoly.Preset) string {
	return map[monopoly.Preset]string{
		monopoly.Classic: tui.Say("Classic"), monopoly.Quick: tui.Say("Quick"), monopoly.Family: tui.Say("Family"), custom: tui.Say("Custom"),
	}[format]
}

func formatHint(format monopoly.Preset) string {
	return map[monopoly.Preset]string{
		monopoly.Classic: tui.Say("The whole game, until only one player is left."),
		monopoly.Quick:   tui.Say("Deeds are dealt, the speed die is thrown, and at the first bankruptcy the richest wins."),
		monopoly.Family:  tui.Say("One hour, and then the richest wins. A declined deed stays with the bank, and taxes go to whoever stops on Free Parking."),
		custom:           tui.Say("The choices under Details."),
	}[format]
}

// Package files is the screen on which a file is chosen.
package files

import (
	"errors"
	"strings"

	"github.com/charmbracelet/bubbles/filepicker"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"github.com/quartet/quartet/sudoku/ui/internal/command"
	"github.com/quartet/quartet/sudoku/ui/internal/job"
	"github.com/quartet/quartet/tui"
)

const width, rows, cursor = 64, 16, "▸"

type model struct {
	env   job.Env
	list  filepicker.Model
	lines string // the list's view. Making it reads the disk, so it is not made for every frame.
}

type (
	lineClick int
	typedPath string
)

// listKeys has the key that the Bubbles file picker has by default for each command.
var listKeys = map[tui.Command]rune{
	tui.CmdUp: 'k', tui.CmdDown: 'j', tui.CmdPageUp: 'K', tui.CmdPageDown: 'J', tui.CmdFirst: 'g', tui.CmdLast: 'G',
	command.ParentFolder: 'h', command.Open: 'l',
}

// New opens on the folder of env.
func New(env job.Env) tui.Screen { return &model{env: env} }

func (m *model) Init() tea.Cmd { return m.show(m.env.Folder) }

func (m *model) show(folder string) tea.Cmd {
	list := filepicker.New()
	list.CurrentDirectory, list.Cursor = folder, cursor
	list.AutoHeight, list.ShowPermissions, list.ShowSize, list.KeyMap.Select = false, false, false, list.KeyMap.Open
	list.SetHeight(rows)
	current := tui.Ink(tui.Sky).Bold().Gloss()
	list.Styles.Cursor, list.Styles.Selected = current, current
	list.Styles.Directory, list.Styles.Symlink = tui.Ink(tui.Blue).Bold().Gloss(), tui.Ink(tui.Teal).Gloss()
	list.Styles.EmptyDirectory = tui.Muted.Gloss().PaddingLeft(2).SetString(tui.Say("There is nothing here."))
	m.list, m.lines = list, ""
	return list.Init()
}

func (m *model) Keys() tui.Keys {
	return tui.Keys{Main: []tui.Command{tui.UpDown, command.Open, command.ParentFolder, command.TypePath, tui.CmdBack}, Unlisted: command.Paging, Paste: true}
}

func (m *model) Update(msg tea.Msg) tui.Next {
	m.env.Folder = m.list.CurrentDirectory
	switch msg := msg.(type) {
	case tui.Tick, tui.Returned, tea.WindowSizeMsg:
		return tui.Stay()
	case job.Folder:
		return tui.Do(m.show(string(msg)))
	case typedPath:
		return m.env.Open(string(msg))
	case lineClick: // opens the current line, or moves to another
		before, _, _ := strings.Cut(m.lines, cursor)
		if by := int(msg) - strings.Count(before, "\n"); by != 0 {
			return m.move(by)
		}
		return m.run(command.Open)
	case tea.MouseMsg:
		return m.move(tui.WheelStep(tea.MouseEvent(msg)))
	case tea.KeyMsg:
		if msg.Paste {
			return m.env.Open(tui.PastedPath(string(msg.Runes)))
		}
		return m.run(tui.CommandOf(m, msg))
	}
	return m.updateList(msg)
}

func (m *model) run(chosen tui.Command) tui.Next {
	switch chosen {
	case tui.CmdBack:
		return tui.Back(nil)
	case command.TypePath:
		return tui.AskText(tui.Prompt{Title: tui.Say("Which file?"), Text: tui.Say("Its path, whole or from this folder"), Accept: readPath})
	}
	return m.updateList(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{listKeys[chosen]}})
}

func readPath(text string) (tea.Msg, error) {
	if path := tui.PastedPath(text); path != "" {
		return typedPath(path), nil
	}
	return nil, errors.New(tui.Say("Type the name of a file"))
}

func (m *model) updateList(msg tea.Msg) (next tui.Next) {
	// The Bubbles file picker panics on a file that was deleted after it listed the folder. A new one lists it again.
	defer func() {
		if recover() != nil {
			next = tui.Do(m.show(m.list.CurrentDirectory))
		}
	}()
	m.list.Path = ""
	list, cmd := m.list.Update(msg)
	m.list, m.lines = list, list.View()
	if list.Path != "" {
		return m.env.Open(list.Path)
	}
	return tui.Do(cmd)
}

func (m *model) move(by int) (next tui.Next) {
	way := tui.CmdDown
	if by < 0 {
		way, by = tui.CmdUp, -by
	}
	for ; by > 0 && m.lines != ""; by-- { // it is empty while a folder is being listed
		next = m.run(way)
	}
	return next
}

func (m *model) View(c tui.Canvas) {
	const top = 4
	stage := c.Stage(width, top+rows)
	stage.Heading(0, tui.Say("Open a file"))
	folder := tui.Printable(m.list.CurrentDirectory)
	if over := tui.Width(folder) - width; over > 0 {
		folder = ansi.TruncateLeft(folder, over+2, "…")
	}
	stage.Text(0, 2, folder, tui.Muted)
	for y, line := range strings.SplitN(m.lines+strings.Repeat("\n", rows), "\n", rows+1)[:rows] {
		stage.Paste(0, top+y, ansi.Truncate(line, width, "…"))
		stage.Row(top + y).OnClick(lineClick(y))
	}
}

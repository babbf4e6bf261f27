package ui

import (
	"context"
	"errors"
	"path/filepath"
	"strings"

	"github.com/charmbracelet/bubbles/filepicker"
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"github.com/quartet/quartet/tui"
)

const (
	filesWidth, filesRows = 64, 16
	filesCursor           = "▸"
)

var (
	keyParent = tui.Bind("folder above", "left", "backspace", "h")
	keyOpen   = tui.Bind("open", "enter", "right", "l")
	keyPath   = tui.Bind("type a path", "/")
)

// files is the screen on which a file is chosen.
type files struct {
	config Config
	picker filepicker.Model
	lines  string // the picker's view, which reads the disk, and so is not asked for at every frame
}

type (
	fileClick int // a line of the list
	filePath  string
)

func (c Config) newFiles() tui.Screen {
	picker := filepicker.New()
	picker.CurrentDirectory, picker.Cursor = c.Folder, filesCursor
	picker.AutoHeight, picker.ShowPermissions = false, false
	picker.SetHeight(filesRows)
	picker.KeyMap.Back, picker.KeyMap.Open, picker.KeyMap.Select = keyParent, keyOpen, keyOpen
	picker.KeyMap.Up, picker.KeyMap.Down = tui.KeyUp, tui.KeyDown
	picker.KeyMap.GoToTop, picker.KeyMap.GoToLast = tui.Bind("first", "home"), tui.Bind("last", "end")
	current := tui.Ink(tui.Sky).Bold().Gloss()
	picker.Styles.Cursor, picker.Styles.Selected = current, current
	picker.Styles.Directory, picker.Styles.Symlink = tui.Ink(tui.Blue).Bold().Gloss(), tui.Ink(tui.Teal).Gloss()
	picker.Styles.FileSize = picker.Styles.FileSize.Foreground(tui.Muted.Gloss().GetForeground())
	picker.Styles.EmptyDirectory = tui.Muted.Gloss().SetString("  There is nothing here.")
	return &files{config: c, picker: picker}
}

func (f *files) Init() tea.Cmd { return f.picker.Init() }

func (f *files) Keys() tui.Keys {
	return tui.Keys{Footer: []key.Binding{tui.Legend("↑↓", "move"), keyOpen, keyParent, keyPath, tui.KeyBack}}
}

func (f *files) Update(msg tea.Msg) tui.Next {
	if next, ok := f.config.prepared(msg, tui.Replace); ok {
		return next
	}
	switch msg := msg.(type) {
	case tui.Tick, tui.Returned, tea.WindowSizeMsg:
		return tui.Stay()
	case filePath:
		return f.read(string(msg))
	case fileClick:
		return f.click(int(msg))
	case tea.MouseMsg:
		return f.move(tui.WheelStep(tea.MouseEvent(msg)))
	}
	switch {
	case tui.Pressed(msg, tui.KeyBack):
		return tui.Back(nil)
	case tui.Pressed(msg, keyPath):
		return tui.AskText(tui.Prompt{Title: "Which file?", Text: "Its path, whole or from this folder", Accept: f.readPath})
	}
	return f.browse(msg)
}

// browse hands the picker a message.
func (f *files) browse(msg tea.Msg) (next tui.Next) {
	// Bubbles' picker panics on a file that has gone since it listed the folder. A fresh one lists it anew.
	defer func() {
		if recover() != nil {
			f.config.Folder = f.picker.CurrentDirectory
			next = tui.Replace(f.config.newFiles())
		}
	}()
	f.picker.Path = ""
	picker, cmd := f.picker.Update(msg)
	f.picker, f.lines = picker, picker.View()
	if picker.Path != "" {
		return f.read(picker.Path)
	}
	return tui.Do(cmd)
}

// click opens the current line, or moves to another.
func (f *files) click(line int) tui.Next {
	before, _, _ := strings.Cut(f.lines, filesCursor)
	if by := line - strings.Count(before, "\n"); by != 0 {
		return f.move(by)
	}
	return f.browse(pressOf(keyOpen))
}

func (f *files) move(by int) tui.Next {
	way, next := tui.KeyDown, tui.Stay()
	if by < 0 {
		way, by = tui.KeyUp, -by
	}
	for range by {
		next = f.browse(pressOf(way))
	}
	return next
}

func (f *files) readPath(text string) (tea.Msg, error) {
	switch text = strings.Trim(text, ` "'`); {
	case text == "":
		return nil, errors.New("type the name of a file")
	case filepath.IsAbs(text), strings.HasPrefix(filepath.ToSlash(text), "~/"):
		return filePath(text), nil
	}
	return filePath(filepath.Join(f.picker.CurrentDirectory, text)), nil
}

func (f *files) read(path string) tui.Next {
	return tui.Work("Reading the file", func(ctx context.Context) tea.Msg {
		puzzles, err := f.config.ReadFile(ctx, path)
		if err != nil {
			return err
		}
		return collection{name: filepath.Base(path), puzzles: puzzles}
	})
}

func (f *files) View(c tui.Canvas) {
	const top = 4
	stage := c.Stage(filesWidth, top+filesRows)
	stage.Heading(0, "Open a file")
	folder := tui.Printable(f.picker.CurrentDirectory)
	if over := tui.Width(folder) - filesWidth; over > 0 {
		folder = ansi.TruncateLeft(folder, over+1, "…")
	}
	stage.Text(0, 2, folder, tui.Muted)
	list := stage.Below(top)
	list.Paste(0, 0, f.lines)
	for line := range filesRows {
		list.Row(line).OnClick(fileClick(line))
	}
}

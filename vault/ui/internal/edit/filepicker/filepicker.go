// Package filepicker is the window in which a level file is chosen. Bubbles' own picker reads the disk itself and takes no clicks.
package filepicker

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault/ui/internal/popup"
	"github.com/quartet/quartet/vault/ui/internal/widget"
)

// Disk is what the picker needs of the editor's files.
type Disk interface {
	Folder() string
	Resolve(folder, typed string) string
	List(folder string) ([]Entry, error)
}

// Entry is a file or a folder within a folder.
type Entry struct {
	Name   string
	Folder bool
}

// Chosen is the picker's answer: the path of a file.
type Chosen string

type model struct {
	*popup.Model
	filter Filter
	disk   Disk
	folder string
}

// typed is a path that was typed or pasted.
type typed string

const width = 64

// Filter says which files are listed.
type Filter struct {
	Extensions []string
	// Note describes them to the player.
	Note string
}

// Open shows the levels in a folder.
func Open(disk Disk, folder string) tui.Next {
	extensions := []string{".toml", ".bench", ".json", ".dig", ".circ", ".blif", ".v", ".sv"}
	return Filter{extensions, tui.Say("A level, .dig, .circ, .v, .blif or .bench. You can drag it here.")}.Open(disk, folder)
}

// Open shows a folder.
func (f Filter) Open(disk Disk, folder string) tui.Next {
	return tui.OpenWhenReady(tui.Say("Looking"), "", func(context.Context) (tui.Screen, error) { return f.list(disk, folder), nil })
}

// list has the levels in a folder, then the ways to other folders.
func (f Filter) list(disk Disk, folder string) *model {
	m := &model{filter: f, disk: disk, folder: folder}
	entries, err := disk.List(folder)
	slices.SortStableFunc(entries, func(a, b Entry) int { return widget.CompareNames(a.Name, b.Name) })
	note := tui.Muted.Of(f.Note)
	if err != nil {
		note = tui.Bad.Of(tui.Say("%v", err))
	}
	var levels, folders []tui.Item
	visit := func(label, detail, path string) {
		folders = append(folders, tui.Item{Label: label, Detail: detail, Do: func() tui.Next { return m.browse(path) }})
	}
	for _, entry := range entries {
		switch path := filepath.Join(folder, entry.Name); {
		case strings.HasPrefix(entry.Name, "."):
		case entry.Folder:
			visit(entry.Name+string(filepath.Separator), "", path)
		case slices.Contains(f.Extensions, strings.ToLower(filepath.Ext(path))):
			levels = append(levels, popup.Answer(entry.Name, Chosen(path)))
		}
	}
	if parent := filepath.Dir(folder); parent != folder {
		visit("..", tui.Say("the folder above"), parent)
	}
	if own := disk.Folder(); own != folder && own != "" {
		visit(tui.Say("Your own levels"), "", own)
	}
	if working := disk.Resolve(folder, "."); working != folder {
		visit(tui.Say("The working folder"), FitEnd(working, width/2), working)
	}
	m.Model = popup.Model{Title: tui.Say("Open"), Width: width, Head: []tui.Span{tui.Strong.Of(FitEnd(folder, width)), note}}.With(
		slices.Concat(levels, folders, []tui.Item{{Label: tui.Say("Type a path"), Do: askPath}, popup.Answer(tui.Say("Cancel"), nil)})...)
	return m
}

func (m *model) browse(folder string) tui.Next {
	filter, disk := m.filter, m.disk
	return tui.Work(tui.Say("Looking"), func(context.Context) tea.Msg { return filter.list(disk, folder) })
}

func askPath() tui.Next {
	return tui.AskText(tui.Prompt{
		Title: tui.Say("Open"), Text: tui.Say("A file, or a folder to look in."),
		Accept: func(text string) (tea.Msg, error) { return typed(text), nil },
	})
}

func (m *model) Keys() tui.Keys {
	keys := m.Model.Keys()
	keys.Paste = true
	return keys
}

func (m *model) Update(msg tea.Msg) tui.Next {
	switch msg := msg.(type) {
	case *model:
		return tui.Replace(msg)
	case tea.KeyMsg:
		if msg.Paste {
			return m.Update(typed(msg.Runes))
		}
	case typed:
		path := m.disk.Resolve(m.folder, tui.PastedPath(string(msg)))
		if filepath.Ext(path) == "" {
			return m.browse(path)
		}
		return tui.Back(Chosen(path))
	}
	return m.Model.Update(msg)
}

// FitEnd shortens a path from the front, since its end says most.
func FitEnd(path string, width int) string {
	if tui.Width(path) <= width {
		return path
	}
	runes := []rune(path)
	for tui.Width(string(runes)) >= width {
		runes = runes[1:]
	}
	return "…" + string(runes)
}

package editor

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
)

var readableExtensions = []string{levelExtension, ".bench", ".json"}

const pickerWidth = 64

func (e *editor) askOpen() tui.Next {
	if e.file.path != "" {
		return e.browse(filepath.Dir(e.file.path))
	}
	return e.browse(e.config.Files.Folder())
}

// browse opens the file picker on a folder. Bubbles' own picker reads the disk itself and takes no clicks.
func (e *editor) browse(folder string) tui.Next {
	files := e.config.Files
	return tui.Work("Looking", func(context.Context) tea.Msg {
		entries, err := files.List(folder)
		return action(func(e *editor) tui.Next {
			items, note := e.pickerItems(folder, entries), tui.Muted.Of("Levels (.toml), netlists (.bench) and digtech levels (.json)")
			if err != nil {
				note = tui.Bad.Of(tui.Fit(err.Error(), pickerWidth))
			}
			return e.openPopup(popup{
				title: "Open", width: pickerWidth, menu: tui.Menu{Items: func() []tui.Item { return items }},
				headLines: 3, head: func(c tui.Canvas) {
					c.Text(0, 0, fitEnd(folder, pickerWidth), tui.Strong)
					c.Line(0, 1, note)
				},
			})
		})
	})
}

// pickerItems lists the levels in a folder, then the ways to other folders.
func (e *editor) pickerItems(folder string, entries []Entry) []tui.Item {
	var levels, folders []tui.Item
	visit := func(label, detail, path string) {
		folders = append(folders, tui.Item{Label: label, Detail: detail, Do: closing(func() tui.Next { return e.browse(path) })})
	}
	for _, entry := range entries {
		switch path := filepath.Join(folder, entry.Name); {
		case strings.HasPrefix(entry.Name, "."):
		case entry.Folder:
			visit(entry.Name+string(filepath.Separator), "", path)
		case slices.Contains(readableExtensions, strings.ToLower(filepath.Ext(path))):
			levels = append(levels, tui.Item{Label: entry.Name, Do: closing(func() tui.Next { return e.openFile(path) })})
		}
	}
	if parent := filepath.Dir(folder); parent != folder {
		visit("..", "the folder above", parent)
	}
	if own := e.config.Files.Folder(); own != folder {
		visit("Your own levels", "", own)
	}
	if working := e.config.Files.Resolve(folder, "."); working != folder {
		visit("The working folder", fitEnd(working, pickerWidth/2), working)
	}
	return slices.Concat(levels, folders, []tui.Item{
		{Label: "Type a path", Do: closing(func() tui.Next { return e.askTypedPath(folder) })},
		{Label: "Cancel", Do: func() tui.Next { return tui.Back(nil) }},
	})
}

func (e *editor) askTypedPath(folder string) tui.Next {
	return tui.AskText(tui.Prompt{Title: "Open", Text: "A file, or a folder to look in.", Accept: func(typed string) (tea.Msg, error) {
		path := e.config.Files.Resolve(folder, strings.TrimSpace(typed))
		return action(func(e *editor) tui.Next {
			if filepath.Ext(path) == "" {
				return e.browse(path)
			}
			return e.openFile(path)
		}), nil
	}})
}

func (e *editor) openFile(path string) tui.Next {
	files := e.config.Files
	return e.unlessUnsaved(func(e *editor) tui.Next {
		return e.open(func() (Document, error) { return files.Read(path) })
	})
}

// fitEnd shortens a path from the front, since its end says most.
func fitEnd(path string, width int) string {
	if tui.Width(path) <= width {
		return path
	}
	runes := []rune(path)
	for tui.Width(string(runes)) >= width {
		runes = runes[1:]
	}
	return "…" + string(runes)
}

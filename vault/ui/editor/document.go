package editor

import (
	"context"
	"fmt"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/format"
	"github.com/quartet/quartet/vault/internal/draft"
)

// Files is the disk. The editor makes the calls that return an error off the input path.
type Files interface {
	// Folder is where the player's own levels are kept.
	Folder() string
	// Resolve returns the absolute path that a typed one means. A relative one is in folder, unless it starts from
	// "." or "..": those are the working directory's, as in a shell.
	Resolve(folder, typed string) string
	List(folder string) ([]Entry, error)
	// Read returns an error that is fs.ErrNotExist if there is no such file.
	Read(path string) (Document, error)
	// Write replaces a file whole or not at all. Unless it may overwrite, an existing file is fs.ErrExist.
	Write(path string, data []byte, overwrite bool) error
}

// Entry is a file or a folder within a folder.
type Entry struct {
	Name   string
	Folder bool
}

// Document is a level, with the file that it came from.
type Document struct {
	Level vault.Level
	// Path is absolute, or empty if the level has no file.
	Path string
	// Imported marks a file in another format, which saving leaves alone.
	Imported bool
	// Fresh marks a file that does not exist yet.
	Fresh bool
}

const untitled = "Untitled"

// NewDocument is an empty level, to be saved at path unless that is empty.
func NewDocument(path string) Document {
	return Document{Level: vault.Level{Name: untitled, Difficulty: vault.MinDifficulty}, Path: path, Fresh: true}
}

// file is where the draft is saved, and as what.
type file struct {
	path            string
	imported, fresh bool
	saved           draft.Revision
}

func (e *editor) unsaved() bool { return e.ready && e.sheet.draft.Revision() != e.file.saved }

// Unsaved work is kept in the settings as a level file, under the path that it belongs to.
const (
	unsavedPrefix = "editor.unsaved:"
	lastSetting   = "editor.last"
)

func (e *editor) keepUnsaved() {
	if !e.unsaved() {
		e.dropUnsaved()
		return
	}
	e.config.Settings.SetSetting(unsavedPrefix+e.file.path, string(format.TOML(e.level())))
	e.config.Settings.SetSetting(lastSetting, e.file.path)
}

func (e *editor) dropUnsaved() { e.config.Settings.SetSetting(unsavedPrefix+e.file.path, "") }

// HasUnsaved reports whether Resume would bring work back.
func (c Config) HasUnsaved() bool { return c.Settings.Setting(unsavedPrefix+c.lastUnsaved()) != "" }

// lastUnsaved is the path whose work was last left unsaved, or "".
func (c Config) lastUnsaved() string {
	if path := c.Settings.Setting(lastSetting); c.Settings.Setting(unsavedPrefix+path) != "" {
		return path
	}
	return ""
}

// reread opens the file that unsaved work belongs to. The work is recovered even if the file has gone.
func (c Config) reread(path string) Document {
	if path != "" {
		if doc, err := c.Files.Read(path); err == nil {
			return doc
		}
	}
	return NewDocument(path)
}

// loaded is a document ready to edit.
type loaded struct {
	file   file
	sheet  sheet
	notice tui.Span
}

// load draws a document. Unsaved work on it, a level file's text, comes on top as a step that can be undone.
func load(doc Document, unsaved string) loaded {
	d := draft.New(doc.Level)
	l := loaded{file: file{path: doc.Path, imported: doc.Imported, fresh: doc.Fresh, saved: d.Revision()}}
	if unsaved != "" {
		if work, err := format.Read("unsaved work.toml", strings.NewReader(unsaved)); err != nil {
			l.notice = tui.Bad.Of(fmt.Sprintf("Could not recover %v", err))
		} else if d, _ = d.Apply(draft.Replace{Level: work.Level}); d.CanUndo() {
			l.notice = tui.Good.Of("Your unsaved work is back. Undo goes to what was last saved.")
		}
	}
	l.sheet = newSheet(d, drawAfresh)
	return l
}

// open reads and draws a document off the input path.
func (e *editor) open(read func() (Document, error)) tui.Next {
	settings := e.config.Settings
	return tui.Work("Opening", func(context.Context) tea.Msg {
		doc, err := read()
		if err != nil {
			return action(func(*editor) tui.Next { return tui.Tell("Cannot open it", err.Error()) })
		}
		l := load(doc, settings.Setting(unsavedPrefix+doc.Path))
		return action(func(e *editor) tui.Next {
			e.adopt(l)
			return tui.Stay()
		})
	})
}

func (e *editor) adopt(l loaded) {
	e.cancel()
	clear(e.levers)
	e.file, e.notice, e.marked, e.ready = l.file, l.notice, nil, true
	e.sheet, e.recent = e.simulated(l.sheet), []sheet{l.sheet}
	e.showCircuit()
}

package editor

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault/format"
	"github.com/quartet/quartet/vault/internal/draft"
)

const levelExtension = ".toml"

func (e *editor) fileMenu() tui.Next {
	const width = 28
	items := []tui.Item{
		{Label: "Save", Detail: "s", Do: closing(func() tui.Next { return e.save(nil) })},
		{Label: "Save as", Detail: "S", Do: closing(func() tui.Next { return e.askPath(nil) })},
		{Label: "Open", Detail: "ctrl+o", Do: closing(e.askOpen)},
		{Label: "New level", Detail: "ctrl+n", Do: closing(e.askNew)},
		{Label: "Leave the editor", Detail: "esc", Do: closing(e.leave)},
	}
	return e.openPopup(popup{title: "File", width: width, menu: tui.Menu{Items: func() []tui.Item { return items }}})
}

// save writes the level to its file, or asks for one. then, unless it is nil, follows a save that worked.
func (e *editor) save(then action) tui.Next {
	if e.file.path == "" || e.file.imported {
		return e.askPath(then)
	}
	return e.write(e.file.path, !e.file.fresh, then)
}

// askPath asks where to save. It offers a level without a name a file that is free, so that nothing need be typed.
func (e *editor) askPath(then action) tui.Next {
	files, name := e.config.Files, fileName(e.level().Name)
	switch {
	case e.file.path != "" && !e.file.imported && filepath.Dir(e.file.path) != files.Folder():
		return e.promptPath(e.file.path, e.file.path, then)
	case e.level().Name != untitled:
		return e.promptPath(name, name, then)
	}
	return tui.Work("Looking", func(context.Context) tea.Msg {
		entries, _ := files.List(files.Folder()) // if it cannot be read, saving will say so
		for n := 2; slices.Contains(entries, Entry{Name: name}); n++ {
			name = fileName(fmt.Sprint(untitled, " ", n))
		}
		return action(func(e *editor) tui.Next { return e.promptPath("", name, then) })
	})
}

// promptPath starts with value in the field, and takes an empty one for name.
func (e *editor) promptPath(value, name string, then action) tui.Next {
	folder := e.config.Files.Folder()
	text := "A plain name goes in your own folder, and so into the level list. A path goes anywhere."
	if value == "" {
		text += "\nLeave it empty for " + name + "."
	}
	return tui.AskText(tui.Prompt{Title: "Save as", Text: text, Value: value, Accept: func(typed string) (tea.Msg, error) {
		if typed = strings.TrimSpace(typed); typed == "" {
			typed = name
		}
		path := e.config.Files.Resolve(folder, typed)
		if !strings.EqualFold(filepath.Ext(path), levelExtension) {
			path += levelExtension
		}
		own := path == e.file.path && !e.file.fresh
		return action(func(e *editor) tui.Next { return e.write(path, own, then) }), nil
	}})
}

// fileName makes a level's name into a file's.
func fileName(level string) string {
	words := strings.FieldsFunc(strings.ToLower(level), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if len(words) == 0 {
		return fileName(untitled)
	}
	return strings.Join(words, "-") + levelExtension
}

// namedAfter gives a level that has no name of its own that of its file.
func namedAfter(d draft.Draft, path string) draft.Draft {
	description := draft.DescriptionOf(d.Level())
	if name := filepath.Base(path); description.Name == untitled && name != fileName(untitled) {
		description.Name = strings.TrimSuffix(name, filepath.Ext(name))
		d, _ = d.Apply(description) // a name that a level cannot have leaves it untitled
	}
	return d
}

func (e *editor) write(path string, overwrite bool, then action) tui.Next {
	d, files := namedAfter(e.sheet.draft, path), e.config.Files
	return tui.Work("Saving", func(context.Context) tea.Msg {
		err := files.Write(path, format.TOML(d.Level()), overwrite)
		return action(func(e *editor) tui.Next {
			switch {
			case errors.Is(err, fs.ErrExist) && !overwrite:
				again := action(func(e *editor) tui.Next { return e.write(path, true, then) })
				return tui.Confirm("Overwrite?", path+" exists already. Replace it with this level?", "Replace", again)
			case err != nil:
				return tui.Tell("Not saved", err.Error()+"\n\nYour work is still here. Try Save as, somewhere else.")
			}
			e.dropUnsaved()
			e.file = file{path: path, saved: d.Revision()}
			e.dropUnsaved()   // or older work on the file that was replaced would come back
			e.sheet.draft = d // at most its name is new, so the drawing holds
			const lead = "Saved to "
			e.say(lead + fitEnd(path, e.layout.canvas.Dx()-len(lead)))
			if then == nil {
				return tui.Stay()
			}
			return then(e)
		})
	})
}

// unlessUnsaved does something that would put the level away, asking first what is to become of unsaved work.
func (e *editor) unlessUnsaved(then action, more ...tui.Choice) tui.Next {
	if !e.unsaved() {
		return then(e)
	}
	choices := append([]tui.Choice{{Label: "Save", Key: "s", Answer: action(func(e *editor) tui.Next { return e.save(then) })}}, more...)
	discard := action(func(e *editor) tui.Next {
		e.dropUnsaved()
		return then(e)
	})
	return tui.Ask(tui.Dialog{
		Title: "Unsaved work", Text: e.level().Name + " has changes that are not in a file.",
		Choices: append(choices, tui.Choice{Label: "Discard", Key: "d", Answer: discard}, tui.Choice{Label: "Cancel"}),
	})
}

func (e *editor) askNew() tui.Next {
	return e.unlessUnsaved(func(e *editor) tui.Next {
		return e.open(func() (Document, error) { return NewDocument(""), nil })
	})
}

// back lets go of the selection, or else leaves.
func (e *editor) back() tui.Next {
	if len(e.marked) > 0 {
		e.marked = nil
		return tui.Stay()
	}
	return e.leave()
}

func (e *editor) leave() tui.Next {
	leave := action(func(*editor) tui.Next { return tui.Back(nil) })
	return e.unlessUnsaved(leave, tui.Choice{Label: "Keep for later", Key: "k", Answer: leave})
}

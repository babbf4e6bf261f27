package ui

import (
	"image"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/format"
	"github.com/quartet/quartet/sudoku/game"
	"github.com/quartet/quartet/sudoku/ui/internal/board"
	"github.com/quartet/quartet/tui"
)

var (
	keyBlank   = tui.Bind("blank", " ", "0", ".", "*", "_", "x", "delete")
	keyRubOut  = tui.Bind("delete", "backspace")
	keyStart   = tui.Bind("play", "enter")
	keyNextRow = tui.Bind("next row", "enter")
	keySize    = tui.Bind("next size", "z")
	keyVariant = tui.Bind("next variant", "v")
	keyWipe    = tui.Bind("clear", "n")
)

// typable lists the variants whose boards need nothing typed but digits.
var typable = []sudoku.Variants{0, sudoku.Diagonal, sudoku.Boxless, sudoku.Colour}

// editor is where a puzzle is typed in, or mended after it was refused.
type editor struct {
	desk
	brought
	config  Config
	note    note
	clashes []sudoku.Cell // the cause of a refusal
	// drafting keeps the givens until they are played. A refused file needs no keeping.
	drafting bool
	// wrapped is set when typing has just moved on to a new row by itself.
	wrapped bool
}

// reshape is the player's agreement to start again on another board.
type reshape struct {
	size     int
	variants sudoku.Variants
}

func newEditor(config Config, b brought) *editor {
	b.puzzle.Givens = b.puzzle.Givens.Clone()
	return &editor{desk: newDesk(b.puzzle.Layout), brought: b, config: config}
}

type (
	// wipe is the player's agreement to remove every given.
	wipe struct{}
	// begin asks to play what has been typed.
	begin struct{}
)

const draftSetting, draftName = "draft", "typed in"

// newDraftEditor opens on what was typed last time and not played, or on an empty board.
func (c Config) newDraftEditor() tui.Screen {
	layout := sudoku.Plain(usualOrder.Size)
	puzzle := sudoku.Puzzle{Layout: layout, Givens: layout.NewGrid()}
	if draft, err := format.NewReader(strings.NewReader(c.Store.Setting(draftSetting))).Read(); err == nil {
		puzzle = draft.Puzzle
	}
	e := newEditor(c, brought{name: draftName, puzzle: puzzle})
	e.drafting = true
	return e
}

func (e *editor) keepDraft() {
	if draft, err := format.JSON.Append(nil, e.puzzle, nil); e.drafting && err == nil {
		e.config.Store.SetSetting(draftSetting, string(draft))
	}
}

func (e *editor) refuse(cause game.Unsolvable) {
	e.note, e.clashes = note{title: "No solution", colour: tui.Red, text: tui.UpperFirst(cause.Detail()) + ".\n\nMend it here, or go back."}, cause.Cells
	if len(cause.Cells) > 0 {
		e.moveTo(cause.Cells[0])
	}
}

func (e *editor) Init() tea.Cmd { return nil }

func (e *editor) Keys() tui.Keys {
	enter := keyStart
	if e.rowsToType() {
		enter = keyNextRow
	}
	return tui.Keys{
		Footer: []key.Binding{tui.Legend(digitKeys(e.layout.Size()), "given"), keyBlank, keyRubOut, enter, tui.KeyBack},
		More:   []key.Binding{tui.Legend("←↑↓→  hjkl", "move"), keySize, keyVariant, keyWipe},
	}
}

func (e *editor) Update(msg tea.Msg) tui.Next {
	if no, ok := msg.(refused); ok && no.name == e.name {
		e.brought, e.layout, e.cursor = no.brought, no.puzzle.Layout, 0
		e.resize(e.room)
		e.refuse(no.cause)
		return tui.Stay()
	}
	// A puzzle with several solutions probably lacks some givens, so its draft stays.
	if setup, playing := msg.(game.Setup); playing && e.drafting && setup.Origin.Name == draftName && !setup.Ambiguous {
		e.config.Store.SetSetting(draftSetting, "")
	}
	if next, ok := e.config.prepared(msg, tui.Replace); ok {
		return next
	}
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		e.resize(image.Pt(msg.Width, msg.Height))
	case board.Pointer:
		e.roll(tui.WheelStep(msg.Event))
		if tui.Clicked(msg.Event) {
			e.moveTo(msg.Cell)
		}
	case begin:
		return e.begin()
	case reshape:
		return e.startAgain(msg)
	case wipe:
		clear(e.puzzle.Givens)
		e.cursor = 0
		e.write(sudoku.Empty, 0)
	case tea.KeyMsg:
		return e.press(msg)
	}
	return tui.Stay()
}

func (e *editor) press(msg tea.KeyMsg) tui.Next {
	digit, isDigit := digitOf(msg, e.layout)
	step, isStep := stepOf(msg)
	wrapped := e.wrapped
	e.wrapped = false
	switch size, variants := e.layout.Size(), e.layout.Variants(); {
	case msg.Paste:
		return paste(string(msg.Runes))
	case isDigit:
		e.write(digit, +1)
	case isStep:
		e.step(step)
	case key.Matches(msg, keyBlank):
		e.write(sudoku.Empty, +1)
	case key.Matches(msg, keyRubOut):
		e.rubOut()
	case key.Matches(msg, keySize):
		return e.askToReshape(reshape{after(sudoku.Sizes(), size), variants &^ (sudoku.Jigsaw | sudoku.Killer)})
	case key.Matches(msg, keyVariant):
		return e.askToReshape(reshape{size, after(typable, variants)})
	case key.Matches(msg, keyNextRow) && wrapped:
	case key.Matches(msg, keyNextRow) && e.rowsToType():
		e.moveTo(e.layout.CellAt(e.layout.RowOf(e.cursor)+1, 0))
	case key.Matches(msg, keyStart):
		return e.begin()
	case key.Matches(msg, keyWipe) && e.puzzle.Givens.Filled() > 0:
		return tui.Confirm("Clear the board?", "Every given goes.", "Clear", wipe{})
	case key.Matches(msg, tui.KeyBack):
		return tui.Back(nil)
	}
	return tui.Stay()
}

// rowsToType reports whether there are rows below the cursor, all still empty.
func (e *editor) rowsToType() bool {
	below := e.puzzle.Givens[(e.layout.RowOf(e.cursor)+1)*e.layout.Size():]
	return e.drafting && len(below) > 0 && below.Filled() == 0
}

func (e *editor) begin() tui.Next {
	if e.puzzle.Givens.Filled() == 0 && e.layout.Cages() == nil {
		e.note = aside("Type or paste some givens first.")
		return tui.Stay()
	}
	b := e.brought
	b.puzzle.Givens = b.puzzle.Givens.Clone()
	return admit(b)
}

// after is the value that follows another, round and round.
func after[T comparable](values []T, value T) T {
	return values[(slices.Index(values, value)+1)%len(values)]
}

// write sets the cursor's cell and moves on, as far as the last.
func (e *editor) write(digit sudoku.Digit, ahead sudoku.Cell) {
	e.puzzle.Givens[e.cursor], e.note, e.clashes = digit, note{}, nil
	e.moveTo(min(e.cursor+ahead, sudoku.Cell(e.layout.CellCount()-1)))
	e.wrapped = ahead > 0 && e.layout.ColumnOf(e.cursor) == 0 && e.puzzle.Givens[e.cursor:].Filled() == 0
	e.keepDraft()
}

// rubOut empties the cell before the cursor or, where typing cannot move on, the last one.
func (e *editor) rubOut() {
	if last := sudoku.Cell(e.layout.CellCount() - 1); e.cursor != last || e.puzzle.Givens[last] == sudoku.Empty {
		e.moveTo(max(e.cursor-1, 0))
	}
	e.write(sudoku.Empty, 0)
}

func (e *editor) askToReshape(to reshape) tui.Next {
	losesGivens := to.size != e.layout.Size() && e.puzzle.Givens.Filled() > 0
	if losesGivens || e.layout.Variants()&(sudoku.Jigsaw|sudoku.Killer) != 0 {
		return tui.Confirm("Change the board?", "What does not fit the new one is lost.", "Change", to)
	}
	return e.startAgain(to)
}

func (e *editor) startAgain(to reshape) tui.Next {
	layout, err := sudoku.NewLayout(sudoku.StandardSpec(to.size, to.variants))
	if err != nil {
		return tui.Tell("That did not work", tui.Sentence(err))
	}
	if to.size != e.layout.Size() {
		e.puzzle.Givens, e.cursor = layout.NewGrid(), 0
	}
	e.puzzle.Layout, e.layout, e.note, e.clashes = layout, layout, note{}, nil
	e.resize(e.room)
	e.keepDraft()
	return tui.Stay()
}

package ui

import (
	"image"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/game"
	"github.com/quartet/quartet/sudoku/ui/internal/board"
	"github.com/quartet/quartet/tui"
)

var (
	keyBlank   = tui.Bind("blank", " ", "0", ".", "*", "_", "x", "delete")
	keyRubOut  = tui.Bind("delete", "backspace")
	keyStart   = tui.Bind("play", "enter")
	keySize    = tui.Bind("next size", "z", "Z")
	keyVariant = tui.Bind("next variant", "v", "V")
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

func (c Config) newBlankEditor() tui.Screen {
	layout := sudoku.Plain(usualOrder.Size)
	return newEditor(c, brought{name: "typed in", puzzle: sudoku.Puzzle{Layout: layout, Givens: layout.NewGrid()}})
}

func (e *editor) refuse(cause game.Unsolvable) {
	e.note, e.clashes = note{title: "No solution", colour: tui.Red, text: upperFirst(cause.Detail()) + ".\n\nMend it here, or go back."}, cause.Cells
	if len(cause.Cells) > 0 {
		e.moveTo(cause.Cells[0])
	}
}

func (e *editor) Init() tea.Cmd { return nil }

func (e *editor) Keys() tui.Keys {
	return tui.Keys{
		Footer: []key.Binding{tui.Legend(digitKeys(e.layout.Size()), "given"), keyBlank, keyRubOut, keyStart, tui.KeyBack},
		More:   []key.Binding{tui.Legend("←↑↓→  hjkl", "move"), keySize, keyVariant},
	}
}

func (e *editor) Update(msg tea.Msg) tui.Next {
	if no, ok := msg.(refused); ok {
		room := e.room
		*e = *newEditor(e.config, no.brought)
		e.resize(room)
		e.refuse(no.cause)
		return tui.Stay()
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
	case reshape:
		return e.startAgain(msg)
	case leave:
		return tui.Back(nil)
	case tea.KeyMsg:
		return e.press(msg)
	}
	return tui.Stay()
}

func (e *editor) press(msg tea.KeyMsg) tui.Next {
	digit, isDigit := digitOf(msg, e.layout)
	step, isStep := stepOf(msg)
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
	case key.Matches(msg, keyStart) && e.puzzle.Givens.Filled() == 0 && e.layout.Cages() == nil:
		e.note = aside("Type or paste some givens first.")
	case key.Matches(msg, keyStart):
		b := e.brought
		b.puzzle.Givens = b.puzzle.Givens.Clone()
		return admit(b)
	case key.Matches(msg, tui.KeyBack) && e.puzzle.Givens.Filled() > 0 && e.note.title == "":
		return tui.Confirm("Leave this puzzle?", "It is not kept until you play it.", "Leave", leave{})
	case key.Matches(msg, tui.KeyBack):
		return tui.Back(nil)
	}
	return tui.Stay()
}

// after is the value that follows another, round and round.
func after[T comparable](values []T, value T) T {
	return values[(slices.Index(values, value)+1)%len(values)]
}

// write sets the cursor's cell and moves on, as far as the last.
func (e *editor) write(digit sudoku.Digit, ahead sudoku.Cell) {
	e.puzzle.Givens[e.cursor], e.note, e.clashes = digit, note{}, nil
	e.moveTo(min(e.cursor+ahead, sudoku.Cell(e.layout.CellCount()-1)))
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
	return tui.Stay()
}

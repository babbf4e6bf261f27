// Package command declares all that a player can do, and which screens offer it.
package command

import (
	"fmt"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/tui"
)

// The commands of a game. None is on A to G, which are digits on the large boards.
var (
	PickDigit  = tui.NewCommand("pick_digit", "pick a digit", "enter")
	Erase      = tui.NewCommand("erase", "erase", "delete", "backspace", "0", ".")
	Pencil     = tui.NewCommand("pencil", "pen or pencil", " ", "m")
	FillMarks  = tui.NewCommand("fill_marks", "fill marks", "n")
	NextEmpty  = tui.NewCommand("next_empty", "next empty cell", "tab")
	Undo       = tui.NewCommand("undo", "undo", "u", "z")
	Redo       = tui.NewCommand("redo", "redo", "r", "y")
	Hint       = tui.NewCommand("hint", "hint", "i")
	ScrollUp   = tui.NewCommand("scroll_up", "scroll the text up", "pgup", "[")
	ScrollDown = tui.NewCommand("scroll_down", "scroll the text down", "pgdown", "]")
	Check      = tui.NewCommand("check", "check", "v")
	Clear      = tui.NewCommand("clear", "clear", "x")
	Pause      = tui.NewCommand("pause", "pause", "p")
	Settings   = tui.NewCommand("settings", "settings", "o")
	About      = tui.NewCommand("about", "about", "t")

	// Playing lists them, with the shared ones that a game uses.
	Playing = []tui.Command{
		tui.Arrows, PickDigit, Erase, Pencil, FillMarks, NextEmpty, Undo, Redo, Hint, ScrollUp, ScrollDown,
		Check, Clear, Pause, Settings, About, tui.CmdBack, Extend, SelectCell, Corner, Colour, Filter, Bookmark, AnotherHint, AllSteps,
		tui.CmdFirst, tui.CmdLast,
	}
)

// The commands of the other screens.
var (
	SizeAndVariant = tui.NewCommand("size_and_variant", "size and variant", "v")

	NewGame  = tui.NewCommand("new_game", "new game", "n")
	SeeBoard = tui.NewCommand("see_board", "see the board", "b")
	Records  = tui.NewCommand("records", "records", "t")

	Open         = tui.NewCommand("open", "open", "enter", "right", "l")
	ParentFolder = tui.NewCommand("parent_folder", "folder above", "left", "backspace", "h")
	TypePath     = tui.NewCommand("type_path", "type a path", "/")
	GoToNumber   = tui.NewCommand("go_to_number", "go to a number", "n", "#")
)

// Paging lists the commands that move through a long list.
var Paging = []tui.Command{tui.CmdPageUp, tui.CmdPageDown, tui.CmdFirst, tui.CmdLast}

// Sets has the commands of each screen.
var Sets = []tui.CommandSet{
	{Screen: "Main menu", Commands: append(tui.MenuCommands(), SizeAndVariant)},
	{Screen: "Playing", Commands: append([]tui.Command{Digits(sudoku.MaxSize)}, Playing...)},
	{Screen: "Paused", Commands: []tui.Command{Pause, tui.CmdChoose, tui.CmdBack}},
	{Screen: "Solved", Commands: []tui.Command{NewGame, SeeBoard, Records, tui.LeftRight, tui.CmdChoose, tui.CmdBack}},
	{Screen: "Setting a puzzle", Commands: setting},
	{Screen: "Opening a file", Commands: append([]tui.Command{tui.UpDown, Open, ParentFolder, TypePath, tui.CmdBack}, Paging...)},
	{Screen: "Choosing a puzzle", Commands: append([]tui.Command{tui.Arrows, tui.CmdChoose, GoToNumber, tui.CmdBack}, Paging...)},
}

// Digits stands for the digits of a board, which cannot be rebound. Its key is like "1-9" or "1-9 A-G".
func Digits(size int) tui.Command {
	digits, shown := sudoku.AllDigits(size).String(), fmt.Sprintf("1-%d", size)
	if size == 10 {
		shown = "1-9 A"
	} else if size > 9 {
		shown = fmt.Sprintf("1-9 A-%s", sudoku.Digit(size))
	}
	return tui.FixedKeys(shown, "type a digit", strings.Split(digits+strings.ToLower(digits), "")...)
}

// DigitUpTo reads a digit from 1 to most. A screen asks this first, because a and d are also direction keys.
func DigitUpTo(msg tea.KeyMsg, most int) (sudoku.Digit, bool) {
	if len(msg.Runes) != 1 || msg.Alt || msg.Paste {
		return sudoku.Empty, false
	}
	digit, _ := sudoku.ParseDigit(msg.Runes[0])
	return digit, sudoku.AllDigits(most).Has(digit)
}

// Move is the help's line for the direction keys. Where letters are digits, it names only the first four keys.
func Move(size int) tui.Command {
	if size > 9 {
		return tui.FixedKeys(tui.Arrows.Key(), "move")
	}
	return tui.Arrows
}

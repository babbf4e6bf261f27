package ui

import (
	"github.com/quartet/quartet/sudoku/ui/internal/board"
	"github.com/quartet/quartet/sudoku/ui/internal/command"
	"github.com/quartet/quartet/tui"
)

const howToText = `
# The rules
Fill the grid so that every row, column and box holds each digit once. Bold digits are given, and cannot change. Past 9 the digits are A to G.

# Playing
Move with %s and type a digit, or click a cell and pick one; a right click picks marks. Press %s to erase, %s to undo and %s to redo. A red ! marks digits that clash.

Press %s to swap the pen for the pencil, which writes small marks, and %s to pencil in every possible digit. Where room is short, 3-9 stands for the marks 3 to 9, and a not-equal sign before 5 for all but 5. Press %s to choose what is lit, and whether wrong entries are marked at once.

# Hints
Press %s once for the technique and where to look, again for the reason, and a third time for the move. With a hint open, %s gives another, and %s lists every step. A long reason comes one link at a time. In a chain, ••• is a strong link (one end must be true) and ◦◦◦ a weak one (they cannot both be). Learn, in the menu, teaches each technique.

# For experts
Drag, or hold Shift with an arrow, to select several cells; %s adds or removes one. The panel gives their sum and combinations, and what you type goes into them all.

Press %s for corner marks, %s to colour cells, and %s to light one digit's places. Press %s to set a bookmark before a trial, and again to return to it. Undo takes back any of these.

# Variants
Diagonal   Both long diagonals, marked ╲ and ╱, hold each digit once.
Boxless    No boxes: only rows, columns and both diagonals.
Jigsaw     The heavy walls enclose irregular regions in place of boxes.
Colour     The cells that share a coloured sign hold each digit once.
Killer     The thin walls enclose cages. A cage's digits all differ, and
           add up to the sum at its top left. Where a heavy wall is
           broken, ━ ━ ━, a cage passes through it. The panel lists
           the ways to make the sum, with those ruled out in brackets.

There are fourteen more, with thermometers, arrows, dots and other clues. Size and variant, on the start screen, shows each with a picture. In a game, the panel explains the rules at the cursor and rings their cells, and %s lists them all. A broken rule turns red. A filled dot ● counts as black, and a hollow one ○ as white.

# Levels
Easy       Singles, with many givens.
Medium     Singles, with few givens.
Hard       Needs pointing, claiming or subsets.
Expert     Needs fish or wings.
Extreme    Needs chains.

From medium up, a 9×9 killer has no givens, and each level needs harder reasoning about its cages. Learn has a lesson for each technique.

# Records
Each size, variant and level has its own table, where fewer hints rank first and then less time. Every move is saved, so leave when you like.
`

func howToPlay() tui.Screen {
	page := tui.NewPage(tui.Say("How to play"), tui.Say(howToText, tui.Arrows.Key(), command.Erase.Key(), command.Undo.Key(), command.Redo.Key(),
		command.Pencil.Key(), command.FillMarks.Key(), command.Settings.Key(), command.Hint.Key(), command.AnotherHint.Key(), command.AllSteps.Key(),
		command.SelectCell.Key(), command.Corner.Key(), command.Colour.Key(), command.Filter.Key(), command.Bookmark.Key(), command.About.Key()))
	page.Glyphs = []tui.Glyph{board.StrongLink, board.WeakLink}
	return page
}

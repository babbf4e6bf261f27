package ui

import (
	"github.com/quartet/quartet/sudoku/ui/internal/board"
	"github.com/quartet/quartet/tui"
)

const howToText = `
# The rules
Fill the grid so that every row, column and box holds each digit once. Bold digits are given, and cannot change. Past 9 the digits are A to G.

# Playing
Move with the arrows and type a digit, or click a cell and pick one; a right click picks marks. Delete erases, u undoes and r redoes. A red ! marks digits that clash.

Space swaps the pen for the pencil, with which digits become small marks; n pencils in every digit that could go. Press o to choose what is lit, and whether wrong entries are marked at once.

# Hints
Press i once for the technique and where to look, again for the reason, and a third time for the move. Hints start from your own marks. In a chain, ••• is a strong link (one end must be true) and ◦◦◦ a weak one (they cannot both be). Learn, in the menu, teaches each technique.

# Variants
Diagonal   Both long diagonals, marked ╲ and ╱, hold each digit once.
Boxless    No boxes: only rows, columns and both diagonals.
Jigsaw     The heavy walls enclose irregular regions in place of boxes.
Colour     The cells that share a coloured sign hold each digit once.
Killer     The thin walls enclose cages. A cage's digits all differ, and
           add up to the sum at its top left. Where a heavy wall is
           broken, ━ ━ ━, a cage passes through it. The panel lists
           the ways to make the sum, with those ruled out in brackets.

# Levels
Easy       Singles, with many givens.
Medium     Singles, with few givens.
Hard       Needs pointing, claiming or subsets.
Expert     Needs fish or wings.
Extreme    Needs chains.

# Records
Each size, variant and level has its own table, where fewer hints rank first and then less time. Every move is saved, so leave when you like.
`

func howToPlay() tui.Screen {
	page := tui.NewPage("How to play", howToText)
	page.Glyphs = []tui.Glyph{board.StrongLink, board.WeakLink}
	return page
}

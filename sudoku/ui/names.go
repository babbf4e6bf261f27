package ui

import (
	"fmt"
	"strings"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/game"
)

func sizeName(size int) string { return fmt.Sprintf("%d×%d", size, size) }

func variantsName(variants sudoku.Variants) string {
	return strings.ReplaceAll(variants.String(), ",", " ")
}

// boardName is like "9×9 jigsaw killer".
func boardName(size int, variants sudoku.Variants) string {
	if variants == 0 {
		return sizeName(size)
	}
	return sizeName(size) + " " + variantsName(variants)
}

// className is like "9×9 killer, hard".
func className(class game.Class) string {
	level := class.Level.String()
	if class.Brought {
		level = "your own"
	}
	return boardName(class.Size, class.Variants) + ", " + level
}

// originName tells one puzzle of a class from the others.
func originName(origin game.Origin) string {
	switch {
	case origin.Name != "":
		return origin.Name
	case origin.Daily != "":
		return "daily " + origin.Daily
	}
	return fmt.Sprintf("seed %d", origin.Seed)
}

// digitKeys is like "1-9" or "1-9 A-G".
func digitKeys(size int) string {
	if size > 9 {
		return fmt.Sprintf("1-9 A-%s", sudoku.Digit(size))
	}
	return fmt.Sprintf("1-%d", size)
}

// spaced is like "1 4 9".
func spaced(digits sudoku.Digits) string {
	return strings.Join(strings.Split(digits.String(), ""), " ")
}

// counted is like "1 hint" or "2 hints".
func counted(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}

// listed is like "a, b and c".
func listed(words []string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " and " + words[last]
}

// upperFirst capitalises one of the game's own words, which are ASCII.
func upperFirst(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

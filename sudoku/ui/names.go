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

// parted is like "1 4 9" or "1+4+9".
func parted(digits sudoku.Digits, by string) string {
	return strings.Join(strings.Split(digits.String(), ""), by)
}

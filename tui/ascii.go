package tui

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// asciiForms lists, for each ASCII stand-in, the glyphs that it replaces.
var asciiForms = map[rune]string{
	'-': "─╌┄┈╴╶–—−‾", '=': "━═╍┅┉≡", '|': "│┃║╎╏┆┇┊┋╵╷▏▕", '/': "╱", '\\': "╲",
	'#': "█▓■▉▊▋▌▐", ':': "▒", '.': "░·…∙▁", '"': "▀“”", '_': "▄", '\'': "‘’",
	'^': "↑▲▴△", 'v': "↓▼▾▽", '<': "←◄◀◂‹«≤", '>': "→►▶▸›»≥",
	'o': "○◦□◇", 'x': "×✗✕╳", '+': "✓", '~': "≈",
}

var asciiFor = func() map[rune]rune {
	table := map[rune]rune{}
	for plain, glyphs := range asciiForms {
		for _, glyph := range glyphs {
			table[glyph] = plain
		}
	}
	return table
}()

// plainGlyph gives a symbol its ASCII stand-in. Letters and digits of any
// script are somebody's text, and stay.
func plainGlyph(r rune) rune {
	if r < utf8.RuneSelf {
		return r
	}
	switch plain, listed := asciiFor[r]; {
	case listed:
		return plain
	case r >= '─' && r <= '╿':
		return '+'
	case r >= '←' && r <= '⯿' || r == '•' || unicode.Is(unicode.Sm, r):
		return '*'
	}
	return r
}

// ToASCII replaces the lines, blocks, arrows and symbols in text with ASCII of
// the same width, as a canvas does under --ascii.
func ToASCII(text string) string { return strings.Map(plainGlyph, text) }

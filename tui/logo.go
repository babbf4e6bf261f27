package tui

import (
	"strings"
	"unicode"
)

// LogoHeight is the number of lines that a logo takes.
const LogoHeight = 4

// letters holds the capitals of the games' names. A new name adds those that it lacks.
var letters = map[rune][LogoHeight]string{
	'A': {" ▄███▄ ", "██   ██", "███████", "██   ██"},
	'D': {"██▀▀█▄ ", "██   ██", "██   ██", "██▄▄█▀ "},
	'E': {"██▀▀▀▀", "██▄▄▄ ", "██    ", "██▄▄▄▄"},
	'G': {"▄█▀▀▀█▄", "██     ", "██  ▀██", "▀█▄▄▄█▀"},
	'K': {"██  ▄█▀", "██▄█▀  ", "██▀█▄  ", "██  ▀█▄"},
	'L': {"██    ", "██    ", "██    ", "██▄▄▄▄"},
	'M': {"██▄  ▄██", "██▀██▀██", "██    ██", "██    ██"},
	'N': {"██▄  ██", "███▄ ██", "██ ▀███", "██  ▀██"},
	'O': {"▄█▀▀▀█▄", "██   ██", "██   ██", "▀█▄▄▄█▀"},
	'P': {"██▀▀▀█▄", "██   ██", "██▀▀▀▀ ", "██     "},
	'S': {"▄█▀▀▀█▄", "▀█▄▄▄  ", "    ▀██", "▀█▄▄▄█▀"},
	'T': {"▀▀██▀▀", "  ██  ", "  ██  ", "  ██  "},
	'U': {"██   ██", "██   ██", "██   ██", "▀█▄▄▄█▀"},
	'V': {"██   ██", "██   ██", "▀█▄ ▄█▀", "  ▀█▀  "},
	'Y': {"██  ██", "▀█▄▄█▀", "  ██  ", "  ██  "},
}

var asciiLogo = strings.NewReplacer("█", "8", "▀", `"`, "▄", "o")

// Logo writes a game's name in large letters, centred at the top of c.
func (c Canvas) Logo(name string) {
	for y := range LogoHeight {
		var row []string
		for _, letter := range name {
			row = append(row, letters[unicode.ToUpper(letter)][y])
		}
		line := strings.Join(row, " ")
		c.Centre(y, Ink(c.Accent()).Of(c.Pick(line, asciiLogo.Replace(line))))
	}
}

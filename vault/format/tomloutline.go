package format

import (
	"bytes"
	"unicode/utf8"

	"github.com/quartet/quartet/vault"
)

// The TOML parser builds a whole expression at once, with 56 bytes for each value in it, and a level's parts are one
// expression. So a large text is given to it one depth at a time, with the lists and tables of the next depth blanked:
//
//	parts = [{ name = "G1", in = ["A", "B"] }, { name = "G2", in = ["G1"] }]    the text
//	parts = [                                                              ]    its outline
//	        [{                              }, {                          }]    the outline of that list
//
// The parser still reads every byte that matters, and it alone judges the syntax.

// maxPunctuation is the most brackets, commas, dots and equals signs in one expression of an outline. A list of parts
// has a bracket and a comma for each.
const maxPunctuation = 3 * vault.MaxParts

// span is the place of a list or an inline table in a text, with its brackets.
type span struct{ start, end int32 }

// outline is a text in which the outermost lists and inline tables are blank.
type outline struct {
	text    []byte
	blanked []span
	// crowded is true if the text stops early, in an expression that has too much in it for a level.
	crowded bool
}

// openBracket is a bracket that has not been closed yet, with the counts at that place.
type openBracket struct{ offset, blanked, punctuation int }

// outlineOf makes the outline of a document, or else of one list or inline table. A bracket that is never closed keeps its
// contents, so that the parser finds the cause. After a fault that hides what follows, the text is cut off.
func outlineOf(text []byte, isDocument bool) outline {
	var o outline
	var open []openBracket
	punctuation, inValue, broken, i := 0, false, false, 0
	for ; i < len(text) && !broken && !o.crowded; i++ {
		switch c := text[i]; c {
		case '"', '\'':
			i, broken = endOfString(text, i)
		case '#':
			comment, _, _ := bytes.Cut(text[i:], []byte("\n"))
			i += len(comment) - 1
		case '\n':
			if len(open) == 0 {
				punctuation, inValue = 0, false
			}
		case '=', ',', '.':
			punctuation, inValue = punctuation+1, inValue || c == '='
		case '[', '{':
			punctuation++
			open = append(open, openBracket{i, len(o.blanked), punctuation})
		case ']', '}':
			if broken = len(open) == 0 || (text[open[len(open)-1].offset] == '[') != (c == ']'); broken {
				break
			}
			last := open[len(open)-1]
			open = open[:len(open)-1]
			// Brackets before a document's equals sign are those of a [table]'s name.
			if isDocument && inValue || !isDocument && len(open) > 0 {
				o.blanked = append(o.blanked[:last.blanked], span{int32(last.offset), int32(i + 1)})
				punctuation = last.punctuation
			}
		}
		o.crowded = punctuation > maxPunctuation
	}
	o.text = bytes.Clone(text[:min(i+utf8.UTFMax, len(text))])
	for _, s := range o.blanked {
		for at := s.start + 1; at < s.end-1; at++ {
			o.text[at] = ' '
		}
	}
	return o
}

// endOfString finds the last quote of the string that starts at an offset, or else where that string breaks off.
func endOfString(text []byte, start int) (end int, broken bool) {
	quote := text[start]
	triple := []byte{quote, quote, quote}
	multiline := bytes.HasPrefix(text[start:], triple)
	if multiline {
		start += len(triple) - 1
	}
	for i := start + 1; i < len(text); i++ {
		switch {
		case text[i] == '\\' && quote == '"':
			i++
		case !multiline && (text[i] == quote || text[i] == '\n'):
			return i, text[i] == '\n'
		case multiline && bytes.HasPrefix(text[i:], triple):
			// The string itself may end in one or two quotes.
			for last := i + 2; i < last && bytes.HasPrefix(text[i+1:], triple); {
				i++
			}
			return i + len(triple) - 1, false
		}
	}
	return len(text), true
}

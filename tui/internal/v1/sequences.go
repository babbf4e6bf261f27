package v1

import (
	"bytes"
	"regexp"
	"time"
	"unicode/utf8"
)

const esc = '\x1b'

// How long to wait for the rest of a sequence. A lone ESC is most likely the Esc
// key, which must stay quick; anything longer was surely cut on its way.
const (
	escapeWait   = 40 * time.Millisecond
	sequenceWait = 500 * time.Millisecond
)

// unfinished matches the start of a key or mouse report, the old three-byte mouse form included.
var unfinished = regexp.MustCompile(`^\x1b(O|\[[0-?]*[ -/]*|\[M.{0,2})$`)

// patience is how long input deserves to be held for what is missing at its end: zero if nothing is.
func patience(input []byte) time.Duration {
	if len(input) == 0 {
		return 0
	}
	if i := bytes.LastIndexByte(input, esc); i == len(input)-1 {
		return escapeWait
	} else if i >= 0 && unfinished.Match(input[i:]) {
		return sequenceWait
	}
	last := len(input) - 1
	for last > 0 && !utf8.RuneStart(input[last]) {
		last--
	}
	if !utf8.FullRune(input[last:]) {
		return sequenceWait
	}
	return 0
}

// spellEscapes doubles each ESC that starts no sequence. Bubble Tea reads the
// pair as one key, where a single ESC would swallow the byte after it.
func spellEscapes(input []byte) []byte {
	var out []byte
	for i, b := range input {
		out = append(out, b)
		if b == esc && (i+1 == len(input) || input[i+1] != '[' && input[i+1] != 'O') {
			out = append(out, esc)
		}
	}
	return out
}

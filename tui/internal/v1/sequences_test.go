package v1

import (
	"bytes"
	"testing"
)

func FuzzSequences(f *testing.F) {
	for _, input := range []string{"", "a\x1b", "\x1b[<0;1", "\x1b\x1b[A", "\x1bOPq", "\x1b[M !", "ж\xd0"} {
		f.Add([]byte(input))
	}
	f.Fuzz(func(t *testing.T, input []byte) {
		if wait := patience(append(input, "\x1b[A"...)); wait != 0 {
			t.Errorf("%q and a whole key are held for %v", input, wait)
		}
		if patience(append(input, "\x1b[<0;"...)) == 0 {
			t.Errorf("%q and half a mouse report are let through", input)
		}
		others := func(text []byte) []byte { return bytes.ReplaceAll(text, []byte{esc}, nil) }
		if spelt := spellEscapes(input); !bytes.Equal(others(spelt), others(input)) {
			t.Errorf("%q became %q", input, spelt)
		}
	})
}

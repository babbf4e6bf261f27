package format

import (
	"bytes"
	"io"
)

// lineFeeds is a reader that ends every line with a line feed, whether it came
// with that, with CRLF, or with the bare carriage return of Macintosh spreadsheets.
type lineFeeds struct {
	input   io.Reader
	afterCR bool  // the last byte read was a carriage return
	err     error // kept, since a terminal reports its end only once
}

func (l *lineFeeds) Read(p []byte) (kept int, err error) {
	for kept == 0 && l.err == nil && len(p) > 0 {
		var n int
		n, l.err = l.input.Read(p)
		for rest := p[:n]; len(rest) > 0; {
			if l.afterCR {
				rest = bytes.TrimPrefix(rest, []byte{'\n'})
			}
			var line []byte
			line, rest, l.afterCR = bytes.Cut(rest, []byte{'\r'})
			if kept += copy(p[kept:], line); l.afterCR {
				p[kept] = '\n'
				kept++
			}
		}
	}
	return kept, l.err
}

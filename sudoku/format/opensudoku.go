package format

import (
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"
)

// collection is an OpenSudoku file that is being read: XML, with a puzzle in the
// data attribute of each game element.
type collection struct {
	decoder *xml.Decoder
	budget  *io.LimitedReader // what the next token may take
	above   int               // lines before the XML
}

func startsXML(text string) bool {
	text = strings.ToLower(text)
	return slices.ContainsFunc([]string{"<?xml", "<opensudoku", "<game", "<!--"}, func(start string) bool {
		return strings.HasPrefix(text, start)
	})
}

// startCollection hands the rest of the input, from its first line on, to an XML decoder.
func (r *Reader) startCollection(first string) error {
	budget := &io.LimitedReader{R: io.MultiReader(strings.NewReader(first+"\n"), r.input)}
	decoder := xml.NewDecoder(budget)
	decoder.Strict, decoder.AutoClose = false, []string{"game"}
	// The text is UTF-8 by now, whatever its declaration says.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	r.collection = &collection{decoder: decoder, budget: budget, above: r.line - 1}
	return r.endRows()
}

// readGame reads one token of the XML, and its puzzle if it has one.
func (r *Reader) readGame() error {
	c := r.collection
	line, _ := c.decoder.InputPos()
	line += c.above
	c.budget.N = maxLine
	token, err := c.decoder.Token()
	r.line, r.idleBytes = line, r.idleBytes+maxLine-int(c.budget.N)
	if c.budget.N == 0 {
		return errorAt(line, "the XML element is longer than %d bytes", maxLine)
	}
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		return errorAt(c.above+syntax.Line, "bad XML: %s", cleanTitle(syntax.Msg))
	}
	// The decoder's complaint about a version has no type to tell it from a failure to read.
	if err != nil && strings.HasPrefix(err.Error(), "xml: ") {
		return errorAt(line, "bad XML: %s", cleanTitle(strings.TrimPrefix(err.Error(), "xml: ")))
	}
	game, ok := token.(xml.StartElement)
	if !ok || !strings.EqualFold(game.Name.Local, "game") {
		return err
	}
	data := slices.IndexFunc(game.Attr, func(a xml.Attr) bool { return strings.EqualFold(a.Name.Local, "data") })
	if data < 0 {
		return errorAt(line, "the game has no data")
	}
	puzzle, err := parseLine(strings.TrimSpace(game.Attr[data].Value))
	if err != nil {
		return &Error{Line: line, Cause: err}
	}
	r.emit(Entry{Puzzle: puzzle, Line: line})
	return nil
}

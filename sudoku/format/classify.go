package format

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
)

const maxTitle = 80 // characters

var (
	// numbering is a heading that could pass for cells: a number, a size or a date.
	numbering = regexp.MustCompile(`^(\d{1,3}[.):]?|\(\d{1,3}\)|№ ?\d+|[-=]+ \d{1,3} [-=]+|4x4|6x6|9x9|12x12|15x15|16x16|` +
		`\d{4}-\d\d-\d\d|\d\d?[/-]\d\d?[/-]\d{4}|\d\d\.\d\d\.\d{4})[,;\s]*$`)
	count = regexp.MustCompile(`^[1-9]\d{3,6}$`)
	// report is what qqwing says below a puzzle, which is no title for the next.
	report = regexp.MustCompile(`^((Time|Number of .*|Difficulty): |\d+\. Round: |The solution to |There (is|are) .* solution)`)
	// letterO is a row whose blanks are the letter o. It must not pass for a title.
	letterO = regexp.MustCompile(`^[\s|,]*(\d[\s|,]*)*[oO][\s|,]*([\doO][\s|,]*)*$`)
	// rounded is what a spreadsheet makes of 81 digits that it takes for a number.
	rounded = regexp.MustCompile(`\b\d[.,]\d+[eE]\+\d\d\b`)
)

// take reads a line of any form.
func (r *Reader) take(line string) error {
	text := strings.TrimFunc(line, isSpace)
	switch {
	case r.object.open() || startsJSON(text):
		return r.takeJSON(text)
	case isSection(text):
		return r.takeSection(text)
	case r.progressRows > 0:
		r.skipProgress(text)
		return nil
	case isComment(text), text == "" && !strings.Contains(line, "\t\t\t"):
		r.rows.gap++
		return nil
	}
	if found, err := r.takeListed(text); found || err != nil {
		return err
	}
	switch {
	case startsXML(text):
		return r.startCollection(text)
	case r.isNumbering(text) && !isSheetRow(line):
		return r.takeTitle(text)
	case r.isCount(text):
		return nil
	case strings.ContainsRune(text, 0):
		return errorAt(r.line, "this is not text, or is UTF-16 without a byte order mark")
	}
	if isFloatRow(text) {
		text = numberRun.ReplaceAllStringFunc(text, asInteger)
		line = text
	}
	if found, err := r.takeColumns(text); found || err != nil {
		return err
	}
	return r.takeRowOrTitle(line, text)
}

// isNumbering takes "123." for a row of a 4x4, except among larger grids.
func (r *Reader) isNumbering(text string) bool {
	isSmallRow := len(text) == smallSize && strings.Trim(text, "1234") == "." && r.width <= smallSize
	return !isSmallRow && len(text) < classicCells && numbering.MatchString(text)
}

// isCount tells the number of puzzles that heads a collection from the first
// row of a small grid, by the length of what follows.
func (r *Reader) isCount(text string) bool {
	if r.line != 1 || !count.MatchString(text) {
		return false
	}
	ahead, _ := r.input.Peek(smallCells) // a failure comes again at the next read
	words := strings.Fields(string(ahead))
	return len(words) > 0 && len(words[0]) >= classicSize
}

func (r *Reader) takeRowOrTitle(line, text string) error {
	if isRule(text) {
		r.rows.gap++
		return nil
	}
	if strings.Contains(text, "+") && rounded.MatchString(text) {
		return errorAt(r.line, "a spreadsheet has rounded the puzzle to %s: save its column as text", rounded.FindString(text))
	}
	row, isRow, err := parseRow(line)
	switch {
	case err != nil:
		return &Error{Line: r.line, Cause: err}
	case !isRow && len(text) >= smallSize && letterO.MatchString(text):
		return errorAt(r.line, "the letter o is no blank: write . or 0")
	case !isRow:
		return r.takeTitle(text)
	}
	row.line = r.line
	return r.takeRow(row)
}

func (r *Reader) takeTitle(text string) error {
	// Words hard against a short grid may be a row with something odd in it.
	interrupts := !r.rows.atBoundary() && r.rows.gap == 0
	if err := r.endRows(); err != nil {
		if interrupts {
			err = fmt.Errorf("%w; line %d, %.30q, is not a row", err, r.line, cleanTitle(text))
		}
		return err
	}
	if !isColumnHeader(text) && !report.MatchString(text) {
		r.title = cleanTitle(text)
	}
	return nil
}

func isComment(text string) bool {
	text = strings.TrimPrefix(text, `"`)
	return strings.HasPrefix(text, "#") || strings.HasPrefix(text, "//") || strings.HasPrefix(text, "%") ||
		text == "/*" || text == "/**" || text == "*/"
}

// isColumnHeader tells "id,puzzle,rating" from "Monday, easy".
func isColumnHeader(text string) bool {
	names := strings.FieldsFunc(text, isDelimiter)
	return len(names) > 1 && !strings.HasPrefix(names[1], " ")
}

// isSpace also takes the byte order marks that joining files leaves behind,
// and the end-of-file mark of DOS.
func isSpace(c rune) bool { return unicode.IsSpace(c) || c == '\ufeff' || c == '\u200b' || c == '\x1a' }

func isDelimiter(c rune) bool { return c == ',' || c == ';' || c == '\t' }

func cleanTitle(text string) string {
	var title []rune
	for _, c := range strings.Trim(text, " \t,;\"") {
		if unicode.IsSpace(c) {
			c = ' '
		}
		if unicode.IsGraphic(c) && len(title) < maxTitle {
			title = append(title, c)
		}
	}
	return string(title)
}

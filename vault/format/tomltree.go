package format

import (
	"errors"
	"fmt"
	"iter"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/quartet/quartet/vault"
)

// maxWholeSize is the most bytes that the parser is given as they are. Of a longer text it gets an [outline].
const maxWholeSize = 32 << 10

// maxExpressions is the most keys and table names outside brackets. A part written as [[parts]] has up to nine.
const maxExpressions = 10 * vault.MaxParts

// node is a TOML value with its line, which a decoder would lose.
type node struct {
	key  string // in lower case; empty in an array
	line int
	kind unstable.Kind
	data string
	// An array or a table has either its items, or the place of its text if that is still to be parsed.
	// [treeParser.items] gives them in both cases.
	items    []node
	unparsed span
}

// treeParser turns a document into nodes.
type treeParser struct {
	parser    unstable.Parser
	text      []byte
	lines     lineIndex
	wholeSize int // see maxWholeSize
	// origin is the offset in text of what the parser is reading, and blanked lists the blanks there that it has yet to reach.
	origin  int
	blanked []span
	// fault is the first one that stopped the parser.
	fault *Mistake
}

func newTreeParser(text []byte) *treeParser {
	return &treeParser{text: text, lines: indexLines(text), wholeSize: maxWholeSize}
}

// document returns the top-level keys. Each [[table]] becomes an array with one item.
func (p *treeParser) document() node {
	var document node
	table, count := &document, 0
	for expression := range p.expressions("", span{0, int32(len(p.text))}) {
		key, line := p.key(expression)
		if count++; count > maxExpressions || len(table.items) > 2*vault.MaxParts || len(document.items) > 2*vault.MaxParts {
			p.failCrowded(line)
			break
		}
		if expression.Kind == unstable.KeyValue {
			table.items = append(table.items, p.value(expression.Value(), key, line))
			continue
		}
		body := node{line: line, kind: unstable.InlineTable}
		document.items = append(document.items, node{key: key, line: line, kind: expression.Kind, items: []node{body}})
		table = &document.items[len(document.items)-1].items[0]
	}
	return document
}

// items returns what an array or a table holds. It is not kept, so that a large file is never in memory as nodes all at once.
func (p *treeParser) items(n node) []node {
	if n.unparsed != (span{}) {
		for expression := range p.expressions("value=", n.unparsed) {
			return p.value(expression.Value(), n.key, n.line).items
		}
	}
	return n.items
}

// expressions parses the document, or else one value in it, which needs some key put before it.
func (p *treeParser) expressions(key string, at span) iter.Seq[*unstable.Node] {
	return func(yield func(*unstable.Node) bool) {
		if p.fault != nil {
			return
		}
		source := outline{text: p.text[at.start:at.end]}
		if len(source.text) > p.wholeSize {
			source = outlineOf(source.text, key == "")
		}
		if source.crowded {
			p.failCrowded(p.lines.lineOf(int(at.start) + len(source.text) - 1))
			return
		}
		p.origin, p.blanked = int(at.start)-len(key), source.blanked
		for i, s := range p.blanked {
			p.blanked[i] = span{at.start + s.start, at.start + s.end}
		}
		p.parser.Reset(append([]byte(key), source.text...))
		for p.parser.NextExpression() {
			if !yield(p.parser.Expression()) {
				return
			}
		}
		p.noteSyntaxError()
	}
}

func (p *treeParser) noteSyntaxError() {
	if fault, found := errors.AsType[*unstable.ParserError](p.parser.Error()); found {
		// Highlight is a slice of the parser's data, so the difference of their capacities is its offset.
		offset := min(p.origin+cap(p.parser.Data())-cap(fault.Highlight), len(p.text))
		p.fail(p.lines.lineOf(offset), "not valid TOML: %s", syntaxMessage(fault.Message, p.text[offset:]))
	} else if p.parser.Error() != nil {
		p.fail(0, "not valid TOML: %v", p.parser.Error())
	}
}

func (p *treeParser) failCrowded(line int) {
	p.fail(line, "there are more values here than a level within the limit of %d parts can have", vault.MaxParts)
}

//lang:errorf
func (p *treeParser) fail(line int, format string, args ...any) {
	p.fault = &Mistake{Line: line, Message: fmt.Sprintf(format, args...)}
}

// syntaxMessage rewrites an error about a character outside ASCII, of which the parser shows only the first byte.
//
//lang:errors
func syntaxMessage(message string, rest []byte) string {
	if r, size := utf8.DecodeRune(rest); size > 1 {
		return fmt.Sprintf("unexpected %#U; use plain spaces, and straight quotes round any text", r)
	}
	return message
}

func (p *treeParser) key(n *unstable.Node) (key string, line int) {
	var words []string
	for parts := n.Key(); parts.Next(); {
		words = append(words, string(parts.Node().Data))
		line = p.lines.lineOf(p.origin + int(parts.Node().Raw.Offset))
	}
	return strings.ToLower(strings.Join(words, ".")), line
}

func (p *treeParser) value(n *unstable.Node, key string, line int) node {
	if key == "" && n.Raw.Length > 0 {
		line = p.lines.lineOf(p.origin + int(n.Raw.Offset))
	}
	value := node{key: key, line: line, kind: n.Kind, data: string(n.Data)}
	if len(p.blanked) > 0 && isBlank(n) {
		value.unparsed, p.blanked = p.blanked[0], p.blanked[1:]
	}
	// One item past the limit is enough for the list to be refused later.
	for children := n.Children(); children.Next() && len(value.items) <= vault.MaxParts; {
		child, childKey, childLine := children.Node(), "", line
		if child.Kind == unstable.KeyValue {
			childKey, childLine = p.key(child)
			child = child.Value()
		}
		value.items = append(value.items, p.value(child, childKey, childLine))
	}
	return value
}

// isBlank reports whether a value of an outline is an empty array or table. In an outline, each stands for one that is parsed later.
func isBlank(n *unstable.Node) bool {
	return (n.Kind == unstable.Array || n.Kind == unstable.InlineTable) && n.Child() == nil
}

// fields returns a table's keys, and reports those that are repeated.
func (f *File) fields(table node) []node {
	var fields []node
	kinds := map[string]unstable.Kind{}
	for _, field := range f.tree.items(table) {
		if kind, seen := kinds[field.key]; seen && (kind != unstable.ArrayTable || field.kind != kind) {
			f.fail(field.line, "%.40q is given twice", field.key)
			continue
		}
		kinds[field.key] = field.kind
		fields = append(fields, field)
	}
	return fields
}

// What text and integer call a value that has no key of its own.
//
//lang:errors
const aName, aLeverName, anInput, aPosition = "a name", "a lever's name", "an input", "a position"

func (f *File) text(n node, what string) string {
	if n.kind != unstable.String {
		f.fail(n.line, "%s must be text in quotes", what)
	}
	return n.data
}

func (f *File) nameIn(n node, what string) string {
	return shortened(strings.TrimSpace(f.text(n, what)))
}

// shortened cuts a very long name, which many messages may repeat. What is left is still too long, and is refused later.
func shortened(name string) string {
	const most = 3 * vault.MaxNameLength // past a chip's name and its pin's together
	if len(name) > most {
		return fmt.Sprintf("%.*s", most, name)
	}
	return name
}

func (f *File) integer(n node, what string) (value int, ok bool) {
	number, err := strconv.ParseInt(n.data, 0, 32)
	if ok = n.kind == unstable.Integer && err == nil; !ok {
		f.fail(n.line, "%s must be a whole number, without quotes", what)
	}
	return int(number), ok
}

func (f *File) list(n node, example string) []node {
	if n.kind != unstable.Array && n.kind != unstable.ArrayTable {
		f.fail(n.line, "%s must be a list, such as %s", n.key, example)
		return nil
	}
	return f.tree.items(n)
}

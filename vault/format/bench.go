package format

import (
	"fmt"
	"slices"
	"strings"

	"github.com/quartet/quartet/vault"
)

const (
	// clockName is the lever that is added to clock every DFF.
	clockName = "CLK"
	// hiddenMark is the comment that keeps a gate hidden. Other programs ignore it.
	hiddenMark = "vault:hidden"
)

// benchKinds holds every spelling that is read, in upper case.
var benchKinds = map[string]vault.Kind{
	"AND": vault.And, "NAND": vault.Nand, "OR": vault.Or, "NOR": vault.Nor,
	"XOR": vault.Xor, "XNOR": vault.Xnor, "NXOR": vault.Xnor,
	"NOT": vault.Not, "INV": vault.Not, "BUF": vault.Buffer, "BUFF": vault.Buffer,
	"VDD": vault.Const1, "GND": vault.Const0, "DFF": vault.DFlipFlop,
}

// statement is one line of a netlist: "net = word(args)" or "word(arg)".
type statement struct {
	line   int
	net    string
	word   string // in upper case
	args   []string
	hidden bool
}

// benchReader builds a level as levers, then gates, then bolts.
type benchReader struct {
	*File
	nets  netNames
	clock string
}

func (f *File) readBench(text []byte) {
	f.startImport("")
	inputs, gates, outputs := f.parseBench(string(text))
	if len(f.mistakes) > 0 {
		return
	}
	if len(inputs)+len(gates)+len(outputs) == 0 {
		f.fail(0, "there is no INPUT, OUTPUT or gate in it")
	}
	r := benchReader{File: f, nets: netNames{}}
	for _, input := range inputs {
		r.nets[input.args[0]] = true
		f.add(vault.Part{Name: input.args[0], Kind: vault.Lever}, place{line: input.line})
	}
	for _, gate := range gates {
		r.nets[gate.net] = true
	}
	if i := slices.IndexFunc(gates, func(s statement) bool { return s.word == "DFF" }); i >= 0 {
		r.clock = r.nets.fresh(clockName)
		f.add(vault.Part{Name: r.clock, Kind: vault.Lever}, place{line: gates[i].line})
	}
	for _, gate := range gates {
		r.addGate(gate)
	}
	r.addBolts(outputs)
	if f.hopeless() && len(f.mistakes) == 0 {
		f.fail(0, "it has more than the limit of %d parts", vault.MaxParts)
		f.Level.Parts = nil
	}
}

func (f *File) parseBench(text string) (inputs, gates, outputs []statement) {
	number := 0
	for line := range strings.Lines(text) {
		number++
		code, comment, _ := strings.Cut(line, "#")
		if code = strings.TrimSpace(code); code == "" || f.hopeless() {
			continue
		}
		s, ok := parseStatement(code)
		s.line, s.hidden = number, strings.EqualFold(strings.TrimSpace(comment), hiddenMark)
		switch {
		case ok && s.net != "":
			gates = append(gates, s)
		case ok && s.word == "INPUT" && len(s.args) == 1:
			inputs = append(inputs, s)
		case ok && s.word == "OUTPUT" && len(s.args) == 1:
			outputs = append(outputs, s)
		default:
			f.fail(number, "expected INPUT(net), OUTPUT(net) or net = GATE(a, b), not %.50q", code)
		}
	}
	return inputs, gates, outputs
}

func parseStatement(code string) (s statement, ok bool) {
	if net, call, assigns := strings.Cut(code, "="); assigns {
		if s.net, code = strings.TrimSpace(net), call; s.net == "" {
			return s, false
		}
	}
	word, rest, opened := strings.Cut(code, "(")
	s.word = strings.ToUpper(strings.TrimSpace(word))
	list, closed := strings.CutSuffix(rest, ")")
	if strings.TrimSpace(list) != "" {
		s.args = strings.Split(list, ",")
	}
	for i, arg := range s.args {
		s.args[i] = strings.TrimSpace(arg)
	}
	return s, opened == closed && !slices.Contains(s.args, "")
}

// addBolts names each bolt after its net. If a net is output again, the line's number is added.
func (r benchReader) addBolts(outputs []statement) {
	named := map[string]bool{}
	for _, output := range outputs {
		name := output.args[0]
		if named[name] {
			name = r.nets.fresh(fmt.Sprint(name, "_", output.line))
		}
		named[name] = true
		r.add(vault.Part{Name: name, Kind: vault.Bolt, Inputs: sourcesNamed(output.args...)}, place{line: output.line})
	}
}

func (r benchReader) addGate(s statement) {
	if r.hopeless() {
		return
	}
	if table, isLUT := strings.CutPrefix(s.word, "LUT"); isLUT {
		r.addLUT(s, strings.TrimSpace(table))
		return
	}
	switch kind, known := benchKinds[s.word]; {
	case !known:
		r.refuse(s, "unknown gate %.40q", s.word)
	case kind == vault.DFlipFlop && len(s.args) != 1:
		r.refuse(s, "DFF takes 1 input and no clock, not %d", len(s.args))
	case kind == vault.DFlipFlop:
		r.define(s, kind, s.args[0], r.clock)
	default:
		r.define(s, kind, s.args...)
	}
}

// define adds the part that drives a statement's net. A gate of one input is a buffer or a NOT.
func (r benchReader) define(s statement, kind vault.Kind, inputs ...string) {
	if kind.IsGate() && len(inputs) == 1 {
		if kind.Eval([]vault.Value{vault.One}) == vault.One {
			kind = vault.Buffer
		} else {
			kind = vault.Not
		}
	}
	r.add(vault.Part{Name: s.net, Kind: kind, Inputs: sourcesNamed(inputs...), Hidden: s.hidden}, place{line: s.line})
}

// refuse reports a statement, and stands a constant in for it so that its readers are not blamed too.
func (r benchReader) refuse(s statement, format string, args ...any) {
	r.fail(s.line, format, args...)
	r.define(statement{line: s.line, net: s.net}, vault.Const0)
}

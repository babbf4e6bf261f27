package teacher

import (
	"strconv"
	"strings"

	"github.com/quartet/quartet/sudoku"
)

// Translate makes the position word its steps with say, which works like [fmt.Sprintf] but translates the format.
// The Why of a step that has stages is then their text.
func (p *Position) Translate(say func(format string, args ...any) string) { p.language = say }

// say writes a whole sentence, or a name that stands in one.
func (b *board) say(format string, args ...any) string {
	for i, arg := range args {
		switch arg := arg.(type) {
		case *unit:
			args[i] = arg.Unit
		case unit:
			args[i] = arg.Unit
		case *area:
			args[i] = b.areaName(arg)
		case lineSet:
			args[i] = b.linesName(arg)
		}
	}
	return b.language.Say(format, args...)
}

func (b *board) allOf(digits sudoku.Digits) string {
	return b.language.And(strings.Split(digits.String(), ""))
}

func (b *board) oneOf(digits sudoku.Digits) string {
	return b.language.Or(strings.Split(digits.String(), ""))
}

// addends is like "1+2+4".
func addends(digits sudoku.Digits) string {
	return strings.Join(strings.Split(digits.String(), ""), "+")
}

func (b *board) name(cell sudoku.Cell) string { return b.layout.CellName(cell) }

func (b *board) names(cells cellSet) []string {
	var names []string
	for cell := range cells.all() {
		names = append(names, b.name(cell))
	}
	return names
}

func (b *board) every(cells cellSet) string  { return b.language.And(b.names(cells)) }
func (b *board) either(cells cellSet) string { return b.language.Or(b.names(cells)) }

// claim is like "r1c2 is 5". It and isNot are English only, for the Why of a step that has stages.
func (b *board) claim(c sudoku.Candidate) string { return b.name(c.Cell) + " is " + c.Digit.String() }

// isNot is like "r1c2 is not 5".
func (b *board) isNot(c sudoku.Candidate) string {
	return b.name(c.Cell) + " is not " + c.Digit.String()
}

// becauseTheySee concludes that targets lose a digit by seeing some cells.
func (b *board) becauseTheySee(targets, seen cellSet, digit sudoku.Digit) string {
	switch one, both := targets.count() == 1, seen.count() == 2; {
	case one && both:
		return b.say("%s sees both, so it cannot be %s.", b.every(targets), digit)
	case one:
		return b.say("%s sees them all, so it cannot be %s.", b.every(targets), digit)
	case both:
		return b.say("%s see both, so they cannot be %s.", b.every(targets), digit)
	}
	return b.say("%s see them all, so they cannot be %s.", b.every(targets), digit)
}

// move is like "Place 5 in r1c2." or "Remove 1 and 3 from r1c2; 3 from r4c2."
func (b *board) move(d deduction) string {
	if len(d.places) > 0 {
		return b.say("Place %s in %s.", d.places[0].Digit, b.name(d.places[0].Cell))
	}
	return b.say("Remove %s.", b.removals(d.removes))
}

func (b *board) removals(removes []sudoku.Candidate) string {
	return b.language.Removals(b.layout, removes)
}

// linesName is like "rows 1, 4 and 7".
func (b *board) linesName(set lineSet) string {
	var numbers []string
	for i := range set.lines.all() {
		numbers = append(numbers, strconv.Itoa(i+1))
	}
	return b.say(areaLists[set.kind], b.language.And(numbers))
}

// numberWords spells the sizes of subsets.
//
//lang:messages
var numberWords = [...]string{2: "two", 3: "three", 4: "four"}

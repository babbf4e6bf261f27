package teacher

import (
	"slices"
	"strings"
	"unicode"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/internal/wording"
)

// mostReasons is how many cells one step argues for, each in its own sentence.
const mostReasons = 3

// pruning is what one condition rules out of one cell.
type pruning struct {
	*condition
	before, after []sudoku.Digits
	index         int
	lost          sudoku.Digits
}

func (n pruning) cell() sudoku.Cell        { return n.Cells()[n.index] }
func (n pruning) reason() wording.Sentence { return n.Explain(n.before, n.after, n.index) }

// prunings returns the candidates that a condition removes, if the empty cells are taken to have these marks.
func (p *Position) prunings(c *condition, marks []sudoku.Digits) (prunings []pruning) {
	if !c.set.touches(p.open) {
		return nil
	}
	before := slices.Clone(p.held(c, marks))
	after := slices.Clone(before)
	if !c.prune(after) {
		return nil
	}
	for index, cell := range c.Cells() {
		if lost := p.candidates[cell] &^ after[index]; lost != 0 {
			prunings = append(prunings, pruning{c, before, after, index, lost})
		}
	}
	return prunings
}

// unmarked gives every cell every digit, as a player who has made no marks sees it.
func (b *board) unmarked() []sudoku.Digits {
	return slices.Repeat([]sudoku.Digits{b.layout.Digits()}, b.layout.CellCount())
}

// ruleSingles are cells in which a rule and the digits placed leave one digit.
func ruleSingles(p *Position) (found []deduction) {
	if p.conditions == nil {
		return nil
	}
	unmarked := p.unmarked()
	for i := range p.conditions {
		for _, n := range p.prunings(&p.conditions[i], unmarked) {
			if left := n.after[n.index]; left.Count() == 1 && p.candidates[n.cell()]&left != 0 {
				found = append(found, deduction{places: placing(n.cell(), left.First()), describe: func(s *Step) { p.describePrunings([]pruning{n}, s) }})
			}
		}
	}
	return found
}

// limitsOfRules need no marks, only the rules and the digits placed. All those of rules with one name are one step.
func limitsOfRules(p *Position) []deduction {
	if p.conditions == nil {
		return nil
	}
	var groups [][]pruning
	unmarked := p.unmarked()
	for i := range p.conditions {
		c := &p.conditions[i]
		prunings := p.prunings(c, unmarked)
		if prunings == nil {
			continue
		}
		if alike := slices.IndexFunc(groups, func(g []pruning) bool { return g[0].rule.Name.Format == c.rule.Name.Format }); alike >= 0 {
			groups[alike] = append(groups[alike], prunings...)
		} else {
			groups = append(groups, prunings)
		}
	}
	return p.removing(groups)
}

// combinationsOfRules compare the marks of a rule's cells. A step keeps to one rule, and gives the reason for each cell.
func combinationsOfRules(p *Position) []deduction {
	var groups [][]pruning
	for i := range p.conditions {
		for _, n := range p.prunings(&p.conditions[i], p.candidates) {
			if last := len(groups) - 1; last >= 0 && groups[last][0].rule == n.rule && len(groups[last]) < mostReasons {
				groups[last] = append(groups[last], n)
			} else {
				groups = append(groups, []pruning{n})
			}
		}
	}
	return p.removing(groups)
}

// removing makes one deduction of each group.
func (p *Position) removing(groups [][]pruning) (found []deduction) {
	for _, group := range groups {
		var gone [sudoku.MaxCells]sudoku.Digits
		var removes []sudoku.Candidate
		var needed []pruning
		for _, n := range group {
			if fresh := n.lost &^ gone[n.cell()]; fresh != 0 {
				gone[n.cell()] |= fresh
				removes = append(removes, p.marks(only(n.cell()), fresh)...)
				needed = append(needed, n)
			}
		}
		found = append(found, deduction{removes: removes, describe: func(s *Step) { p.describePrunings(needed, s) }})
	}
	return found
}

// describePrunings gives the reasons for the first few, each after the sentence of its rule.
// If they narrow many cells, each reason is a stage, so that it can be shown alone.
func (p *Position) describePrunings(prunings []pruning, s *Step) {
	var reasons []string
	var cells, explained, others cellSet
	var stated string
	for i, n := range prunings {
		cells = cells.or(n.set)
		if i >= mostReasons {
			others.add(n.cell())
			continue
		}
		reason := p.language.Sentence(n.reason())
		if sentence := p.language.Sentence(n.rule.Sentence); sentence != stated {
			reason, stated = sentence+" "+reason, sentence
		}
		reasons = append(reasons, reason)
		explained.add(n.cell())
	}
	if others.count() > mostReasons {
		reasons = append(reasons, p.say("The same reasoning limits %d more cells.", others.count()))
	} else if !others.empty() {
		reasons = append(reasons, p.say("The same reasoning limits %s.", p.every(others)))
	}
	first := prunings[0]
	s.Rule, s.Why, s.Cells = first.rule, strings.Join(reasons, " "), cells.list()
	s.Where = p.say("See what the %s rule allows around %s.", p.ruleName(first.rule), p.name(first.Cells()[0]))
	if cells.count() > p.layout.Size() {
		s.Where = p.say("See what the %s rule allows, all over the board.", p.ruleName(first.rule))
	}
	if narrowed := explained.or(others); narrowed.count() > 2*mostReasons {
		s.Move = p.say("Remove %d marks from %d cells.", len(s.Removes), narrowed.count())
		for i, n := range prunings[:mostReasons] {
			s.addStage(noStage, Stage{Text: reasons[i], False: p.marks(only(n.cell()), n.lost), Parts: []Part{{Cells: n.set.without(only(n.cell())).list()}}})
		}
		s.addStage(noStage, Stage{Text: reasons[mostReasons], False: s.Removes})
	}
}

// ruleName is the name of a rule inside a sentence. Capitals that are letters on the board, as in "XV", stay.
func (b *board) ruleName(rule *sudoku.BoundRule) string {
	name := []rune(b.language.Sentence(rule.Name))
	if unicode.IsLower(name[1]) {
		name[0] = unicode.ToLower(name[0])
	}
	return string(name)
}

// rulePointings are candidates that would take a digit from cells of a rule which cannot do without it.
func rulePointings(p *Position) (found []deduction) {
	for i := range p.conditions {
		c := &p.conditions[i]
		var once, twice sudoku.Digits
		for _, cell := range c.Cells() {
			once, twice = once|p.candidates[cell], twice|once&p.candidates[cell]
		}
		for digit := range twice.All() {
			for _, places := range p.neededPlaces(c, digit) {
				targets := p.targets(places, digit)
				found = append(found, deduction{removes: targets.holding(digit), describe: func(s *Step) {
					s.Rule, s.Cells, s.Grounds = c.rule, c.set.list(), places.holding(digit)
					s.Where = p.say("The %s rule needs some digit around %s.", p.ruleName(c.rule), p.name(c.Cells()[0]))
					s.Why = sentences(p.language.Sentence(c.rule.Sentence),
						p.say("Every way left to do that has %s in %s.", digit, p.either(places)), p.becauseTheySee(targets, places, digit))
				}})
			}
		}
	}
	return found
}

// neededPlaces returns groups of a condition's cells that one candidate sees, and of which one must hold its digit.
func (p *Position) neededPlaces(c *condition, digit sudoku.Digit) (needed []cellSet) {
	places := p.places[digit].and(c.set)
	if places.count() < 2 || p.canDoWithout(c, places, digit) {
		return nil
	}
	var tried []cellSet
	for target := range p.places[digit].without(places).all() {
		if seen := places.and(p.peers[target]); seen.count() > 1 && !slices.Contains(tried, seen) {
			if tried = append(tried, seen); !p.canDoWithout(c, seen, digit) {
				needed = append(needed, seen)
			}
		}
	}
	return needed
}

// canDoWithout reports whether a condition may still be met when none of some cells holds a digit.
func (p *Position) canDoWithout(c *condition, cells cellSet, digit sudoku.Digit) bool {
	held := p.held(c, p.candidates)
	for index, cell := range c.Cells() {
		if cells.has(cell) {
			held[index] = held[index].Without(digit)
		}
	}
	return c.prune(held)
}

// citeRuleBlock adds to a single the first case in which only a rule keeps a placed digit out of one of the cells.
func (p *Position) citeRuleBlock(cells cellSet, digits sudoku.Digits, s *Step) {
	if p.layout.Rules() == nil {
		return
	}
	for cell := range cells.all() {
		for digit := range digits.All() {
			if blocker, rule := p.ruleBlocker(cell, digit); rule != nil {
				s.Rule = rule
				s.Why = sentences(s.Why, p.language.Sentence(rule.Sentence),
					p.say("That is how the %s in %s keeps %[1]s out of %[3]s.", digit, p.name(blocker), p.name(cell)))
				return
			}
		}
	}
}

// ruleBlocker returns a placed copy of a digit that a cell sees by a rule, unless it also sees one without.
func (p *Position) ruleBlocker(cell sudoku.Cell, digit sudoku.Digit) (blocker sudoku.Cell, rule *sudoku.BoundRule) {
	for _, peer := range p.layout.Peers(cell) {
		if p.digits[peer] != digit {
			continue
		}
		if blocker, rule = peer, p.layout.RuleBetween(cell, peer); rule == nil {
			break
		}
	}
	return blocker, rule
}

package editor

import (
	"context"
	"errors"
	"fmt"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/internal/draft"
	"github.com/quartet/quartet/vault/solver"
	"github.com/quartet/quartet/vault/strategy"
)

// maxPanelLevers is the most levers whose truth table is kept beside the canvas.
const maxPanelLevers = 5

// verdict is what the checker found in one revision.
type verdict struct {
	strategy.Report
	revision draft.Revision
	table    []solver.Row
}

func examine(s sheet) verdict {
	level := s.draft.Level()
	v := verdict{Report: strategy.Check(level), revision: s.draft.Revision()}
	for i, problem := range v.Problems {
		v.Problems[i] = worded(level, problem)
	}
	for _, pin := range s.drawing.Stranded() {
		part := level.Parts[pin.Part]
		message := fmt.Sprintf("%s: no room for the wire to input %s; move it, or tidy", part.Name, part.Kind.PinName(pin.Input))
		v.Problems = append(v.Problems, vault.Problem{Part: pin.Part, Pin: pin.Input, Message: message})
	}
	if len(s.circuit.Levers()) <= maxPanelLevers {
		v.table, _ = solver.Table(s.circuit) // so few levers are within every limit
	}
	return v
}

// checker keeps a verdict up to date in the background, one job at a time.
type checker struct {
	verdict
	busy bool
}

func (c *checker) covers(s sheet) bool { return c.revision == s.draft.Revision() }

func (c *checker) refresh(s sheet) tea.Cmd {
	if c.busy || c.covers(s) {
		return nil
	}
	c.busy = true
	return func() tea.Msg { return examine(s) }
}

func (c *checker) receive(v verdict) { c.verdict, c.busy = v, false }

// summary is the verdict in a few words.
func (v verdict) summary() tui.Span {
	switch {
	case len(v.Problems) > 0:
		return tui.Bad.Of("✗ " + tui.Counted(len(v.Problems), "problem"))
	case v.Par.Tries == 0:
		return tui.Plain.Of("No problems found; par unknown")
	}
	return tui.Good.Of("✓ No problems")
}

func (v verdict) summaryWithPar() tui.Span {
	summary := v.summary()
	if len(v.Problems) == 0 && v.Par.Tries > 0 {
		summary.Text += fmt.Sprintf(", par %d", v.Par.Tries)
	}
	return summary
}

// worded makes a problem's message a sentence, unless it opens with its part's name, whose letter case matters.
func worded(level vault.Level, problem vault.Problem) vault.Problem {
	if problem.Part == vault.NoPart || !strings.HasPrefix(problem.Message, level.Parts[problem.Part].Name+":") {
		problem.Message = tui.Sentence(errors.New(problem.Message))
	}
	return problem
}

// figures spells out par, luck and difficulty, as far as they are known.
func (v verdict) figures() []string {
	var lines []string
	if v.Par.Tries > 0 && v.Par.Exact {
		lines = append(lines, fmt.Sprintf("Par: %d", v.Par.Tries))
	} else if v.Par.Tries > 0 {
		lines = append(lines, fmt.Sprintf("Par: %d (a bound)", v.Par.Tries))
	}
	if v.BlindKnown {
		lines = append(lines, fmt.Sprintf("Blind guess within par: %.3g%%", 100*v.Blind))
	}
	if v.Difficulty > 0 {
		lines = append(lines, fmt.Sprintf("Suggested difficulty: %d", v.Difficulty))
	}
	return lines
}

func (e *editor) openChecker() tui.Next {
	if e.check.covers(e.sheet) {
		return e.showVerdict(e.check.verdict)
	}
	s := e.sheet
	return tui.Work("Checking", func(context.Context) tea.Msg {
		v := examine(s)
		return action(func(e *editor) tui.Next { return e.showVerdict(v) })
	})
}

func (e *editor) showVerdict(v verdict) tui.Next {
	const width, menuMargins = 70, 5
	lines := v.figures()
	for _, note := range v.Notes {
		lines = append(lines, tui.Wrap(tui.Sentence(errors.New(note)), width)...)
	}
	var items []tui.Item
	var hintLines int
	for _, problem := range v.Problems {
		item := tui.Item{Label: problem.Message, Do: closing(func() tui.Next { return e.jumpTo(problem) })}
		if tui.Width(item.Label) > width-menuMargins {
			item.Hint, hintLines = item.Label, 4
		}
		items = append(items, item)
	}
	if v.Difficulty > 0 && v.Difficulty != e.level().Difficulty {
		items = append(items, tui.Item{
			Label: fmt.Sprintf("Change the difficulty from %d to %d", e.level().Difficulty, v.Difficulty),
			Do:    closing(func() tui.Next { return e.setDifficulty(v.Difficulty) }),
		})
	}
	items = append(items, tui.Item{Label: "Close", Do: func() tui.Next { return tui.Back(nil) }})
	return e.openPopup(popup{
		title: "Check", width: width, menu: tui.Menu{Items: func() []tui.Item { return items }},
		headLines: len(lines) + 2, hintLines: hintLines,
		head: func(c tui.Canvas) {
			c.Line(0, 0, v.summary())
			for y, line := range lines {
				c.Text(0, y+1, line, tui.Plain)
			}
		},
	})
}

// jumpTo puts the cursor on a problem's pin, or on its part.
func (e *editor) jumpTo(problem vault.Problem) tui.Next {
	e.cancel()
	e.marked = nil
	if problem.Part != vault.NoPart {
		e.goTo(problem.Part)
		if inputs := e.sheet.drawing.Inputs(problem.Part); problem.Pin != vault.NoPin && problem.Pin < len(inputs) {
			e.moveCursor(inputs[problem.Pin])
		}
	}
	e.notice = tui.Bad.Of(problem.Message)
	return tui.Stay()
}

// play hands the level to the game, or goes to what keeps it from being played.
func (e *editor) play() tui.Next {
	if problems := e.level().Problems(); len(problems) > 0 {
		next := e.jumpTo(worded(e.level(), problems[0]))
		e.notice.Text = "Not ready to play. " + e.notice.Text
		return next
	}
	return tui.Open(e.config.Play(e.level().Clone()))
}

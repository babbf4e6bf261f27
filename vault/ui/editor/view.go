package editor

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/ui/internal/edit/editcmd"
	"github.com/quartet/quartet/vault/ui/internal/edit/workbench"
	"github.com/quartet/quartet/vault/ui/internal/safe"
	"github.com/quartet/quartet/vault/ui/internal/widget"
)

// panelWidthIn is 0 in a terminal that is too narrow for the side panel.
func panelWidthIn(width int) int {
	const panelWidth = 34
	if width < tui.MinWidth+panelWidth {
		return 0
	}
	return panelWidth
}

func (e *editor) View(c tui.Canvas) {
	surface := &e.bench.Canvas
	look := workbench.Look{
		Toolbar: e.toolbar(), Title: e.title(), OnVerdict: editcmd.Check, Advice: tui.Muted.Of(e.advice()),
		Corner: tui.Muted.Say("x %s, y %s", strconv.Itoa(surface.Cursor.X), strconv.Itoa(surface.Cursor.Y)),
	}
	if len(surface.Circuit.Bolts()) > 0 && surface.Circuit.Opens(surface.State) {
		look.Badge = []tui.Span{tui.Good.Bold().Reverse().Of(" " + tui.Say("OPEN") + " ")}
	}
	empty := len(surface.Level().Parts) == 0
	if !empty {
		look.Verdict = []tui.Span{e.check.Summary()}
	}
	panel := e.bench.View(c, look)
	if empty && surface.Gesture() == nil {
		drawWelcome(c.Clipped().Sub(0, 0, c.Width()-panel.Width(), c.Height()))
	}
	if panelWidthIn(c.Width()) > 0 && panel.Width() == panelWidthIn(c.Width()) {
		e.drawPanel(panel, empty)
	}
}

func (e *editor) title() []tui.Span {
	title := safe.Name(e.bench.Canvas.Level().Name)
	if path := e.store.file.path; path != "" {
		title += " · " + filepath.Base(path)
	}
	spans := []tui.Span{tui.Strong.Of(tui.Fit(title, e.bench.Canvas.Size.X/2))}
	if e.store.unsaved(e.bench.Canvas.Draft) {
		spans = append(spans, widget.Gold.Of(" "+tui.Say("(unsaved)")))
	}
	return spans
}

// drawPanel fills the side of a wide terminal with the overview, the checker's verdict and the truth table.
func (e *editor) drawPanel(c tui.Canvas, empty bool) {
	const checkHeight, maxChartHeight = 7, 11
	surface, chartHeight := &e.bench.Canvas, min(maxChartHeight, c.Height()/3)
	e.chart.View(c.Sub(0, 0, c.Width(), chartHeight).Box(tui.Say("Overview"), tui.Muted), surface.Sheet, surface.Area())
	check := c.Sub(0, chartHeight, c.Width(), checkHeight).Box(tui.Say("Check"), tui.Muted).Inset(1, 0)
	table := c.Below(chartHeight+checkHeight).Box(tui.Say("Truth table"), tui.Muted).Inset(1, 0)
	if !empty {
		e.check.View(check, surface.Sheet)
		e.check.ViewTable(table, surface.Sheet)
	}
}

func drawWelcome(c tui.Canvas) {
	const width = 74
	text := tui.Say("1. Add levers, gates and a bolt: click one in the row above, or press %s.\n"+
		"2. Wire them: drag from pin to pin, or press %s on a part.\n"+
		"3. Tidy, hide a gate or two, play it, and save.", editcmd.Add.Key(), editcmd.Wire.Key())
	box := c.Middle(width, len(tui.Wrap(text, width))+4)
	box.Fill(' ', tui.Plain)
	box.Text(0, 1, tui.Say("Build a safe"), widget.Accent.Bold())
	box.Paragraph(3, text, tui.Plain)
}

// advice is the next thing that a newcomer needs to know.
func (e *editor) advice() string {
	switch either := e.bench.Either; {
	case len(e.bench.Canvas.Level().Parts) == 0:
		return ""
	case slices.ContainsFunc(e.check.Problems, func(p vault.Problem) bool { return p.Unfinished }):
		return either(tui.Say("Drag from a pin to wire it, a part to move it, empty space to select."),
			tui.Say("Press %s to go to a part, then %s to wire it, %s to move it or %s to delete it.",
				tui.CmdNext.Key(), editcmd.Wire.Key(), editcmd.Move.Key(), editcmd.Delete.Key()))
	case e.store.file.imported && !e.store.unsaved(e.bench.Canvas.Draft):
		return either(tui.Say("Click Level to make a safe or a challenge of this circuit."),
			tui.Say("Press %s to make a safe or a challenge of this circuit.", withShift(editcmd.MakeTask.Key())))
	case len(e.check.Problems) > 0:
		return either(tui.Say("Click Check to see what is wrong."), tui.Say("Press %s to see what is wrong.", editcmd.Check.Key()))
	default:
		return either(tui.Say("Click a lever to try it. Click a gate, then Hide. Then Play, and Save."),
			tui.Say("%s flips a lever, %s hides a gate, %s tidies, %s plays, and %s saves.",
				editcmd.Flip.Key(), editcmd.Hide.Key(), editcmd.Tidy.Key(), editcmd.Play.Key(), editcmd.Save.Key()))
	}
}

// withShift spells out a capital letter, for a sentence above a footer that gives the small letter another meaning.
func withShift(key string) string {
	if len(key) == 1 && key != strings.ToLower(key) {
		return "shift+" + key
	}
	return key
}

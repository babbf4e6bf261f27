package ui

import (
	"fmt"
	"strconv"
	"time"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/ui/internal/board"
	"github.com/quartet/quartet/tui"
)

// The panel has a head and a foot of fixed heights. The body between them
// holds the digits left and the cursor's cell, for as long as a note leaves room.
const (
	panelHead  = 5
	lessonHead = 2
	panelFoot  = 4

	lastMinute = time.Minute
)

func (p *play) drawPanel(c tui.Canvas) {
	p.drawHead(c)
	if p.paused || c.Covered() {
		return
	}
	body := c.Sub(0, p.headHeight(), c.Width(), p.bodyHeight())
	spare := body.Height()
	if height := p.note.height(body.Width()); height > 0 {
		spare -= height + 1
	}
	if p.advice.showing() || p.lesson != nil {
		// The words come first, since they are what the player is reading.
		p.note.draw(body)
		p.drawCellInfo(body.Below(body.Height() - spare))
	} else {
		p.drawFacts(body.Sub(0, 0, body.Width(), spare))
		p.note.draw(body.Below(max(spare+1, 0)))
	}
	drawButtons(c.Below(c.Height() - panelFoot + 1))
}

func (p *play) headHeight() int {
	if p.lesson != nil {
		return lessonHead
	}
	return panelHead
}

func (p *play) bodyHeight() int { return p.panelSize().Y - p.headHeight() - panelFoot }

func (p *play) scrollNote(lines int) {
	p.note.scroll = max(0, min(p.note.scroll+lines, p.note.overflow(p.panelSize().X, p.bodyHeight())))
}

func (p *play) drawHead(c tui.Canvas) {
	title := tui.Ink(c.Accent()).Bold()
	if p.lesson != nil {
		c.Line(0, 0, title.Of("Learn"), tui.Muted.Of(", not ranked"))
		return
	}
	y := c.Sub(0, 0, c.Width(), 2).Paragraph(0, className(p.game.Class()), title)
	c.Text(0, min(y, 2), tui.Fit(originName(p.game.Origin()), c.Width()), tui.Muted)
	c.HUD(panelHead-2, p.clock(), tui.Reading("Hints", strconv.Itoa(p.game.Hints())))
}

func (p *play) clock() tui.Gauge {
	left, limited := p.game.TimeLeft()
	switch {
	case !p.game.Ranked():
		return tui.Reading("Over", tui.Stopwatch(p.game.Elapsed()))
	case !limited:
		return tui.Reading("Time", tui.Stopwatch(p.game.Elapsed()))
	case left <= lastMinute:
		return tui.Gauge{Label: "Left", Value: []tui.Span{tui.Bad.Bold().Of(tui.Countdown(left))}}
	}
	return tui.Reading("Left", tui.Countdown(left))
}

func drawButtons(c tui.Canvas) {
	const second = 11
	c.Button(0, 0, "Hint ", false, pressOf(keyHint))
	c.Button(second, 0, "Undo ", false, pressOf(keyUndo))
	c.Button(0, 1, "Check", false, pressOf(keyCheck))
	c.Button(second, 1, "Clear", false, pressOf(keyClear))
	c.Button(0, 2, "About", false, pressOf(keyAbout))
	c.Button(second, 2, "Exit ", false, leave{})
}

// drawFacts shows the digits left, unless a cage needs their room, and then the cursor's cell.
func (p *play) drawFacts(c tui.Canvas) {
	cellInfoHeight := 3
	if p.layout.Cages() != nil {
		cellInfoHeight = 6
	}
	pitch, across := p.leftPitch(c.Width())
	height := 1 + 2*((p.layout.Size()+across-1)/across)
	if height+1+cellInfoHeight > c.Height() {
		p.drawCellInfo(c)
		return
	}
	c.Heading(0, "Digits left")
	for i := range p.layout.Size() {
		p.drawLeft(c.Sub(i%across*pitch, 1+i/across*2, pitch-1, 2), sudoku.Digit(i+1))
	}
	p.drawCellInfo(c.Below(height + 1))
}

// leftPitch spreads the digits over as few lines as their counts allow.
func (p *play) leftPitch(width int) (pitch, across int) {
	size := p.layout.Size()
	narrowest := len(strconv.Itoa(size)) + 1
	most := (width + 1) / narrowest
	lines := (size + most - 1) / most
	across = (size + lines - 1) / lines
	return max(narrowest, min((width+1)/across, 4)), across
}

func (p *play) drawLeft(c tui.Canvas, digit sudoku.Digit) {
	left := p.game.Left(digit)
	head, count := tui.Strong, tui.Plain.Of(board.Small(c, left))
	switch {
	case left == 0:
		head, count = tui.Muted, tui.Good.Of("✓")
	case left < 0:
		count = tui.Bad.Of("!")
	case c.ASCII():
		count.Style = tui.Muted // as large as the digit above it
	}
	if c.Hovered() {
		head = head.Ink(c.Accent()).Underline()
	}
	c.Right(0, head.Of(digit.String()))
	c.Right(1, count)
	c.OnClick(tui.Press(digit.String()))
}

// drawCellInfo names the cursor's cell, and shows the pen or the pencil, its marks in full and its cage.
func (p *play) drawCellInfo(c tui.Canvas) {
	if c.Height() < 2 || p.game.Won() {
		return
	}
	name := p.layout.CellName(p.cursor)
	c.Heading(0, name)
	if colour := p.layout.ColourOf(p.cursor); colour != sudoku.None {
		c.Line(len(name)+1, 0, board.ColourBadge(c, colour), tui.Plain.Of(" "))
	}
	tool := " Pen "
	if p.inPencil() {
		tool = " Pencil "
	}
	x := c.Right(0, tui.Plain.Of(" "), tui.Ink(p.cursorInk()).Bold().Reverse().Of(tool))
	c.Sub(x, 0, c.Width()-x, 1).OnClick(pressOf(keyPencil))

	var y int
	switch marks := p.game.Marks(p.cursor); {
	case p.game.Given(p.cursor):
		y = c.Paragraph(1, "Given "+p.game.Digit(p.cursor).String(), tui.Muted)
	case p.game.Digit(p.cursor) != sudoku.Empty:
		y = c.Paragraph(1, "Your "+p.game.Digit(p.cursor).String(), tui.Muted)
	case marks == 0:
		y = c.Paragraph(1, "No marks", tui.Muted)
	default:
		y = c.Paragraph(1, parted(marks, " "), tui.Plain)
	}
	if index := p.layout.CageOf(p.cursor); index != sudoku.None {
		p.drawCage(c.Below(y), p.layout.Cages()[index])
	}
}

// drawCage lists the combinations of a cage, with those that the board rules out last and in brackets.
func (p *play) drawCage(c tui.Canvas, cage sudoku.Cage) {
	c.Line(0, 0, tui.Muted.Of("Cage "), tui.Strong.Of(strconv.Itoa(cage.Sum)),
		tui.Muted.Of(" in "+tui.Counted(len(cage.Cells), "cell")))
	open, ruledOut := p.game.Combinations(cage)
	// Plus signs keep 1+2 from reading as twelve, but a long list needs their room.
	plus := ""
	if perLine := (c.Width() + 1) / (2*len(cage.Cells) + 2); len(open)+len(ruledOut) <= perLine*(c.Height()-1) {
		plus = "+"
	}
	var sets []tui.Span
	for _, set := range open {
		sets = append(sets, tui.Plain.Of(parted(set, plus)))
	}
	for _, set := range ruledOut {
		sets = append(sets, tui.Muted.Of("("+parted(set, plus)+")"))
	}
	x, y := 0, 1
	for i, set := range sets {
		if x+len(set.Text) > c.Width() {
			x, y = 0, y+1
		}
		rest := fmt.Sprintf("+%d more", len(sets)-i)
		if lastLine := y >= c.Height()-1; lastLine && i < len(sets)-1 && x+len(set.Text)+1+len(rest) > c.Width() {
			c.Text(x, y, rest, tui.Muted)
			break
		}
		x = c.Line(x, y, set) + 1
	}
}

package ui

import (
	"image"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/game"
	"github.com/quartet/quartet/sudoku/generate"
	"github.com/quartet/quartet/sudoku/ui/internal/board"
	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/tui/shelf"
)

// play is the screen on which a puzzle is solved.
type play struct {
	desk
	config Config
	game   *game.Game
	keeper keeper

	pencil  bool
	paused  bool
	checked bool // a check has found mistakes, which stay marked until the next move
	picker  *picker
	note    note
	advice  advice
	sparkle sparkle
	victory *victory // waits for the sparkle to end
	lesson  *game.Lesson
}

func newPlay(config Config, g *game.Game, save shelf.SaveID) *play {
	p := &play{desk: newDesk(g.Layout()), config: config, game: g, keeper: keeper{store: config.Store, game: g, save: save}}
	if cell, moved := g.Site(game.Undo{}); moved {
		p.moveTo(cell)
	} else if g.Digit(p.cursor) != sudoku.Empty {
		p.nextEmpty()
	}
	if !g.Touched() {
		p.note = welcome(g.Layout())
	}
	return p
}

func (p *play) Init() tea.Cmd {
	p.keeper.keep()
	return nil
}

func (p *play) Leave() {
	p.advice.dismiss()
	p.keeper.keep()
}

func (p *play) Wake() time.Duration {
	left, limited := p.game.TimeLeft()
	motion := min(p.sparkle.wake(), p.advice.wake())
	switch {
	case p.game.Won() || p.lesson != nil:
		return motion
	case p.paused:
		return tui.Never
	case limited:
		return min(motion, (left-1)%time.Second+1)
	}
	return min(motion, tui.UntilNextSecond(p.game.Elapsed()))
}

func (p *play) Update(msg tea.Msg) tui.Next {
	if next, ok := p.config.prepared(msg, tui.Replace); ok {
		return next
	}
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		p.resize(image.Pt(msg.Width, msg.Height))
	case tui.Tick:
		return p.tick(msg.Elapsed)
	case tui.Interrupted:
		p.pause()
	case game.Action:
		return p.do(msg)
	case hintFound:
		return p.hearHint(msg)
	case playAgain:
		return p.again()
	case leave:
		return p.exit()
	case pickerHover:
		if p.picker != nil {
			p.picker.focus = int(msg)
		}
	case board.Pointer:
		p.point(msg)
	case tea.MouseMsg:
		p.pointAside(tea.MouseEvent(msg))
	case tea.KeyMsg:
		return p.press(msg)
	}
	return tui.Stay()
}

func (p *play) tick(elapsed time.Duration) tui.Next {
	p.sparkle.age += elapsed
	if p.victory != nil && !p.sparkle.running() {
		return p.crown()
	}
	if p.paused {
		return tui.Stay()
	}
	if p.advice.searching() {
		p.advice.waited += elapsed
		p.note = p.advice.spinner()
	}
	p.game.Elapse(elapsed)
	p.keeper.keepIfDue()
	if !p.game.TimeUp() {
		return tui.Stay()
	}
	p.picker = nil
	p.keeper.keep()
	return tui.Ask(tui.Dialog{
		Title: "Time is up. Play on?", Text: "You can finish the puzzle at your own pace,\nbut it will not enter the records.",
		Choices: []tui.Choice{{Label: "Play on", Key: "y", Answer: game.PlayOn{}}, {Label: "Exit", Key: "n", Answer: leave{}}},
	})
}

func (p *play) exit() tui.Next {
	p.keeper.forgetIfGlanced()
	return tui.Back(nil)
}

func (p *play) crown() tui.Next {
	card := p.victory
	p.victory, p.sparkle = nil, sparkle{}
	return tui.Open(card).Guarded()
}

func (p *play) again() tui.Next {
	if p.lesson != nil {
		return p.config.setLesson(p.lesson.Technique)
	}
	class := p.game.Class()
	puzzle := generate.Order{Size: class.Size, Variants: class.Variants, Level: class.Level, Seed: p.config.NewSeed()}
	return deal(Order{Order: puzzle, Limit: p.game.Limit()})
}

func (p *play) pause() {
	p.paused, p.picker = !p.game.Won() && p.lesson == nil, nil
	p.keeper.keep()
}

// point answers the mouse on a cell. The right button opens the picker in pencil.
func (p *play) point(pointer board.Pointer) {
	event := pointer.Event
	p.roll(tui.WheelStep(event))
	if event.IsWheel() {
		p.picker = nil
	}
	right := event.Button == tea.MouseButtonRight && event.Action == tea.MouseActionPress
	switch {
	case !tui.Clicked(event) && !right:
	case p.picker != nil && pointer.Cell == p.cursor:
		p.picker = nil
	default:
		p.moveTo(pointer.Cell)
		p.dropAside()
		p.openPicker()
		if p.picker != nil {
			p.picker.marking = right
		}
	}
}

func (p *play) inPencil() bool { return p.pencil || p.picker != nil && p.picker.marking }

func (p *play) swapTools() {
	p.pencil = !p.inPencil()
	if p.picker != nil {
		p.picker.marking = false
	}
}

// dropAside forgets a passing remark, once the player has moved on.
func (p *play) dropAside() {
	if p.note.title == "" && !p.advice.showing() && (p.game.Touched() || p.lesson != nil) {
		p.note = p.restingNote()
	}
}

// restingNote is what the panel says when nothing has just happened: a lesson's task, or nothing.
func (p *play) restingNote() note {
	if p.lesson == nil {
		return note{}
	}
	return judge(p.lesson, p.game)
}

func (p *play) pointAside(event tea.MouseEvent) {
	if tui.Clicked(event) {
		p.picker = nil
	}
	p.scrollNote(tui.WheelStep(event))
}

func (p *play) openPicker() {
	p.picker = nil
	if !p.game.Given(p.cursor) && !p.game.Won() {
		p.picker = newPicker(p.layout.Size(), p.game.Digit(p.cursor))
	}
}

func (p *play) press(msg tea.KeyMsg) tui.Next {
	if p.paused {
		if key.Matches(msg, tui.KeyMenu) {
			return p.exit()
		}
		p.paused = !key.Matches(msg, keyResume)
		return tui.Stay()
	}
	if digit, ok := digitOf(msg, p.layout); ok {
		return p.write(digit)
	}
	if step, ok := stepOf(msg); ok {
		if p.picker != nil {
			p.picker.step(step)
		} else {
			p.step(step)
			p.dropAside()
		}
		return tui.Stay()
	}
	if key.Matches(msg, keyPencil) {
		p.swapTools()
		return tui.Stay()
	}
	if p.picker != nil && key.Matches(msg, keyPick) {
		return p.press(p.picker.keyOf(p.picker.focus))
	}
	picking := p.picker != nil
	p.picker = nil
	if picking && key.Matches(msg, keyClose) {
		return tui.Stay()
	}
	return p.command(msg)
}

func (p *play) command(msg tea.KeyMsg) tui.Next {
	switch {
	case key.Matches(msg, keyPick) && p.finished():
		return p.again()
	case key.Matches(msg, keyPick) && p.game.Given(p.cursor):
		p.note = aside(tui.Sentence(game.ErrGiven))
	case key.Matches(msg, keyPick):
		p.openPicker()
	case key.Matches(msg, keyErase):
		return p.do(game.Erase{Cell: p.cursor})
	case key.Matches(msg, keyUndo):
		return p.do(game.Undo{})
	case key.Matches(msg, keyRedo):
		return p.do(game.Redo{})
	case key.Matches(msg, keyFill):
		return p.do(game.FillMarks{})
	case key.Matches(msg, keyHint):
		return p.askHint()
	case key.Matches(msg, keyNext):
		p.nextEmpty()
	case key.Matches(msg, keyAbove):
		p.scrollNote(-noteJump)
	case key.Matches(msg, keyBelow):
		p.scrollNote(noteJump)
	case key.Matches(msg, keyPause):
		p.pause()
	case key.Matches(msg, keyCheck):
		p.advice.dismiss()
		p.note, p.checked = verdict(p.game), true
	case key.Matches(msg, keyClear):
		return p.askToClear()
	case key.Matches(msg, keyOptions):
		return tui.Open(newOptions(p.config.Store))
	case key.Matches(msg, keyAbout):
		return tui.Open(about{p.config.Version})
	case key.Matches(msg, keyClose) && p.advice.showing():
		p.advice.dismiss()
		p.note = p.restingNote()
	case key.Matches(msg, tui.KeyMenu):
		return p.exit()
	}
	return tui.Stay()
}

// finished reports whether all is done here, and another puzzle of the kind can be had.
func (p *play) finished() bool {
	if p.lesson != nil {
		return p.lesson.Learnt(p.game)
	}
	return p.game.Won() && p.victory == nil && !p.game.Class().Brought
}

func (p *play) askToClear() tui.Next {
	if p.lesson != nil {
		return tui.Confirm("Start again?", "The position goes back to how it was set.", "Start again", p.lesson)
	}
	if p.game.Blank() || p.game.Won() {
		return p.do(game.Clear{}) // for its refusal
	}
	return tui.Confirm("Clear the board?", "Your digits and pencil marks go, and the givens stay.", "Clear", game.Clear{})
}

func (p *play) nextEmpty() {
	cells := sudoku.Cell(p.layout.CellCount())
	for ahead := range cells {
		if cell := (p.cursor + 1 + ahead) % cells; p.game.Digit(cell) == sudoku.Empty {
			p.moveTo(cell)
			return
		}
	}
}

func (p *play) write(digit sudoku.Digit) tui.Next {
	if p.inPencil() {
		return p.do(game.Mark{Cell: p.cursor, Digit: digit})
	}
	p.picker = nil
	return p.do(game.Place{Cell: p.cursor, Digit: digit, Tidy: tidyMarks.on(p.config.Store)})
}

// do hands the game an action, and shows what comes of it.
func (p *play) do(action game.Action) tui.Next {
	site, moves := p.game.Site(action)
	empty := p.game.Empty()
	if err := p.game.Apply(action); err != nil {
		p.advice.dismiss()
		p.note = aside(tui.Sentence(err))
		return tui.Stay()
	}
	if moves {
		p.moveTo(site)
	}
	p.advice.dismiss()
	p.note, p.checked = p.restingNote(), false
	switch {
	case p.lesson != nil:
	case p.game.Won():
		p.note, p.victory = verdict(p.game), newVictory(p.config, p.game)
		p.sparkle = newSparkle(p.layout, p.cursor, nil, winColours, winSparkle)
	case p.game.Empty() == 0:
		p.note = aside("The board is full, but something is wrong. Check shows what.")
	case p.game.Empty() < empty:
		if cells := p.game.Completed(p.cursor); cells != nil {
			p.sparkle = newSparkle(p.layout, p.cursor, cells, unitColours, unitSparkle)
		}
	}
	p.keeper.keep()
	return tui.Stay()
}

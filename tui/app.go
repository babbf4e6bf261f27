package tui

import (
	"image"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"
)

// Every screen is complete at this size.
const (
	MinWidth  = 80
	MinHeight = 24
)

// Options set up an [App]. The zero value works.
type Options struct {
	// Accent is the game's own colour.
	Accent Color
	// ASCII keeps to ASCII glyphs.
	ASCII bool
	// Unsaved says why nothing is being saved, or nil while all is well.
	Unsaved func() error
	// Now and After stand in for time.Now and tea.Tick.
	Now   func() time.Time
	After func(time.Duration, func(time.Time) tea.Msg) tea.Cmd
}

// App is the Bubble Tea model at the root of every game.
type App struct {
	options Options
	stack   stack
	size    image.Point
	clock   clock
	alarm   alarm
	guard   guard
	mouse   mouse
	typed   []tea.KeyMsg // keys that wait for a quick job to end
	drawn   *frame       // nil when it is out of date
	warned  bool         // the player knows that nothing is being saved
	away    bool         // suspended
}

// NewApp stacks screens, the last on top.
func NewApp(options Options, screens ...Screen) *App {
	if options.Now == nil {
		options.Now = time.Now
	}
	if options.After == nil {
		options.After = tea.Tick
	}
	// Lip Gloss always gets the whole palette, and never asks the terminal
	// anything: the renderer takes colour down to what the terminal can show.
	lipgloss.SetColorProfile(termenv.ANSI256)
	lipgloss.SetHasDarkBackground(true)

	a := &App{options: options, mouse: mouse{at: offScreen}}
	a.stack.resize(image.Pt(MinWidth, MinHeight-1))
	for _, s := range screens {
		a.stack.push(s)
	}
	return a
}

// Init starts the screens.
func (a *App) Init() tea.Cmd { return a.stack.takeCommands() }

// Update gives the screen on top its time, and then the message.
func (a *App) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	now := a.options.Now()
	if event, ok := msg.(tea.MouseMsg); ok {
		msg = a.pointAt(tea.MouseEvent(event), now)
	}
	if elapsed := a.clock.lap(now); elapsed > 0 {
		a.stack.send(Tick{elapsed})
		a.raiseGuard(now)
	}
	cmd := tea.Batch(a.handle(msg), a.pressTyped(now))
	a.warnIfUnsaved()
	a.raiseGuard(now)
	a.clock.running = a.fits() && !a.away
	a.drawn = nil
	if a.stack.empty() {
		return a, tea.Quit
	}
	return a, tea.Batch(cmd, a.stack.takeCommands(), a.setAlarm(now))
}

// clickMsg carries the message of a clicked region past the checks that typed keys get.
type clickMsg struct {
	msg tea.Msg
}

// pointAt reads a mouse event against the picture that the player saw.
func (a *App) pointAt(event tea.MouseEvent, now time.Time) tea.Msg {
	if msg := a.mouse.route(event, a.frame()); msg != nil && a.fits() && (!Clicked(event) || !a.guard.blocksClick(a.mouse.at, now)) {
		return clickMsg{msg}
	}
	return nil
}

func (a *App) handle(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		a.resize(image.Pt(max(msg.Width, 0), max(msg.Height, 0)))
	case tea.KeyMsg:
		a.mouse.at = offScreen
		a.typed = append(a.typed, msg)
	case clickMsg:
		if press, ok := msg.msg.(tea.KeyMsg); ok {
			return a.press(press, false)
		}
		a.stack.send(msg.msg)
	case resultMsg:
		a.stack.deliver(msg)
	case alarmMsg:
		a.alarm.rang(msg)
	case tea.ResumeMsg:
		a.away = false
	}
	return nil
}

// pressTyped holds keys back while a job has yet to show its spinner: the
// screen looks ready, so the player types on.
func (a *App) pressTyped(now time.Time) tea.Cmd {
	var cmds []tea.Cmd
	for len(a.typed) > 0 {
		if job, ok := a.stack.top().(*work); ok && job.unseen() && a.fits() {
			break
		}
		msg := a.typed[0]
		a.typed = a.typed[1:]
		a.raiseGuard(now)
		cmds = append(cmds, a.press(msg, a.guard.blocksKey(msg.String(), now)))
	}
	return tea.Batch(cmds...)
}

func (a *App) press(msg tea.KeyMsg, blocked bool) tea.Cmd {
	if !a.typing() && !a.stack.empty() {
		msg = inLowerCase(onLatinLayout(msg), a.stack.top())
	}
	help, quit := a.globalKeys()
	_, helping := a.stack.top().(*helpScreen)
	switch {
	case key.Matches(msg, quit):
		a.stack.closeAll()
	case key.Matches(msg, keySuspend) && canSuspend:
		a.stack.send(Interrupted{})
		a.away = true
		return tea.Suspend
	case blocked || !a.fits() || a.stack.empty():
	case key.Matches(msg, help) && helping:
		a.stack.follow(Back(nil))
	case key.Matches(msg, help):
		a.stack.push(newHelp(a.stack.top().Keys(), quit))
	default:
		a.stack.send(msg)
	}
	return nil
}

func (a *App) typing() bool {
	typist, ok := a.stack.top().(Typist)
	return ok && typist.Typing() && a.fits()
}

func (a *App) globalKeys() (help, quit key.Binding) {
	if a.typing() {
		return keyHelpTyping, keyQuitTyping
	}
	return keyHelp, keyQuit
}

func (a *App) fits() bool { return a.size.X >= MinWidth && a.size.Y >= MinHeight }

func (a *App) resize(size image.Point) {
	fitted := a.fits()
	a.size = size
	switch {
	case a.fits():
		a.stack.resize(size.Sub(image.Pt(0, 1)))
	case fitted:
		a.stack.send(Interrupted{})
	}
}

func (a *App) raiseGuard(now time.Time) {
	if a.stack.wantsGuard {
		a.stack.wantsGuard = false
		a.guard.raise(now)
	}
}

func (a *App) unsaved() error {
	if a.options.Unsaved == nil {
		return nil
	}
	return a.options.Unsaved()
}

func (a *App) warnIfUnsaved() {
	if err := a.unsaved(); err != nil && !a.warned && !a.stack.empty() {
		a.warned = true
		a.stack.follow(Tell("Not saving", Sentence(err)+"\n\nYou can play on, but your games and records will not be kept."))
	}
}

func (a *App) setAlarm(now time.Time) tea.Cmd {
	animated, ok := a.stack.top().(Animated)
	if !ok || !a.clock.running {
		return nil
	}
	wait := max(animated.Wake(), time.Millisecond)
	if wait == Never || !a.alarm.set(now.Add(wait)) {
		return nil
	}
	return a.options.After(wait, func(time.Time) tea.Msg { return alarmMsg(now.Add(wait)) })
}

// close lets every screen save, as quitting does.
func (a *App) close() {
	a.Update(nil)
	a.stack.closeAll()
}

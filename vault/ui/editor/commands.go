package editor

import (
	"image"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
)

// command is something that a key, a button or a line of the help does.
type command struct {
	key.Binding
	// label is its button's.
	label string
	run   func() tui.Next
}

func newCommand(label, does string, run func() tui.Next, keys ...string) command {
	return command{Binding: tui.Bind(does, keys...), label: label, run: run}
}

func (c command) when(enabled bool) command {
	c.SetEnabled(enabled)
	return c
}

// staying makes a command of something that leads to no other screen.
func staying(do func()) func() tui.Next {
	return func() tui.Next {
		do()
		return tui.Stay()
	}
}

// toolbar lists the commands along the top.
func (e *editor) toolbar() []command {
	hasParts := len(e.level().Parts) > 0
	return []command{
		newCommand("File", "file menu", e.fileMenu, "F", "f10"),
		newCommand("Save", "save", func() tui.Next { return e.save(nil) }, "s", "ctrl+s"),
		newCommand("Level", "name, difficulty and text", e.askDetails, "l"),
		newCommand("Undo", "undo", e.undo, "u").when(e.sheet.draft.CanUndo()),
		newCommand("Redo", "redo", e.redo, "y", "U", "ctrl+y").when(e.sheet.draft.CanRedo()),
		newCommand("Tidy", "tidy", e.tidy, "t").when(hasParts),
		newCommand("Overview", "overview", e.openOverview, "o").when(hasParts),
		newCommand("Table", "truth table", e.openTable, "T").when(hasParts),
		newCommand("Check", "check", e.openChecker, "e"),
		newCommand("Play", "play", e.play, "p"),
		newCommand(strings.ToUpper(string(e.notation)), "other notation", staying(e.switchNotation), "n"),
	}
}

// partCommands lists what can be done to the selection, or to what is under the cursor.
func (e *editor) partCommands() []command {
	targets, onWire := e.targets(), e.onWire()
	onParts := len(targets) > 0 && !onWire
	is := func(test func(vault.Part) bool) bool { return onParts && e.anyTarget(test) }
	_, canWire := e.wireStart()
	hide := newCommand("Hide", "hide", e.toggleHidden, "h")
	if !e.anyTarget(isVisibleGate) {
		hide = newCommand("Show", "show", e.toggleHidden, "h")
	}
	return []command{
		newCommand("Wire", "wire", e.wireByKey, "w", "enter").when(canWire && len(e.marked) == 0),
		newCommand("Flip", "flip", e.flip, "f").when(is(isLever)),
		hide.when(is(isGate)),
		newCommand("Kind", "change kind", e.askKind, "k").when(onParts),
		newCommand("+In", "more inputs", func() tui.Next { return e.addInputs(1) }, "+", "=").when(is(isFlexible)),
		newCommand("-In", "fewer inputs", func() tui.Next { return e.addInputs(-1) }, "-").when(is(isFlexible)),
		newCommand("Rename", "rename", e.askName, "r", "f2").when(onParts && len(targets) == 1),
		newCommand("Start", "starting value in a loop", e.cycleStart, "i").when(onParts && e.inLoop()),
		newCommand("Copy", "copy", e.copy, "c").when(onParts),
		newCommand("Paste", "paste", e.paste, "v").when(e.clip.Len() > 0),
		newCommand("Delete", "delete", e.delete, "x", "delete", "backspace").when(onParts),
		newCommand("Unplug", "unplug", e.unplug, "x", "delete", "backspace").when(onWire),
	}
}

// keyCommands lists the rest, which the mouse does without a button.
func (e *editor) keyCommands() []command {
	commands := []command{
		newCommand("", "add", e.askNewPart, "a", "insert"),
		newCommand("", "next part", func() tui.Next { return e.stepPart(1) }, "tab").when(len(e.level().Parts) > 1),
		newCommand("", "move", e.move, "m").when(len(e.targets()) > 0),
		newCommand("", "previous part", func() tui.Next { return e.stepPart(-1) }, "shift+tab"),
		newCommand("", "add to the selection, or take out", e.toggleMark, " "),
		newCommand("", "select with a box", e.box, "b"),
		newCommand("", "select all", staying(func() { e.markFrom(0) }), "ctrl+a"),
		newCommand("", "jump to the circuit", staying(e.showCircuit), "home", "z"),
		newCommand("", "reset levers and memory", e.reset, "R"),
		newCommand("", "save as", func() tui.Next { return e.askPath(nil) }, "S"),
		newCommand("", "open", e.askOpen, "ctrl+o"),
		newCommand("", "new level", e.askNew, "ctrl+n"),
		newCommand("", "back", e.back, "esc"),
	}
	for _, entry := range palette {
		if entry.key != "" {
			place := func() tui.Next { return e.place(entry.kind) }
			commands = append(commands, newCommand("", "add "+entry.kind.String(), place, entry.key))
		}
	}
	return commands
}

// gestureCommands lists what can be done while a gesture lasts.
func (e *editor) gestureCommands() []command {
	_, verb := e.gesture.describe(e)
	commands := []command{newCommand("", verb, e.finish, "enter", " "), newCommand("Cancel", "cancel", staying(e.abandon), "esc")}
	if w, isWire := e.gesture.(wiring); isWire {
		commands = append(commands,
			newCommand("", "next free pin", staying(func() { w.cycle(e, 1) }), "tab"),
			newCommand("Other output", "other output", staying(func() { w.switchOutput(e) }), "w").
				when(w.from.output && e.level().Parts[w.from.part].Kind.IsMemory()),
			newCommand("", "previous", staying(func() { w.cycle(e, -1) }), "shift+tab"))
	}
	return commands
}

func (e *editor) commands() []command {
	if e.gesture != nil {
		return e.gestureCommands()
	}
	return slices.Concat(e.partCommands(), e.keyCommands(), e.toolbar())
}

var (
	arrows = map[tea.KeyType]image.Point{tea.KeyLeft: {X: -1}, tea.KeyRight: {X: 1}, tea.KeyUp: {Y: -1}, tea.KeyDown: {Y: 1}}
	pans   = map[tea.KeyType]image.Point{
		tea.KeyShiftLeft: {X: -16}, tea.KeyShiftRight: {X: 16}, tea.KeyShiftUp: {Y: -4}, tea.KeyShiftDown: {Y: 4},
		tea.KeyPgUp: {Y: -12}, tea.KeyPgDown: {Y: 12},
	}
)

func (e *editor) pressKey(msg tea.KeyMsg) tui.Next {
	if way, isArrow := arrows[msg.Type]; isArrow {
		e.steer(way)
	} else if by, isPan := pans[msg.Type]; isPan {
		e.pan(by)
	}
	for _, c := range e.commands() {
		if key.Matches(msg, c.Binding) {
			return c.run()
		}
	}
	if msg.Type == tea.KeyEnter && len(e.marked) == 0 { // on empty space
		return e.askNewPart()
	}
	return tui.Stay()
}

// steer answers an arrow key. A step sideways takes two columns, which is as far to the eye as one row.
func (e *editor) steer(way image.Point) {
	if w, isWire := e.gesture.(wiring); isWire {
		w.hop(e, way)
	} else {
		e.fetchCursor()
		e.moveCursor(e.cursor.Add(image.Pt(2*way.X, way.Y)))
	}
}

// footerOrder lists the keys that matter most, by their labels.
var footerOrder = []string{"a", "w", "m", "x", "u", "esc", "tab", "f", "h", "t", "p", "s", "e"}

func (e *editor) Keys() tui.Keys {
	keys := tui.Keys{Capitals: "FRSTU", More: []key.Binding{tui.Legend("shift+←↑↓→", "pan, as the wheel and the right button do")}}
	if e.gesture != nil {
		keys.Footer = []key.Binding{tui.Legend("←↑↓→", "move")}
	} else {
		keys.More = append(keys.More, tui.Legend("←↑↓→", "move the cursor"))
	}
	for _, c := range e.commands() {
		if e.gesture != nil || slices.Contains(footerOrder, c.Help().Key) {
			keys.Footer = append(keys.Footer, c.Binding)
		} else {
			keys.More = append(keys.More, c.Binding)
		}
	}
	if e.gesture == nil {
		slices.SortStableFunc(keys.Footer, func(a, b key.Binding) int {
			return slices.Index(footerOrder, a.Help().Key) - slices.Index(footerOrder, b.Help().Key)
		})
	}
	return keys
}

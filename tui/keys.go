package tui

import (
	"slices"
	"strings"
	"unicode"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
)

// Keys is what a screen can do now. Disabled bindings are left out.
type Keys struct {
	// Footer holds the keys that matter most, in that order: those that don't fit are dropped.
	Footer []key.Binding
	// More holds the rest, which only the help shows.
	More []key.Binding
	// Capitals lists the letters that mean something else with Shift. Any other reaches the screen
	// in lower case, so that Caps Lock does no harm.
	Capitals string
}

// Bind makes a binding that is labelled by its first key. It can be clicked in
// the footer and chosen in the help, so its command needs no letter key.
func Bind(does string, keys ...string) key.Binding {
	return key.NewBinding(key.WithKeys(keys...), key.WithHelp(keyLabel(keys[0]), does))
}

// Legend describes a group of keys, such as the arrows, in the footer or the help.
func Legend(label, does string) key.Binding {
	return key.NewBinding(key.WithKeys(""), key.WithHelp(label, does))
}

// The keys that mean the same on every screen.
var (
	KeyUp     = Bind("up", "up", "k", "w")
	KeyDown   = Bind("down", "down", "j", "s")
	KeyLeft   = Bind("left", "left", "h", "a")
	KeyRight  = Bind("right", "right", "l", "d")
	KeyChoose = Bind("choose", "enter", " ")
	KeyBack   = Bind("back", "esc")
	KeyMenu   = Bind("menu", "esc")

	keyHelp       = Bind("help", "?", "f1")
	keyQuit       = Bind("quit", "q", "ctrl+c")
	keyHelpTyping = Bind("help", "f1")
	keyQuitTyping = Bind("quit", "ctrl+c")
	keySuspend    = Bind("suspend", "ctrl+z")
)

var keyLabels = map[string]string{" ": "space", "up": "↑", "down": "↓", "left": "←", "right": "→", "delete": "del"}

func keyLabel(name string) string {
	if label, ok := keyLabels[name]; ok {
		return label
	}
	return name
}

// Press is the message of the key with this name, as bindings spell it: "u", "enter", "ctrl+s".
func Press(name string) tea.KeyMsg {
	// Bubble Tea numbers its named keys from a little below zero up to DEL.
	for t := tea.KeyF20; t <= tea.KeyBackspace; t++ {
		if t != tea.KeyRunes && name != "" && t.String() == name {
			if t == tea.KeySpace {
				return tea.KeyMsg{Type: t, Runes: []rune(name)}
			}
			return tea.KeyMsg{Type: t}
		}
	}
	return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(name)}
}

// Pressed reports whether msg is a key of one of the bindings.
func Pressed(msg tea.Msg, bindings ...key.Binding) bool {
	press, ok := msg.(tea.KeyMsg)
	return ok && key.Matches(press, bindings...)
}

// pressOf is the key that runs b, unless b stands for a group of keys.
func pressOf(b key.Binding) (tea.KeyMsg, bool) {
	first := b.Keys()[0]
	return Press(first), b.Help().Key == keyLabel(first)
}

func enabled(bindings []key.Binding) []key.Binding {
	return slices.DeleteFunc(slices.Clone(bindings), func(b key.Binding) bool { return !b.Enabled() })
}

// The same keys, row by row, on the Russian and the US layout.
var (
	russianKeys = []rune("йцукенгшщзхъфывапролджэячсмитьбюё")
	latinKeys   = []rune("qwertyuiop[]asdfghjkl;'zxcvbnm,.`")
)

// DirectionCapitals are the letters that stand for Shift and an arrow.
const DirectionCapitals = "HJKLWASD"

// inLowerCase asks for the screen's keys only when it has a capital, since listing them takes work.
func inLowerCase(msg tea.KeyMsg, screen Screen) tea.KeyMsg {
	text := string(msg.Runes)
	if lower := strings.ToLower(text); lower != text && !msg.Paste && !strings.Contains(screen.Keys().Capitals, text) {
		msg.Runes = []rune(lower)
	}
	return msg
}

// onLatinLayout gives a Russian letter the meaning of the key that it was typed on.
func onLatinLayout(msg tea.KeyMsg) tea.KeyMsg {
	if msg.Type != tea.KeyRunes || msg.Paste {
		return msg
	}
	msg.Runes = []rune(strings.Map(func(r rune) rune {
		i := slices.Index(russianKeys, unicode.ToLower(r))
		switch {
		case i < 0:
			return r
		case unicode.IsUpper(r):
			return unicode.ToUpper(latinKeys[i])
		}
		return latinKeys[i]
	}, string(msg.Runes)))
	return msg
}

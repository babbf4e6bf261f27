// Package v1 runs a model on Bubble Tea v1 and mends that version's faults. It
// leans on v1's internals, so the version is pinned and tests in a real terminal
// hold it. A move to v2 deletes this package.
package v1

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui/internal/v1/hideterm"
)

// Bubble Tea has initialised by now, since this package imports it.
func init() { hideterm.Restore() }

// Run runs a model that paints the screen itself. A signal to stop, or the loss
// of the terminal, restores the terminal and returns nil.
func Run(model tea.Model) error {
	// Left to Bubble Tea, SIGHUP would kill the program before Run returns. The
	// signals stay caught afterwards: a closing terminal often sends two, and the
	// second must not cut the last save short.
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	program := tea.NewProgram(mended{model},
		tea.WithInput(input()), tea.WithOutput(modesOnly{os.Stdout}), tea.WithFPS(1),
		tea.WithAltScreen(), tea.WithMouseAllMotion(), tea.WithoutSignalHandler())

	running, done := context.WithCancel(context.Background())
	defer done()
	go func() {
		select {
		case <-signals:
			program.Quit()
		case <-running.Done():
		}
	}()

	_, err := program.Run()
	if errors.Is(err, errHungUp) {
		return nil
	}
	return err
}

var errHungUp = errors.New("the terminal has closed")

// modesOnly is a terminal that takes Bubble Tea's mode changes, which come
// through WriteString, and drops its frames, which come through Write.
type modesOnly struct {
	*os.File
}

func (modesOnly) Write(frame []byte) (int, error) { return len(frame), nil }

// mended hands a model its messages as they should have come.
type mended struct {
	tea.Model
}

func (m mended) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmds []tea.Cmd
	messages := []tea.Msg{msg}
	switch msg := msg.(type) {
	case tea.KeyMsg:
		messages = keystrokes(msg)
	case tea.ResumeMsg:
		cmds = append(cmds, tea.EnableMouseAllMotion) // v1 leaves it off
	}
	for _, msg := range messages {
		var cmd tea.Cmd
		m.Model, cmd = m.Model.Update(msg)
		cmds = append(cmds, cmd)
	}
	return m, tea.Batch(cmds...)
}

// keystrokes splits fast typing, which arrives as one message, and undoes [spellEscapes].
func keystrokes(msg tea.KeyMsg) []tea.Msg {
	if msg.Type == tea.KeyEsc {
		msg.Alt = false
	}
	if msg.Type != tea.KeyRunes || msg.Paste {
		return []tea.Msg{msg}
	}
	var keys []tea.Msg
	for _, r := range msg.Runes {
		keys = append(keys, tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}, Alt: msg.Alt})
	}
	return keys
}

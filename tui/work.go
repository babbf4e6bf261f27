package tui

import (
	"context"
	"time"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/bubbles/spinner"
	tea "github.com/charmbracelet/bubbletea"
)

// Work runs a slow job under a spinner and sends its result to this screen.
// Esc cancels the job's context, and nothing is sent. If the job ends before the
// spinner shows, the keys typed meanwhile follow its result.
func Work(doing string, job func(context.Context) tea.Msg) Next {
	return Open(&work{doing: doing, job: job})
}

// spinnerDelay keeps quick jobs from flashing a window.
const spinnerDelay = 150 * time.Millisecond

type work struct {
	doing   string
	job     func(context.Context) tea.Msg
	cancel  context.CancelFunc
	elapsed time.Duration
}

type workDone struct {
	result tea.Msg
}

func (w *work) Init() tea.Cmd {
	var ctx context.Context
	ctx, w.cancel = context.WithCancel(context.Background())
	return func() tea.Msg { return workDone{w.job(ctx)} }
}

func (w *work) Leave()              { w.cancel() }
func (w *work) Overlay()            {}
func (w *work) Keys() Keys          { return Keys{Footer: []key.Binding{keyCancel}} }
func (w *work) Wake() time.Duration { return spinner.Line.FPS - w.elapsed%spinner.Line.FPS }

func (w *work) Update(msg tea.Msg) Next {
	switch msg := msg.(type) {
	case Tick:
		w.elapsed += msg.Elapsed
	case workDone:
		return Back(msg.result)
	case tea.KeyMsg:
		if key.Matches(msg, keyCancel) {
			return Back(nil)
		}
	}
	return Stay()
}

func (w *work) unseen() bool { return w.elapsed < spinnerDelay }

func (w *work) View(c Canvas) {
	if w.unseen() {
		return
	}
	frames := spinner.Line.Frames
	turn := frames[int(w.elapsed/spinner.Line.FPS)%len(frames)]
	c.Window("", Width(w.doing)+2, 1).Line(0, 0, Ink(c.Accent()).Bold().Of(turn+" "), Plain.Of(w.doing))
}

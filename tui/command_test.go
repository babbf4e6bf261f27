package tui_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/tui/tuitest"
)

var (
	undo   = tui.NewCommand("undo", "undo", "u", "z")
	redo   = tui.NewCommand("redo", "redo", "U")
	hint   = tui.NewCommand("hint", "hint", "i")
	wait   = tui.NewCommand("wait", "wait", "x")
	digits = tui.FixedKeys("1-2", "enter a digit", "1", "2")
	piece  = tui.Role("piece", tui.Sky)

	boardGame = tuitest.Game{Name: "board", Commands: []tui.CommandSet{
		{Screen: "Playing", Commands: []tui.Command{undo, redo, hint, digits, tui.Arrows}},
		{Screen: "Waiting", Commands: []tui.Command{wait}},
	}}
)

// board is a screen that shows which commands have run.
type board struct {
	ran []string
}

func (b *board) Init() tea.Cmd { return nil }

func (b *board) Keys() tui.Keys {
	return tui.Keys{Main: []tui.Command{tui.Arrows, undo, redo.If(len(b.ran) > 0), digits}, Extra: []tui.Command{hint}}
}

func (b *board) Update(msg tea.Msg) tui.Next {
	if command := tui.CommandOf(b, msg); command.Applies() {
		b.ran = append(b.ran, command.Label())
	}
	return tui.Stay()
}

func (b *board) View(c tui.Canvas) {
	c.Clipped().Text(0, 0, "ran "+strings.Join(b.ran, ",")+".", tui.Ink(piece))
	c.Text(0, 1, tui.Say("Press %s for a hint.", hint.Key()), tui.Plain)
	c.Buttons(2, -1, undo.Button("Take back"))
}

func TestTheFooterHelpButtonsAndProseFollowARebinding(t *testing.T) {
	boardGame.UseSettings(t, "[keys.board]\nundo = ['ctrl+b']\nhint = ['u']\nup = ['8']\ndown = ['5']\nhelp = ['h']\nleft = ['4']")
	d := tuitest.New(t, &board{})
	d.Expect("8 5 4 → move", "ctrl+b undo", "[ ctrl+b Take back ]", "Press u for a hint.", "h help")
	d.Press("z", "i", "up", "?", "u", "ctrl+b", "8")
	d.ClickOn("Take back")
	d.Press("h", "5", "enter")
	d.Expect("ran hint,undo,up,undo,undo.")
}

func TestACommandThatDoesNotApplyIsHiddenAndKeepsItsCapital(t *testing.T) {
	d := tuitest.New(t, &board{})
	d.ExpectNo("redo")
	d.Press("U", "Z", "U")
	d.Expect("ran undo,redo.", "U redo", "↑↓←→ move", "1-2 enter a digit")
	d.Press("?")
	d.Expect("↑↓←→  hjkl  wasd", "u  z")
}

func TestEachKeyboardLayoutKeepsCommandsOnTheirKeys(t *testing.T) {
	// The keys W, J and U; then Shift+U.
	for layout, typed := range map[string]string{"russian": "цогГ", "bulgarian-phonetic": "вйуУ", "bulgarian-bds": "уткК"} {
		boardGame.UseSettings(t, fmt.Sprintf("keyboard = %q", layout))
		d := tuitest.New(t, &board{})
		d.Type(typed)
		d.Expect("ran up,down,undo,redo.")
	}
	boardGame.UseSettings(t, "keyboard = 'none'")
	d := tuitest.New(t, &board{})
	d.Type("цйг")
	d.Expect("ran .")
}

// drawn is a screen that is only its picture and its keys.
type drawn struct {
	view func(tui.Canvas)
	keys tui.Keys
}

func (d drawn) Init() tea.Cmd           { return nil }
func (d drawn) Update(tea.Msg) tui.Next { return tui.Stay() }
func (d drawn) Keys() tui.Keys          { return d.keys }
func (d drawn) View(c tui.Canvas)       { d.view(c) }

func TestFaultsNameWhatAScreenGetsWrong(t *testing.T) {
	boardGame.UseSettings(t, "")
	long, nothing := strings.Repeat("x", 81), func(tui.Canvas) {}
	for want, screen := range map[string]drawn{
		"is cut off on row 3":        {view: func(c tui.Canvas) { c.Text(0, 3, long, tui.Plain) }},
		"is cut off on row 1":        {view: func(c tui.Canvas) { c.Row(0).Text(0, 1, "x", tui.Plain) }},
		"540 columns were asked for": {view: func(c tui.Canvas) { c.Stage(540, 5) }},
		"no CommandSet holds":        {nothing, tui.Keys{Main: []tui.Command{undo, wait}}},
		"runs another command":       {nothing, tui.Keys{Main: []tui.Command{tui.FixedKeys("u", "other", "u"), undo}}},
		"":                           {view: func(c tui.Canvas) { c.Clipped().Row(0).Text(0, 0, long, tui.Plain) }},
	} {
		app := tui.NewApp(tui.Options{}, screen)
		app.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
		if got := strings.Join(app.Faults(), "\n"); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// closing is a screen that Enter closes, as the end of a game is.
type closing struct {
	drawn
}

func (closing) Update(msg tea.Msg) tui.Next {
	if tui.Pressed(msg, tui.KeyChoose) {
		return tui.Back(nil)
	}
	return tui.Stay()
}

func TestEntersAfterTheEndOfAGameChooseNothingInTheMenu(t *testing.T) {
	chosen := 0
	title := &tui.Title{Name: "vault", Menu: tui.Menu{Items: func() []tui.Item {
		return []tui.Item{{Label: "Continue", Do: func() tui.Next { chosen++; return tui.Stay() }}}
	}}}
	d := tuitest.New(t, title, closing{drawn{view: func(tui.Canvas) {}}})
	for pause := range 20 {
		d.Press("enter")
		d.Wait(time.Duration(pause) * 100 * time.Millisecond)
	}
	d.Expect("Pick a line with ↑↓")
	if d.Press("down", "enter"); chosen != 1 {
		t.Errorf("Continue was chosen %d times", chosen)
	}
}

// working is a probe that starts a job on j, which only the test ends.
type working struct {
	probe
}

func (w *working) Update(msg tea.Msg) tui.Next {
	if tui.Pressed(msg, tui.Bind("job", "j")) {
		return tui.Work("Working", func(context.Context) tea.Msg { return "worked" })
	}
	return w.probe.Update(msg)
}

func TestAClickDuringAQuickJobFollowsItsResult(t *testing.T) {
	now := tuitest.Epoch
	screen := &working{}
	app := tui.NewApp(tui.Options{
		Now:   func() time.Time { return now },
		After: func(time.Duration, func(time.Time) tea.Msg) tea.Cmd { return nil },
	}, screen)
	app.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
	_, job := app.Update(tui.Press("j"))
	app.Update(tea.MouseMsg{X: 3, Y: 1, Button: tea.MouseButtonLeft, Action: tea.MouseActionPress})
	app.Update(tea.MouseMsg{X: 3, Y: 1, Button: tea.MouseButtonLeft, Action: tea.MouseActionRelease})
	app.Update(tui.Press("x"))
	app.Update(job())
	if got := strings.Join(screen.heard, ","); got != "worked,poked,x" {
		t.Errorf("heard %s", got)
	}
}

func TestSentencesKeepTheirStylesAndCounts(t *testing.T) {
	got := tui.Plain.Say("%s pays %d to %s.", tui.Good.Of("Ann"), 1500, []tui.Span{tui.Bad.Of("Bo")})
	want := []tui.Span{tui.Plain.Of(""), tui.Good.Of("Ann"), tui.Plain.Of(" pays 1,500 to "), tui.Bad.Of("Bo"), tui.Plain.Of(".")}
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("got %v", got)
	}
	if got := tui.SayCount(1, "one try", "%d tries") + ", " + tui.SayCount(2, "%d try at %s", "%d tries at %s", "it"); got != "one try, 2 tries at it" {
		t.Errorf("got %q", got)
	}
}

// crowded is a screen with more commands than a footer holds, and little to show.
type crowded struct{ board }

func (*crowded) Keys() tui.Keys {
	var commands []tui.Command
	for key := range strings.FieldsSeq("a b c d e f") {
		commands = append(commands, tui.FixedKeys(key, "do something", key))
	}
	return tui.Keys{Main: append(commands, tui.CmdBack)}
}

func (*crowded) View(c tui.Canvas) {
	c.Stage(20, 2)
	c.Window("Tall", 20, 12)
}

func TestACrowdedFooterKeepsTheWayBackAndStandsBelowAWindow(t *testing.T) {
	d := tuitest.New(t, &crowded{})
	d.Expect("c do something  esc back")
	d.ExpectNo("d do something")
	if d.Find("esc back").Y <= d.Find("╰").Y {
		t.Errorf("the footer is not below the window:\n%s", d.Screen())
	}
}

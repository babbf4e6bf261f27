package ui

import (
	"context"
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/game"
	"github.com/quartet/quartet/sudoku/teacher"
	"github.com/quartet/quartet/tui"
)

// learn lists the techniques, level by level, beside the lesson of the one under the cursor.
type learn struct {
	config     Config
	list       tui.Menu
	techniques []teacher.Technique
}

func (c Config) newLearn() tui.Screen {
	l := &learn{config: c, techniques: teacher.Techniques()}
	slices.SortStableFunc(l.techniques, func(a, b teacher.Technique) int {
		return slices.Index(groups, groupOf(a)) - slices.Index(groups, groupOf(b))
	})
	l.list.Items = func() (items []tui.Item) {
		for _, technique := range l.techniques {
			item := tui.Item{Label: tui.UpperFirst(technique.String()), Detail: groupOf(technique)}
			if game.CheckLesson(technique) == nil {
				item.Do = func() tui.Next { return c.setLesson(technique) }
			}
			items = append(items, item)
		}
		return items
	}
	return l
}

// groups are in the order of the list.
var groups = []string{"basic", "killer", sudoku.Hard.String(), sudoku.Expert.String(), sudoku.Extreme.String()}

func groupOf(technique teacher.Technique) string {
	switch {
	case technique.NeedsCages():
		return "killer"
	case technique.Level() == sudoku.Medium:
		return "basic"
	}
	return technique.Level().String()
}

func (l *learn) Init() tea.Cmd { return nil }

func (l *learn) Keys() tui.Keys { return tui.Keys{Footer: append(l.list.Keys(), tui.KeyBack)} }

func (l *learn) Update(msg tea.Msg) tui.Next {
	if next, ok := l.config.prepared(msg, tui.Open); ok {
		return next
	}
	if tui.Pressed(msg, tui.KeyBack) {
		return tui.Back(nil)
	}
	return l.list.Update(msg)
}

func (l *learn) View(c tui.Canvas) {
	const width, listWidth, gap = 78, 42, 3
	stage := c.Stage(width, len(l.techniques)+2)
	stage.Heading(0, "Learn")
	l.list.View(stage.Sub(0, 2, listWidth, min(len(l.techniques), c.Height()-3)))

	technique := l.techniques[l.list.Cursor]
	page := stage.Sub(listWidth+gap, 2, width-listWidth-gap, stage.Height()-2)
	page.Text(0, 0, tui.UpperFirst(technique.String()), tui.Ink(hintInk).Bold())
	page.Text(0, 1, fmt.Sprintf("From %s on a scale of 1 to 12", technique.Rating()), tui.Muted)
	y := page.Paragraph(3, technique.Lesson(), tui.Plain) + 1
	if err := game.CheckLesson(technique); err != nil {
		page.Paragraph(y, tui.Sentence(err), tui.Muted)
		return
	}
	page.Button(0, y, "Try it on a fresh position", false, tui.Press("enter"))
}

// setLesson makes a position for a technique.
func (c Config) setLesson(technique teacher.Technique) tui.Next {
	seed := c.NewSeed()
	return tui.Work("Finding a position", func(ctx context.Context) tea.Msg {
		lesson, err := game.NewLesson(ctx, technique, seed)
		if err != nil {
			return err
		}
		return lesson
	})
}

func newLessonPlay(c Config, lesson *game.Lesson) tui.Screen {
	p := newPlay(c, lesson.Start(), 0)
	p.keeper.store, p.lesson, p.pencil = nil, lesson, !lesson.Places()
	p.note = judge(lesson, p.game)
	return p
}

// judge tells how the player is getting on with a lesson.
func judge(lesson *game.Lesson, g *game.Game) note {
	title := tui.UpperFirst(lesson.Technique.String())
	switch {
	case lesson.Astray(g):
		return note{title: "Not quite", colour: tui.Red, text: "That rules out a true digit. Press u to undo it, or i for a hint."}
	case lesson.Learnt(g):
		return note{title: "That's it", colour: tui.Green, text: title + ", found. Press Enter for another position."}
	case lesson.Begun(g):
		return note{title: title, colour: hintInk, text: "Yes, and it removes more than that."}
	case lesson.Places():
		return note{title: title, colour: hintInk, text: "Find it, and place its digit.\n\n" + lesson.Technique.Lesson()}
	}
	return note{title: title, colour: hintInk, text: "Find it, and remove what it rules out.\n\n" + lesson.Technique.Lesson()}
}

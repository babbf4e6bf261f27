package board

import (
	"image"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/game"
	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/tui/tuitest"
)

// smallestRoom is what an 80x24 terminal leaves beside the panel.
var smallestRoom = image.Pt(57, 23)

// testScreen shows one picture, and notes where the mouse is.
type testScreen struct {
	Board
	picture          Picture
	clicked, hovered sudoku.Cell
}

func (e *testScreen) Init() tea.Cmd  { return nil }
func (e *testScreen) Keys() tui.Keys { return tui.Keys{} }

func (e *testScreen) Update(msg tea.Msg) tui.Next {
	if pointer, ok := msg.(Pointer); ok {
		e.clicked = pointer.Cell
	}
	return tui.Stay()
}

func (e *testScreen) View(c tui.Canvas) {
	c = c.Clipped() // the board may be made for a larger terminal
	e.hovered, _ = e.Hovered(c)
	e.Draw(c, e.picture)
}

func newTestScreen(layout *sudoku.Layout, room image.Point) *testScreen {
	return &testScreen{Board: New(sudoku.Puzzle{Layout: layout}, room), picture: Picture{Cells: make([]Look, layout.CellCount())}}
}

func layoutOf(t *testing.T, size int, variants sudoku.Variants) *sudoku.Layout {
	t.Helper()
	spec := sudoku.StandardSpec(size, variants)
	if variants.Has(sudoku.Killer) {
		spec.Cages = []sudoku.Cage{{Sum: 7, Cells: []sudoku.Cell{1, 2}}, {Sum: 3, Cells: []sudoku.Cell{0, sudoku.Cell(size)}}}
	}
	layout, err := sudoku.NewLayout(spec)
	if err != nil {
		t.Fatal(err)
	}
	return layout
}

func TestBoardsUpToNineAndPlainLargeOnesFitWhole(t *testing.T) {
	for _, size := range sudoku.Sizes() {
		for _, variants := range []sudoku.Variants{0, sudoku.Boxless, sudoku.Diagonal | sudoku.Colour, sudoku.Killer} {
			b := New(sudoku.Puzzle{Layout: layoutOf(t, size, variants)}, smallestRoom)
			if whole, want := b.window == b.size(), size <= 9 || variants != sudoku.Killer; whole != want {
				t.Errorf("%d %s: whole is %v at %v", size, variants, whole, b.size())
			}
		}
	}
}

func TestAPlainNineShowsAllNineMarksOfEveryCell(t *testing.T) {
	for _, room := range []image.Point{smallestRoom, {80, 23}, {97, 29}, {97, 35}, {120, 45}} {
		e := newTestScreen(sudoku.Plain(9), room)
		for cell := range e.picture.Cells {
			e.picture.Cells[cell].Marks = sudoku.AllDigits(9)
		}
		d := tuitest.New(t, e)
		d.Resize(160, 50)
		for digit := range strings.SplitSeq("123456789", "") {
			const labels = 2
			shown := strings.Count(d.Screen(), subscript.Replace(digit)) + strings.Count(d.Screen(), superscript.Replace(digit))
			if shown-labels != 81 {
				t.Fatalf("in %v, %d of the marks %s show:\n%s", room, shown-labels, digit, d.Screen())
			}
		}
	}
}

func TestWallsTellCagesFromRegionsWithoutColour(t *testing.T) {
	d := tuitest.New(t, newTestScreen(layoutOf(t, 4, sudoku.Killer), image.Pt(20, 10)))
	d.Expect(
		"┏3━━┯7━━┳━━━┯━━━┓",
		"┃ · │ · ╏ · │ · ┃",
		"┃   ├───╂───┘┈┈┈┃",
		"┃ · │ · ┃ · ┊ · ┃",
	)
}

func TestMarksThatDoNotFitMakeWayForThoseThatMatter(t *testing.T) {
	e := newTestScreen(layoutOf(t, 12, sudoku.Killer), image.Pt(78, 30))
	e.picture.Cells[0] = Look{Marks: sudoku.AllDigits(9), Matching: sudoku.DigitsOf(8), Enlarged: map[sudoku.Digit]tui.Style{9: tui.Bad}}
	tuitest.New(t, e).Expect("┃₁₂₈9₊│")
}

func TestTheMouseFindsEveryCellOfABoardThatScrolls(t *testing.T) {
	e := newTestScreen(layoutOf(t, 16, sudoku.Killer), smallestRoom)
	d := tuitest.New(t, e)
	for cell := sudoku.Cell(0); cell < 256; cell += 5 {
		e.Follow(cell)
		place := e.Place(cell)
		if !place.In(image.Rectangle{Max: smallestRoom}) {
			t.Fatalf("cell %d lies at %v", cell, place)
		}
		for _, at := range []image.Point{place.Min, place.Max} {
			d.Send(nil) // a fresh frame, for the new scroll
			d.Hover(at.X, at.Y)
			if d.View(); e.clicked != cell || e.hovered != cell {
				t.Fatalf("at %v the events are for %d and the highlight for %d, not %d", at, e.clicked, e.hovered, cell)
			}
		}
	}
}

func useEachGlyphSet(t *testing.T, test func(t *testing.T)) {
	for _, set := range []string{"full", "basic", "ascii"} {
		t.Run(set, func(t *testing.T) {
			tuitest.Game{Name: "sudoku"}.UseSettings(t, `glyphs = "`+set+`"`)
			test(t)
		})
	}
}

// symbolSheet draws each symbol that can stand in a cell.
type symbolSheet struct{ testScreen }

func (s *symbolSheet) View(c tui.Canvas) {
	p := painter{geometry: s.geometry, canvas: c}
	symbols := []tui.Span{StrongLink.On(c), WeakLink.On(c), p.diagonalSymbol(0), p.diagonalSymbol(8), p.diagonalSymbol(40)}
	for colour := range sudoku.MaxSize {
		symbols = append(symbols, ColourSymbol(c, colour))
	}
	for _, text := range []string{Conflict, Mistake, "·", "+", "?", "123456789ABCDEFGabcdefg"} {
		symbols = append(symbols, tui.Plain.Of(text))
	}
	c.Line(0, 0, symbols...)
}

func TestTheSymbolsOfCellsDifferInEveryGlyphSet(t *testing.T) {
	useEachGlyphSet(t, func(t *testing.T) {
		line, _, _ := strings.Cut(tuitest.New(t, &symbolSheet{*newTestScreen(sudoku.Plain(9), smallestRoom)}).Screen(), "\n")
		for _, symbol := range line {
			if strings.Count(line, string(symbol)) > 1 {
				t.Errorf("%c has two meanings in %s", symbol, line)
			}
		}
	})
}

func TestASingleMarkNeverLooksLikeAnEntry(t *testing.T) {
	useEachGlyphSet(t, func(t *testing.T) {
		e := newTestScreen(sudoku.Plain(9), smallestRoom)
		d := tuitest.New(t, e)
		for _, size := range sudoku.Sizes() {
			for _, variants := range []sudoku.Variants{0, sudoku.Diagonal, sudoku.Colour, sudoku.Killer} {
				digit := sudoku.Digit(min(size, 5)) // the middle of a keypad
				draw := func(look Look) string {
					*e = *newTestScreen(layoutOf(t, size, variants), smallestRoom)
					e.picture.Cells[0] = look
					d.Send(nil) // a fresh frame
					return d.Screen()
				}
				if screen := draw(Look{Digit: digit}); screen == draw(Look{Marks: sudoku.DigitsOf(digit)}) {
					t.Fatalf("a mark and an entry both look like this:\n%s", screen)
				}
			}
		}
	})
}

func TestAHintsMarkBeneathACellKeepsItsColourInsideACage(t *testing.T) {
	viewWith := func(background tui.Color) string {
		e := newTestScreen(layoutOf(t, 9, sudoku.Killer), image.Pt(78, 22))
		e.picture.Cells[0] = Look{Marks: sudoku.AllDigits(9), Enlarged: map[sudoku.Digit]tui.Style{1: tui.Bad, 2: tui.Bad, 3: tui.Bad, 9: tui.Ink(tui.White).On(background)}}
		return tuitest.New(t, e).View()
	}
	if viewWith(tui.Blue) == viewWith(tui.Red) {
		t.Error("the cage's tint covers the mark's background")
	}
}

// marksShown reads the marks of a cell back from the screen: listed, as a run, or as those that are left out.
func marksShown(text string) (marks sudoku.Digits) {
	text, allBut := strings.CutPrefix(strings.TrimSpace(text), "≠")
	for _, symbol := range text {
		if symbol != '₋' {
			marks = marks.With(sudoku.Digit(symbol - '₀'))
		}
	}
	switch symbols := []rune(text); {
	case allBut:
		return sudoku.AllDigits(9) &^ marks
	case strings.Contains(text, "₋"):
		return sudoku.AllDigits(int(symbols[2]-'₀')) &^ sudoku.AllDigits(int(symbols[0]-'₁'))
	}
	return marks
}

func TestEverySetOfMarksFitsInsideACellOfAKiller(t *testing.T) {
	e := newTestScreen(layoutOf(t, 9, sudoku.Killer), smallestRoom)
	d := tuitest.New(t, e)
	for first := 0; first < 1<<9; first += len(e.picture.Cells) {
		for cell := range e.picture.Cells {
			e.picture.Cells[cell].Marks = 0
			for digit := range sudoku.AllDigits(9).All() {
				if (first+cell)>>(digit-1)&1 == 1 {
					e.picture.Cells[cell].Marks = e.picture.Cells[cell].Marks.With(digit)
				}
			}
		}
		d.Send(nil) // a fresh frame
		lines := strings.Split(d.Screen(), "\n")
		for cell, look := range e.picture.Cells {
			place := e.Place(sudoku.Cell(cell))
			if text := string([]rune(lines[place.Min.Y])[place.Min.X:place.Max.X]); look.Marks != 0 && marksShown(text) != look.Marks {
				t.Fatalf("the marks %v are shown as %q", look.Marks, text)
			}
		}
		if strings.ContainsAny(d.Screen(), "¹²³⁴⁵⁶⁷⁸⁹") {
			t.Fatalf("marks cover a wall:\n%s", d.Screen())
		}
	}
}

func TestMarksThatFillTwoCellsOfACageAreKeptApart(t *testing.T) {
	e := newTestScreen(layoutOf(t, 9, sudoku.Killer), smallestRoom)
	e.picture.Cells[1].Marks, e.picture.Cells[2].Marks = sudoku.AllDigits(5), sudoku.AllDigits(5)
	tuitest.New(t, e).Expect("₁₂₃₄₅┊₁₂₃₄₅")
}

func TestAHintsDigitStaysOffTheWallWhereItWouldReadAsASum(t *testing.T) {
	e := newTestScreen(layoutOf(t, 9, sudoku.Killer), smallestRoom)
	e.picture.Cells[0] = Look{Marks: sudoku.AllDigits(9), Enlarged: map[sudoku.Digit]tui.Style{9: tui.Good}}
	tuitest.New(t, e).Expect("┃₁₂₃9₊│")
}

func TestACellWithBothKindsOfMarkShowsThemAndEachColoursSign(t *testing.T) {
	for room, want := range map[image.Point][]string{smallestRoom: {"┃³⁴₁₂ │", "♥★┼"}, {97, 45}: {"┃³₁ ₂  ⁴│", "┃♥     ★│"}} {
		e := newTestScreen(sudoku.Plain(9), room)
		e.picture.Cells[0] = Look{Marks: sudoku.DigitsOf(1, 2), Corners: sudoku.DigitsOf(3, 4), Paints: []game.Colour{1, 2}}
		tuitest.New(t, e).Expect(want...)
	}
}

func TestAHintTakesTheTintsOffCages(t *testing.T) {
	e := newTestScreen(layoutOf(t, 9, sudoku.Killer), smallestRoom)
	d := tuitest.New(t, e)
	tinted := d.View()
	e.picture.Hinted = true
	if d.Send(nil); d.View() == tinted {
		t.Error("the cages look the same under a hint")
	}
}

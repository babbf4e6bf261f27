// Package review is the screen that goes through a finished game: everyone's chance of winning, and the moments that decided it.
package review

import (
	"math"
	"slices"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/monopoly/internal/review"
	"github.com/quartet/quartet/monopoly/ui/internal/draw"
	"github.com/quartet/quartet/monopoly/ui/internal/paint"
	"github.com/quartet/quartet/monopoly/ui/internal/words"
	"github.com/quartet/quartet/tui"
)

// Opener opens reviews. Play makes the screen for a game that goes on from an earlier position.
type Opener struct {
	NewSeed func() uint64
	Play    func(*monopoly.Table) tui.Screen
}

type model struct {
	tui.Form
	Opener
	game   *monopoly.Table
	review *review.Review
	// labelWidth is the room for a moment in the list, beside its numbers.
	labelWidth int
}

// Open shows the review of a game, or says why there is none.
func (o Opener) Open(game *monopoly.Table) tui.Next {
	account, err := review.Of(game)
	if err != nil {
		return Unavailable(err)
	}
	m := &model{Opener: o, game: game, review: account, labelWidth: tui.MinWidth}
	m.Menu.Items = m.items
	return tui.Open(m)
}

// OpenSaved is Open for a game's last save, which is empty if none was kept.
func (o Opener) OpenSaved(state []byte) tui.Next {
	if len(state) == 0 {
		return Unavailable(review.ErrNoMoves)
	}
	game, err := monopoly.Load(state)
	if err != nil {
		return Unavailable(err)
	}
	return o.Open(game)
}

// Unavailable says why a game cannot be reviewed.
func Unavailable(why error) tui.Next { return tui.Tell(tui.Say("No review"), tui.Sentence(why)) }

// listedMoment is a moment with the reason why it is listed.
type listedMoment struct {
	kind   string
	moment *review.Moment
}

func (m *model) moments() (list []listedMoment) {
	for _, moment := range m.review.TurningPoints {
		list = append(list, listedMoment{tui.Say("Turning point"), &moment})
	}
	for _, person := range m.review.People {
		list = append(list, listedMoment{tui.Say("Best choice"), person.Best}, listedMoment{tui.Say("Costliest"), person.Costliest})
	}
	return slices.DeleteFunc(list, func(listed listedMoment) bool { return listed.moment == nil })
}

func (m *model) items() (items []tui.Item) {
	p := m.game.Position()
	for _, listed := range m.moments() {
		kind, moment := listed.kind, listed.moment
		var label paint.Forms
		for _, what := range descriptions(p, *moment) {
			label = append(label, tui.Say("%s: %s", kind, what))
		}
		items = append(items, tui.Item{
			Label: label.Within(m.labelWidth), Detail: words.ChanceChange(moment.Without, moment.With),
			Hint: tui.Say("Round %d. %s", moment.Round, describe(p, *moment)), Do: func() tui.Next { return m.show(*moment) },
		})
	}
	return append(items, tui.Item{Label: tui.Say("Back"), Do: func() tui.Next { return tui.Back(nil) }})
}

func (m *model) View(c tui.Canvas) {
	const width, numbersWidth, tallChart, shortChart, hintHeight, leastList = 116, 20, 12, 7, 2, 5
	people, chartHeight := len(m.review.People), shortChart
	rest := 1 + 1 + people + 1 + hintHeight // the heading, the key, the people, a gap and the hint
	if c.Height() >= rest+tallChart+max(leastList, len(m.items())) {
		chartHeight = tallChart
	}
	stage := c.Stage(min(width, c.Width()-2), rest+chartHeight+len(m.items()))
	m.labelWidth = stage.Width() - numbersWidth
	stage.Heading(0, tui.Say("The chance of winning"))
	m.drawChart(stage.Sub(0, 1, stage.Width(), chartHeight))
	y, p := 1+chartHeight+1, m.game.Position()
	var key []tui.Span
	for seat := range monopoly.Seat(len(p.Players())) {
		piece := draw.Piece(p, seat)
		key = append(key, piece.Ink().Of(" "+piece.Mark(c)+" "+tui.Fit(words.Name(p, seat), stage.Width()/len(p.Players())-4)+" "))
	}
	stage.Centre(y-1, key...)
	for i, person := range m.review.People {
		line := stage.Sub(2, y+i, stage.Width()-3, 1)
		line.Line(0, 0, draw.Piece(p, person.Seat).Badge(c), tui.Strong.Of(" "+words.Name(p, person.Seat)))
		luck, own, rest := percent(person.Luck), percent(person.Decisions), percent(person.Others)
		causes := tui.Say("luck %+d%%, own choices %+d%%, others' choices %+d%%", luck, own, rest)
		if o := p.Options(); o.Rounds > 0 || o.TimeLimit > 0 { // the leader's chance also grows as the end nears
			causes = tui.Say("luck %+d%%, own choices %+d%%, all else %+d%%", luck, own, rest)
		}
		line.Right(0, tui.Muted.Of(causes))
	}
	y += people + 1
	m.Menu.View(stage.Sub(0, y, stage.Width(), stage.Height()-y-hintHeight))
	hint := tui.WrapAtMost(m.Menu.Current().Hint, stage.Width(), hintHeight)
	for i, line := range hint {
		stage.Centre(stage.Height()-len(hint)+i, tui.Muted.Of(line))
	}
}

func (m *model) drawChart(c tui.Canvas) {
	const unit = 10
	p := m.game.Position()
	var series []paint.Series
	for _, seat := range slices.Backward(p.Standings()) {
		line := paint.Series{Piece: draw.Piece(p, seat), Skipped: m.review.FirstRound - 1}
		for _, chances := range m.review.ByRound {
			line.Values = append(line.Values, percent(chances[seat]))
		}
		series = append(series, line)
	}
	if moments := m.moments(); m.Menu.Cursor < len(moments) {
		paint.MarkRound(c, series[0], moments[m.Menu.Cursor].moment.Round)
	}
	paint.Chart(c, series, unit, func(chance int) paint.Forms { return paint.Forms{tui.Say("%d%%", chance)} })
}

func percent(chance float64) int { return int(math.Round(100 * chance)) }

package choice

import (
	"slices"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/generate"
	"github.com/quartet/quartet/sudoku/ui/internal/names"
	"github.com/quartet/quartet/tui"
)

// gallery turns the variants on and off one by one, beside a picture of the one under the cursor.
type gallery struct {
	tui.Form
	store    tui.Store
	variants []sudoku.Variants
}

func newGallery(store tui.Store) *gallery {
	g := &gallery{store: store, variants: slices.Concat(sudoku.EachVariant(), sudoku.RuleVariants())}
	g.Menu.Items = g.items
	return g
}

// items says why a variant cannot join the others.
func (g *gallery) items() []tui.Item {
	order := Chosen(g.store)
	var items []tui.Item
	for _, variant := range g.variants {
		changed := order.Variants ^ variant
		if changed.Has(sudoku.Boxless) {
			changed &^= sudoku.Diagonal
		}
		item := tui.Toggle(tui.UpperFirst(names.Variants(variant)), "", order.Variants.Has(variant), func(bool) {
			g.store.SetSetting(variantsSetting, changed.String())
		})
		if err := generate.CheckBoard(order.Size, changed); err != nil {
			item = tui.Item{Label: item.Label, Detail: tui.Say("not now"), Hint: tui.Sentence(err), Muted: true}
		} else if changed == order.Variants {
			item = tui.Item{Label: item.Label, Detail: tui.Say("in boxless"), Muted: true}
		}
		items = append(items, item)
	}
	return append(items, tui.Item{Label: tui.Say("Done"), Do: func() tui.Next { return tui.Back(nil) }})
}

func (g *gallery) View(c tui.Canvas) {
	const width, menuWidth, gap, sampleHeight = 76, 32, 4, 17
	stage := c.Stage(width, 2+len(g.variants)+1)
	stage.Heading(0, tui.Say("Variants"))
	stage.Note(tui.Say("turn on as many as go together"))
	g.Menu.View(stage.Sub(0, 2, menuWidth, stage.Height()-2))
	side, shown := stage.Sub(menuWidth+gap, 2, width-menuWidth-gap, stage.Height()-2), Chosen(g.store).Variants
	if g.Menu.Cursor < len(g.variants) {
		shown = g.variants[g.Menu.Cursor]
	}
	drawSample(side.Sub(0, 0, side.Width(), sampleHeight), shown)
	refusal := side.Below(sampleHeight)
	for y, line := range tui.WrapAtMost(g.Menu.Current().Hint, refusal.Width(), refusal.Height()) {
		refusal.Centre(y, tui.Bad.Of(line))
	}
}

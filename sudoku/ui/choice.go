package ui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/generate"
	"github.com/quartet/quartet/tui"
)

// The settings that remember the start screen's choices.
const (
	sizeSetting     = "size"
	variantsSetting = "variants"
	levelSetting    = "level"
	limitSetting    = "time limit"
)

// usualOrder is a newcomer's first puzzle.
var usualOrder = Order{Order: generate.Order{Size: 9, Level: sudoku.Easy}}

var limits = []time.Duration{
	0, time.Minute, 3 * time.Minute, 5 * time.Minute, 10 * time.Minute, 15 * time.Minute,
	20 * time.Minute, 30 * time.Minute, 45 * time.Minute, time.Hour, 2 * time.Hour,
}

var levelHints = map[sudoku.Level]string{
	sudoku.Easy:    "Easy: singles, with many givens.",
	sudoku.Medium:  "Medium: singles, with few givens.",
	sudoku.Hard:    "Hard: needs pointing, claiming or subsets.",
	sudoku.Expert:  "Expert: needs fish or wings.",
	sudoku.Extreme: "Extreme: needs chains.",
}

// chosen is the puzzle that the player last asked for or, if that cannot be
// made, the nearest that can. The wish itself stays, for when it can be had again.
func chosen(store Store) Order {
	order := usualOrder
	if size, err := strconv.Atoi(store.Setting(sizeSetting)); err == nil && sudoku.CheckSize(size) == nil {
		order.Size = size
	}
	if variants, err := sudoku.ParseVariants(store.Setting(variantsSetting)); err == nil && generate.CheckBoard(order.Size, variants) == nil {
		order.Variants = variants
	}
	wish, _ := sudoku.ParseLevel(store.Setting(levelSetting))
	for i, level := range offeredLevels(order) {
		if i == 0 || level <= wish {
			order.Level = level
		}
	}
	if limit, err := time.ParseDuration(store.Setting(limitSetting)); err == nil && slices.Contains(limits, limit) {
		order.Limit = limit
	}
	return order
}

func offeredLevels(order Order) []sudoku.Level {
	return slices.DeleteFunc(sudoku.Levels(), func(level sudoku.Level) bool { return generate.CheckLevel(order.Size, order.Variants, level) != nil })
}

// offeredVariants lists what a size can be played as: plain, each variant alone, and then the combinations.
func offeredVariants(size int) []sudoku.Variants {
	var offered []sudoku.Variants
	for variants := range sudoku.Variants(1 << len(sudoku.EachVariant())) {
		redundant := variants.Has(sudoku.Boxless | sudoku.Diagonal)
		if !redundant && generate.CheckBoard(size, variants) == nil {
			offered = append(offered, variants)
		}
	}
	slices.SortStableFunc(offered, func(a, b sudoku.Variants) int {
		return strings.Count(a.String(), ",") - strings.Count(b.String(), ",")
	})
	return offered
}

// setting is a menu line that steps through values, and remembers the choice as it prints.
func setting[T comparable](store Store, name, label string, values []T, current T, show func(T) string) tui.Item {
	return tui.Setting("  "+label, "", values, current, show, func(value T) { store.SetSetting(name, fmt.Sprint(value)) })
}

// choiceItems are the lines beneath Play.
func choiceItems(store Store) []tui.Item {
	order := chosen(store)
	size := setting(store, sizeSetting, "Size", sudoku.Sizes(), order.Size, sizeName)
	size.Hint = "The digits are " + digitKeys(order.Size) + "."
	if wish, err := sudoku.ParseVariants(store.Setting(variantsSetting)); err == nil && wish != order.Variants {
		size.Hint = tui.Sentence(generate.CheckBoard(order.Size, wish))
	}

	variants := setting(store, variantsSetting, "Variant", offeredVariants(order.Size), order.Variants, variantsName)
	variants.Hint = "Step through the variants, or press Enter to combine them."
	variants.Do = func() tui.Next { return tui.Open(newVariantForm(store)) }

	level := setting(store, levelSetting, "Level", offeredLevels(order), order.Level, sudoku.Level.String)
	level.Hint = levelHints[order.Level]
	for _, other := range sudoku.Levels() {
		if err := generate.CheckLevel(order.Size, order.Variants, other); err != nil {
			level.Hint += " " + tui.Sentence(err)
			break
		}
	}

	limit := setting(store, limitSetting, "Time limit", limits, order.Limit, limitName)
	limit.Hint = "If time runs out you can play on, unranked."
	return []tui.Item{size, variants, level, limit}
}

func limitName(limit time.Duration) string {
	if limit == 0 {
		return "none"
	}
	return fmt.Sprintf("%d min", limit/time.Minute)
}

var variantRules = map[sudoku.Variants]string{
	0:               "Bold digits are given. The rest follow by reasoning, with no need to guess.",
	sudoku.Diagonal: "Both long diagonals hold each digit once too.",
	sudoku.Boxless:  "No boxes, but both long diagonals hold each digit once.",
	sudoku.Jigsaw:   "Irregular regions take the place of the boxes.",
	sudoku.Killer:   "A cage's digits differ, and add up to the sum at its corner.",
	sudoku.Colour:   "The cells of one colour and sign hold each digit once too.",
}

// newVariantForm turns the variants on and off one by one, and says why one cannot join the others.
func newVariantForm(store Store) tui.Screen {
	return &tui.Form{Title: "Variants", Text: "Turn on as many as you like.", Menu: tui.Menu{Items: func() []tui.Item {
		order := chosen(store)
		var items []tui.Item
		for _, variant := range sudoku.EachVariant() {
			changed := order.Variants ^ variant
			if changed.Has(sudoku.Boxless) {
				changed &^= sudoku.Diagonal
			}
			item := tui.Toggle(tui.UpperFirst(variant.String()), variantRules[variant], order.Variants.Has(variant), func(bool) {
				store.SetSetting(variantsSetting, changed.String())
			})
			if err := generate.CheckBoard(order.Size, changed); err != nil {
				item = tui.Item{Label: item.Label, Detail: "not with these", Hint: tui.Sentence(err), Muted: true}
			} else if changed == order.Variants {
				item = tui.Item{Label: item.Label, Detail: "part of boxless", Hint: variantRules[sudoku.Boxless], Muted: true}
			}
			items = append(items, item)
		}
		return append(items, tui.Item{Label: "Done", Do: func() tui.Next { return tui.Back(nil) }})
	}}}
}

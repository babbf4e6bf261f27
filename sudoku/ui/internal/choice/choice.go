// Package choice has the menu lines and the screens on which a size, variants, a level and a time limit are chosen.
package choice

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/generate"
	"github.com/quartet/quartet/sudoku/ui/internal/command"
	"github.com/quartet/quartet/sudoku/ui/internal/job"
	"github.com/quartet/quartet/sudoku/ui/internal/names"
	"github.com/quartet/quartet/tui"
)

// The settings that remember the choices.
const (
	sizeSetting     = "size"
	variantsSetting = "variants"
	levelSetting    = "level"
	limitSetting    = "time limit"
)

// widestOption is the room that a menu line has for its value, in any language.
const widestOption = 22

var limits = []time.Duration{
	0, time.Minute, 3 * time.Minute, 5 * time.Minute, 10 * time.Minute, 15 * time.Minute,
	20 * time.Minute, 30 * time.Minute, 45 * time.Minute, time.Hour, 2 * time.Hour,
}

//lang:messages
var levelHints = map[sudoku.Level]string{
	sudoku.Easy:    "Easy: singles, with many givens.",
	sudoku.Medium:  "Medium: singles, with few givens.",
	sudoku.Hard:    "Hard: needs pointing, claiming or subsets.",
	sudoku.Expert:  "Expert: needs fish or wings.",
	sudoku.Extreme: "Extreme: needs chains.",
}

// killerHints are for a killer that is made without givens.
//
//lang:messages
var killerHints = map[sudoku.Level]string{
	sudoku.Medium:  "Medium: no givens. Needs cage combinations or the rule of 45.",
	sudoku.Hard:    "Hard: no givens. Needs innies and outies, or cages compared.",
	sudoku.Expert:  "Expert: no givens. Needs sums of several units, fish or wings.",
	sudoku.Extreme: "Extreme: no givens. Needs innie-outie differences or chains.",
}

func levelHint(order job.Order) string {
	if hint, found := killerHints[order.Level]; found && order.Size == 9 && order.Variants.Has(sudoku.Killer) && order.Variants.Rules() == 0 {
		return tui.Say(hint)
	}
	return tui.Say(levelHints[order.Level])
}

// Chosen is the puzzle that the player last asked for or, if that cannot be made, the nearest that can.
// The stored choice is not changed, so it comes back with a board that allows it.
func Chosen(store tui.Store) job.Order {
	order := job.Order{Order: generate.Order{Size: 9, Level: sudoku.Easy}}
	if size, err := strconv.Atoi(store.Setting(sizeSetting)); err == nil && sudoku.CheckSize(size) == nil {
		order.Size = size
	}
	variants, _ := sudoku.ParseVariants(store.Setting(variantsSetting))
	order.Variants = nearestVariants(order.Size, variants)
	stored, _ := sudoku.ParseLevel(store.Setting(levelSetting))
	for i, level := range offeredLevels(order) {
		if i == 0 || level <= stored {
			order.Level = level
		}
	}
	if limit, err := time.ParseDuration(store.Setting(limitSetting)); err == nil && slices.Contains(limits, limit) {
		order.Limit = limit
	}
	return order
}

// nearestVariants makes a jigsaw of a size that has no boxes, and drops the variants if they cannot be had.
func nearestVariants(size int, wanted sudoku.Variants) sudoku.Variants {
	var least sudoku.Variants
	if sudoku.Plain(size) == nil {
		least = sudoku.Jigsaw
	}
	for _, variants := range []sudoku.Variants{wanted, wanted | least} {
		if generate.CheckBoard(size, variants) == nil {
			return variants
		}
	}
	return least
}

func offeredSizes() (sizes []int) {
	for size := sudoku.MinSize; size <= sudoku.MaxSize; size++ {
		sizes = append(sizes, size)
	}
	return sizes
}

func offeredLevels(order job.Order) []sudoku.Level {
	return slices.DeleteFunc(sudoku.Levels(), func(level sudoku.Level) bool { return generate.CheckLevel(order.Size, order.Variants, level) != nil })
}

// offeredVariants lists what a size can be played as: plain, each variant alone, and then the combinations.
// Of those with extra rules, which are very many, it has only the chosen one.
func offeredVariants(size int, chosen sudoku.Variants) []sudoku.Variants {
	var offered []sudoku.Variants
	for variants := range sudoku.Variants(1 << len(sudoku.EachVariant())) {
		redundant := variants.Has(sudoku.Boxless | sudoku.Diagonal)
		if !redundant && generate.CheckBoard(size, variants) == nil {
			offered = append(offered, variants)
		}
	}
	for _, variant := range sudoku.RuleVariants() {
		if generate.CheckBoard(size, variant) == nil {
			offered = append(offered, variant)
		}
	}
	if !slices.Contains(offered, chosen) {
		offered = append(offered, chosen)
	}
	slices.SortStableFunc(offered, func(a, b sudoku.Variants) int {
		return strings.Count(a.String(), ",") - strings.Count(b.String(), ",")
	})
	return offered
}

// setting is a menu line that steps through values, and stores the chosen one as fmt prints it.
func setting[T comparable](store tui.Store, name, label string, values []T, current T, show func(T) string) tui.Item {
	return tui.Setting(label, "", values, current, show, func(value T) { store.SetSetting(name, fmt.Sprint(value)) })
}

// PlayItem starts the chosen puzzle, and steps through its levels.
func PlayItem(env job.Env) tui.Item {
	order := Chosen(env.Store)
	item := setting(env.Store, levelSetting, tui.Say("Play"), offeredLevels(order), order.Level, func(level sudoku.Level) string {
		class := order.Class()
		if class.Level = level; tui.Width(names.Class(class)) <= widestOption {
			return names.Class(class)
		}
		return names.Level(level)
	})
	item.Hint = WithLimit(tui.Say("A new puzzle: %s", names.Class(order.Class())), order)
	item.Do = func() tui.Next {
		order.Seed = env.NewSeed()
		return job.Generate(order)
	}
	return item
}

// WithLimit gives a hint a second line with the time limit, if there is one.
func WithLimit(hint string, order job.Order) string {
	if order.Limit == 0 {
		return hint
	}
	return hint + "\n" + tui.Say("Time limit: %s", limitName(order.Limit))
}

// settingItems has a line for each thing that can be chosen.
func settingItems(store tui.Store) []tui.Item {
	order := Chosen(store)
	size := setting(store, sizeSetting, tui.Say("Size"), offeredSizes(), order.Size, names.Size)
	size.Hint = tui.Say("The digits are %s.", command.Digits(order.Size).Key())
	if stored, err := sudoku.ParseVariants(store.Setting(variantsSetting)); err == nil && stored != order.Variants {
		size.Hint = tui.Sentence(generate.CheckBoard(order.Size, stored))
	}

	variants := setting(store, variantsSetting, tui.Say("Variant"), offeredVariants(order.Size, order.Variants), order.Variants, variantsName)
	variants.Hint = tui.Say("Press %s for the gallery, where variants combine.", tui.CmdChoose.Key())
	variants.Do = func() tui.Next { return tui.Open(newGallery(store)) }

	level := setting(store, levelSetting, tui.Say("Level"), offeredLevels(order), order.Level, names.Level)
	level.Hint = levelHint(order)
	for _, other := range sudoku.Levels() {
		if err := generate.CheckLevel(order.Size, order.Variants, other); err != nil {
			level.Hint += " " + tui.Sentence(err)
			break
		}
	}

	limit := setting(store, limitSetting, tui.Say("Time limit"), limits, order.Limit, limitName)
	limit.Hint = tui.Say("If time runs out you can play on, unranked.")
	return []tui.Item{size, variants, level, limit}
}

// variantsName counts the variants if their names are too long for the menu. The picture beside it names them.
func variantsName(variants sudoku.Variants) string {
	if name := names.Variants(variants); tui.Width(name) <= widestOption {
		return name
	}
	return tui.SayCount(len(names.EachVariant(variants)), "%d variant", "%d variants")
}

func limitName(limit time.Duration) string {
	if limit == 0 {
		return tui.Say("none")
	}
	return tui.Say("%d min", int(limit.Minutes()))
}

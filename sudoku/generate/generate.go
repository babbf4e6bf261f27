// Package generate makes puzzles that have one solution and need no guessing.
//
// An attempt fills a board at random, shapes its regions and cages round those
// digits, and then removes givens for as long as the teacher can still solve it.
// Work is bounded by count, so a seed gives the same puzzle on every machine.
package generate

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/solver"
	"github.com/quartet/quartet/sudoku/teacher"
)

// Order asks for a puzzle.
type Order struct {
	Size     int
	Variants sudoku.Variants
	Level    sudoku.Level
	Seed     uint64
}

// Made is a puzzle with its solution.
type Made struct {
	Puzzle   sudoku.Puzzle
	Solution sudoku.Grid
}

// errNoLuck is the end of a search that has used up its attempts.
var errNoLuck = errors.New("no such puzzle turned up")

// Puzzle makes the puzzle of an order, or says why there is none.
func Puzzle(ctx context.Context, order Order) (Made, error) {
	if err := CheckLevel(order.Size, order.Variants, order.Level); err != nil {
		return Made{}, err
	}
	return search(ctx, order, levelGoal(order), attemptsFor(order.Size))
}

// Needing makes a puzzle whose solution, easiest step first, uses a technique.
// The technique takes the place of the order's level.
func Needing(ctx context.Context, order Order, technique teacher.Technique) (Made, error) {
	if err := CheckNeed(order.Size, order.Variants, technique); err != nil {
		return Made{}, err
	}
	order.Level = technique.Level()
	made, err := search(ctx, order, techniqueGoal(order, technique), attemptsFor(order.Size))
	if errors.Is(err, errNoLuck) {
		err = fmt.Errorf("%w: few puzzles on this board need the %s, if any do", err, technique)
	}
	return made, err
}

// attemptsFor is far more than any level that is offered takes. It ends the search for a technique that a board never needs.
func attemptsFor(size int) int {
	const work = 1 << 30
	return work / (size * size * size * size)
}

func search(ctx context.Context, order Order, goal goal, attempts int) (Made, error) {
	w := workshop{order: order, goal: goal}
	for attempt := range uint64(attempts) {
		w.random = rand.New(rand.NewPCG(order.Seed, attempt))
		made, ok := w.attempt(ctx)
		if err := ctx.Err(); err != nil {
			return Made{}, err
		}
		if ok {
			return made, nil
		}
	}
	return Made{}, errNoLuck
}

// workshop holds what the attempts at one order share.
type workshop struct {
	order    Order
	goal     goal
	random   *rand.Rand
	solver   solver.Solver
	standard *sudoku.Layout // the order's board, before it has regions or cages of its own
	layout   *sudoku.Layout // the one that position is for
	position *teacher.Position
	solution sudoku.Grid
}

func (w *workshop) attempt(ctx context.Context) (Made, bool) {
	solution, ok := w.fill(ctx)
	if !ok {
		return Made{}, false
	}
	layout, ok := w.shape(solution)
	if !ok {
		return Made{}, false
	}
	puzzle := sudoku.Puzzle{Layout: layout, Givens: solution.Clone()}
	if layout != w.layout {
		w.layout, w.position = layout, teacher.NewPosition(puzzle)
	}
	w.solution = solution
	return Made{puzzle, solution}, w.dig(ctx, puzzle)
}

// fill returns a random solution of the standard board.
func (w *workshop) fill(ctx context.Context) (sudoku.Grid, bool) {
	const maxGuesses = 20_000
	if w.standard == nil {
		w.standard, _ = sudoku.NewLayout(sudoku.StandardSpec(w.order.Size, w.order.Variants)) // the size has been checked
	}
	return w.solver.Fill(ctx, sudoku.Puzzle{Layout: w.standard, Givens: w.standard.NewGrid()}, w.random, maxGuesses)
}

// shape gives the board the regions and cages that the order asks for, such that solution still solves it.
func (w *workshop) shape(solution sudoku.Grid) (*sudoku.Layout, bool) {
	variants := w.order.Variants
	if variants&(sudoku.Jigsaw|sudoku.Killer) == 0 {
		return w.standard, true
	}
	spec := w.standard.Spec()
	if variants.Has(sudoku.Jigsaw) && !warp(w.standard, spec.Regions, solution, w.random) {
		return nil, false
	}
	if variants.Has(sudoku.Killer) {
		spec.Cages = growCages(w.standard, solution, w.order.Level, w.random)
	}
	layout, err := sudoku.NewLayout(spec)
	return layout, err == nil && layout.Variants().Has(variants&sudoku.Jigsaw)
}

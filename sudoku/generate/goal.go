package generate

import (
	"context"

	"github.com/quartet/quartet/sudoku"
	"github.com/quartet/quartet/sudoku/teacher"
)

// goal is the reasoning that a puzzle is to need. Singles are always allowed.
type goal struct {
	// The puzzle is first dug as deep as rough can solve, which is quick, and
	// then further with allowed, until tooEasy can no longer solve it.
	rough, allowed, tooEasy teacher.Toolkit
	// easy stops digging while there are still many givens.
	easy bool
	// technique, if set, must be a step of the solution.
	technique *teacher.Technique
}

// assumesUniqueness are the techniques that cannot be used to show that there is one solution.
var assumesUniqueness = teacher.ToolkitOf(teacher.UniqueRectangle, teacher.BUG)

func levelGoal(order Order) goal {
	singles, hard := teacher.UpTo(sudoku.Medium), teacher.UpTo(sudoku.Hard)
	expert := teacher.UpTo(sudoku.Expert) &^ assumesUniqueness
	switch order.Level {
	case sudoku.Hard:
		return goal{rough: singles, allowed: hard, tooEasy: singles}
	case sudoku.Expert:
		if order.Variants == 0 && order.Size >= 9 {
			// Where they are common enough, the fish and wings that every book has will do.
			expert = hard | teacher.ToolkitOf(teacher.XWing, teacher.Swordfish, teacher.Jellyfish, teacher.XYWing, teacher.XYZWing)
		}
		return goal{rough: singles, allowed: expert, tooEasy: hard}
	case sudoku.Extreme:
		wings := teacher.ToolkitOf(teacher.VWXYZWing, teacher.UVWXYZWing)
		return goal{rough: singles, allowed: expert | teacher.ToolkitOf(teacher.AIC), tooEasy: teacher.UpTo(sudoku.Expert) | wings}
	}
	return goal{rough: singles, easy: order.Level == sudoku.Easy}
}

func techniqueGoal(order Order, technique teacher.Technique) goal {
	g := levelGoal(order)
	if technique > teacher.DirectHiddenTriple {
		g.tooEasy = teacher.Before(technique) | teacher.UpTo(technique.Level()-1)
		g.allowed = g.tooEasy | teacher.ToolkitOf(technique)
	}
	g.technique = &technique
	return g
}

// shows reports whether both the hints and the scale's order come to the goal's technique, if it has one.
func (g goal) shows(ctx context.Context, puzzle sudoku.Puzzle) bool {
	if g.technique == nil {
		return true
	}
	position := teacher.NewPosition(puzzle)
	position.Unique = true
	if _, found := position.Until(ctx, *g.technique); !found {
		return false
	}
	for step := range teacher.Explain(ctx, puzzle) {
		if step.Technique == *g.technique {
			return true
		}
	}
	return false
}

// Package draft holds a level while it is being edited: the edits that can be made to it, and their history.
// It knows where parts stand, but nothing of screens, selections or files.
package draft

import (
	"reflect"
	"slices"

	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/schematic"
)

// Edit is one change to a level, and one step of undo.
type Edit interface {
	// apply changes a level that it may keep, or says why it cannot.
	apply(level *vault.Level) error
}

// Draft is a level in which every part has a position, with all that can be undone and redone. It never changes:
// each method returns another, so to preview an edit is to apply it and drop the result.
type Draft struct {
	now    *version
	undone *redo
}

type version struct {
	level    vault.Level
	previous *version
}

type redo struct {
	version *version
	later   *redo
}

// Revision stands for one state of a draft, and can be compared with ==. Undo and redo return to equal ones.
type Revision struct{ version *version }

// New starts a draft from level, laying it out unless every part has a position.
func New(level vault.Level) Draft { return Draft{now: &version{level: positioned(level)}} }

func positioned(level vault.Level) vault.Level {
	if slices.ContainsFunc(level.Parts, func(p vault.Part) bool { return p.At == nil }) {
		return schematic.Tidy(level)
	}
	return level.Clone()
}

// Level returns the level as it now stands. It must not be changed.
func (d Draft) Level() vault.Level { return d.now.level }

// Revision identifies the present state.
func (d Draft) Revision() Revision { return Revision{d.now} }

// Apply makes an edit, or refuses with a reason and returns d. An edit that changes nothing leaves no step to undo.
func (d Draft) Apply(edit Edit) (Draft, error) {
	level := d.Level()
	level.Parts = slices.Clone(level.Parts) // versions share inputs and positions, so edits replace those whole
	if err := edit.apply(&level); err != nil {
		return d, err
	}
	if reflect.DeepEqual(level, d.Level()) {
		return d, nil
	}
	return Draft{now: &version{level: level, previous: d.now}}, nil
}

// CanUndo reports whether there is an edit to take back.
func (d Draft) CanUndo() bool { return d.now.previous != nil }

// CanRedo reports whether an edit has been taken back, and none made since.
func (d Draft) CanRedo() bool { return d.undone != nil }

// Undo takes back the last edit, if there is one.
func (d Draft) Undo() Draft {
	if !d.CanUndo() {
		return d
	}
	return Draft{now: d.now.previous, undone: &redo{version: d.now, later: d.undone}}
}

// Redo makes the edit that was last taken back again, if there is one.
func (d Draft) Redo() Draft {
	if !d.CanRedo() {
		return d
	}
	return Draft{now: d.undone.version, undone: d.undone.later}
}

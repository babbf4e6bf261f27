package dungeon

import "time"

// Event is something that has happened in a game.
type Event interface {
	event()
}

// The events.
type (
	// Found is an item coming out of a container. What it did comes next, unless it did nothing.
	Found struct{ Item Item }
	// Searched follows the finds of the container that stands At.
	Searched struct{ At Point }
	// Used is an item leaving the backpack to take effect.
	Used struct{ Item Item }
	// Dropped is an item thrown away.
	Dropped struct{ Item Item }

	// Scored is a gain of points.
	Scored struct{ Points int }
	// Wounded is a loss of health.
	Wounded struct{ Damage int }
	// Healed is a gain of health, which is zero for someone unhurt.
	Healed struct{ Amount int }
	// Affected is the start of an effect.
	Affected struct {
		Effect Effect
		For    time.Duration
	}
	// Packed is a find going into the backpack.
	Packed struct{}
	// LeftBehind is a find that had no room there.
	LeftBehind struct{}

	// Warned is the first whiff of powder from the container that stands At.
	Warned struct{ At Point }
	// Descended is the end of a level. Treasure is what was carried out of it.
	Descended struct{ Treasure int }
	// Died is the end of the run.
	Died struct{ Cause Ending }
)

func (Found) event()      {}
func (Searched) event()   {}
func (Used) event()       {}
func (Dropped) event()    {}
func (Scored) event()     {}
func (Wounded) event()    {}
func (Healed) event()     {}
func (Affected) event()   {}
func (Packed) event()     {}
func (LeftBehind) event() {}
func (Warned) event()     {}
func (Descended) event()  {}
func (Died) event()       {}

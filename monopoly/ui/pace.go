package ui

import (
	"slices"
	"time"
)

const paceSetting = "pace"

// pace is how fast the computer players' turns are shown.
type pace struct {
	name string
	// percent scales every pause and movement of their turns.
	percent time.Duration
}

var paces = []pace{{"normal", 100}, {"fast", 30}, {"slow", 200}}

func paceIndex(store Store) int {
	return max(0, slices.IndexFunc(paces, func(p pace) bool { return p.name == store.Setting(paceSetting) }))
}

func paceOf(store Store) pace { return paces[paceIndex(store)] }

func stepPace(store Store) {
	store.SetSetting(paceSetting, paces[wrap(paceIndex(store)+1, len(paces))].name)
}

func (p pace) scale(d time.Duration) time.Duration { return d * p.percent / 100 }

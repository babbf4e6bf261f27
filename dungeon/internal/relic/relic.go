// Package relic holds the relics of an expedition. A relic is one [Relic] value in the file for its
// theme. It changes some of the adventurer's [Stats], or acts through [Hero] at some [Moment].
package relic

import (
	"math/rand/v2"
	"slices"

	"github.com/quartet/quartet/dungeon/internal/site"
)

// ID names a relic in saves, replays and text maps. It never changes.
type ID string

// Relic changes how an expedition is played. Any of its functions may be missing.
type Relic struct {
	ID ID
	// Name and Text are English, and are the keys for their translations.
	Name, Text string
	// From and Until are the first and last level before which it is offered. Zero is no limit.
	From, Until int
	// Since is the edition of the expedition that brought it. Runs of earlier editions are never offered it, so their replays hold.
	Since int
	// Partners are relics that it works well with.
	Partners []ID

	Stats func(*Stats)
	// Bonus is what it adds to the points of a find, in percent.
	Bonus func(Hero, Find) int
	// Prevents reports whether it stops a wound.
	Prevents func(Hero, site.Cause) bool
	On       map[Moment]func(Hero)
}

// Stats are the numbers that relics change. The zero Stats change nothing.
type Stats struct {
	// Step, Wading, IdolWeight and Search are added to the usual times, in percent.
	Step, Wading, IdolWeight, Search int
	Hearts                           int
	// Stealth and Blast are in cells. Stealth shortens guardians' sight, and Blast lengthens the reach of a bomb.
	Stealth, Blast int
	// Collapse is added to the time that lifting an idol leaves.
	Collapse site.Millis

	SmashesLocks, Crowbar, BlastsSearch bool
}

// Find is a container that has just been searched.
type Find struct {
	Kind site.CacheKind
	// Odds are those that it showed.
	Odds site.Odds
	// Chain counts the finds before it that followed each other within [ChainTime].
	Chain int
}

// ChainTime is the longest pause between two finds of a chain.
const ChainTime site.Millis = 2500

// Moment is when a relic may act.
type Moment int

// The moments.
const (
	Taken   Moment = iota // the relic itself
	Arrived               // on a level
	Stepped
	Found
	Defused
	Spotted
	Dying
	Leaving
)

// Hero is what a relic can ask and do.
type Hero interface {
	Health() int
	Bombs() int
	CarriesIdol() bool
	TimeLeft() site.Millis
	// Once reports true the first time that this relic asks on a level.
	Once() bool
	// Vanish takes this relic away.
	Vanish()

	Heal(hearts int)
	Earn(points int)
	GainBombs(count int)
	GainTime(site.Millis)
	// SearchRubbish empties the rubbish beside the adventurer.
	SearchRubbish()
	// Peek shows whether one chest of each hoard within so many steps is trapped.
	Peek(steps int)
	// Daze dazes the guardians within so many steps.
	Daze(steps int)
}

var all = slices.Concat(moving, searching, bombs, protecting, scoring)

// All lists every relic. Their order decides what a seed offers, so it must not change.
func All() []*Relic { return slices.Clone(all) }

// Of finds a relic, or returns nil.
func Of(id ID) *Relic {
	if i := slices.IndexFunc(all, func(r *Relic) bool { return r.ID == id }); i >= 0 {
		return all[i]
	}
	return nil
}

// OfferSize is how many relics there are to choose from.
const OfferSize = 3

// Offer draws the relics that a run may choose from before a level. Late in a long run there may be fewer, or none.
func Offer(seed uint64, edition, level int, held []ID) []ID {
	const stream = 1 << 32 // apart from those that make levels
	known := slices.DeleteFunc(All(), func(r *Relic) bool { return r.Since > edition })
	var offer []ID
	for _, i := range rand.New(rand.NewPCG(seed, stream+uint64(level))).Perm(len(known)) {
		r := known[i]
		if len(offer) < OfferSize && level >= r.From && (r.Until == 0 || level <= r.Until) && !slices.Contains(held, r.ID) {
			offer = append(offer, r.ID)
		}
	}
	return offer
}

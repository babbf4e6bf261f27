package game

import "time"

// Daily returns the seed and the name of the puzzle of the UTC date that now
// falls on. The seed is the date: 20260314.
func Daily(now time.Time) (seed uint64, date string) {
	year, month, day := now.UTC().Date()
	return uint64(year*10_000 + int(month)*100 + day), now.UTC().Format(time.DateOnly)
}

package game

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/quartet/quartet/sudoku"
)

// Class is a kind of puzzle, with a table of records to itself.
type Class struct {
	Size     int
	Variants sudoku.Variants
	// Brought is set, instead of a Level, for a player's own puzzle.
	Brought bool
	Level   sudoku.Level
}

// Class returns the table of records that the game belongs to.
func (g *Game) Class() Class {
	origin := g.Origin()
	return Class{Size: g.Layout().Size(), Variants: g.Layout().Variants(), Brought: origin.Name != "", Level: origin.Level}
}

func (c Class) compare(other Class) int {
	place := func(c Class) int {
		if c.Brought {
			return len(sudoku.Levels())
		}
		return int(c.Level)
	}
	return cmp.Or(cmp.Compare(c.Size, other.Size), cmp.Compare(c.Variants, other.Variants), cmp.Compare(place(c), place(other)))
}

// Record is a game that was won.
type Record struct {
	Class  Class
	Origin Origin
	Time   time.Duration
	Hints  int
	// fingerprint tells puzzles apart, whatever they are called and whichever release made them. It is empty in early records.
	fingerprint string
	// At is when it was won. The store keeps that, so it is no part of the encoding.
	At time.Time
}

// Record sums up the game.
func (g *Game) Record() Record {
	return Record{Class: g.Class(), Origin: g.Origin(), Time: g.elapsed.Truncate(time.Millisecond), Hints: g.hints, fingerprint: g.fingerprint()}
}

// fingerprint is the same for puzzles with the same givens and solution, however their files list the cages and rules.
func (g *Game) fingerprint() string {
	text := g.setup.Puzzle.Givens.String() + g.setup.Solution.String()
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:8])
}

// compare puts fewer hints before less time, since hints alone can solve a puzzle in seconds.
func (r Record) compare(other Record) int {
	return cmp.Or(cmp.Compare(r.Hints, other.Hints), cmp.Compare(r.Time, other.Time))
}

// Records are won games, the oldest first.
type Records []Record

// Classes lists the classes that have a record, smallest and easiest first.
func (rs Records) Classes() []Class {
	seen := map[Class]bool{}
	for _, r := range rs {
		seen[r.Class] = true
	}
	return slices.SortedFunc(maps.Keys(seen), Class.compare)
}

// Table ranks the records of a class, the best first. A tie goes to the earlier. The player's own
// puzzles are not comparable, so theirs has the latest first.
func (rs Records) Table(class Class) Records {
	table := slices.DeleteFunc(slices.Clone(rs), func(r Record) bool { return r.Class != class })
	if class.Brought {
		slices.Reverse(table)
	} else {
		slices.SortStableFunc(table, Record.compare)
	}
	return table
}

// Daily finds the win of a day's puzzle, also if it was played through its seed, which is the date.
func (rs Records) Daily(class Class, date string) (Record, bool) {
	day, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return Record{}, false
	}
	seed, _ := Daily(day)
	return rs.first(func(r Record) bool { return r.Class == class && (r.Origin.Daily == date || r.Origin.Seed == seed) })
}

// FirstSolve finds the earlier win of the same puzzle, or of that day's.
func (rs Records) FirstSolve(record Record) (Record, bool) {
	if first, found := rs.first(record.samePuzzle); found {
		return first, true
	}
	return rs.Daily(record.Class, record.Origin.Daily)
}

// samePuzzle also compares the seeds, since two small killers without givens can share a solution.
func (r Record) samePuzzle(other Record) bool {
	return r.Class == other.Class && r.fingerprint == other.fingerprint && r.fingerprint != "" && r.Origin.Seed == other.Origin.Seed
}

func (rs Records) first(matches func(Record) bool) (Record, bool) {
	if i := slices.IndexFunc(rs, matches); i >= 0 {
		return rs[i], true
	}
	return Record{}, false
}

// Admits reports whether a won game enters the records: not past its time limit, nor a puzzle solved for the second time.
func (rs Records) Admits(g *Game) bool {
	_, repeated := rs.FirstSolve(g.Record())
	return g.Ranked() && !repeated
}

// Rank is the place, counted from 1, that a new record takes in its table. The player's own puzzles are not ranked against each other.
func (rs Records) Rank(record Record) int {
	rank := 1
	for _, r := range rs {
		if r.Class == record.Class && !r.Class.Brought && r.compare(record) <= 0 {
			rank++
		}
	}
	return rank
}

const recordVersion = 2

type savedRecord struct {
	Version  int    `json:"version"`
	Size     int    `json:"size"`
	Variants string `json:"variants"`
	Level    string `json:"level"`
	Name     string `json:"name,omitempty"`
	Seed     uint64 `json:"seed"`
	Daily    string `json:"daily,omitempty"`
	TimeMS   int64  `json:"time_ms"`
	Hints    int    `json:"hints"`
	Puzzle   string `json:"puzzle,omitempty"`
}

// Encode returns the record's stored form, for [DecodeRecord].
func (r Record) Encode() []byte {
	version := recordVersion
	if isFirstFormat(r.Class.Size, r.Class.Variants) {
		version = 1
	}
	data, _ := json.Marshal(savedRecord{ // numbers and strings cannot fail
		Version: version, Size: r.Class.Size, Variants: r.Class.Variants.String(), Level: r.Class.Level.String(),
		Name: r.Origin.Name, Seed: r.Origin.Seed, Daily: r.Origin.Daily, TimeMS: r.Time.Milliseconds(), Hints: r.Hints, Puzzle: r.fingerprint,
	})
	return data
}

// DecodeRecord restores a record that was stored at a given time.
func DecodeRecord(data []byte, at time.Time) (Record, error) {
	var s savedRecord
	if err := decode(data, aRecord, recordVersion, &s); err != nil {
		return Record{}, err
	}
	variants, variantsErr := sudoku.ParseVariants(s.Variants)
	level, levelErr := sudoku.ParseLevel(s.Level)
	if err := errors.Join(sudoku.CheckSize(s.Size), variantsErr, levelErr); err != nil {
		return Record{}, fmt.Errorf("the record is damaged: %w", err)
	}
	if s.TimeMS < 0 || s.Hints < 0 {
		return Record{}, errors.New("the record is damaged: its time or its hints are below zero")
	}
	return Record{
		Class:  Class{Size: s.Size, Variants: variants, Brought: s.Name != "", Level: level},
		Origin: Origin{Name: s.Name, Level: level, Seed: s.Seed, Daily: s.Daily},
		Time:   time.Duration(s.TimeMS) * time.Millisecond, Hints: s.Hints, fingerprint: s.Puzzle, At: at,
	}, nil
}

// Package campaign holds the levels that come with the game, in their order.
package campaign

import (
	"bytes"
	"embed"
	"fmt"
	"sync"

	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/format"
)

// The files' names put them in order.
//
//go:embed levels/*.toml
var files embed.FS

var levels = sync.OnceValue(func() []vault.Level {
	levels, err := read()
	if err != nil {
		panic(fmt.Sprint("the embedded campaign is broken: ", err))
	}
	return levels
})

func read() ([]vault.Level, error) {
	entries, err := files.ReadDir("levels")
	if err != nil {
		return nil, err
	}
	var levels []vault.Level
	for _, entry := range entries {
		text, err := files.ReadFile("levels/" + entry.Name())
		if err != nil {
			return nil, err
		}
		file, err := format.Read(entry.Name(), bytes.NewReader(text))
		if err != nil {
			return nil, err
		}
		levels = append(levels, file.Level)
	}
	return levels, nil
}

// Levels returns the campaign. Level number n is at index n-1.
func Levels() []vault.Level {
	var copies []vault.Level
	for _, level := range levels() {
		copies = append(copies, level.Clone())
	}
	return copies
}

// Level returns the level with a number, from 1.
func Level(number int) (vault.Level, error) {
	if number < 1 || number > len(levels()) {
		return vault.Level{}, fmt.Errorf("there is no level %d: the campaign has 1 to %d", number, len(levels()))
	}
	return levels()[number-1].Clone(), nil
}

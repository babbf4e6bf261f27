package ui

import (
	"fmt"
	"strings"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/tui/shelf"
)

// keeper keeps a game in the store: as a save while it lasts, and then as a record.
type keeper struct {
	store    Store
	game     *monopoly.Table
	save     shelf.SaveID
	recorded bool
}

func (k *keeper) keep() {
	p := k.game.Position()
	switch {
	case k.recorded:
	case p.Decision().Kind == monopoly.Over:
		k.store.Finish(k.save, shelf.Record{Data: k.game.Result().Encode()}, nil)
		k.recorded = true
	default:
		title := fmt.Sprintf("Round %d: %s", p.Round(), strings.Join(namesOf(p, p.Playing()), ", "))
		k.save = k.store.PutSave(shelf.Save{ID: k.save, Title: title, State: k.game.Save()})
	}
}

func namesOf(p *monopoly.Position, seats monopoly.Seats) []string {
	var names []string
	for seat := range seats.All {
		names = append(names, p.Name(seat))
	}
	return names
}

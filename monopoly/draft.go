package monopoly

// mostDraftCash is more than any game holds, and more than a person can type.
const mostDraftCash = 1_000_000_000

// Draft is the offer that a person is putting together and has not sent, or the zero Action.
// It is saved with the table, and dropped by any action, undo or change of player.
func (t *Table) Draft() Action { return t.draft }

// SetDraft keeps an unsent [Offer]. It may still be empty, or ask for more cash than there is.
// Anything that could not be put together in this position, such as the zero Action, drops the draft.
func (t *Table) SetDraft(offer Action) {
	if t.draft = (Action{}); t.game.canDraft(offer) {
		t.draft = offer
	}
}

func (p *Position) canDraft(a Action) bool {
	couldGive := func(seat Seat, b Bundle) bool {
		return p.Tradable(seat).HasAll(b.Deeds) && b.Cards&^p.JailCards(seat) == 0 && b.Cash >= 0 && b.Cash <= mostDraftCash
	}
	return a.Kind == Offer && p.isPlaying(a.Seat) && p.players[a.Seat].Skill == Person && p.checkPartners(a, p.Decision()) == nil &&
		couldGive(a.Seat, a.Trade.Give) && couldGive(a.Trade.With, a.Trade.Get)
}

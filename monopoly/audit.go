package monopoly

import (
	"errors"
	"fmt"
	"slices"
)

// audit says what is impossible about a game that has been loaded.
func (g *Game) audit() error {
	for _, check := range []func() error{g.auditFortunes, g.auditBuildings, g.auditDecks, g.auditAgenda, g.auditDecision} {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

func (g *Game) auditFortunes() error {
	var owned Deeds
	for seat, f := range g.fortunes {
		switch {
		case f.Cash < 0 || !f.At.onBoard() || f.Jailed && f.At != Jail || f.Misses < 0 || f.Cards >= 1<<deckCount:
			return fmt.Errorf("seat %d is in an impossible state", seat)
		case f.Deeds&owned != 0 || !allDeeds.HasAll(f.Deeds):
			return errors.New("a deed is in two places, or is no deed")
		case !g.isPlaying(Seat(seat)) && (f.Deeds != 0 || f.Cards != 0):
			return fmt.Errorf("seat %d owns something, and is not playing", seat)
		}
		owned |= f.Deeds
	}
	if !owned.HasAll(g.mortgaged) || g.pot < 0 {
		return errors.New("the bank's books are wrong")
	}
	return nil
}

func (g *Game) auditBuildings() error {
	for square, level := range g.levels {
		if level == 0 {
			continue
		}
		lot := Square(square)
		lowest, highest := g.storeyRange(lot.Set())
		if level < 0 || level > g.fullHouses() && level != Hotel || lot.Kind() != Street || g.Owner(lot) == Bank ||
			!g.Deeds(g.Owner(lot)).HasAll(lot.Set().Deeds()) || g.mortgaged&lot.Set().Deeds() != 0 ||
			highest > lowest+1 && !g.has(UnevenBuilding) {
			return fmt.Errorf("the buildings on %s are impossible", lot)
		}
	}
	if houses, hotels := g.Stock(); houses < 0 || hotels < 0 {
		return errors.New("there are too many buildings")
	}
	return nil
}

func (g *Game) auditDecks() error {
	for deck := range deckCount {
		p, holders := g.decks[deck], 0
		for _, f := range g.fortunes {
			if f.Cards.Has(deck) {
				holders++
			}
		}
		sorted := slices.Compact(slices.Sorted(slices.Values(p.Order[:])))
		if len(sorted) != DeckSize || sorted[0] != 0 || sorted[DeckSize-1] != DeckSize-1 || holders > 1 || p.Size+holders != DeckSize ||
			holders == 1 && faces[deck][p.Order[DeckSize-1]].effect != jailFree {
			return fmt.Errorf("the %s cards are not all there", deck)
		}
	}
	return nil
}

func (g *Game) auditAgenda() error {
	for _, t := range g.agenda {
		sound := g.isSeat(t.Seat) && t.Amount >= 0
		switch t.Kind {
		case payTask:
			sound = sound && t.Square.onBoard() && t.Other != t.Seat && (t.Other == Bank || g.isSeat(t.Other))
		case buyTask, auctionTask:
			sound = sound && t.Square.IsDeed() && g.Owner(t.Square) == Bank
		case liftTask:
			sound = sound && t.Square.IsDeed()
		default:
			sound = sound && t.Kind == leaveJailTask
		}
		if !sound {
			return errors.New("its unfinished business is impossible")
		}
	}
	return nil
}

func (g *Game) auditDecision() error {
	playing, t, s := g.Playing(), g.turn, g.shortage
	switch {
	case !g.isSeat(t.Seat) || !g.isSeat(t.Leader) || t.Round < 1 || min(t.Dice[0], t.Dice[1]) < 0 || max(t.Dice[0], t.Dice[1]) > 6:
		return errors.New("the turn is impossible")
	case g.winners&^playing != 0 || g.winners == 0 && playing.Count() < FewestPlayers:
		return errors.New("the winners are impossible")
	case g.winners != 0:
		return nil
	case s.Stage != noShortage && (!g.isPlaying(s.Asker) || s.Lot != NoSquare && !s.Lot.IsDeed() || s.Premium < 0 ||
		s.Stage == asking && (s.Unasked == 0 || s.Unasked&^playing != 0)):
		return errors.New("the shortage is impossible")
	}
	d, sale := g.Decision(), g.auction
	sound := g.isPlaying(d.Seat)
	switch d.Kind {
	case ToBid, ToBidForBuilding:
		sound = sound && sale.In&^playing == 0 && sale.In.Has(sale.Bidder) && sale.High >= 0 &&
			(sale.Leader == Bank || g.isPlaying(sale.Leader) && sale.High <= g.MostBid(sale.Leader))
		if seats, _ := g.Clone().wanting(); d.Kind == ToBidForBuilding && seats == 0 {
			sound = false
		}
	case ToAnswer:
		offer := Action{Kind: Offer, Seat: d.Other, Trade: g.market.Trade}
		sound = sound && g.isPlaying(d.Other) && g.checkOffer(offer, Decision{Kind: ToRoll}) == nil
	default:
	}
	if !sound || len(g.Legal()) == 0 {
		return errors.New("nobody can make the open decision")
	}
	return nil
}

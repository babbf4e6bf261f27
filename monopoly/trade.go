package monopoly

import "errors"

// The reasons for refusing an offer.
var (
	errNoPartner     = errors.New("a trade needs another player who is still in the game")
	errEmptyTrade    = errors.New("the trade is empty")
	errNoInterest    = errors.New("a player would lack the cash for the interest on a mortgaged deed")
	errDebtUnpayable = errors.New("a debtor may only trade so that the debt can be paid")
)

// Bundle is one side of a trade.
type Bundle struct {
	Deeds Deeds `json:"deeds"`
	Cards Cards `json:"jail_cards"`
	Cash  Money `json:"cash"`
}

// Trade is a deal, as the player who offers it sees it.
type Trade struct {
	With Seat   `json:"with"`
	Give Bundle `json:"give"`
	Get  Bundle `json:"get"`
}

// Reversed is the same deal as the partner sees it, given who offers it.
func (t Trade) Reversed(from Seat) Trade { return Trade{With: from, Give: t.Get, Get: t.Give} }

// market holds the open offer, and what everyone remembers of earlier ones.
type market struct {
	Open  bool  `json:"open"`
	From  Seat  `json:"from"`
	Trade Trade `json:"trade"`
	// Counters is how many counter-offers have led to this one.
	Counters int `json:"counters"`
	// Rebuffs holds, for who asked and whom, the offers declined since their last deal.
	Rebuffs [MostPlayers][MostPlayers]Rebuff `json:"rebuffs"`
}

// Rebuff is how often one player's offers have been turned down by another, and in which round last.
type Rebuff struct {
	Count int `json:"count,omitempty"`
	Round int `json:"round,omitempty"`
}

// Offer is the open offer, who made it, and how many counter-offers led to it.
func (p *Position) Offer() (trade Trade, from Seat, counters int) {
	return p.market.Trade, p.market.From, p.market.Counters
}

// Rebuff is how from's offers have fared with to since their last deal.
func (p *Position) Rebuff(from, to Seat) Rebuff { return p.market.Rebuffs[from][to] }

// Tradable is those of a player's deeds whose sets are bare.
func (p *Position) Tradable(seat Seat) Deeds {
	deeds := p.Deeds(seat)
	for street := range (deeds & p.built).All {
		deeds &^= street.Set().Deeds()
	}
	return deeds
}

// Completes is the deeds of every set that a player would newly hold whole, after giving and getting these.
func (p *Position) Completes(seat Seat, give, get Deeds) Deeds {
	var whole Deeds
	after := p.Deeds(seat)&^give | get
	for deed := range get.All {
		if set := deed.Set().Deeds(); after.HasAll(set) {
			whole |= set
		}
	}
	return whole
}

func (p *Position) checkOffer(a Action, d Decision) error {
	t := a.Trade
	switch {
	case !d.BetweenRolls() && d.expect(a.Seat, ToPay) != nil && (d.expect(a.Seat, ToAnswer) != nil || t.With != d.Other):
		return ErrNotNow
	case t.With == a.Seat || !p.isPlaying(t.With):
		return errNoPartner
	case t.Give == Bundle{} && t.Get == Bundle{}:
		return errEmptyTrade
	}
	if err := p.checkSide(a.Seat, t); err != nil {
		return err
	}
	return p.checkSide(t.With, t.Reversed(a.Seat))
}

func (p *Position) checkSide(seat Seat, t Trade) error {
	cash := p.Cash(seat) - t.Give.Cash + t.Get.Cash - p.interestOn(t.Get.Deeds&allDeeds)
	switch {
	case !p.Deeds(seat).HasAll(t.Give.Deeds) || !allDeeds.HasAll(t.Get.Deeds):
		return errNotOwner
	case !p.Tradable(seat).HasAll(t.Give.Deeds):
		return ErrSetHasBuildings
	case t.Give.Cards&^p.JailCards(seat) != 0:
		return errNoCard
	case t.Give.Cash < 0 || t.Give.Cash > p.Cash(seat):
		return ErrNoCash
	case cash < 0:
		return errNoInterest
	}
	if len(p.agenda) > 0 && p.urgent().Seat == seat && cash+p.collateral(p.Deeds(seat)&^t.Give.Deeds|t.Get.Deeds) < p.urgent().Amount {
		return errDebtUnpayable
	}
	return nil
}

func (g *Game) offer(a Action) {
	counters := 0
	if g.market.Open {
		counters = g.market.Counters + 1
		g.noteRebuff()
	}
	g.market = market{Open: true, From: a.Seat, Trade: a.Trade, Counters: counters, Rebuffs: g.market.Rebuffs}
	g.emit(Event{Kind: Offered, Seat: a.Seat, Other: a.Trade.With, Count: counters})
}

func (g *Game) noteRebuff() {
	r := &g.market.Rebuffs[g.market.From][g.market.Trade.With]
	r.Count, r.Round = r.Count+1, g.turn.Round
}

func (g *Game) refuse() {
	g.noteRebuff()
	g.emit(Event{Kind: Refused, Seat: g.market.Trade.With, Other: g.market.From})
	g.market = market{Rebuffs: g.market.Rebuffs}
}

func (g *Game) accept(Action) {
	from, t := g.market.From, g.market.Trade
	g.market = market{Rebuffs: g.market.Rebuffs}
	g.market.Rebuffs[from][t.With], g.market.Rebuffs[t.With][from] = Rebuff{}, Rebuff{}
	g.emit(Event{Kind: Accepted, Seat: t.With, Other: from})
	g.handOver(t.Give, from, t.With, forTrade)
	g.handOver(t.Get, t.With, from, forTrade)
	g.offerLifting(from, t.Get.Deeds)
	g.offerLifting(t.With, t.Give.Deeds)
	g.chargeInterest(from, t.Get.Deeds)
	g.chargeInterest(t.With, t.Give.Deeds)
}

func (g *Game) handOver(b Bundle, from, to Seat, reason Reason) {
	g.pay(from, to, b.Cash, reason, NoSquare)
	for deed := range b.Deeds.All {
		g.transfer(deed, from, to)
	}
	g.passCards(b.Cards, from, to)
}

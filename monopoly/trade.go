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

// offers holds the open offer, and counts the refused ones.
type offers struct {
	Open  bool  `json:"open"`
	From  Seat  `json:"from"`
	Trade Trade `json:"trade"`
	// Counters is how many counter-offers have led to this one.
	Counters int `json:"counters"`
	// Rebuffs counts the offers declined since two players' last deal, by who offered and to whom.
	Rebuffs [MostPlayers][MostPlayers]Rebuff `json:"rebuffs"`
}

// Rebuff counts the offers that one player has refused from another, and has the round of the latest.
type Rebuff struct {
	Count int `json:"count,omitempty"`
	Round int `json:"round,omitempty"`
}

// Offer is the open offer, who made it, and how many counter-offers led to it.
func (p *Position) Offer() (trade Trade, from Seat, counters int) {
	return p.offers.Trade, p.offers.From, p.offers.Counters
}

// Rebuff counts the offers refused between two players since their last deal. from made them.
func (p *Position) Rebuff(from, to Seat) Rebuff { return p.offers.Rebuffs[from][to] }

// Tradable returns a player's deeds whose sets have no buildings.
func (p *Position) Tradable(seat Seat) Deeds {
	deeds := p.Deeds(seat)
	for street := range (deeds & p.built).All {
		deeds &^= street.Set().Deeds()
	}
	return deeds
}

// Completes returns the deeds of every set that a player would complete by giving and getting these.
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

// checkPartners says whether the two players of an offer may trade now.
func (p *Position) checkPartners(a Action, d Decision) error {
	switch t := a.Trade; {
	case !d.BetweenRolls() && d.expect(a.Seat, ToPay) != nil && (d.expect(a.Seat, ToAnswer) != nil || t.With != d.Other):
		return ErrNotNow
	case t.With == a.Seat || !p.isPlaying(t.With):
		return errNoPartner
	}
	return nil
}

func (p *Position) checkOffer(a Action, d Decision) error {
	if err := p.checkPartners(a, d); err != nil {
		return err
	}
	t := a.Trade
	if t.Give == (Bundle{}) && t.Get == (Bundle{}) {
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
	if len(p.tasks) > 0 && p.nextTask().Seat == seat && cash+p.raisableFrom(p.Deeds(seat)&^t.Give.Deeds|t.Get.Deeds) < p.nextTask().Amount {
		return errDebtUnpayable
	}
	return nil
}

func (g *Game) offer(a Action) {
	counters := 0
	if g.offers.Open {
		counters = g.offers.Counters + 1
		g.countRefusal()
	}
	g.offers = offers{Open: true, From: a.Seat, Trade: a.Trade, Counters: counters, Rebuffs: g.offers.Rebuffs}
	g.emit(Event{Kind: Offered, Seat: a.Seat, Other: a.Trade.With, Count: counters})
}

func (g *Game) countRefusal() {
	r := &g.offers.Rebuffs[g.offers.From][g.offers.Trade.With]
	r.Count, r.Round = r.Count+1, g.turn.Round
}

func (g *Game) refuse() {
	g.countRefusal()
	g.emit(Event{Kind: Refused, Seat: g.offers.Trade.With, Other: g.offers.From})
	g.offers = offers{Rebuffs: g.offers.Rebuffs}
}

func (g *Game) accept(Action) {
	from, t := g.offers.From, g.offers.Trade
	g.offers = offers{Rebuffs: g.offers.Rebuffs}
	g.offers.Rebuffs[from][t.With], g.offers.Rebuffs[t.With][from] = Rebuff{}, Rebuff{}
	g.emit(Event{Kind: Accepted, Seat: t.With, Other: from})
	g.giveBundle(t.Give, from, t.With, forTrade)
	g.giveBundle(t.Get, t.With, from, forTrade)
	g.offerLifting(from, t.Get.Deeds)
	g.offerLifting(t.With, t.Give.Deeds)
	g.chargeInterest(from, t.Get.Deeds)
	g.chargeInterest(t.With, t.Give.Deeds)
}

func (g *Game) giveBundle(b Bundle, from, to Seat, reason Reason) {
	g.pay(from, to, b.Cash, reason, NoSquare)
	for deed := range b.Deeds.All {
		g.transfer(deed, from, to)
	}
	g.passCards(b.Cards, from, to)
}

package monopoly

// task is a piece of unfinished business. It is data, so that a game can be saved at any moment.
type task struct {
	Kind   taskKind `json:"kind"`
	Seat   Seat     `json:"seat"`
	Other  Seat     `json:"other"`
	Square Square   `json:"square"`
	Amount Money    `json:"amount"`
	Reason Reason   `json:"reason,omitempty"`
	// Begun marks a debt that could not be paid at once, or an auction that has opened.
	Begun bool `json:"begun,omitempty"`
}

type taskKind int

const (
	payTask       taskKind = iota // Seat owes Other
	buyTask                       // Seat may buy Square
	auctionTask                   // Square is auctioned, from the left of Seat
	liftTask                      // Seat may lift the mortgage on Square for the loan alone
	leaveJailTask                 // Seat has paid after the last miss, and moves by that throw
)

// schedule puts a task before all the others.
func (g *Game) schedule(t task) { g.agenda = append(g.agenda, t) }

func (p *Position) urgent() *task { return &p.agenda[len(p.agenda)-1] }

// done strikes out the most urgent task.
func (g *Game) done() task {
	t := *g.urgent()
	g.agenda = g.agenda[:len(g.agenda)-1]
	return t
}

func (p *Position) taskDecision(t *task) Decision {
	switch t.Kind {
	case payTask:
		return Decision{Kind: ToPay, Seat: t.Seat, Other: t.Other, Square: t.Square, Amount: t.Amount, Reason: t.Reason}
	case buyTask:
		return Decision{Kind: ToBuy, Seat: t.Seat, Square: t.Square, Amount: t.Square.Price()}
	case liftTask:
		return Decision{Kind: ToLift, Seat: t.Seat, Square: t.Square, Amount: t.Square.Loan()}
	default:
		return Decision{Kind: ToBid, Seat: p.auction.Bidder, Square: t.Square, Amount: p.auction.High + 1}
	}
}

// settle works through the agenda until somebody has to decide.
func (g *Game) settle() {
	for g.winners == 0 && len(g.agenda) > 0 && g.advance(g.urgent()) {
	}
	if g.winners == 0 && len(g.agenda) == 0 && g.Bankrupt(g.turn.Seat) {
		g.passTurn()
	}
}

// advance carries out a task that needs no decision, and reports whether it did.
func (g *Game) advance(t *task) bool {
	switch {
	case t.Kind == auctionTask:
		if !t.Begun {
			t.Begun = true
			g.openAuction(g.Playing(), t.Seat)
			g.emit(Event{Kind: AuctionOpened, Square: t.Square})
		}
		return false
	case g.lapsed(t):
		g.done()
	case t.Kind == leaveJailTask:
		g.leaveJailByThrow(g.done().Seat)
	case t.Kind != payTask || t.Begun:
		return false
	case g.Cash(t.Seat) < t.Amount:
		t.Begun = true
		g.emit(Event{Kind: InDebt, Seat: t.Seat, Other: t.Other, Square: t.Square, Amount: t.Amount, Reason: t.Reason})
		return false
	default:
		g.payDebt(Action{})
	}
	return true
}

// lapsed reports whether a task has been overtaken by a bankruptcy, or by a trade that a debtor made.
func (p *Position) lapsed(t *task) bool {
	switch t.Kind {
	case auctionTask:
		return false
	case liftTask:
		return !(p.Deeds(t.Seat) & p.mortgaged).Has(t.Square)
	default:
		return p.Bankrupt(t.Seat) || t.Kind == payTask && t.Other != Bank && p.Bankrupt(t.Other)
	}
}

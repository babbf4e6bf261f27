package monopoly

import "github.com/dustin/go-humanize"

// Money is a number of dollars.
type Money int

// String is like "$1,500".
func (m Money) String() string {
	if m < 0 {
		return "-" + (-m).String()
	}
	return "$" + humanize.Comma(int64(m))
}

// Reason is what a payment is for, as a trace names it.
type Reason string

// The reasons.
const (
	ForSalary     Reason = "salary"
	ForPurchase   Reason = "purchase"
	ForAuction    Reason = "auction"
	ForRent       Reason = "rent"
	ForCardRent   Reason = "card_rent"
	ForTax        Reason = "tax"
	ForCard       Reason = "card"
	ForRepairs    Reason = "repairs"
	ForFine       Reason = "jail_fine"
	ForPot        Reason = "parking_pot"
	ForHouse      Reason = "house"
	ForHotel      Reason = "hotel"
	ForPremium    Reason = "shortage_premium"
	ForSale       Reason = "building_sale"
	ForMortgage   Reason = "mortgage"
	ForLifting    Reason = "lift_mortgage"
	ForInterest   Reason = "interest"
	ForTrade      Reason = "trade"
	ForBankruptcy Reason = "bankruptcy"
)

// pay is the only place where money moves. The payer must have it.
func (g *Game) pay(from, to Seat, amount Money, reason Reason, square Square) {
	if amount == 0 {
		return
	}
	if from != Bank {
		g.fortunes[from].Cash -= amount
	}
	if to != Bank {
		g.fortunes[to].Cash += amount
	} else if g.has(ParkingPot) && (reason == ForTax || reason == ForFine || reason == ForCard || reason == ForRepairs) {
		g.pot += amount
	}
	g.emit(Event{Kind: Paid, Seat: from, Other: to, Amount: amount, Reason: reason, Square: square})
}

// charge is a payment that the payer may not have the cash for.
func (g *Game) charge(from, to Seat, amount Money, reason Reason, square Square) {
	if amount > 0 {
		g.schedule(task{Kind: payTask, Seat: from, Other: to, Amount: amount, Reason: reason, Square: square})
	}
}

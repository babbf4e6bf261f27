package monopoly

import (
	"fmt"
	"strings"
)

// Narrate describes an event in English. It is empty for an event that the log does not show.
func (p *Position) Narrate(e Event) string { return p.inEnglish(Entry{Event: e}) }

func (p *Position) inEnglish(entry Entry) string { return entry.Sentence(fmt.Sprintf, p.board, p.Name) }

// Sentence describes the entry as a whole sentence. sprintf formats it, and may translate it.
// The squares and amounts are written as on board, and name names the seats.
func (e Entry) Sentence(sprintf func(format string, args ...any) string, board *Board, name func(Seat) string) string {
	event := e.Event
	n := narrator{sprintf: sprintf, board: board, event: event, terms: e.terms, name: name(event.Seat), other: name(event.Other), amount: board.Amount(event.Amount)}
	if event.Square != NoSquare {
		n.square = board.Name(event.Square)
	}
	switch event.Kind {
	case noted:
		return e.text
	case timeCalled:
		return n.sprintf("Time is up: this round is the last")
	case handedOver:
		if e.skill == Person {
			return n.sprintf("%s is back at the table", n.name)
		}
		return n.sprintf("The computer (%s) plays for %s", n.sprintf(string(e.skill)), n.name)
	case explained:
		if reason := e.motive.Sentence(n.sprintf, n.amount, n.square); reason != "" {
			return n.sprintf("“%s”", reason)
		}
		return ""
	case Paid:
		return n.payment()
	case InDebt:
		return n.debt()
	case Offered, Accepted:
		return n.trading()
	case RolledForLead, Rolled, SpedTo, Threw, Moved, Jailed, Freed, Drew, CardUsed:
		return n.movement()
	default:
		return n.dealing()
	}
}

// narrator holds an event and the names that its sentence may need.
type narrator struct {
	sprintf                     func(format string, args ...any) string
	board                       *Board
	event                       Event
	terms                       Trade
	name, other, amount, square string
}

// movement describes dice, moves, cards and jail.
func (n narrator) movement() string {
	switch e := n.event; {
	case e.Kind == RolledForLead:
		return n.sprintf("%s rolls %d+%d for the lead", n.name, e.Dice[0], e.Dice[1])
	case e.Speed != 0:
		return n.speeding()
	case e.Kind == Rolled && e.Dice.Double():
		return n.sprintf("%s rolls %d+%d, a double", n.name, e.Dice[0], e.Dice[1])
	case e.Kind == Rolled:
		return n.sprintf("%s rolls %d+%d", n.name, e.Dice[0], e.Dice[1])
	case e.Kind == Threw:
		return n.sprintf("%s throws %d+%d for the rent", n.name, e.Dice[0], e.Dice[1])
	case e.Kind == Moved && e.Square == Jail:
		return n.sprintf("%s is just visiting jail", n.name)
	case e.Kind == Moved:
		return n.sprintf("%s lands on %s", n.name, n.square)
	case e.Kind == Jailed && e.Count == JailDoubles:
		return n.sprintf("%s goes to jail for a third double", n.name)
	case e.Kind == Jailed:
		return n.sprintf("%s goes to jail", n.name)
	case e.Kind == Freed:
		return n.sprintf("%s leaves jail", n.name)
	case e.Kind == Drew:
		return n.sprintf("%s draws %s: %s", n.name, n.board.DeckName(e.Card.Deck), n.board.CardText(e.Card))
	default:
		return n.sprintf("%s uses a jail card", n.name)
	}
}

// speeding describes a roll with the speed die, or the move that it gives.
func (n narrator) speeding() string {
	switch e := n.event; {
	case e.Kind == SpedTo && e.Speed == Bus:
		return n.sprintf("%s takes the bus to %s", n.name, n.square)
	case e.Kind == SpedTo && e.Speed == Tycoon:
		return n.sprintf("%s follows the tycoon to %s", n.name, n.square)
	case e.Kind == SpedTo:
		return n.sprintf("%s chooses to go to %s", n.name, n.square)
	case e.Speed == Bus:
		return n.sprintf("%s rolls %d+%d and the bus", n.name, e.Dice[0], e.Dice[1])
	case e.Speed == Tycoon:
		return n.sprintf("%s rolls %d+%d and the tycoon", n.name, e.Dice[0], e.Dice[1])
	default:
		return n.sprintf("%s rolls %d+%d+%d", n.name, e.Dice[0], e.Dice[1], int(e.Speed))
	}
}

// trading describes an offer or a deal, with its terms if the entry has them.
func (n narrator) trading() string {
	give, get, known := n.bundle(n.terms.Give), n.bundle(n.terms.Get), n.terms != Trade{}
	switch e := n.event; {
	case known && e.Kind == Accepted:
		return n.sprintf("Deal: %s gets %s; %s gets %s", n.name, give, n.other, get)
	case known:
		return n.sprintf("%[1]s offers %[3]s to %[2]s for %[4]s", n.name, n.other, give, get)
	case e.Kind == Accepted:
		return n.sprintf("%s accepts the offer from %s", n.name, n.other)
	case e.Count > 0:
		return n.sprintf("%s makes %s a counter-offer", n.name, n.other)
	default:
		return n.sprintf("%s offers %s a trade", n.name, n.other)
	}
}

func (n narrator) bundle(b Bundle) string {
	var things []string
	for deed := range b.Deeds.All {
		things = append(things, n.board.Name(deed))
	}
	switch b.Cards.Count() {
	case 0:
	case 1:
		things = append(things, n.sprintf("a jail card"))
	default:
		things = append(things, n.sprintf("two jail cards"))
	}
	if b.Cash != 0 {
		things = append(things, n.board.Amount(b.Cash))
	}
	switch last := len(things) - 1; last {
	case -1:
		return n.sprintf("nothing")
	case 0:
		return things[0]
	default:
		return n.sprintf("%s and %s", strings.Join(things[:last], ", "), things[last])
	}
}

// dealing describes auctions, shortages, trades and the end of the game.
func (n narrator) dealing() string {
	switch e := n.event; {
	case e.Kind == DeedPassed && e.Seat == Bank:
		return n.sprintf("%s is dealt %s", n.other, n.square)
	case e.Kind == DeedPassed:
		return n.sprintf("%s passes from %s to %s", n.square, n.name, n.other)
	case e.Kind == CardPassed:
		return n.sprintf("A jail card passes from %s to %s", n.name, n.other)
	case e.Kind == Declined:
		return n.sprintf("%s does not buy %s", n.name, n.square)
	case e.Kind == AuctionOpened && e.Square == NoSquare:
		return n.sprintf("A building is up for auction")
	case e.Kind == AuctionOpened:
		return n.sprintf("%s is up for auction", n.square)
	case e.Kind == BidMade:
		return n.sprintf("%s bids %s", n.name, n.amount)
	case e.Kind == Passed:
		return n.sprintf("%s passes", n.name)
	case e.Kind == Unsold:
		return n.sprintf("Nobody bids, and the bank keeps %s", n.square)
	case e.Kind == ShortageCalled:
		return n.sprintf("%s asks to build, and the bank has only %d left", n.name, e.Count)
	case e.Kind == Wanted:
		return n.sprintf("%s wants %d", n.name, e.Count)
	case e.Kind == Refused:
		return n.sprintf("%s declines the offer from %s", n.name, n.other)
	case e.Kind == WentBankrupt:
		return n.sprintf("%s is bankrupt to %s", n.name, n.other)
	case e.Kind == Won:
		return n.sprintf("%s wins", n.name)
	}
	return ""
}

func (n narrator) payment() string {
	payer, payee := n.name, n.other
	switch n.event.Reason {
	case forSalary:
		return n.sprintf("%s collects %s at %s", payee, n.amount, n.board.Name(Go))
	case ForPurchase:
		return n.sprintf("%s buys %s for %s", payer, n.square, n.amount)
	case ForAuction:
		return n.sprintf("%s wins %s at auction for %s", payer, n.square, n.amount)
	case forRent:
		return n.sprintf("%[1]s pays %[3]s rent to %[2]s for %[4]s", payer, payee, n.amount, n.square)
	case forCardRent:
		return n.sprintf("%[1]s pays %[3]s rent to %[2]s for %[4]s, by the card", payer, payee, n.amount, n.square)
	case forTax:
		return n.sprintf("%s pays %s in %s", payer, n.amount, n.square)
	case forCard:
		if n.event.Seat == Bank {
			return n.sprintf("%s collects %s for the card", payee, n.amount)
		}
		return n.sprintf("%[1]s pays %[3]s to %[2]s for the card", payer, payee, n.amount)
	case forRepairs:
		return n.sprintf("%s pays %s for repairs", payer, n.amount)
	case forFine:
		return n.sprintf("%s pays the %s fine", payer, n.amount)
	case forPot:
		return n.sprintf("%s takes the %s on %s", payee, n.amount, n.square)
	case forHouse:
		return n.sprintf("%s builds a house on %s for %s", payer, n.square, n.amount)
	case forHotel:
		return n.sprintf("%s builds a hotel on %s for %s", payer, n.square, n.amount)
	case forPremium:
		return n.sprintf("%s pays a premium of %s for the scarce building", payer, n.amount)
	case forSale:
		return n.sprintf("%s sells buildings on %s for %s", payee, n.square, n.amount)
	case forMortgage:
		return n.sprintf("%s mortgages %s for %s", payee, n.square, n.amount)
	case forLifting:
		return n.sprintf("%s lifts the mortgage on %s for %s", payer, n.square, n.amount)
	case forInterest:
		return n.sprintf("%s pays %s interest on %s", payer, n.amount, n.square)
	case forTrade:
		return n.sprintf("%[1]s pays %[3]s to %[2]s in the trade", payer, payee, n.amount)
	case forBankruptcy:
		return n.sprintf("%s hands their last %s to %s", payer, n.amount, payee)
	}
	return ""
}

func (n narrator) debt() string {
	switch n.event.Reason {
	case forRent, forCardRent:
		return n.sprintf("%[1]s owes %[3]s rent to %[2]s for %[4]s, and lacks the cash", n.name, n.other, n.amount, n.square)
	case forTax:
		return n.sprintf("%s owes the bank %s in %s, and lacks the cash", n.name, n.amount, n.square)
	case forCard:
		return n.sprintf("%[1]s owes %[3]s to %[2]s for the card, and lacks the cash", n.name, n.other, n.amount)
	case forRepairs:
		return n.sprintf("%s owes the bank %s for repairs, and lacks the cash", n.name, n.amount)
	case forFine:
		return n.sprintf("%s owes the bank %s to leave jail, and lacks the cash", n.name, n.amount)
	case forInterest:
		return n.sprintf("%s owes the bank %s interest on %s, and lacks the cash", n.name, n.amount, n.square)
	}
	return ""
}

package monopoly

import (
	"fmt"
	"strings"
)

// paymentWords holds a sentence for each reason. A is the payer, B the payee, $ the amount and @ the square.
var paymentWords = map[Reason]string{
	forSalary:     "{B} collects {$} at GO",
	forPurchase:   "{A} buys {@} for {$}",
	forAuction:    "{A} wins {@} at auction for {$}",
	forRent:       "{A} pays {B} {$} rent for {@}",
	forCardRent:   "{A} pays {B} {$} rent for {@}, by the card",
	forTax:        "{A} pays {$} {@}",
	forCard:       "{A} pays {B} {$} for the card",
	forRepairs:    "{A} pays {$} for repairs",
	forFine:       "{A} pays the {$} fine",
	forPot:        "{B} takes the {$} on Free Parking",
	forHouse:      "{A} builds a house on {@} for {$}",
	forHotel:      "{A} builds a hotel on {@} for {$}",
	forPremium:    "{A} pays a premium of {$} for the scarce building",
	forSale:       "{B} sells buildings on {@} for {$}",
	forMortgage:   "{B} mortgages {@} for {$}",
	forLifting:    "{A} lifts the mortgage on {@} for {$}",
	forInterest:   "{A} pays {$} interest on {@}",
	forTrade:      "{A} pays {B} {$} in the trade",
	forBankruptcy: "{A} hands their last {$} to {B}",
}

// debtWords says what is owed, for the reasons that can lead to a debt.
var debtWords = map[Reason]string{
	forRent:     "rent for {@}",
	forCardRent: "rent for {@}",
	forTax:      "{@}",
	forCard:     "for the card",
	forRepairs:  "for repairs",
	forFine:     "to leave jail",
	forInterest: "interest on {@}",
}

// eventWords holds a sentence for each of the other events. # is the count and ⚂ the dice.
var eventWords = map[EventKind]string{
	RolledForLead:  "{A} rolls {⚂} for the lead",
	Rolled:         "{A} rolls {⚂}",
	Threw:          "{A} throws {⚂} for the rent",
	Moved:          "{A} lands on {@}",
	Jailed:         "{A} goes to jail",
	Freed:          "{A} leaves jail",
	CardUsed:       "{A} uses a jail card",
	DeedPassed:     "{@} passes from {A} to {B}",
	CardPassed:     "A jail card passes from {A} to {B}",
	Declined:       "{A} does not buy {@}",
	AuctionOpened:  "{@} is up for auction",
	BidMade:        "{A} bids {$}",
	Passed:         "{A} passes",
	Unsold:         "Nobody bids, and the bank keeps {@}",
	ShortageCalled: "{A} asks to build, and the bank has only {#} left",
	Wanted:         "{A} wants {#}",
	Offered:        "{A} offers {B} a trade",
	Refused:        "{A} declines the offer from {B}",
	Accepted:       "{A} accepts the offer from {B}",
	WentBankrupt:   "{A} is bankrupt to {B}",
	Won:            "{A} wins",
}

// Narrate words an event for the log. It is empty for one that needs no line.
func (p *Position) Narrate(e Event) string {
	words := eventWords[e.Kind]
	switch {
	case e.Kind == Drew:
		return fmt.Sprintf("%s draws %s: %s", p.Name(e.Seat), e.Card.Deck, e.Card)
	case e.Kind == Paid && e.Reason == forCard && e.Seat == Bank:
		words = "{B} collects {$} for the card"
	case e.Kind == Paid:
		words = paymentWords[e.Reason]
	case e.Kind == InDebt:
		words = "{A} owes {B} {$} " + debtWords[e.Reason] + ", and lacks the cash"
	case e.Kind == Jailed && e.Count == JailDoubles:
		words += " for a third double"
	case e.Kind == Moved && e.Square == Jail:
		words = "{A} is just visiting jail"
	case e.Kind == Rolled && e.Dice.Double():
		words += ", a double"
	case e.Kind == Offered && e.Count > 0:
		words = "{A} makes {B} a counter-offer"
	case e.Kind == DeedPassed && e.Seat == Bank:
		words = "{B} is dealt {@}"
	}
	square := "A building"
	if e.Square != NoSquare {
		square = e.Square.String()
	}
	return strings.NewReplacer(
		"{A}", p.Name(e.Seat), "{B}", p.Name(e.Other), "{$}", e.Amount.String(), "{@}", square,
		"{#}", fmt.Sprint(e.Count), "{⚂}", fmt.Sprintf("%d+%d", e.Dice[0], e.Dice[1]),
	).Replace(words)
}

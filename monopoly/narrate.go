package monopoly

import (
	"fmt"
	"strings"
)

// paymentWords holds a sentence for each reason. A is the payer, B the payee, $ the amount and @ the square.
var paymentWords = map[Reason]string{
	ForSalary:     "{B} collects {$} at GO",
	ForPurchase:   "{A} buys {@} for {$}",
	ForAuction:    "{A} wins {@} at auction for {$}",
	ForRent:       "{A} pays {B} {$} rent for {@}",
	ForCardRent:   "{A} pays {B} {$} rent for {@}, by the card",
	ForTax:        "{A} pays {$} {@}",
	ForCard:       "{A} pays {B} {$} for the card",
	ForRepairs:    "{A} pays {$} for repairs",
	ForFine:       "{A} pays the {$} fine",
	ForPot:        "{B} takes the {$} on Free Parking",
	ForHouse:      "{A} builds a house on {@} for {$}",
	ForHotel:      "{A} builds a hotel on {@} for {$}",
	ForPremium:    "{A} pays a premium of {$} for the scarce building",
	ForSale:       "{B} sells buildings on {@} for {$}",
	ForMortgage:   "{B} mortgages {@} for {$}",
	ForLifting:    "{A} lifts the mortgage on {@} for {$}",
	ForInterest:   "{A} pays {$} interest on {@}",
	ForTrade:      "{A} pays {B} {$} in the trade",
	ForBankruptcy: "{A} hands their last {$} to {B}",
}

// eventWords is the same for the other events. # is the count and ⚂ the dice.
var eventWords = map[EventKind]string{
	RolledForLead:  "{A} rolls {⚂} for the lead",
	Rolled:         "{A} rolls {⚂}",
	Threw:          "{A} throws {⚂} for the rent",
	Moved:          "{A} lands on {@}",
	Jailed:         "{A} goes to jail",
	Freed:          "{A} leaves jail",
	CardUsed:       "{A} uses a jail card",
	InDebt:         "{A} owes {B} {$}, and lacks the cash",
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
	case e.Kind == Paid && e.Reason == ForCard && e.Seat == Bank:
		words = "{B} collects {$} for the card"
	case e.Kind == Paid:
		words = paymentWords[e.Reason]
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

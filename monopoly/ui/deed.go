package ui

import (
	"fmt"
	"strings"

	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/monopoly/ui/internal/paint"
	"github.com/quartet/quartet/tui"
)

// drawDeed prints a title deed, with the line marked that a visitor would pay now.
func drawDeed(c tui.Canvas, p *monopoly.Position, deed monopoly.Square) {
	card := paint.NewCard(c, paint.Paper, bands[deed.Set()], strings.ToUpper(deed.String()))
	owner, set := p.Owner(deed), deed.Set().Deeds()
	held := 0
	if owner != monopoly.Bank && !p.Mortgaged().Has(deed) {
		held = (p.Deeds(owner) & set).Count()
	}
	if deed.Kind() == monopoly.Street {
		printStreet(card, p, deed, held)
	} else {
		printCompany(card, deed, held)
	}
	card.Entry("Price", deed.Price().String(), false)
	if p.Mortgaged().Has(deed) {
		card.Entry("Lift the mortgage", p.LiftCost(deed).String(), true)
	} else {
		card.Entry("Mortgage", deed.Loan().String(), false)
	}
}

func printStreet(card *paint.Card, p *monopoly.Position, street monopoly.Square, held int) {
	level, whole := p.Level(street), held == street.Set().Deeds().Count()
	card.Entry("Rent", street.ListRent(0).String(), held > 0 && !whole)
	card.Entry("With the set", (2 * street.ListRent(0)).String(), whole && level == 0)
	for n := monopoly.Level(1); n <= monopoly.Hotel; n++ {
		if n == monopoly.Hotel-1 && p.Options().Short {
			continue
		}
		card.Built("With ", buildingsAt(n), street.ListRent(n).String(), level == n)
	}
	card.Rule()
	card.Skip(card.Spare() - 3)
	card.Entry("Each building", street.HouseCost().String(), false)
}

func printCompany(card *paint.Card, deed monopoly.Square, held int) {
	card.Skip(1)
	for others := range deed.Set().Deeds().Count() {
		figure := rentFigure(deed, deed.ListRent(monopoly.Level(others)))
		card.Entry(fmt.Sprint("Rent, ", others+1, " owned"), figure, held == others+1)
	}
	card.Rule()
	card.Skip(card.Spare() - 2)
}

// drawCard prints a card from one of the decks.
func drawCard(c tui.Canvas, drawn monopoly.Card) {
	band, paper := paint.Band{Color: 166, Ink: tui.White}, tui.Color(223)
	if drawn.Deck == monopoly.Chest {
		band, paper = paint.Band{Color: 26, Ink: tui.White}, 229
	}
	printText(paint.NewCard(c, paper, band, strings.ToUpper(drawn.Deck.String())), drawn.String())
}

func printText(card *paint.Card, text string) {
	card.Skip((card.Spare() - len(card.Wrap(text))) / 2)
	card.Text(text, tui.Plain)
}

// drawPlace prints a small card that says what a square does.
func drawPlace(c tui.Canvas, p *monopoly.Position, square monopoly.Square, jailed bool) {
	band, name, text := paint.Band{Color: 151, Ink: tui.Black}, square.String(), describe(p, square)
	switch {
	case square.IsDeed():
		band = bands[square.Set()]
	case jailed:
		name, text = "In jail", "Rent still comes in, and prisoners may build, bid and trade."
	}
	printText(paint.NewCard(c, paint.Paper, band, strings.ToUpper(name)), text)
}

func describe(p *monopoly.Position, square monopoly.Square) string {
	rules := p.Options().HouseRules
	switch square.Kind() {
	case monopoly.GoSquare:
		if rules.Has(monopoly.DoubleGo) {
			return fmt.Sprintf("Collect %v as you pass, or %v if you stop.", monopoly.Salary, 2*monopoly.Salary)
		}
		return fmt.Sprintf("Collect %v each time you come round.", monopoly.Salary)
	case monopoly.ChanceSquare, monopoly.ChestSquare:
		return "Draw a card, and do what it says."
	case monopoly.TaxSquare:
		return fmt.Sprintf("Pay %v.", square.Price())
	case monopoly.JailSquare:
		return "Whoever lands here is just visiting."
	case monopoly.ParkingSquare:
		if rules.Has(monopoly.ParkingPot) {
			return fmt.Sprintf("Take the taxes and fines that lie here: %v.", p.Pot())
		}
		return "A rest. Nothing happens here."
	case monopoly.PoliceSquare:
		return "Off to jail, with no salary on the way."
	}
	owner := p.Owner(square)
	if owner == monopoly.Bank {
		return fmt.Sprintf("For sale at %v", square.Price())
	}
	return "Owned by\n" + p.Name(owner) + "\n\n" + rentWords(p, square)
}

func rentWords(p *monopoly.Position, deed monopoly.Square) string {
	if p.Mortgaged().Has(deed) {
		return "mortgaged"
	}
	return "rent " + rentFigure(deed, p.Rent(deed, 1))
}

// rentFigure writes a rent, which for a utility is that for a throw of 1.
func rentFigure(deed monopoly.Square, rent monopoly.Money) string {
	if deed.Kind() == monopoly.Utility {
		return fmt.Sprintf("%d × dice", int(rent))
	}
	return rent.String()
}

// swatch is a block in the colour of a set, with its initials.
func swatch(set monopoly.Set) tui.Span { return bands[set].Style().Of(setInitials[set]) }

// drawDeedLine writes a deed in a list: its colour, its name, and what is on it.
func drawDeedLine(line tui.Canvas, p *monopoly.Position, deed monopoly.Square, style tui.Style) {
	drawNotedDeed(line, p, deed, style, "")
}

// drawNotedDeed is drawDeedLine with a note for a deed that has nothing on it.
func drawNotedDeed(line tui.Canvas, p *monopoly.Position, deed monopoly.Square, style tui.Style, note string) {
	state := buildingsAt(p.Level(deed)).Span(line)
	switch {
	case p.Mortgaged().Has(deed):
		state = tui.Muted.Of("mort")
	case state.Text == "":
		state = tui.Muted.Of(note)
	}
	x, end := line.Line(0, 0, swatch(deed.Set()))+1, line.Right(0, state)
	if state.Text != "" {
		end--
	}
	line.Text(x, 0, nameWithin(deed, end-x), style)
}

// bySet lists deeds with each set together.
func bySet(deeds monopoly.Deeds) []monopoly.Square {
	var list []monopoly.Square
	for _, set := range monopoly.Sets() {
		for deed := range (deeds & set.Deeds()).All {
			list = append(list, deed)
		}
	}
	return list
}

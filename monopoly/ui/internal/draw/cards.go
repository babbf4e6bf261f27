package draw

import (
	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/monopoly/ui/internal/paint"
	"github.com/quartet/quartet/monopoly/ui/internal/words"
	"github.com/quartet/quartet/tui"
)

// Entry is a line of a card with an amount.
func Entry(board *monopoly.Board, label string, amount monopoly.Money, applies bool) paint.Entry {
	return paint.Entry{Label: label, Figure: words.Amounts(board, amount), Applies: applies}
}

// Deed prints a title deed, and marks the rent that a visitor would pay now.
func Deed(c tui.Canvas, p *monopoly.Position, deed monopoly.Square) {
	board, held := words.Board(p), 0
	if owner := p.Owner(deed); owner != monopoly.Bank && !p.Mortgaged().Has(deed) {
		held = (p.Deeds(owner) & deed.Set().Deeds()).Count()
	}
	entries := rentEntries(p, deed, held)
	entries[len(entries)-1].Ruled = true
	if deed.Kind() == monopoly.Street {
		entries = append(entries, Entry(board, tui.Say("Each building"), board.HouseCost(deed), false))
	}
	loan := Entry(board, tui.SayIn("on a deed", "Mortgage"), board.Loan(deed), false)
	if p.Mortgaged().Has(deed) {
		loan = Entry(board, tui.Say("Cost to lift"), p.LiftCost(deed), true)
	}
	entries = append(entries, Entry(board, tui.Say("Price"), board.Price(deed), false), loan)
	paint.Card{Paper: paint.Paper, Band: Band(deed.Set()), Title: Names(board, deed).Within(c.Width()), Entries: entries}.Draw(c)
}

// rentEntries lists a deed's rents. Its owner holds this many of the set.
func rentEntries(p *monopoly.Position, deed monopoly.Square, held int) (entries []paint.Entry) {
	board, level, size := words.Board(p), p.Level(deed), deed.Set().Deeds().Count()
	if deed.Kind() != monopoly.Street {
		for others := range size {
			rent := words.Rents(board, deed, board.ListRent(deed, monopoly.Level(others)))
			entries = append(entries, paint.Entry{Label: tui.Say("Rent with %d", others+1), Figure: rent, Applies: held == others+1})
		}
		return entries
	}
	entries = []paint.Entry{
		Entry(board, tui.Say("Rent"), board.ListRent(deed, 0), held > 0 && held < size),
		Entry(board, tui.Say("With the set"), 2*board.ListRent(deed, 0), held == size && level == 0),
	}
	for n := monopoly.Level(1); n <= monopoly.Hotel; n++ {
		if n != monopoly.Hotel-1 || !p.Options().Short {
			entry := Entry(board, tui.Say("With"), board.ListRent(deed, n), level == n)
			entry.Buildings = paint.Buildings(n)
			entries = append(entries, entry)
		}
	}
	return entries
}

// Card prints a Chance or Community Chest card.
func Card(c tui.Canvas, board *monopoly.Board, drawn monopoly.Card) {
	card := paint.Card{Paper: paint.ChancePaper, Band: paint.Chance, Title: board.DeckName(drawn.Deck), Text: board.CardText(drawn)}
	if drawn.Deck == monopoly.Chest {
		card.Paper, card.Band = paint.ChestPaper, paint.Chest
	}
	card.Draw(c)
}

// Notice prints a card with a title and some text.
func Notice(c tui.Canvas, band paint.Band, title, text string) {
	paint.Card{Paper: paint.Paper, Band: band, Title: title, Text: text}.Draw(c)
}

// Describe says what a square does.
func Describe(p *monopoly.Position, square monopoly.Square) string {
	board := words.Board(p)
	switch kind, rules, owner := square.Kind(), p.Options().HouseRules, p.Owner(square); {
	case kind == monopoly.GoSquare && rules.Has(monopoly.DoubleGo):
		return tui.Say("Collect %s as you pass, or %s if you stop.", board.Amount(board.Salary()), board.Amount(2*board.Salary()))
	case kind == monopoly.GoSquare:
		return tui.Say("Collect %s on every lap.", board.Amount(board.Salary()))
	case kind == monopoly.ChanceSquare || kind == monopoly.ChestSquare:
		return tui.Say("Draw a card.")
	case kind == monopoly.TaxSquare:
		return tui.Say("Pay %s.", board.Amount(board.Price(square)))
	case kind == monopoly.JailSquare:
		return tui.Say("You are only visiting.")
	case kind == monopoly.ParkingSquare && rules.Has(monopoly.ParkingPot):
		return tui.Say("Take the taxes and fines that lie here: %s.", board.Amount(p.Pot()))
	case kind == monopoly.ParkingSquare:
		return tui.Say("Nothing happens here.")
	case kind == monopoly.PoliceSquare:
		return tui.Say("Go straight to jail.")
	case owner == monopoly.Bank:
		return tui.Say("For sale at %s.", board.Amount(board.Price(square)))
	case owner == p.Turn():
		return tui.Say("Your own deed.")
	case p.Rent(square, 1) == 0:
		return tui.Say("No rent is due.")
	default:
		return tui.Say("Pay %[2]s to %[1]s.", words.Name(p, owner), board.Amount(p.Rent(square, p.Thrown())))
	}
}

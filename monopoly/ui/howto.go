package ui

import (
	"github.com/quartet/quartet/monopoly/ui/internal/paint"
	"github.com/quartet/quartet/tui"
)

const rulesText = `
Buy streets, collect whole colour sets, build on them, and charge rent until everyone else is bankrupt. The middle of the board always says who must decide what, and Enter takes the choice that is lit.

# Reading the board
A square shows its price until it is sold. Then it takes its owner's colour, with their token at the left. The solid tokens are the players.

  ☗  a house      ▄▆▄  a hotel      mort  mortgaged: it earns no rent

v or a click shows any square's title deed. h shows what each player holds, and l the log of everything that has happened.

# A turn
Roll, move and settle the square. Passing GO pays $200. A double earns another roll, but the third in a row sends you to jail.

An unsold deed is yours at its price, or goes to auction, where everyone may bid and a pass is final. Rent is paid automatically. A whole set doubles the rent of its bare streets.

# Building and mortgages
Between rolls any player may press m to build, sell, mortgage or lift a mortgage. Building needs a whole set without mortgages, and goes evenly: four houses a street, and then a hotel. The bank buys buildings back at half price. It has only 32 houses and 12 hotels, and when several players want the last few, they are auctioned.

A mortgage lends half the deed's price. Lifting it costs the loan, and under the official rules 10% more.

# Trading
Sets are mostly made by trading. Between rolls any player may press t to offer deeds, jail cards and cash. The other accepts, declines or counters. A street cannot change hands while its set has buildings.

# Jail
Pay $50, use a card, or try for a double. After the third miss you pay and move on. Prisoners still collect rent, build, bid and trade.

# Debt
If you cannot pay, raise the money by selling, mortgaging or trading. If even that is not enough you are bankrupt, and your creditor takes all.

# Help at the table
u takes back a slip, as far as the last roll or card. i asks the advisor what it would do, and why. o shades the board by how often each square is landed on, and a deed tells what it earns on each roll of a rival.

Any key cuts a move short. While computers play, s changes their pace and Enter skips to your next decision. Under h a player can hand their seat to a computer, take it back, or resign.

Monopoly is a trademark of Hasbro, with which this game has no tie.
`

func howToPlay() tui.Screen {
	page := tui.NewPage("How to play", rulesText)
	page.Glyphs = []tui.Glyph{paint.House, paint.Hotel}
	return page
}

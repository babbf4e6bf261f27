package ui

import (
	"github.com/quartet/quartet/monopoly"
	"github.com/quartet/quartet/monopoly/ui/internal/paint"
	"github.com/quartet/quartet/tui"
)

// shortNames holds, square by square from GO, what to print where the whole name has no room.
var shortNames = [...][]string{
	{"GO"},
	{"Mediterr. Avenue", "Mediterr.", "Medit."},
	{"Chest"},
	{"Baltic"},
	{"Inc Tax", "Tax"},
	{"Reading RR", "Reading", "Read."},
	{"Oriental", "Orient.", "Orient"},
	{"Chance"},
	{"Vermont", "Verm."},
	{"Connect. Avenue", "Connect.", "Conn."},
	{"Jail"},
	{"St Charles", "Charles"},
	{"Electric"},
	{"States"},
	{"Virginia"},
	{"Penn. Railroad", "Penn RR"},
	{"St James"},
	{"Chest"},
	{"Tennessee", "Tenness."},
	{"New York"},
	{"Parking"},
	{"Kentucky", "Kent."},
	{"Chance"},
	{"Indiana", "Ind."},
	{"Illinois", "Illin."},
	{"B&O RR"},
	{"Atlantic", "Atlant.", "Atl."},
	{"Ventnor", "Vent."},
	{"Water"},
	{"Marvin"},
	{"To Jail"},
	{"Pacific"},
	{"North Carolina", "N Carolina", "Carolina"},
	{"Chest"},
	{"Penn. Avenue", "Penn Ave"},
	{"Short Ln"},
	{"Chance"},
	{"Park Pl"},
	{"Lux Tax"},
	{"Boardw."},
}

// seatColors tells the players apart, beside their tokens.
var seatColors = [...]tui.Color{tui.Red, tui.Sky, tui.Purple, tui.Gold}

// bands holds the colours of the sets. Railroads and utilities have theirs only on the deed.
var bands = map[monopoly.Set]paint.Band{
	monopoly.Brown: {Color: 94, Ink: tui.White}, monopoly.LightBlue: {Color: 117, Ink: tui.Black},
	monopoly.Pink: {Color: 162, Ink: tui.White}, monopoly.Orange: {Color: 208, Ink: tui.Black},
	monopoly.Red: {Color: 160, Ink: tui.White}, monopoly.Yellow: {Color: 226, Ink: tui.Black},
	monopoly.Green: {Color: 28, Ink: tui.White}, monopoly.DarkBlue: {Color: 26, Ink: tui.White},
	monopoly.Railroads: {Color: 239, Ink: tui.White}, monopoly.Utilities: {Color: 250, Ink: tui.Black},
}

var setInitials = map[monopoly.Set]string{
	monopoly.Brown: "Br", monopoly.LightBlue: "LB", monopoly.Pink: "Pk", monopoly.Orange: "Or", monopoly.Red: "Rd",
	monopoly.Yellow: "Ye", monopoly.Green: "Gr", monopoly.DarkBlue: "DB", monopoly.Railroads: "RR", monopoly.Utilities: "Ut",
}

// tokenGlyphs holds each token's glyph, and its stand-in in ASCII.
var tokenGlyphs = map[monopoly.Token][2]string{
	"hat": {"⊥", "H"}, "car": {"∞", "C"}, "dog": {"♞", "D"}, "ship": {"♆", "S"},
	"boot": {"Ł", "B"}, "cat": {"ω", "K"}, "iron": {"◢", "I"}, "thimble": {"∩", "T"},
}

func newPiece(token monopoly.Token, seat monopoly.Seat) paint.Piece {
	return paint.Piece{Glyph: tokenGlyphs[token][0], ASCII: tokenGlyphs[token][1], Color: seatColors[seat]}
}

func pieceOf(p *monopoly.Position, seat monopoly.Seat) paint.Piece {
	return newPiece(p.Player(seat).Token, seat)
}

// nameTag is a player's badge and name.
func nameTag(c tui.Canvas, p *monopoly.Position, seat monopoly.Seat) []tui.Span {
	return []tui.Span{pieceOf(p, seat).Badge(c), tui.Strong.Of(" " + p.Name(seat))}
}

func buildingsAt(level monopoly.Level) paint.Buildings {
	if level == monopoly.Hotel {
		return paint.Buildings{Hotel: true}
	}
	return paint.Buildings{Houses: int(level)}
}

// namesFor lists a square's name and its ever shorter forms.
func namesFor(square monopoly.Square) []string {
	return append([]string{square.String()}, shortNames[square]...)
}

// nameWithin is the longest name of a square that takes at most width cells.
func nameWithin(square monopoly.Square, width int) string {
	for _, name := range namesFor(square) {
		if tui.Width(name) <= width {
			return name
		}
	}
	return tui.Fit(square.String(), width)
}

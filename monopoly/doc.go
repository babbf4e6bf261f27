// Package monopoly holds the rules of Monopoly, as a state machine that always
// knows who must decide what.
//
// A [Position] is all that the players can see, and answers every question about
// it. A [Game] adds the dice and the order of the cards, and applies actions. A
// [Table] adds what people want around a game: undo, a log, a chart and saves.
// Screens, odds and computer players live in the packages below this one.
package monopoly

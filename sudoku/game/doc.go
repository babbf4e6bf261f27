// Package game is one player's sitting at one puzzle: the entries and pencil
// marks, their history, the clock and the hints taken, and the records that
// finished games enter.
//
// A [Game] changes only through an [Action], which it carries out or refuses
// whole. The cursor and the highlights belong to the screen, not to the game.
package game

// Package vault holds the rules of the game: the parts that a safe is built
// from, how signals settle in them, and one player's attempt to open it.
//
// A [Level] is plain data and may be unfinished. [Compile] turns it into a
// [Circuit], which can be simulated, and a [Game] plays one. Searching,
// par, files and drawing live in the packages below this one.
package vault

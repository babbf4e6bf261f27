// Package tui is the shell that the games share. It knows no game.
//
// A game is a stack of [Screen] values, each a small Elm-style model. [App] is
// the Bubble Tea model at the root. It routes messages to the screen on top,
// measures time for it, draws its footer and help from its key bindings, and
// turns clicks into the messages that its [Canvas] asked for. [Run] puts an App
// on the terminal and writes only the cells that change.
package tui

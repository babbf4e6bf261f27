// Package hideterm hides TERM from Bubble Tea v1's init, which asks the terminal
// for its background and waits five seconds if nothing answers.
//
// Go initialises packages in the order of their import paths, each as soon as
// its imports are done. Importing only syscall makes this one ready long before
// Bubble Tea, which waits for os and much else. Import nothing more.
package hideterm

import "syscall"

var term, wasSet = syscall.Getenv("TERM")

func init() { _ = syscall.Setenv("TERM", "dumb") }

// Restore puts TERM back.
func Restore() {
	if wasSet {
		_ = syscall.Setenv("TERM", term)
	} else {
		_ = syscall.Unsetenv("TERM")
	}
}

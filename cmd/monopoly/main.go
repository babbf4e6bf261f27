// Monopoly is the whole game at one keyboard.
package main

import (
	"os"

	"github.com/quartet/quartet/cmd/internal/cli"
	"github.com/quartet/quartet/tui"
)

func main() {
	app := &cli.App{Name: "monopoly", Short: "The whole game at one keyboard", Accent: tui.Green}
	os.Exit(cli.Execute(app.Root(nil, rulesCommand(), oddsCommand(), simulateCommand())))
}

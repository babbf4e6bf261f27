package main

import (
	"strconv"

	"github.com/spf13/cobra"

	"github.com/quartet/quartet/cmd/internal/cli"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/campaign"
	"github.com/quartet/quartet/vault/format"
)

// levelHelp explains the argument that most commands take.
const levelHelp = "LEVEL is a campaign number, or a file: a level in TOML, an ISCAS .bench netlist or a\n" +
	"digtech-vault-game level in JSON. - is standard input."

// readLevel reads a LEVEL argument, which may be unfinished. A file whose name is a number is reached as ./7.
func readLevel(cmd *cobra.Command, arg string) (*format.File, error) {
	if number, err := strconv.Atoi(arg); err == nil {
		return campaign.File(number)
	}
	in, err := cli.OpenText(cmd, arg)
	if err != nil {
		return nil, err
	}
	defer in.Close()
	return format.Read(in.Name, in)
}

// nameOf is what messages call a LEVEL argument.
func nameOf(arg string) string {
	if _, err := strconv.Atoi(arg); err == nil {
		return "level " + arg
	}
	if arg == cli.Stdin {
		return "stdin"
	}
	return arg
}

// loadCircuit reads a LEVEL argument that must be ready to play.
func loadCircuit(cmd *cobra.Command, arg string) (*vault.Circuit, error) {
	file, err := readLevel(cmd, arg)
	if err != nil {
		return nil, err
	}
	return file.Compile()
}

package ui

import (
	"slices"
	"strings"

	"github.com/quartet/quartet/tui"
	"github.com/quartet/quartet/vault"
	"github.com/quartet/quartet/vault/schematic"
	"github.com/quartet/quartet/vault/ui/internal/board"
)

const notationSetting, animationSetting = "notation", "animation"

var notations = []schematic.Notation{schematic.GOST, schematic.ANSI}

func (c Config) notation() schematic.Notation {
	if chosen := schematic.Notation(c.Store.Setting(notationSetting)); slices.Contains(notations, chosen) {
		return chosen
	}
	return notations[0]
}

func (c Config) setNotation(n schematic.Notation) { c.Store.SetSetting(notationSetting, string(n)) }

func (c Config) animated() bool { return c.Store.Setting(animationSetting) != "off" }

func notationName(n schematic.Notation) string { return strings.ToUpper(string(n)) }

// settings is a form with a sample of the notation under it.
type settings struct {
	tui.Form
	config Config
}

func newSettings(c Config) tui.Screen {
	m := &settings{config: c}
	m.Menu.Items = m.items
	return m
}

func (m *settings) items() []tui.Item {
	c, offOn := m.config, []string{"off", "on"}
	notation := tui.Setting("Notation", "GOST draws labelled boxes. ANSI gives each gate a shape.", notations, c.notation(), notationName, c.setNotation)
	return []tui.Item{notation, {
		Label: "Animation", Hint: "The signal runs along the wires, and the door swings open.",
		Options: offOn, Chosen: int(vault.Bit(c.animated())),
		Set: func(i int) { c.Store.SetSetting(animationSetting, offOn[i]) },
	}, {
		Label: "Back", Do: func() tui.Next { return tui.Back(nil) },
	}}
}

func (m *settings) View(c tui.Canvas) {
	const width, sampleY, pitch = 64, 8, 12
	stage := c.Stage(width, sampleY+4)
	stage.Heading(0, "Settings")
	m.Menu.View(stage.Sub(0, 2, width, len(m.items())))
	stage.Text(3, sampleY-2, m.Menu.Current().Hint, tui.Muted)
	for i, kind := range []vault.Kind{vault.Not, vault.And, vault.Or, vault.Nor, vault.Xor} {
		inputs, _ := kind.Inputs()
		sample := stage.Sub(3+i*pitch, sampleY, 9, 4)
		board.Scene{Drawing: schematic.Symbol(kind, inputs, false), Notation: m.config.notation(), Bare: true}.Paint(sample)
		sample.Centre(3, tui.Muted.Of(kind.String()))
	}
}

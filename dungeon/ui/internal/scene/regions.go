package scene

import (
	"github.com/quartet/quartet/dungeon"
	"github.com/quartet/quartet/dungeon/internal/grid"
	"github.com/quartet/quartet/dungeon/internal/site"
	"github.com/quartet/quartet/tui"
)

// shade is a colour out of the torchlight and in it. Neither may be a number of the palette, which a theme would replace.
type shade struct {
	dim, lit tui.Color
}

func newShade(role string, dim, lit tui.Color) shade {
	return shade{tui.Role(role+"_dim", dim), tui.Role(role+"_lit", lit)}
}

func (s shade) in(light bool) tui.Color {
	if light {
		return s.lit
	}
	return s.dim
}

// regionLook is how the walls and the floor of a region are drawn.
type regionLook struct {
	name string
	// ink is the colour of its name, and of its walls where there is no shading.
	ink tui.Color
	// A shaded wall is a pattern in the colour of joints, on the colour of stone.
	stone, joints, speck shade
	// Each cell takes one of its list of patterns, by its place.
	shadedWalls, flatWalls []string
	asciiWall              string
	floors                 []string
}

//lang:messages name
var regionLooks = map[site.Region]regionLook{
	site.Cellars: {
		name: "The Cellars", ink: tui.Role("cellars", tui.Brown),
		stone: newShade("cellars_wall", 94, 136), joints: newShade("cellars_joint", 233, 94), speck: newShade("cellars_floor", 236, 95),
		shadedWalls: []string{"┴┬"}, flatWalls: []string{"▓▓"}, asciiWall: "##",
		floors: []string{". ", " .", "  ", "  ", "  "},
	},
	site.Mines: {
		name: "The Mines", ink: tui.Role("mines", tui.Grey),
		stone: newShade("mines_wall", 237, 101), joints: newShade("mines_joint", 240, 144), speck: newShade("mines_floor", 236, 101),
		shadedWalls: []string{"▒░", "░▒", "░░", "▒▒", " ░"}, flatWalls: []string{"▓█", "█▓", "▓▓"}, asciiWall: "##",
		floors: []string{". ", " ,", "` ", "  ", "  ", "  ", "  "},
	},
	site.Cistern: {
		name: "The Cistern", ink: tui.Role("cistern", tui.Teal),
		stone: newShade("cistern_wall", 23, 30), joints: newShade("cistern_joint", 234, 23), speck: newShade("cistern_floor", 236, 66),
		shadedWalls: []string{"┼─"}, flatWalls: []string{"██"}, asciiWall: "[]",
		floors: []string{"' ", "  ", "  ", "  "},
	},
	site.Clockworks: {
		name: "The Clockworks", ink: tui.Role("clockworks", tui.Purple),
		stone: newShade("clockworks_wall", 53, 97), joints: newShade("clockworks_joint", 234, 179), speck: newShade("clockworks_floor", 235, 60),
		shadedWalls: []string{"╬═"}, flatWalls: []string{"╬╬"}, asciiWall: "#|",
		floors: []string{"+ ", "  ", "  "},
	},
}

// patternAt picks the same one of some patterns whenever a cell is drawn.
func patternAt(p dungeon.Point, patterns []string) string {
	return patterns[grid.Hash(p.X, p.Y)%len(patterns)]
}

// RegionName is a region's name, in its colour.
func RegionName(region site.Region) tui.Span {
	look := regionLooks[region]
	return tui.Ink(look.ink).Bold().Of(tui.Say(look.name))
}

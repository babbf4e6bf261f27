package widget

import (
	"math"
	"strings"

	"github.com/quartet/quartet/tui"
)

// The size of the picture.
const (
	SafeWidth  = 27
	SafeHeight = 9
)

// SafePose is one moment of a safe's opening.
type SafePose struct {
	// Turns counts the eighths that the wheel has been turned.
	Turns    int
	Unbolted bool
	// Swing runs from 0, shut, to 1, wide open.
	Swing float64
}

var (
	wheels = [...][]string{{
		"      ●      ",
		"   ╭──╂──╮   ",
		"●━━┿━━◉━━┿━━●",
		"   ╰──╂──╯   ",
		"      ●      ",
	}, {
		"  ●       ●  ",
		"   ╲─────╱   ",
		"   │  ◉  │   ",
		"   ╱─────╲   ",
		"  ●       ●  ",
	}}
	treasure = []string{
		"   ✦          ·    ",
		"       ▄▄▄       ✦ ",
		" ·   ▄▄▄ ▄▄▄       ",
		"   ▄▄▄ ▄▄▄ ▄▄▄   ◆ ",
		" ▄▄▄ ▄▄▄ ▄▄▄ ▄▄▄   ",
	}
	asciiSafe = strings.NewReplacer("▄", "=", "◉", "O", "●", "o")
)

// DrawSafe draws the picture of a safe, which takes SafeWidth by SafeHeight cells.
func DrawSafe(c tui.Canvas, pose SafePose) {
	c.Text(0, 0, strings.Repeat("▄", SafeWidth), tui.Muted)
	for y := 1; y < SafeHeight-1; y++ {
		c.Text(0, y, "█", tui.Muted)
		c.Text(SafeWidth-1, y, "█", tui.Muted)
	}
	c.Text(0, SafeHeight-1, "▀▀███"+strings.Repeat("▀", SafeWidth-10)+"███▀▀", tui.Muted)

	doorway := c.Sub(2, 1, SafeWidth-4, SafeHeight-2)
	drawPicture(doorway.Sub(4, 2, doorway.Width(), len(treasure)), treasure, Gold)
	drawDoor(doorway, pose)
	for y := 2; y < SafeHeight-2 && !pose.Unbolted; y += 2 {
		c.Text(SafeWidth-3, y, "■■", tui.Muted)
	}
}

// drawDoor draws the door turning on its hinges at the left, so it gets narrower.
func drawDoor(doorway tui.Canvas, pose SafePose) {
	const thickness = 3
	width := thickness + int(math.Round(float64(doorway.Width()-thickness)*math.Cos(pose.Swing*math.Pi/2)))
	face := doorway.Sub(0, 0, width, doorway.Height()).Box("", Accent)
	wheel := wheels[pose.Turns%len(wheels)]
	wheelWidth := tui.Width(wheel[0])
	drawPicture(face.Clipped().Sub((face.Width()-wheelWidth)/2, 0, wheelWidth, len(wheel)), wheel, Gold)
}

func drawPicture(c tui.Canvas, rows []string, style tui.Style) {
	for y, row := range rows {
		c.Text(0, y, c.Pick(row, asciiSafe.Replace(row)), style)
	}
}

package ui

import (
	"math"
	"strings"

	"github.com/quartet/quartet/tui"
)

const safeWidth, safeHeight = 27, 9

// safePose is one moment of a safe's opening.
type safePose struct {
	// turns counts the eighths that the wheel has been turned.
	turns    int
	unbolted bool
	// swing runs from 0, shut, to 1, wide open.
	swing float64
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
	hoard = []string{
		"   ✦          ·    ",
		"       ▄▄▄       ✦ ",
		" ·   ▄▄▄ ▄▄▄       ",
		"   ▄▄▄ ▄▄▄ ▄▄▄   ◆ ",
		" ▄▄▄ ▄▄▄ ▄▄▄ ▄▄▄   ",
	}
	plainSafe = strings.NewReplacer("▄", "=", "◉", "O", "●", "o")
)

// drawSafe draws the picture of a safe, which takes safeWidth by safeHeight cells.
func drawSafe(c tui.Canvas, pose safePose) {
	c.Text(0, 0, strings.Repeat("▄", safeWidth), tui.Muted)
	for y := 1; y < safeHeight-1; y++ {
		c.Text(0, y, "█", tui.Muted)
		c.Text(safeWidth-1, y, "█", tui.Muted)
	}
	c.Text(0, safeHeight-1, "▀▀███"+strings.Repeat("▀", safeWidth-10)+"███▀▀", tui.Muted)

	doorway := c.Sub(2, 1, safeWidth-4, safeHeight-2)
	drawPicture(doorway.Sub(4, 2, doorway.Width(), len(hoard)), hoard, gold)
	drawDoor(doorway, pose)
	for y := 2; y < safeHeight-2 && !pose.unbolted; y += 2 {
		c.Text(safeWidth-3, y, "■■", tui.Muted)
	}
}

// drawDoor draws the door as it turns on its hinges, at the left, and so grows narrow.
func drawDoor(doorway tui.Canvas, pose safePose) {
	const edgeOn = 3
	width := edgeOn + int(math.Round(float64(doorway.Width()-edgeOn)*math.Cos(pose.swing*math.Pi/2)))
	face := doorway.Sub(0, 0, width, doorway.Height()).Box("", accent)
	wheel := wheels[pose.turns%len(wheels)]
	wheelWidth := tui.Width(wheel[0])
	drawPicture(face.Sub((face.Width()-wheelWidth)/2, 0, wheelWidth, len(wheel)), wheel, gold)
}

func drawPicture(c tui.Canvas, rows []string, style tui.Style) {
	for y, row := range rows {
		c.Text(0, y, c.Pick(row, plainSafe.Replace(row)), style)
	}
}

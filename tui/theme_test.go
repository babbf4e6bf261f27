package tui

import (
	"testing"

	"github.com/lucasb-eyer/go-colorful"
)

func TestEveryThemeIsValidAndReadsOnItsBackground(t *testing.T) {
	grounds := map[string][]Color{"dark": {Black}, "light": {White}, "high-contrast": {Black}}
	for _, theme := range themes() {
		least := map[string]float64{"dark": 4.5, "light": 4.5, "high-contrast": 7}[theme.ID] // WCAG's levels AA and AAA
		if least == 0 {
			least, grounds[theme.ID] = 2.3, []Color{Black, White}
		}
		for name, text := range theme.Colors {
			_, known := paletteColor(name)
			if _, err := parseColor(text); err != nil || !known && name != textRole && name != backgroundRole {
				t.Errorf("%s: %s = %s: %v", theme.ID, name, text, err)
			}
		}
		scheme := newColorScheme(theme, nil)
		for color, shade := range shades {
			for _, ground := range grounds[theme.ID] {
				if got := contrastOf(scheme.style(Ink(color), trueColor).fg, ground); got < least {
					t.Errorf("%s: %s has a contrast of %.1f on %d", theme.ID, shade.name, got, ground)
				}
			}
			if shown := scheme.style(Ink(White).On(color), trueColor); contrastOf(shown.fg, shown.bg) < theme.Contrast {
				t.Errorf("%s: text on %s is hard to read", theme.ID, shade.name)
			}
		}
	}
}

// withoutCone is a colour as it is seen without the red or the green cones, by the matrices of Viénot, Brettel and Mollon (1999).
func withoutCone(c Color, cone string) colorful.Color {
	r, g, b := c.colorful().LinearRgb()
	if cone == "red" {
		return colorful.LinearRgb(0.11238*r+0.88762*g, 0.11238*r+0.88762*g, 0.00401*(r-g)+b).Clamped()
	}
	return colorful.LinearRgb(0.29275*r+0.70725*g, 0.29275*r+0.70725*g, 0.02234*(g-r)+b).Clamped()
}

func TestTheColourBlindThemeKeepsImportantPairsApart(t *testing.T) {
	scheme := newColorScheme(themeOf("color-blind"), nil)
	for _, pair := range [][2]Color{{Red, Green}, {Red, Gold}, {Gold, Green}, {Gold, Blue}, {Red, Sky}, {Sky, Purple}, {Teal, Gold}, {Orange, Green}} {
		for _, cone := range []string{"red", "green"} {
			for _, d := range []depth{trueColor, fullColor} {
				a, b := withoutCone(scheme.style(Ink(pair[0]), d).fg, cone), withoutCone(scheme.style(Ink(pair[1]), d).fg, cone)
				if distance := a.DistanceCIEDE2000(b); distance < 0.12 {
					t.Errorf("without %s cones, %s and %s differ by %.2f", cone, shades[pair[0]].name, shades[pair[1]].name, distance)
				}
			}
		}
	}
}

func TestColoursKeepTheirHueAndStayApartOnATerminalOf256Colours(t *testing.T) {
	check := func(name string, scheme *colorScheme, color Color) {
		wanted := scheme.style(Ink(color), trueColor).fg.colorful()
		shown, _ := colorful.MakeColor(fullColor.color(scheme.style(Ink(color), fullColor).fg))
		if distance := wanted.DistanceCIEDE2000(shown); distance > 0.12 {
			t.Errorf("%s: %s is shown as %s", name, wanted.Hex(), shown.Hex())
		}
	}
	for _, theme := range themes() {
		scheme, names := newColorScheme(theme, nil), map[Color]string{}
		for color, shade := range shades {
			check(theme.ID, scheme, color)
			shown := scheme.style(Ink(color), fullColor).fg
			if other, taken := names[shown]; taken {
				t.Errorf("%s: %s looks like %s", theme.ID, shade.name, other)
			}
			names[shown] = shade.name
		}
	}
	for hue := 0.0; hue < 360; hue += 5 {
		own := map[string]Color{"red": fromColorful(colorful.Hsv(hue, 0.9, 0.8))}
		check("the player's own", newColorScheme(themeOf(defaultTheme), own), Red)
	}
}

func TestPaleColoursStayApartAndTakeDarkTextInEveryTheme(t *testing.T) {
	for _, theme := range themes() {
		scheme, seen := newColorScheme(theme, nil), map[Color]string{}
		for _, color := range []Color{Gold, Green, Pink, Purple} {
			shown, name := scheme.style(Ink(color.Pale()), fullColor).fg, shades[color].name
			if other, taken := seen[shown]; taken || contrastOf(Black, shown) < 7 {
				t.Errorf("%s: pale %s is too dark, or the same as pale %s", theme.ID, name, other)
			}
			seen[shown] = name
		}
	}
}

package tui

import (
	_ "embed"
	"maps"
	"math"
	"sync"

	"github.com/lucasb-eyer/go-colorful"
)

// colorScheme is a theme with the player's own colours on top.
type colorScheme struct {
	contrast float64
	flat     bool
	// full and basic hold the colours that are set, by name: for any terminal, and for one of 16 colours.
	full, basic map[string]Color

	mu   sync.Mutex
	seen map[styleAtDepth]Style
}

type styleAtDepth struct {
	Style
	depth
}

func newColorScheme(t theme, own map[string]Color) *colorScheme {
	s := &colorScheme{contrast: t.Contrast, flat: t.Flat, full: map[string]Color{}, basic: map[string]Color{}, seen: map[styleAtDepth]Style{}}
	for name, text := range t.Colors {
		s.full[name], _ = parseColor(text) // a test reads them all
	}
	maps.Copy(s.basic, t.Basic)
	maps.Copy(s.full, own)
	maps.Copy(s.basic, own)
	return s
}

// style gives a style the colours that go to the terminal.
func (s *colorScheme) style(style Style, d depth) Style {
	s.mu.Lock()
	defer s.mu.Unlock()
	key := styleAtDepth{style, d}
	if shown, ok := s.seen[key]; ok {
		return shown
	}
	set := s.full
	if d == basicColor {
		set = s.basic
	}
	if style.fg = resolve(style.fg, set); style.fg == 0 {
		style.fg = resolve(set[textRole], set)
	}
	if style.bg = resolve(style.bg, set); style.bg == 0 {
		style.bg = resolve(set[backgroundRole], set)
	}
	text, ground := &style.fg, &style.bg
	if style.reverse {
		text, ground = ground, text
	}
	if *text != 0 && *ground != 0 && d != basicColor && !style.texture {
		*text = readable(*text, *ground, s.contrast)
	}
	if d == fullColor {
		style.fg, style.bg = style.fg.nearestIndex(), style.bg.nearestIndex()
	}
	style.texture = false
	s.seen[key] = style
	return style
}

// resolve follows a role to its colour, and a palette colour to the one that is set for it.
func resolve(c Color, set map[string]Color) Color {
	if c.isRGB() {
		return c
	}
	if own, ok := set[c.roleName()]; ok && c&paleBit != 0 {
		return paleOf(resolve(own, set))
	} else if ok {
		return resolve(own, set)
	}
	c = c.index()
	for color, shade := range shades {
		if replaced, ok := set[shade.name]; ok && color == c {
			return replaced
		} else if ok && shade.pale == c {
			return paleOf(replaced)
		}
	}
	return c
}

// paleOf keeps a colour's hue, and makes it about as light and as strong as the palette's pale forms.
func paleOf(c Color) Color {
	const leastLightness, mostChroma = 0.83, 0.4
	if _, listed := shades[c]; listed || c <= Black {
		return c.Pale()
	}
	hue, chroma, lightness := c.colorful().Hcl()
	return fromColorful(colorful.Hcl(hue, min(chroma, mostChroma), max(lightness, leastLightness)).Clamped())
}

// readable moves text towards black or white until it has this much contrast with its background.
func readable(text, ground Color, contrast float64) Color {
	const steps = 10
	end := Black
	if contrastOf(White, ground) > contrastOf(Black, ground) {
		end = White
	}
	shown := text
	for step := 1; step <= steps && contrastOf(shown, ground) < contrast; step++ {
		if text == Black || text == White {
			return end
		}
		shown = fromColorful(text.colorful().BlendRgb(end.colorful(), float64(step)/steps))
	}
	return shown
}

// contrastOf is the contrast ratio of WCAG 2, from 1 to 21.
func contrastOf(a, b Color) float64 {
	_, first, _ := a.colorful().Xyz()
	_, second, _ := b.colorful().Xyz()
	return (max(first, second) + 0.05) / (min(first, second) + 0.05)
}

// nearestIndex is the closest of a terminal's 256 colours, leaving out the first 16, which vary.
// ansi.Convert256 is not used, because it turns some reds grey.
func (c Color) nearestIndex() Color {
	if !c.isRGB() {
		return c
	}
	wanted, nearest, least := c.colorful(), Black, math.Inf(1)
	for index := Black; index <= indexMask; index++ {
		if distance := wanted.DistanceCIEDE2000(index.colorful()); distance < least {
			nearest, least = index, distance
		}
	}
	return nearest
}

func (c Color) colorful() colorful.Color {
	color, _ := colorful.MakeColor(c.ansi()) // it fails only for a transparent colour
	return color
}

func fromColorful(color colorful.Color) Color {
	r, g, b := color.Clamped().RGB255()
	return rgbBit | Color(r)<<16 | Color(g)<<8 | Color(b)
}

package tui

// Gauge is one reading of a HUD, such as the time or the score.
type Gauge struct {
	Label string
	Value []Span
	// Width reserves cells for the value, so that its neighbours stay put as it changes.
	Width int
}

// Reading is a gauge with a bold value.
func Reading(label, value string) Gauge { return Gauge{Label: label, Value: []Span{Strong.Of(value)}} }

func (g Gauge) spans() []Span {
	if g.Label == "" {
		return g.Value
	}
	return append([]Span{Muted.Of(g.Label + " ")}, g.Value...)
}

func (g Gauge) width() int { return SpansWidth(g.spans()) + max(0, g.Width-SpansWidth(g.Value)) }

// HUD spreads gauges over line y, from edge to edge.
func (c Canvas) HUD(y int, gauges ...Gauge) {
	spare := c.Width()
	for _, g := range gauges {
		spare -= g.width()
	}
	x := 0
	for i, g := range gauges {
		c.Line(x, y, g.spans()...)
		gap := max(spare/max(len(gauges)-1-i, 1), 1)
		x, spare = x+g.width()+gap, spare-gap
	}
}

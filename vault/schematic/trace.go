package schematic

import (
	"image"

	"github.com/quartet/quartet/vault/schematic/internal/plane"
)

// stretch is a segment of a net's wire, with the way that the signal takes into it.
type stretch struct {
	plane.Segment
	net      plane.Net
	entry    image.Point // where the signal enters
	distance int         // how far it has come by then
}

func (s stretch) distanceAt(p image.Point) int { return s.distance + plane.Steps(s.entry, p) }

// trace follows a wire outwards from the output pin at source.
func trace(net plane.Net, wire plane.Wire, source image.Point) []stretch {
	boxes := make([]image.Rectangle, len(wire))
	for i, segment := range wire {
		boxes[i] = segment.Box()
	}
	stretches := make([]stretch, 1, len(wire)+1)
	stretches[0] = stretch{Segment: plane.Segment{From: source, To: source}, entry: source}
	for next := 0; next < len(stretches); next++ {
		from := stretches[next]
		fromBox := from.Box()
		for i, box := range boxes {
			if box.Overlaps(fromBox) {
				entry := plane.Nearest(box.Intersect(fromBox), from.entry)
				stretches = append(stretches, stretch{Segment: wire[i], net: net, entry: entry, distance: from.distanceAt(entry)})
				boxes[i] = image.Rectangle{}
			}
		}
	}
	return stretches[1:]
}

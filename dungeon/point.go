package dungeon

// Every level has this size, in cells, its outer wall included.
const (
	Width  = 39
	Height = 17
)

// Point is a cell, counted from the top left.
type Point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// Direction is one of the four ways to move.
type Direction int

// The directions, clockwise.
const (
	North Direction = iota
	East
	South
	West
)

// Directions lists all four.
func Directions() [4]Direction { return [...]Direction{North, East, South, West} }

func (d Direction) right() Direction    { return (d + 1) % 4 }
func (d Direction) opposite() Direction { return (d + 2) % 4 }
func (d Direction) left() Direction     { return (d + 3) % 4 }

var offsets = [...]Point{North: {0, -1}, East: {1, 0}, South: {0, 1}, West: {-1, 0}}

// Step is the next cell in direction d.
func (p Point) Step(d Direction) Point { return Point{p.X + offsets[d].X, p.Y + offsets[d].Y} }

// stepsTo is the distance to q with nothing in the way.
func (p Point) stepsTo(q Point) int { return max(p.X-q.X, q.X-p.X) + max(p.Y-q.Y, q.Y-p.Y) }

func (p Point) onMap() bool { return p.X >= 0 && p.X < Width && p.Y >= 0 && p.Y < Height }

// inside reports whether p lies within the outer wall.
func (p Point) inside() bool { return p.X > 0 && p.X < Width-1 && p.Y > 0 && p.Y < Height-1 }

// cells yields every cell, row by row.
func cells(yield func(Point) bool) {
	for y := range Height {
		for x := range Width {
			if !yield(Point{x, y}) {
				return
			}
		}
	}
}

package atlas

import "codexofconquest/internal/world"

// Direction is a way to step.
type Direction string

// The four directions.
const (
	North Direction = "N"
	East  Direction = "E"
	South Direction = "S"
	West  Direction = "W"
)

var (
	compass      = [headings]Direction{North, East, South, West}
	compassNames = [headings]string{"north", "east", "south", "west"}
)

// Directions lists the directions clockwise from north.
func Directions() []Direction {
	list := compass
	return list[:]
}

// Name is the direction as a word, such as "north". It is empty for an unknown direction.
func (d Direction) Name() string {
	if h, ok := d.heading(); ok {
		return compassNames[h]
	}
	return ""
}

func (d Direction) heading() (heading, bool) {
	for h := range headings {
		if compass[h] == d {
			return h, true
		}
	}
	return 0, false
}

// heading is a Direction as a number.
type heading uint8

const (
	north heading = iota
	east
	south
	west
	headings
)

func (h heading) opposite() heading { return (h + 2) % headings }

func (h heading) bit() uint8 { return 1 << h }

// spot is a cell of the map as an index into flat tables.
type spot int32

const spots = world.Rows * world.Columns

func spotOf(c world.Cell) spot { return spot(c.R*world.Columns + c.C) }

func (s spot) cell() world.Cell {
	return world.Cell{R: int(s) / world.Columns, C: int(s) % world.Columns}
}

// toward gives the neighbour, and false past the top or bottom row.
func (s spot) toward(h heading) (spot, bool) {
	switch h {
	case north:
		return s - world.Columns, s >= world.Columns
	case south:
		return s + world.Columns, s < spots-world.Columns
	case east:
		if (s+1)%world.Columns == 0 {
			return s + 1 - world.Columns, true
		}
		return s + 1, true
	default:
		if s%world.Columns == 0 {
			return s - 1 + world.Columns, true
		}
		return s - 1, true
	}
}

// offset is how far south and east the other spot lies, the short way round.
func (s spot) offset(to spot) (rows, columns int) {
	a, b := s.cell(), to.cell()
	const half = world.Columns / 2
	return b.R - a.R, (b.C-a.C+world.Columns+half)%world.Columns - half
}

// stepsTo is the fewest steps between two spots, whatever lies between.
func (s spot) stepsTo(to spot) int {
	rows, columns := s.offset(to)
	return abs(rows) + abs(columns)
}

func abs(n int) int { return max(n, -n) }

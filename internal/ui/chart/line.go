package chart

import (
	"math"

	"codexofconquest/internal/world"
)

const grain = 64

// Line is a run of points, in 1/Grain of a cell east and south of the map's corner. It runs on past
// the first or last column rather than jump.
type Line struct {
	X int `json:"x"`
	Y int `json:"y"`
	// Steps are signed bytes, east then south, from each point to the next.
	Steps []byte `json:"steps"`
}

// newLine needs each point to be less than two cells from the last.
func newLine(points []point) Line {
	x, y := points[0].inGrains()
	line := Line{X: x, Y: y, Steps: make([]byte, 0, 2*len(points))}
	for _, p := range points[1:] {
		nextX, nextY := p.inGrains()
		line.Steps = append(line.Steps, byte(nextX-x), byte(nextY-y))
		x, y = nextX, nextY
	}
	return line
}

// point is a position in cells.
type point struct{ x, y float64 }

func centre(c world.Cell) point { return point{float64(c.C) + 0.5, float64(c.R) + 0.5} }

func wrap(column int) int { return (column%world.Columns + world.Columns) % world.Columns }

func (p point) inGrains() (x, y int) {
	return int(math.Round(p.x * grain)), int(math.Round(p.y * grain))
}

func (p point) toward(q point, share float64) point {
	return point{p.x + (q.x-p.x)*share, p.y + (q.y-p.y)*share}
}

// shaken moves a point by up to reach, as an unsteady hand would. Points much nearer to each other
// than wavelength move together, so lines that were apart stay apart.
func (p point) shaken(wavelength, reach float64) point {
	// The lattice is askew, so that it never lines up with the cells.
	u, v := (0.8*p.x+0.6*p.y)/wavelength, (0.8*p.y-0.6*p.x)/wavelength
	left, top := math.Floor(u), math.Floor(v)
	ease := func(t float64) float64 { return t * t * (3 - 2*t) }
	along := func(row float64) point { return tremor(left, row).toward(tremor(left+1, row), ease(u-left)) }
	shift := along(top).toward(along(top+1), ease(v-top))
	return point{p.x + shift.x*reach, p.y + shift.y*reach}
}

// tremor hashes a lattice point to a shift of up to 1 each way.
func tremor(u, v float64) point {
	h := uint32(int32(u))*0x9e3779b1 ^ uint32(int32(v))*0x85ebca77
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>13) * 0x297a2d39
	h ^= h >> 16
	return point{float64(h&0xffff)/0x8000 - 1, float64(h>>16)/0x8000 - 1}
}

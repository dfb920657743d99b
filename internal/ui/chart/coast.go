package chart

import (
	"math"

	"codexofconquest/internal/atlas"
	"codexofconquest/internal/world"
)

// overhang is how many rows the land runs on past the map, so that no coast is drawn along its edge.
const overhang = 3

// sides lead to a cell's neighbours, clockwise from north.
var sides = [4]world.Cell{{R: -1}, {C: 1}, {R: 1}, {C: -1}}

// shore is one side of a land cell, with water beyond it.
type shore struct {
	cell world.Cell
	side int
}

func beside(c world.Cell, side int) world.Cell {
	return world.Cell{R: c.R + sides[side%4].R, C: c.C + sides[side%4].C}
}

func isLand(a *atlas.Atlas, c world.Cell) bool {
	return c.R >= -overhang && c.R < world.Rows+overhang &&
		a.Ground(world.Cell{R: min(max(c.R, 0), world.Rows-1), C: wrap(c.C)}) != world.Sea
}

// coasts outlines the land, and gives an islet to each town at sea.
func coasts(a *atlas.Atlas, towns []Town) []Line {
	var lines []Line
	seen := map[shore]bool{}
	for r := -overhang; r < world.Rows+overhang; r++ {
		for c := range world.Columns {
			cell := world.Cell{R: r, C: c}
			if !isLand(a, cell) {
				continue
			}
			// Every outline has a northern side.
			if start := (shore{cell, 0}); !isLand(a, beside(cell, 0)) && !seen[start] {
				lines = append(lines, ink(relax(follow(a, start, seen))))
			}
		}
	}
	for _, town := range towns {
		if !isLand(a, town.Cell) {
			lines = append(lines, ink(islet(centre(town.Cell))))
		}
	}
	return lines
}

// follow walks a coast with the land on its right, and gives the middle of each shore. Cells that
// touch only at a corner are parted, since no step joins them.
func follow(a *atlas.Atlas, start shore, seen map[shore]bool) (ring []point) {
	for at := start; len(ring) == 0 || at != start; {
		seen[shore{world.Cell{R: at.cell.R, C: wrap(at.cell.C)}, at.side}] = true
		ring = append(ring, centre(at.cell).toward(centre(beside(at.cell, at.side)), 0.55))
		switch ahead := beside(at.cell, at.side+1); {
		case !isLand(a, ahead):
			at.side = (at.side + 1) % 4
		case isLand(a, beside(ahead, at.side)):
			at = shore{beside(ahead, at.side), (at.side + 3) % 4}
		default:
			at.cell = ahead
		}
	}
	return ring
}

// relax irons out the staircase. Each pass that shrinks the ring is answered by one that swells it,
// so capes and small islands keep their size.
func relax(ring []point) []point {
	const smallIsland = 8
	if len(ring) <= smallIsland {
		return ring
	}
	for _, pull := range []float64{0.5, -0.55, 0.3, -0.35} {
		next := make([]point, len(ring))
		for i, p := range ring {
			next[i] = p.toward(ring[(i+len(ring)-1)%len(ring)].toward(ring[(i+1)%len(ring)], 0.5), pull)
		}
		ring = next
	}
	return ring
}

func islet(middle point) (ring []point) {
	const corners, radius = 5, 0.36
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / corners)
		ring = append(ring, point{middle.x + radius*cos, middle.y + radius*sin})
	}
	return ring
}

// ink frets a ring with bays and headlands.
func ink(ring []point) Line {
	const pointsPerShore = 4
	fretted := make([]point, 0, pointsPerShore*len(ring))
	for i, p := range ring {
		for step := range pointsPerShore {
			on := p.toward(ring[(i+1)%len(ring)], float64(step)/pointsPerShore)
			fretted = append(fretted, on.shaken(1.7, 0.2).shaken(0.62, 0.13).shaken(0.27, 0.06))
		}
	}
	return newLine(fretted)
}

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

// ground tells land from water, as the chart draws them.
type ground [world.Rows][world.Columns]bool

func (g *ground) isLand(c world.Cell) bool {
	return c.R >= -overhang && c.R < world.Rows+overhang && g[min(max(c.R, 0), world.Rows-1)][wrap(c.C)]
}

// canJoin reports whether a cell of water could join the land beside it, and close no strait.
func (g *ground) canJoin(c world.Cell) bool {
	var round []bool
	touches, shores := false, 0
	for side := range sides {
		touches = touches || g.isLand(beside(c, side))
		round = append(round, g.isLand(beside(c, side)), g.isLand(beside(beside(c, side), side+1)))
	}
	for i, land := range round {
		if land != round[(i+1)%len(round)] {
			shores++
		}
	}
	return touches && shores <= 2
}

// coasts outlines the land. A town in a cell of sea gets a headland, or else an islet.
func coasts(a *atlas.Atlas, towns []Town) (lines []Line) {
	g := new(ground)
	for r := range g {
		for c := range g[r] {
			g[r][c] = a.Ground(world.Cell{R: r, C: c}) != world.Sea
		}
	}
	for _, town := range towns {
		if g.isLand(town.Cell) || g.canJoin(town.Cell) {
			g[town.R][town.C] = true
		} else {
			lines = append(lines, ink(islet(centre(town.Cell))))
		}
	}
	seen := map[shore]bool{}
	for r := -overhang; r < world.Rows+overhang; r++ {
		for c := range world.Columns {
			// Every outline has a northern side.
			start := shore{world.Cell{R: r, C: c}, 0}
			if g.isLand(start.cell) && !g.isLand(beside(start.cell, 0)) && !seen[start] {
				lines = append(lines, ink(relax(g.follow(start, seen))))
			}
		}
	}
	return lines
}

// follow walks a coast with the land on its right, and gives the middle of each shore. Cells that
// touch only at a corner are parted, since no step joins them.
func (g *ground) follow(start shore, seen map[shore]bool) (ring []point) {
	for at := start; len(ring) == 0 || at != start; {
		seen[shore{world.Cell{R: at.cell.R, C: wrap(at.cell.C)}, at.side}] = true
		ring = append(ring, centre(at.cell).toward(centre(beside(at.cell, at.side)), 0.55))
		switch ahead := beside(at.cell, at.side+1); {
		case !g.isLand(ahead):
			at.side = (at.side + 1) % 4
		case g.isLand(beside(ahead, at.side)):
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

// ink rounds a ring's corners, and frets it with bays and headlands.
func ink(ring []point) Line {
	const pointsPerShore = 5
	fretted := make([]point, 0, pointsPerShore*len(ring))
	for i, p := range ring {
		from, to := p.toward(ring[(i+len(ring)-1)%len(ring)], 0.5), p.toward(ring[(i+1)%len(ring)], 0.5)
		for step := range pointsPerShore {
			share := float64(step) / pointsPerShore
			on := from.toward(p, share).toward(p.toward(to, share), share)
			fretted = append(fretted, fret(on))
		}
	}
	return newLine(fretted)
}

// fret shakes a point of coast, but never past the middle of a cell, where a traveller stands.
func fret(p point) point {
	const footing = 0.14
	shaken := p.shaken(1.3, 0.2).shaken(0.55, 0.18).shaken(0.24, 0.1)
	room := max(math.Hypot(p.x-math.Floor(p.x)-0.5, p.y-math.Floor(p.y)-0.5)-footing, 0)
	if moved := math.Hypot(shaken.x-p.x, shaken.y-p.y); moved > room {
		return p.toward(shaken, room/moved)
	}
	return shaken
}

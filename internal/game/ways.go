package game

import (
	"codexofconquest/internal/atlas"
	"codexofconquest/internal/world"
)

// ways remembers what the atlas has answered, since a screen asks for the same routes many times over.
type ways struct {
	routes    map[[2]world.Cell]*atlas.Route
	signposts []atlas.Signpost
	postedAt  *world.Cell
}

const mostRoutes = 512

// Route is the quickest journey from the hero to a cell, or nil if there is none.
func (g *Game) Route(to world.Cell) *atlas.Route { return g.routeBetween(g.Cell, to) }

func (g *Game) routeBetween(from, to world.Cell) *atlas.Route {
	ends := [2]world.Cell{from, to}
	if route, known := g.ways.routes[ends]; known {
		return route
	}
	if g.ways.routes == nil || len(g.ways.routes) >= mostRoutes {
		g.ways.routes = map[[2]world.Cell]*atlas.Route{}
	}
	g.ways.routes[ends] = nil
	if route, found := g.Atlas.Route(from, to); found {
		g.ways.routes[ends] = &route
	}
	return g.ways.routes[ends]
}

// Signposts names the next place along each road from the hero's cell.
func (g *Game) Signposts() []atlas.Signpost {
	if here := g.Cell; g.ways.postedAt == nil || *g.ways.postedAt != here {
		g.ways.signposts, g.ways.postedAt = g.Atlas.Signposts(here), &here
	}
	return g.ways.signposts
}

// Sailing reports whether the hero is on a sea lane.
func (g *Game) Sailing() bool { return g.Atlas.Way(g.Cell) == atlas.Lane }

// Distance is the least number of steps between two cells, whatever lies between.
func Distance(a, b world.Cell) int {
	across := max(a.C-b.C, b.C-a.C)
	return max(a.R-b.R, b.R-a.R) + min(across, world.Columns-across)
}

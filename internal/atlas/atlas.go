// Package atlas is the map of a world: Earth's ground, the roads and sea lanes between its places,
// and the quickest way from one cell to another.
//
//	a := atlas.New(w)
//	next, err := a.Step(here, atlas.North)
//	route, ok := a.Route(here, w.Place(goal).Cell)
//
// The same world gives the same atlas on every host. An Atlas never changes, so it can be shared.
package atlas

import (
	"errors"

	"codexofconquest/internal/world"
)

// The two reasons to refuse a step.
var (
	ErrEdge = errors.New("the map ends here")
	ErrSea  = errors.New("open sea lies that way, and no ship sails it")
)

// Way is how a cell is crossed.
type Way uint8

// The ways to cross a cell.
const (
	Open Way = iota
	Road
	Lane
)

// Atlas is the map of one world.
type Atlas struct {
	world *world.World
	// towns are the cells that hold a place, in the order of the world's files.
	towns  []spot
	isTown [spots]bool
	// links has a bit for each heading by which a road or lane leaves the cell.
	links [spots]uint8
	// region is equal for cells that a traveller can get between, and 0 in open sea.
	region [spots]uint16
	wild   map[world.Ground][]*world.Terrain
}

// New lays the roads and lanes of a world. It leaves out places that are off the map and pins that
// name no place, so that a broken world can still be examined.
func New(w *world.World) *Atlas {
	a := &Atlas{world: w, wild: map[world.Ground][]*world.Terrain{}}
	for i := range w.Places {
		if cell := w.Places[i].Cell; cell.OnMap() && !a.isTown[spotOf(cell)] {
			a.isTown[spotOf(cell)] = true
			a.towns = append(a.towns, spotOf(cell))
		}
	}
	for i := range w.Terrains {
		if terrain := &w.Terrains[i]; terrain.Wild {
			a.wild[terrain.Ground] = append(a.wild[terrain.Ground], terrain)
		}
	}
	a.layNetwork()
	a.markRegions()
	return a
}

// Step gives the cell one step away. If the step is refused it gives from, with ErrEdge or ErrSea.
func (a *Atlas) Step(from world.Cell, d Direction) (world.Cell, error) {
	h, known := d.heading()
	if !known || !from.OnMap() {
		return from, ErrEdge
	}
	next, ok := spotOf(from).toward(h)
	switch {
	case !ok:
		return from, ErrEdge
	case !a.walkable(next):
		return from, ErrSea
	}
	return next.cell(), nil
}

// Walkable reports whether the cell is land, is on a lane, or holds a place.
func (a *Atlas) Walkable(c world.Cell) bool { return c.OnMap() && a.walkable(spotOf(c)) }

// Way tells how the cell is crossed. A cell that holds a place is a Road, even at sea: one is ashore there.
func (a *Atlas) Way(c world.Cell) Way {
	switch {
	case !c.OnMap() || !a.onNetwork(spotOf(c)):
		return Open
	case spotOf(c).isLand() || a.isTown[spotOf(c)]:
		return Road
	}
	return Lane
}

// Ground is what lies in the cell on Earth, whatever a world has built there.
func (a *Atlas) Ground(c world.Cell) world.Ground {
	if !c.OnMap() {
		return world.Sea
	}
	return groundOfLetter[spotOf(c).letter()]
}

// Terrain is the world's wild terrain for the cell's ground, or nil. One whose area holds the cell
// comes before one with no area.
func (a *Atlas) Terrain(c world.Cell) *world.Terrain {
	var anywhere *world.Terrain
	for _, terrain := range a.wild[a.Ground(c)] {
		if terrain.Area != nil && terrain.Area.Holds(c) {
			return terrain
		}
		if terrain.Area == nil && anywhere == nil {
			anywhere = terrain
		}
	}
	return anywhere
}

// Minutes is the time of a step into the cell.
func (a *Atlas) Minutes(c world.Cell) int {
	if a.Way(c) == Open {
		return a.world.Rules.Travel.OpenMinutes
	}
	return a.world.Rules.Travel.RoadMinutes
}

func (a *Atlas) onNetwork(s spot) bool { return a.links[s] != 0 || a.isTown[s] }

func (a *Atlas) walkable(s spot) bool { return s.isLand() || a.onNetwork(s) }

func (a *Atlas) markRegions() {
	var count uint16
	var pending []spot
	for start := range spot(spots) {
		if a.region[start] != 0 || !a.walkable(start) {
			continue
		}
		count++
		a.region[start] = count
		for pending = append(pending, start); len(pending) > 0; {
			here := pending[len(pending)-1]
			pending = pending[:len(pending)-1]
			for h := range headings {
				if next, ok := here.toward(h); ok && a.region[next] == 0 && a.walkable(next) {
					a.region[next] = count
					pending = append(pending, next)
				}
			}
		}
	}
}

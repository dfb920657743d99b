package game

import (
	"slices"

	"codexofconquest/internal/atlas"
	"codexofconquest/internal/event"
	"codexofconquest/internal/world"
)

func (g *Game) setOut(journey Journey) {
	g.Journey = &journey
	g.walk(journey, g.Route(journey.To).Cells, sightseeing)
}

// pace is whether a walk stops at a place that is new to the hero.
type pace bool

const sightseeing, pressing pace = false, true

// walk takes the steps until they end or something stops the hero.
func (g *Game) walk(journey Journey, cells []world.Cell, pace pace) {
	start, told := g.Clock.Minute, len(g.events)
	var stretch event.Travelled
	for _, cell := range cells {
		stretch.Steps++
		stretch.Sailed = stretch.Sailed || g.Atlas.Way(cell) == atlas.Lane
		stop, stopped := g.stepInto(cell, pace)
		if stopped && cell != journey.To {
			stretch.Stop = stop
			break
		}
	}
	stretch.Minutes = g.Clock.Minute - start
	g.events = slices.Insert(g.events, told, event.Event(stretch))
	if g.Journey != nil && g.Journey.To == g.Cell {
		g.Journey = nil
	}
	if places := g.World.PlacesAt(g.Cell); len(places) > 0 {
		if bound := g.World.Place(journey.Place); bound != nil && bound.Cell == g.Cell {
			g.enter(bound)
		} else {
			g.enter(places[0])
		}
	}
}

func (g *Game) stepInto(cell world.Cell, pace pace) (why event.Stop, stopped bool) {
	weary, tired := g.Weary(), g.Tired()
	g.seekEscort(cell)
	g.Cell, g.Place = cell, ""
	g.passTime(g.Atlas.Minutes(cell))
	switch {
	case g.Defeat != "", len(g.World.PlacesAt(cell)) == 0 && (g.meetScene() || g.meetWild()):
		return event.Interrupted, true
	case pace == sightseeing && g.unseen(cell):
		return event.Discovered, true
	default:
		return event.Weary, g.Weary() != weary || g.Tired() != tired
	}
}

// unseen reports whether a cell has places, and the hero has been in none of them.
func (g *Game) unseen(cell world.Cell) bool {
	places := g.World.PlacesAt(cell)
	return len(places) > 0 && !slices.ContainsFunc(places, func(place *world.Place) bool { return g.Visits[place.ID] != nil })
}

package chart

import (
	"cmp"
	"slices"

	"codexofconquest/internal/world"
)

// Town is a cell that holds one place or several.
type Town struct {
	world.Cell
	Name string `json:"name"`
	// Sign is the little picture that stands for it.
	Sign string `json:"sign"`
	// Major towns are lettered in red, as a portolan's chief ports are.
	Major bool `json:"major,omitempty"`

	weight int
}

// majorDistricts is how many places make a town major.
const majorDistricts = 3

var signOfGround = map[world.Ground]string{
	"city": "city", "harbour": "harbour", "castle": "castle", "temple": "temple", "library": "temple",
	"village": "village", "hall": "village", "arena": "castle", "camp": "camp",
	"ruins": "ruins", "cave": "cave", "crypt": "cave",
}

// rankTowns puts the start first, and then the towns that have the most to do in them.
func rankTowns(w *world.World) (towns []Town) {
	for i := range w.Places {
		first := &w.Places[i]
		places := w.PlacesAt(first.Cell)
		if !first.OnMap() || places[0] != first {
			continue
		}
		town := Town{Cell: first.Cell, Name: first.MapName(), Sign: "stone", Major: len(places) >= majorDistricts}
		if terrain := w.Terrain(first.Terrain); terrain != nil {
			town.Sign = cmp.Or(signOfGround[terrain.Ground], town.Sign)
		}
		for _, place := range places {
			town.weight += weigh(w, place)
		}
		towns = append(towns, town)
	}
	slices.SortStableFunc(towns, func(x, y Town) int { return cmp.Compare(y.weight, x.weight) })
	return towns
}

func weigh(w *world.World, place *world.Place) int {
	const start, district, inn = 1 << 20, 4, 3
	site := w.Site(place.ID)
	weight := district + len(site.People) + len(site.Vendors) + len(site.Quests)
	if place.Sleep {
		weight += inn
	}
	if place.ID == w.Campaign.Start {
		weight += start
	}
	return weight
}

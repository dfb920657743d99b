package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"codexofconquest/internal/atlas"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/world"
)

func (g *Game) stepOffers() []offer {
	var offers []offer
	for _, direction := range atlas.Directions() {
		o := offer{Action: Action{ID: string(direction), Label: "Step " + direction.Name(), Aside: true}}
		if next, err := g.Atlas.Step(g.Cell, direction); err != nil {
			o.Why = phrase.Capital(err.Error()) + "."
		} else {
			o.Cost = phrase.Duration(g.Atlas.Minutes(next))
			o.run = func() { g.walk(Journey{To: next}, []world.Cell{next}, sightseeing) }
		}
		offers = append(offers, o)
	}
	return offers
}

func (g *Game) journeyOffers() []offer {
	if g.Journey == nil {
		return nil
	}
	o := g.tripOffer(*g.Journey)
	o.ID, o.Label = "", "Go on to "+g.Destination(*g.Journey)
	return []offer{o}
}

// pressOnOffers finish a stopped journey without calling at the new places on the way, if there are any.
func (g *Game) pressOnOffers() []offer {
	if g.Journey == nil || g.Route(g.Journey.To) == nil {
		return nil
	}
	journey, cells, passed := *g.Journey, g.Route(g.Journey.To).Cells, 0
	for _, cell := range cells {
		if cell != journey.To && g.unseen(cell) {
			passed++
		}
	}
	if passed == 0 {
		return nil
	}
	action := Action{Label: "Press on without calling", Note: "Leaves " + phrase.Count(passed, "place") + " on the way unseen"}
	return single(action, func() { g.walk(journey, cells, pressing) })
}

// travelOffers are a trip to the errand followed and to the main story, along each road, to each other errand,
// and last, one to wherever its arguments say.
func (g *Game) travelOffers() []offer {
	var offers []offer
	add := func(place *world.Place, note, quest string, aside bool) {
		listed := slices.ContainsFunc(offers, func(o offer) bool { return o.ID == place.ID })
		if listed || place.Cell == g.Cell {
			return
		}
		o := g.tripOffer(Journey{To: place.Cell, Place: place.ID})
		o.Note, o.Quest = note, quest
		o.Aside = aside || g.Journey != nil && g.Journey.Place == place.ID
		offers = append(offers, o)
	}
	errands := g.Errands()
	for _, errand := range []*Errand{g.FollowingAmong(errands), Thread(errands)} {
		if errand != nil && errand.Place != nil {
			add(errand.Place, errand.Title, errand.Quest, false)
		}
	}
	for _, post := range g.Signposts() {
		add(post.Place, phrase.Capital(post.Direction.Name()), "", false)
	}
	for _, errand := range errands {
		if errand.Place != nil {
			add(errand.Place, errand.Title, errand.Quest, true)
		}
	}
	anywhere := offer{Action: Action{Label: "Travel to a place or a cell on the map", Aside: true}}
	otherwise := g.defaultTrip(offers)
	anywhere.Why = unless(otherwise != Args{}, "Open sea lies on every side.")
	anywhere.bind = func(args Args) (func(), error) { return g.bindTrip(cmp.Or(args, otherwise)) }
	return append(offers, anywhere)
}

// defaultTrip is where "travel" goes with no arguments: the first trip listed, or else one step.
func (g *Game) defaultTrip(listed []offer) Args {
	if len(listed) > 0 {
		return Args{Place: listed[0].ID}
	}
	for _, direction := range atlas.Directions() {
		if next, err := g.Atlas.Step(g.Cell, direction); err == nil {
			return Args{R: &next.R, C: &next.C}
		}
	}
	return Args{}
}

func (g *Game) bindTrip(args Args) (func(), error) {
	journey, err := g.JourneyFor(args)
	if err != nil {
		return nil, err
	}
	return func() { g.setOut(journey) }, nil
}

// JourneyFor reads the arguments of "travel", and refuses a journey that cannot be made.
func (g *Game) JourneyFor(args Args) (Journey, error) {
	var journey Journey
	switch place := g.World.Place(args.Place); {
	case place != nil:
		journey = Journey{To: place.Cell, Place: place.ID}
	case args.Place != "":
		return journey, fmt.Errorf("there is no place %.80q", args.Place)
	case args.R == nil || args.C == nil:
		return journey, errors.New("travel needs a place, or both r and c")
	default:
		journey.To = world.Cell{R: *args.R, C: *args.C}
	}
	switch {
	case !journey.To.OnMap():
		return journey, fmt.Errorf("the map has rows 0 to %d and columns 0 to %d", world.Rows-1, world.Columns-1)
	case journey.To == g.Cell:
		return journey, errors.New("you are there already")
	case g.Route(journey.To) == nil:
		return journey, errors.New("open sea lies in the way, and no ship sails there")
	}
	return journey, nil
}

// Trip describes a journey that JourneyFor has allowed.
func (g *Game) Trip(journey Journey) Action {
	o := g.tripOffer(journey)
	o.detail(&o.Action)
	return o.Action
}

func (g *Game) tripOffer(journey Journey) offer {
	o := offer{Action: Action{ID: journey.Place, Label: "Travel to " + g.Destination(journey)}}
	o.run = func() { g.setOut(journey) }
	o.detail = func(action *Action) {
		if route := g.Route(journey.To); route != nil {
			action.Cost = phrase.Duration(route.Minutes)
			action.Warning = phrase.Join(" ", g.vigilWarning(route.Minutes), g.budgetWarning(journey.To, route.Minutes))
		}
	}
	// The atlas joins every place, so only a hero whom an edit has stranded needs this search before a list.
	if journey.Place == "" && g.Route(journey.To) == nil {
		o.Why = "Open sea lies in the way."
	}
	return o
}

// Destination names the end of a journey.
func (g *Game) Destination(journey Journey) string {
	places := g.World.PlacesAt(journey.To)
	switch place := g.World.Place(journey.Place); {
	case place != nil && place != places[0] && places[0].Town != "":
		return place.Label + ", " + places[0].Town
	case place != nil && place != places[0]:
		return place.Label
	case len(places) > 0:
		return places[0].MapName()
	}
	return phrase.Bearings(journey.To.R, journey.To.C)
}

package ui

import (
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/atlas"
	"codexofconquest/internal/game"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/ui/chart"
	"codexofconquest/internal/world"
)

// chart is the map, with the picked journey or else the goal beneath it.
func (v *view) chart() g.Node {
	var card g.Node
	if v.Picked != nil {
		card = v.trip(*v.Picked)
	} else {
		card = v.goal()
	}
	return Aside(Class("chart"), key("chart"), Aria("label", "Map and goal"),
		g.If(v.Panel == MapPanel, H1(Class("unseen"), focusHere(), g.Text("Map"))),
		Div(Class("plate"), key("plate"), g.El("conquest-chart", key("canvas"))),
		Div(Class("below"), key("below"), TabIndex("0"), card, v.compass(true)))
}

// Marks is what the chart shows of the run.
func (p Play) Marks() chart.Marks {
	run := p.Run
	marks := chart.Marks{Hero: run.Cell, Sailing: run.Sailing(), Picked: p.Picked, Pressure: gloom(run)}
	inView, _ := run.InView()
	for _, errand := range inView {
		if errand.Place != nil {
			marks.Quests = append(marks.Quests, errand.Place.Cell)
		}
	}
	for _, grave := range run.Graves {
		marks.Graves = append(marks.Graves, grave.Cell)
	}
	for i := range run.World.Places {
		if place := &run.World.Places[i]; run.Visits[place.ID] != nil {
			marks.Visited = append(marks.Visited, place.Cell)
		}
	}
	if errand := run.FollowingAmong(inView); errand != nil && errand.Place != nil {
		marks.Goal = &errand.Place.Cell
	}
	bound := marks.Goal
	if run.Journey != nil {
		bound = &run.Journey.To
	}
	if p.Picked != nil {
		bound = p.Picked
	}
	if bound != nil && run.Route(*bound) != nil {
		marks.Route = run.Route(*bound).Cells
	}
	return marks
}

func (v *view) trip(to world.Cell) g.Node {
	run := v.Run
	args := game.Args{R: &to.R, C: &to.C}
	about := phrase.Bearings(to.R, to.C)
	if places := run.World.PlacesAt(to); len(places) > 0 {
		about = places[0].Desc
	} else if terrain := run.Atlas.Terrain(to); terrain != nil {
		about = terrain.Label
	}
	var setOut g.Node
	switch journey, err := run.JourneyFor(args); {
	case err != nil:
		setOut = P(Class("why"), g.Text(phrase.Capital(err.Error())+"."))
	case run.Mode() != game.Roaming:
		setOut = P(Class("why"), g.Textf("%s away. Finish what you are doing first.", run.Trip(journey).Cost))
	default:
		trip := run.Trip(journey)
		setOut = g.Group{
			ifText(P, "warning", trip.Warning),
			button("primary", Request{Op: Act, Command: game.Command{Action: "travel", Args: args}}, key("set-out"), Data("focus", "first"),
				g.Text("Set out · "+trip.Cost)),
		}
	}
	return Div(Class("goal"), key("trip"),
		H2(v.text(run.Destination(game.Journey{To: to}))), ifText(P, "muted", v.say(about)), v.Host.Picked,
		Div(Class("row"), setOut, button("plain", Request{Op: PickCell}, key("unpick"), g.Text("Not now"))))
}

// compass is the four steps. One copy on a page answers to the keys.
func (v *view) compass(keyed bool) g.Node {
	keys := map[atlas.Direction]string{atlas.North: "ArrowUp w", atlas.West: "ArrowLeft a", atlas.South: "ArrowDown s", atlas.East: "ArrowRight d"}
	var steps g.Group
	for _, direction := range []atlas.Direction{atlas.West, atlas.North, atlas.South, atlas.East} {
		step, listed := v.find("step:" + string(direction))
		if !listed {
			return nil
		}
		// A closed step still sends its request, so that a key press is answered with the reason.
		steps = append(steps, button("plain"+when(!step.Enabled, " closed"), Request{Op: Act, Command: game.Command{Action: step.ID}},
			key("do:"+step.ID), hotkeys(when(keyed, keys[direction])), repeats(),
			B(g.Text(phrase.Capital(direction.Name()))), Small(g.Text(step.Cost+when(!step.Enabled, barrier(step.Why))))))
	}
	return Div(Class("compass"), key("compass"), Role("group"), Aria("label", "Take one step"), steps)
}

func barrier(why string) string {
	return phrase.Either(strings.EqualFold(why, atlas.ErrEdge.Error()+"."), "map’s edge", "open sea")
}

package mapping

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"

	"codexofconquest/internal/editor/frame"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldedit"
)

// outcome is the answer to a change: what to say, and the address to show if it is another.
type outcome struct {
	Said string `json:"said"`
	Go   string `json:"go,omitempty"`
}

// planner turns a form into a change and its outcome. With no edits, the outcome says why not.
type planner func(s *worldedit.Snapshot, form url.Values) (worldedit.Change, outcome)

func changing(ws *worldedit.Workspace, plan planner) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if err := r.ParseForm(); err != nil {
			frame.JSON(w, outcome{Said: "Nothing was changed: " + err.Error()})
			return
		}
		change, result := plan(ws.Snapshot(), r.PostForm)
		if len(change.Edits) > 0 {
			if _, err := ws.Apply(change); errors.Is(err, worldedit.ErrNotFound) {
				result = outcome{Said: "That is no longer in the files."}
			} else if err != nil {
				result = outcome{Said: "That could not be saved; " + err.Error()}
			}
		}
		frame.JSON(w, result)
	}
}

func refuse(format string, args ...any) (worldedit.Change, outcome) {
	return worldedit.Change{}, outcome{Said: fmt.Sprintf(format, args...)}
}

// move takes every place of a cell to another, or only the one that is named.
func move(s *worldedit.Snapshot, form url.Values) (worldedit.Change, outcome) {
	from, _ := cellOf(form, "fromR", "fromC")
	places := s.World.PlacesAt(from)
	if id := form.Get("place"); id != "" {
		places = slices.DeleteFunc(slices.Clone(places), func(place *world.Place) bool { return place.ID != id })
	}
	to, ok := cellOf(form, "r", "c")
	switch {
	case !ok:
		return refuse("Nothing was moved: rows run from 0 to %d, and columns from 0 to %d.", world.Rows-1, world.Columns-1)
	case len(places) == 0:
		return refuse("Nothing was moved: that place is no longer there.")
	case to == from:
		return refuse("It is there already.")
	}
	name := nameOf(places)
	change := worldedit.Change{Label: "move " + name}
	cell, _ := json.Marshal(to) // two numbers cannot fail
	for _, place := range places {
		_, etag, _, _ := s.Record("places", place.ID)
		change.Edits = append(change.Edits, worldedit.Edit{Op: worldedit.Patch, Section: "places", ID: place.ID, Value: cell, IfMatch: etag})
	}
	said := fmt.Sprintf("Moved %s to row %d, column %d.", name, to.R, to.C)
	if there := s.World.PlacesAt(to); len(there) > 0 {
		said += " It shares the cell with " + nameOf(there) + "."
	}
	return change, outcome{said, address(to)}
}

func nameOf(places []*world.Place) string {
	if len(places) == 1 {
		return places[0].Label
	}
	return places[0].MapName()
}

func pin(s *worldedit.Snapshot, form url.Values) (worldedit.Change, outcome) {
	from, to := s.World.Place(form.Get("from")), s.World.Place(form.Get("to"))
	switch {
	case from == nil || to == nil:
		return refuse("Choose the place at each end of the road.")
	case from.Cell == to.Cell:
		return refuse("Those places share a cell, and need no road.")
	case slices.Contains(s.World.Roads, world.Road{From: from.ID, To: to.ID}) || slices.Contains(s.World.Roads, world.Road{From: to.ID, To: from.ID}):
		return refuse("That road is pinned already.")
	}
	road, _ := json.Marshal(world.Road{From: from.ID, To: to.ID}) // two strings cannot fail
	name := "the road from " + from.MapName() + " to " + to.MapName()
	edit := worldedit.Edit{Op: worldedit.Create, Section: "roads", ID: from.ID + " " + to.ID, Value: road}
	return worldedit.Change{Label: "pin " + name, Edits: []worldedit.Edit{edit}}, outcome{Said: "Pinned " + name + "."}
}

func unpin(s *worldedit.Snapshot, form url.Values) (worldedit.Change, outcome) {
	road := world.Road{From: form.Get("from"), To: form.Get("to")}
	name := "the road from " + roadName(s.World, road)
	edit := worldedit.Edit{Op: worldedit.Delete, Section: "roads", ID: road.From + " " + road.To}
	return worldedit.Change{Label: "unpin " + name, Edits: []worldedit.Edit{edit}}, outcome{Said: "Unpinned " + name + "."}
}

func roadName(w *world.World, road world.Road) string {
	end := func(id string) string {
		if place := w.Place(id); place != nil {
			return place.MapName()
		}
		return id
	}
	return end(road.From) + " to " + end(road.To)
}

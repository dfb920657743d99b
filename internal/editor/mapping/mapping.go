// Package mapping is the editor's map: the game's own chart, on which places are found, made and moved, and roads pinned.
package mapping

import (
	_ "embed" // for the stylesheet and the script
	"encoding/json"
	"net/http"
	"net/url"
	"strconv"

	g "maragu.dev/gomponents"
	"maragu.dev/gomponents/html"

	"codexofconquest/internal/atlas"
	"codexofconquest/internal/editor/frame"
	"codexofconquest/internal/ui/art"
	"codexofconquest/internal/ui/chart"
	"codexofconquest/internal/world"
)

var (
	//go:embed mapping.css
	style string
	//go:embed mapping.js
	script string
)

// Page is the map, at /map. With r and c a cell is picked, and q finds places by name.
func Page() frame.Page {
	return frame.Page{Path: "/map", Label: "Map", Icon: art.Map, Style: chart.Style() + style, Script: chart.Script() + script, Routes: routes}
}

func routes(mux *http.ServeMux, f *frame.Frame) {
	mux.HandleFunc("GET /map", func(w http.ResponseWriter, r *http.Request) {
		s := f.Workspace.Snapshot()
		f.Render(w, r, s, frame.View{Title: "Map", Bare: true, Body: desk(s.World, r.URL.Query())})
	})
	mux.HandleFunc("GET /map/base", func(w http.ResponseWriter, _ *http.Request) {
		land := f.Workspace.Snapshot().World
		frame.JSON(w, chart.NewBase(land, atlas.New(land)))
	})
	mux.Handle("POST /map/move", changing(f.Workspace, move))
	mux.Handle("POST /map/pin", changing(f.Workspace, pin))
	mux.Handle("POST /map/unpin", changing(f.Workspace, unpin))
}

func desk(w *world.World, query url.Values) g.Node {
	found := find(w, query.Get("q"))
	marks := chart.Marks{Draft: true, Hero: world.Cell{R: 20, C: 190}}
	if start := w.Place(w.Campaign.Start); start != nil && start.OnMap() {
		marks.Hero = start.Cell
	}
	if cell, ok := cellOf(query, "r", "c"); ok {
		marks.Picked = &cell
	} else if len(found) > 0 && found[0].OnMap() {
		marks.Picked = &found[0].Cell
	}
	for _, road := range w.Roads {
		if from, to := w.Place(road.From), w.Place(road.To); from != nil && to != nil && marks.Picked != nil && (from.Cell == *marks.Picked || to.Cell == *marks.Picked) {
			marks.Threads = append(marks.Threads, [2]world.Cell{from.Cell, to.Cell})
		}
	}
	encoded, _ := json.Marshal(marks) // plain numbers cannot fail
	return html.Div(html.Class("map-desk"),
		html.Div(html.ID("map-chart"), html.Data("marks", string(encoded)), g.El("conquest-chart")),
		panel(w, query.Get("q"), found, marks.Picked))
}

// cellOf reads a cell that is on the map from two fields.
func cellOf(fields url.Values, row, column string) (world.Cell, bool) {
	r, badRow := strconv.Atoi(fields.Get(row))
	c, badColumn := strconv.Atoi(fields.Get(column))
	cell := world.Cell{R: r, C: c}
	return cell, badRow == nil && badColumn == nil && cell.OnMap()
}

func address(cell world.Cell) string {
	return "/map?r=" + strconv.Itoa(cell.R) + "&c=" + strconv.Itoa(cell.C)
}

// Package app answers the requests of Battle Mode, on the local server and in the exported file alike.
//
//	battle := app.New(w, store, rand.Uint32)
//	response := battle.Handle([]byte(`{"op": "battle", "order": {"verb": "next"}}`))
//
// It keeps the table under keys of its own, apart from the story's saves, and remembers nothing about a tab.
package app

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	g "maragu.dev/gomponents"

	"codexofconquest/internal/phrase"
	"codexofconquest/internal/storage"
	"codexofconquest/internal/table"
	"codexofconquest/internal/table/screen"
	"codexofconquest/internal/ui"
	"codexofconquest/internal/world"
)

// App is Battle Mode for one world.
type App struct {
	world *world.World
	shelf *shelf
	// The last odds and the last simulation, which every redraw would otherwise work out again.
	forecast  screen.Forecast
	simulated struct {
		mark     string
		forecast table.Forecast
		err      error
	}
}

// New takes the seed of a new table from seed.
func New(w *world.World, store storage.Store, seed func() uint32) *App {
	return &App{world: w, shelf: newShelf(w.Campaign.ID, store, seed)}
}

type position struct {
	View screen.View `json:"battle"`
}

type request struct {
	screen.Request
	At     position          `json:"at"`
	Fields map[string]string `json:"fields"`
	File   []byte            `json:"file"`
}

// Response is what the page shows next. It is a ui.Response to the script, with a few more parts.
type Response struct {
	At       position          `json:"at"`
	HTML     string            `json:"html"`
	Root     map[string]string `json:"root"`
	News     string            `json:"news,omitempty"`
	Download *ui.File          `json:"download,omitempty"`
	// Address brings a reload back to this screen.
	Address string `json:"address"`
	// Fill has new values for fields, and Focus is the one to type in next.
	Fill  map[string]string `json:"fill,omitempty"`
	Focus string            `json:"focus,omitempty"`
	// Afterwards is sent once this screen has been painted.
	Afterwards *screen.Request `json:"afterwards,omitempty"`
}

// Handle answers a request. One that cannot be met changes nothing, and its screen says why.
func (a *App) Handle(data []byte) Response {
	x := &exchange{App: a}
	err := json.Unmarshal(data, &x.request)
	if x.request.Op == ui.Players {
		a.shelf.catchUp()
		return Response{Address: "#players", HTML: render(screen.Players(table.PlayersView(a.shelf.session.State)))}
	}
	x.open()
	if err != nil {
		err = fmt.Errorf("the page sent a request that cannot be read: %w", err)
	} else {
		err = x.obey()
	}
	if err != nil {
		x.page.Alerts.Refusal = phrase.Sentence(err.Error())
	}
	return x.respond()
}

// exchange is one request and what has come of it.
type exchange struct {
	*App
	request  request
	page     screen.Page
	response Response
	// stale is true if the table is not as this tab last saw it.
	stale bool
}

func (x *exchange) open() {
	x.page = screen.Page{
		World: x.world, State: &x.shelf.session.State, View: x.request.At.View, Fields: map[string]string{},
		Library: x.shelf.monsters, Kept: x.shelf.names, Simulate: x.simulate,
	}
	maps.Copy(x.page.Fields, x.request.Fields)
	x.shelf.catchUp()
	seen := x.page.View.Seen
	if x.stale = seen != x.shelf.mark; seen == "" && len(x.page.State.Combatants) == 0 {
		x.page.View.Panel = screen.AddPanel
	}
	if lost := x.shelf.takeOvertaken(); lost != nil {
		x.response.Download = &ui.File{Name: "unsaved-encounter.json", Text: string(lost)}
		x.page.Alerts.Notice = "Another tab has saved a different fight. The one that could not be saved here has been exported."
	}
	x.forgetTheAbsent()
}

func (x *exchange) forgetTheAbsent() {
	view, state := &x.page.View, x.page.State
	view.Targets = slices.DeleteFunc(view.Targets, func(id table.ID) bool { return state.Find(id) == nil })
	if state.Find(view.Actor) == nil {
		view.Actor = 0
	}
}

func (a *App) simulate() (table.Forecast, error) {
	last := &a.simulated
	if last.mark != a.shelf.mark {
		last.mark = a.shelf.mark
		last.forecast, last.err = table.Simulate(a.shelf.session.State)
	}
	return last.forecast, last.err
}

func (x *exchange) respond() Response {
	x.forgetTheAbsent()
	page := &x.page
	page.View.Seen = x.shelf.mark
	page.Undo, page.Redo = x.shelf.session.Labels()
	page.Alerts.Unsaved, page.Alerts.Damaged = reason(x.shelf.unsaved), reason(x.shelf.damage)
	maps.Copy(page.Fields, x.response.Fill)
	if text := page.Fields[screen.DiceField]; text != x.forecast.Text {
		x.forecast = screen.NewForecast(text)
	}
	page.Forecast = x.forecast
	x.response.At, x.response.Address, x.response.HTML = position{page.View}, "#battle", render(page.Screen())
	x.response.News = phrase.Join("\n", page.Alerts.Refusal, page.Alerts.Notice, x.response.News)
	return x.response
}

func reason(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}

func render(node g.Node) string {
	var html strings.Builder
	_ = node.Render(&html) // a builder never fails to write
	return html.String()
}

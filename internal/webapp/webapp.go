// Package webapp answers the page's requests, on the local server and in the exported file alike.
//
//	app := webapp.New(land, origin, store, rand.Uint32)
//	response := app.Handle([]byte(`{"op": "title"}`))
//
// It remembers nothing about a tab: each request says where its tab is.
package webapp

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/url"

	"codexofconquest/internal/game"
	"codexofconquest/internal/record"
	"codexofconquest/internal/session"
	"codexofconquest/internal/storage"
	battle "codexofconquest/internal/table/app"
	"codexofconquest/internal/ui"
	"codexofconquest/internal/words"
)

// App is the browser game of one world.
type App struct {
	// ShowsFirst leaves each command's save until Settle, for a host in which saving would hold up the screen.
	ShowsFirst bool
	owed       func() bool

	library *session.Library
	battle  *battle.App
	store   storage.Store
	seed    func() uint32
	// preferences are the last that were read or chosen, which last even where the store refuses them.
	preferences preferences
}

// preferences are kept for each world, apart from its saves.
type preferences struct {
	Settings ui.Settings `json:"settings"`
	LastSlot int         `json:"lastSlot,omitempty"`
}

// New takes the seed of each new game from seed.
func New(land game.Land, origin record.Origin, store storage.Store, seed func() uint32) *App {
	app := &App{library: session.NewLibrary(land, origin, store), battle: battle.New(land.World, store, seed), store: store, seed: seed}
	if data, err := store.Get(app.preferencesKey()); err == nil {
		_ = json.Unmarshal(data, &app.preferences) // damaged preferences are the usual ones
	}
	return app
}

func (a *App) preferencesKey() string {
	return url.PathEscape(a.library.Land.World.Campaign.ID) + "/preferences.json"
}

func (a *App) prefer(chosen preferences) {
	if chosen == a.preferences {
		return
	}
	a.preferences = chosen
	if data, err := json.Marshal(chosen); err == nil {
		_ = a.store.Put(a.preferencesKey(), data) // a store that refuses is reported when a game is saved
	}
}

// Settle implements page.Settler.
func (a *App) Settle() (stale bool) {
	owed := a.owed
	a.owed = nil
	return owed != nil && owed()
}

// Handle implements page.App. A request that cannot be met changes nothing, and its screen says why.
func (a *App) Handle(data []byte) []byte {
	a.Settle()
	x := &exchange{App: a}
	err := json.Unmarshal(data, &x.request)
	if op := x.request.Op; op == ui.Battle || op == ui.Players {
		response := a.battle.Handle(data)
		response.Root = a.preferences.Settings.Root()
		return encode(response)
	}
	if err != nil {
		x.request, err = ui.Request{}, fmt.Errorf("the page sent a request that cannot be read: %w", err)
	} else {
		x.at = x.request.At
		err = x.obey()
	}
	if err != nil {
		x.refusal = words.Refusal(err)
	}
	return encode(x.respond())
}

// encode leaves angle brackets as they are, since a response is mostly HTML and is never put in a page as it stands.
func encode(response any) []byte {
	var answer bytes.Buffer
	encoder := json.NewEncoder(&answer)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(response) // a response is plain data
	return answer.Bytes()
}

package webapp_test

import (
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"codexofconquest/internal/browsertest"
	"codexofconquest/internal/game"
	"codexofconquest/internal/record"
	"codexofconquest/internal/server"
	"codexofconquest/internal/session"
	"codexofconquest/internal/storage"
	"codexofconquest/internal/ui"
	"codexofconquest/internal/webapp"
	"codexofconquest/internal/world"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

// site is a world's game, served on loopback.
type site struct {
	t     *testing.T
	url   string
	store storage.Store
	// library is a second way into the same saves, as another process would have.
	library *session.Library
}

func serve(t *testing.T, w *world.World, store storage.Store) *site {
	t.Helper()
	land, origin := game.NewLand(w), record.OriginOf(w.Campaign.ID, nil)
	handler, err := server.Handler(ui.Shell(w), webapp.New(land, origin, store, func() uint32 { return 7 }), "127.0.0.1:0")
	must(t, err)
	listener := httptest.NewServer(handler)
	t.Cleanup(listener.Close)
	return &site{t, listener.URL, store, session.NewLibrary(land, origin, store)}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// run is a game that a test plays natively, to bring it to the screen in question.
type run struct {
	t *testing.T
	*session.Session
}

func (r run) do(actions ...string) {
	r.t.Helper()
	for _, action := range actions {
		must(r.t, r.Do(game.Command{Action: action}))
	}
}

// until takes the first open action again and again, until the game is in one of the modes.
func (r run) until(modes ...game.Mode) {
	r.t.Helper()
	for turn := 0; !slices.Contains(modes, r.Game.Mode()); turn++ {
		actions := r.Game.Actions()
		at := slices.IndexFunc(actions, func(a game.Action) bool { return a.Enabled && !a.Aside && !strings.HasPrefix(a.ID, "talk:") })
		if at < 0 || turn > 300 {
			r.t.Fatalf("the game never came to %v, and is in %s", modes, r.Game.Mode())
		}
		r.do(actions[at].ID)
	}
}

// goTo travels to a place, through whatever comes on the way.
func (r run) goTo(id string) {
	r.t.Helper()
	for r.until(game.Roaming); r.Game.Place != id; r.until(game.Roaming) {
		if r.Game.World.Place(id).Cell == r.Game.Cell {
			r.do("enter:" + id)
		} else {
			must(r.t, r.Do(game.Command{Action: "travel", Args: game.Args{Place: id}}))
		}
	}
}

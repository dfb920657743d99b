// Package preview plays the real game inside the editor, from one quest or from the beginning.
//
//	handler := editor.Handler(ws, preview.Pages()...)
//
// /preview/?quest=ID is a document for an iframe. The author's moves are kept, and played again with the same
// dice whenever the world changes. Nothing is saved outside the process.
package preview

import (
	_ "embed" // for the stylesheets and the script
	"encoding/json"
	"math/rand/v2"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/editor/frame"
	"codexofconquest/internal/game"
	"codexofconquest/internal/page"
	"codexofconquest/internal/ui"
	"codexofconquest/internal/ui/art"
	"codexofconquest/internal/worldedit"
)

var (
	//go:embed host.js
	hostScript string
	//go:embed bar.css
	barStyle string
	//go:embed play.css
	playStyle string
)

const (
	// mostPreviews bounds the games in memory. The one that was used longest ago makes room.
	mostPreviews = 16
	mostRequest  = 64 << 10
)

// Pages are the preview's document, and the editor's Play page that holds one.
func Pages() []frame.Page {
	return []frame.Page{
		{Path: "/play", Label: "Play", Icon: art.DieIcon, Style: playStyle, Routes: playRoutes},
		{Path: "/preview/", Routes: func(mux *http.ServeMux, f *frame.Frame) {
			th := &theatre{ws: f.Workspace}
			mux.HandleFunc("GET /preview/{$}", th.document)
			mux.HandleFunc("POST /preview/play", th.play)
		}},
	}
}

// theatre holds a preview for each quest that has been tried lately.
type theatre struct {
	ws *worldedit.Workspace

	mu       sync.Mutex
	previews []*preview
	// land is the last world that loaded, and seen the last snapshot that was looked at.
	land game.Land
	seen *worldedit.Snapshot
}

// preview is a script and its latest take, which is nil until there has been one.
type preview struct {
	script
	take *take
	// fault is why the take is not of the theatre's land.
	fault error
}

func (th *theatre) document(w http.ResponseWriter, _ *http.Request) {
	shell := ui.Shell(th.ws.Snapshot().World)
	shell.Title, shell.Style = "Preview: "+shell.Title, shell.Style+barStyle
	shell.Body = g.Group{Section(ID("bar"), Aria("label", "Preview controls")), shell.Body}
	document, err := page.Render(shell, page.Host{Script: hostScript, Connects: true})
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Content-Security-Policy", "frame-ancestors 'self'")
	w.Header().Set("Cache-Control", "no-store")
	_, _ = w.Write(document) // an error means that the browser has gone
}

// reply is what host.js reads. Game is a ui.Response.
type reply struct {
	Version string `json:"version"`
	Bar     string `json:"bar"`
	Game    any    `json:"game"`
}

func (th *theatre) play(w http.ResponseWriter, r *http.Request) {
	var request ui.Request
	if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, mostRequest)).Decode(&request); err != nil {
		http.Error(w, "The preview sent a request that cannot be read: "+err.Error(), http.StatusBadRequest)
		return
	}
	th.mu.Lock()
	defer th.mu.Unlock()
	s, query := th.catchUp(), r.URL.Query()
	p := th.previewOf(query.Get("quest"))
	if directed := p.direct(query); th.land.World != nil && (directed || p.take == nil || p.take.land.World != th.land.World) {
		p.restage(th.land)
	}
	answer := reply{Version: strconv.Itoa(s.Version), Game: ui.Response{HTML: markup(nothingToPlay())}}
	if p.take != nil {
		answer.Game = p.take.answer(&p.script, request)
	}
	answer.Bar = markup(p.bar(s))
	frame.JSON(w, answer)
}

func (th *theatre) catchUp() *worldedit.Snapshot {
	s := th.ws.Snapshot()
	if s != th.seen && s.Err() == nil {
		th.land = game.NewLand(s.World)
	}
	th.seen = s
	return s
}

func (th *theatre) previewOf(quest string) *preview {
	p := &preview{script: script{quest: quest, seed: rand.Uint32()}}
	if at := slices.IndexFunc(th.previews, func(p *preview) bool { return p.quest == quest }); at >= 0 {
		p = th.previews[at]
		th.previews = slices.Delete(th.previews, at, at+1)
	}
	th.previews = append(th.previews[max(0, len(th.previews)+1-mostPreviews):], p)
	return p
}

// direct changes the script as a control of the bar asks, and reports whether one did.
func (p *preview) direct(query map[string][]string) bool {
	for _, order := range query["do"] {
		verb, figure, _ := strings.Cut(order, ":")
		switch verb {
		case "restart":
			p.moves = nil
		case "back":
			if p.take != nil {
				p.moves = p.moves[:max(0, min(p.take.played, len(p.moves))-1)]
			}
		case "reroll":
			p.seed = rand.Uint32()
		case "level":
			level, _ := strconv.Atoi(figure) // anything else is the suited level
			p.level = max(0, level)
		}
	}
	return len(query["do"]) > 0
}

// restage keeps the last take if there can be no new one.
func (p *preview) restage(land game.Land) {
	next, err := p.stage(land)
	if p.fault = err; err == nil {
		p.take = next
	} else if p.take != nil {
		if again, err := p.stage(p.take.land); err == nil {
			p.take = again
		}
	}
}

func markup(node g.Node) string {
	var text strings.Builder
	_ = node.Render(&text) // a builder never fails to write
	return text.String()
}

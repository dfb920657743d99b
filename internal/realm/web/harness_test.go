package web_test

import (
	"bytes"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"codexofconquest/internal/browsertest"
	"codexofconquest/internal/game"
	"codexofconquest/internal/game/gametest"
	"codexofconquest/internal/realm"
	"codexofconquest/internal/realm/host"
	"codexofconquest/internal/realm/store"
	"codexofconquest/internal/realm/store/storetest"
	"codexofconquest/internal/realm/web"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

func smallLand(t *testing.T) game.Land {
	return gametest.Land(t, "deadline: 3, finale: {flags: [done]}, endings: [{id: peace, title: A Quiet Life, text: So it ends.}]", `
items:
  - {id: tonic, name: Tonic, type: potion, heal: 5}
  - {id: letter, name: Sealed Letter, type: quest}
monsters:
  - {id: post, name: Post, tier: deadly, ac: 10, hp: 1, atk: -20, dmgCount: 1, dmgDie: 1}
quests:
  - {id: kit, title: Kit, activateNode: home, bits: [{kind: reward, items: [tonic, letter]}]}
  - {id: spar, title: Spar, activateNode: home, bits: [{kind: combat, key: post, label: Post}]}
  - {id: wait, title: Wait, activateNode: home, bits: [{kind: time, hours: 96}]}
  - {id: finish, title: Finish, activateNode: home, bits: [{kind: flag_write, set: [done]}]}
`)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// site is a realm on embedded NATS. Each browser comes in by a loopback port of its own, so that its traffic can be read.
type site struct {
	*realm.Service
	t       *testing.T
	config  realm.Config
	dir     string
	handler http.Handler
	doors   []*door
}

func serve(t *testing.T, config realm.Config) *site {
	t.Helper()
	config.Limits = realm.DefaultLimits()
	s := &site{t: t, config: config, dir: storetest.Dir(t)}
	s.start()
	t.Cleanup(s.stop)
	return s
}

func (s *site) start() {
	s.t.Helper()
	var err error
	s.config.Store, err = store.Open(s.t.Context(), store.Options{Dir: s.dir})
	must(s.t, err)
	s.Service, err = realm.New(s.t.Context(), s.config)
	must(s.t, err)
	s.handler, err = web.Handler(s.Service)
	must(s.t, err)
	for _, d := range s.doors {
		s.open(d)
	}
}

func (s *site) stop() {
	s.Close()
	for _, d := range s.doors {
		d.server.Close()
	}
	s.config.Store.Close()
}

type door struct {
	addr   string
	server *httptest.Server
	// losing is a text. While it is set, a request that holds it is done, but its answer is lost. lost counts them.
	losing atomic.Value
	lost   atomic.Int32

	mu   sync.Mutex
	sent bytes.Buffer
}

func (s *site) open(d *door) {
	s.t.Helper()
	listener, err := net.Listen("tcp", d.addr)
	must(s.t, err)
	handler := host.Handler(s.handler, host.Options{Addr: d.addr, Service: s.Service, Store: s.config.Store, Metrics: host.NewMetrics()})
	d.addr, d.server = listener.Addr().String(), &httptest.Server{Listener: listener, Config: &http.Server{
		Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			body, _ := io.ReadAll(r.Body)
			r.Body = io.NopCloser(bytes.NewReader(body))
			if text, _ := d.losing.Load().(string); text == "" || !bytes.Contains(body, []byte(text)) {
				handler.ServeHTTP(tapped{w, d}, r)
				return
			}
			handler.ServeHTTP(httptest.NewRecorder(), r)
			d.lost.Add(1)
			w.WriteHeader(http.StatusBadGateway)
		}),
	}}
	d.server.Start()
}

type tapped struct {
	http.ResponseWriter
	door *door
}

func (w tapped) Unwrap() http.ResponseWriter { return w.ResponseWriter }

func (w tapped) Write(data []byte) (int, error) {
	w.door.mu.Lock()
	w.door.sent.Write(data)
	w.door.mu.Unlock()
	return w.ResponseWriter.Write(data)
}

func (d *door) received(text string) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return bytes.Contains(d.sent.Bytes(), []byte(text))
}

// player is a browser. Its Ticket is filled in once it has a hero.
type player struct {
	*browsertest.Tab
	*door
	realm.Ticket
	site *site
}

func (s *site) visit(options browsertest.Options) *player {
	s.t.Helper()
	p := &player{Tab: browsertest.Open(s.t, options), door: &door{addr: "127.0.0.1:0"}, site: s}
	s.open(p.door)
	s.doors = append(s.doors, p.door)
	p.Visit(p.server.URL + "/")
	p.Idle()
	return p
}

func (s *site) join(name string, options browsertest.Options) *player {
	s.t.Helper()
	p := s.visit(options)
	p.Use("new")
	p.Fill("[name=name]", name)
	p.use("begin", "onward")
	p.recall()
	return p
}

func (p *player) recall() {
	kept := p.Eval(`() => JSON.parse(localStorage.getItem("conquest-realm"))`)
	p.PlayerKey, p.SessionID = kept.Get("key").Str(), kept.Get("session").Str()
	p.see(func(view realm.View) { p.PID, p.Name = view.PID, view.Name })
}

func (p *player) see(show func(realm.View)) {
	p.site.t.Helper()
	must(p.site.t, p.site.See(p.site.t.Context(), p.SessionID, show))
}

func (p *player) seq() (seq int64) {
	p.see(func(view realm.View) { seq = view.Seq })
	return seq
}

func (p *player) use(keys ...string) {
	p.site.t.Helper()
	for _, key := range keys {
		p.Use(key)
	}
}

// holdReplays keeps a replay from running by itself, so that it cannot end before a slow machine has stepped through it.
func (p *player) holdReplays() {
	p.Eval(`() => addEventListener("host-request", (event) => event.detail.op === "tick" && event.stopPropagation(), true)`)
}

const talkField = "[name=talk]"

func (p *player) say(line string) {
	p.site.t.Helper()
	p.Fill(talkField, line)
	p.Press(input.Enter)
	p.Wait(`() => document.querySelector("[name=talk]").value === ""`)
}

func (p *player) typed() string {
	return p.Eval(`() => document.querySelector("[name=talk]").value`).Str()
}

func (p *player) focused() string {
	return p.Eval(`() => document.activeElement.dataset.key ?? document.activeElement.tagName`).Str()
}

func (p *player) lacks(selector, text string) {
	p.site.t.Helper()
	if shown := p.Text(selector); strings.Contains(shown, text) {
		p.site.t.Errorf("%s holds %q:\n%s", selector, text, shown)
	}
}

// forgiveFailedLoads takes the browser's reports of the requests that a test has made to fail.
func (p *player) forgiveFailedLoads() {
	p.site.t.Helper()
	for _, message := range p.Errors() {
		if !strings.HasPrefix(message, "Failed to load resource") {
			p.site.t.Errorf("the browser reported: %s", message)
		}
	}
}

// extra is a player with no browser.
func (s *site) extra(name string, actions ...string) realm.Ticket {
	s.t.Helper()
	ticket, err := s.Start(s.t.Context(), realm.Entry{Name: name, Invite: s.config.Invite})
	must(s.t, err)
	s.do(ticket, actions...)
	return ticket
}

func (s *site) do(ticket realm.Ticket, actions ...string) {
	s.t.Helper()
	for _, action := range actions {
		must(s.t, s.Do(s.t.Context(), ticket.SessionID, game.Command{Action: action}, nil, nil))
	}
}

func (s *site) say(ticket realm.Ticket, scope realm.Scope, line string) {
	s.t.Helper()
	must(s.t, s.Say(s.t.Context(), ticket.SessionID, line, scope))
}

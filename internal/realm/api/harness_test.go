package api_test

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"codexofconquest/internal/game"
	"codexofconquest/internal/game/gametest"
	"codexofconquest/internal/realm"
	"codexofconquest/internal/realm/api"
	"codexofconquest/internal/realm/store"
	"codexofconquest/internal/realm/store/storetest"
)

// longEnough is how long a test waits for something that should happen at once.
const longEnough = 30 * time.Second

const campaign = `deadline: 3, finale: {flags: [done]},
endings: [{id: best, title: Best, when: {flags: [kind]}, text: B.}, {id: plain, title: Plain, text: P.}]`

const content = `
items:
  - {id: tonic, name: Tonic, type: potion, heal: 5}
  - {id: letter, name: Letter, type: quest}
  - {id: pearl, name: Pearl, type: lake_magic}
  - {id: great_bill, name: Great Bill, type: weapon, dmgCount: 2, dmgDie: 12}
monsters:
  - {id: dummy, name: Dummy, tier: trivial, ac: 10, hp: 10, atk: -20, dmgCount: 1, dmgDie: 1}
quests:
  - {id: kit, title: Kit, activateNode: home, bits: [{kind: reward, items: [tonic, letter, pearl, great_bill]}]}
  - {id: red, title: Red, activateNode: home, bits: [{kind: reward, items: [{name: Stone, desc: Red., sell: 1}]}]}
  - {id: blue, title: Blue, activateNode: home, bits: [{kind: reward, items: [{name: Stone, desc: Blue., sell: 2}]}]}
  - {id: spar, title: Spar, activateNode: home, bits: [{kind: combat, key: dummy, label: Dummy}]}
  - {id: wall, title: Wall, activateNode: home, bits: [{kind: combat, key: wall, label: Wall}]}
  - {id: wait, title: Wait, activateNode: home, bits: [{kind: time, hours: 96}]}
  - {id: kind, title: Kind, activateNode: home, bits: [{kind: flag_write, set: [kind]}]}
  - {id: finish, title: Finish, activateNode: home, bits: [{kind: flag_write, set: [done]}]}
`

// server is a realm's routes on a loopback port, with a clock that a test can put forward.
type server struct {
	testing.TB
	*realm.Service
	store   *store.Store
	url     string
	client  *http.Client
	skipped *atomic.Int64
}

type option func(*realm.Config)

func limited(limits realm.Limits) option { return func(c *realm.Config) { c.Limits = limits } }

func in(land game.Land) option { return func(c *realm.Config) { c.Land = land } }

func serveOn(t testing.TB, s *store.Store, options ...option) *server {
	t.Helper()
	began, skipped := time.Now(), new(atomic.Int64)
	config := realm.Config{
		Land: gametest.Land(t, campaign, content), Store: s,
		Now: func() time.Time { return began.Add(time.Duration(skipped.Load())) },
	}
	for _, change := range options {
		change(&config)
	}
	service, err := realm.New(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	listener := httptest.NewServer(api.New(service))
	t.Cleanup(listener.Close)
	t.Cleanup(service.Close)
	return &server{t, service, s, listener.URL + api.Prefix, listener.Client(), skipped}
}

func serve(t testing.TB, options ...option) *server {
	t.Helper()
	return serveOn(t, storetest.Open(t), options...)
}

func servePair(t testing.TB, options ...option) (*server, *server) {
	t.Helper()
	first, second := storetest.Pair(t)
	return serveOn(t, first, options...), serveOn(t, second, options...)
}

func (s *server) skip(d time.Duration) { s.skipped.Add(int64(d)) }

type fields = map[string]any

// answer is read as a script reads it, by key and without our types.
type answer struct {
	t      testing.TB
	status int
	header http.Header
	raw    string
}

func (a answer) at(path string) (value any) {
	_ = json.Unmarshal([]byte(a.raw), &value)
	for key := range strings.SplitSeq(path, ".") {
		switch within := value.(type) {
		case fields:
			value = within[key]
		case []any:
			value = nil
			if i, err := strconv.Atoi(key); err == nil && i < len(within) {
				value = within[i]
			}
		default:
			return nil
		}
	}
	return value
}

func (a answer) text(path string) string { return fmt.Sprint(a.at(path)) }

func (a answer) number(path string) int {
	a.t.Helper()
	n, isNumber := a.at(path).(float64)
	if !isNumber {
		a.t.Errorf("%s is no number in %s", path, a.raw)
	}
	return int(n)
}

// each gives one key of every object in a list.
func (a answer) each(path, key string) []string {
	a.t.Helper()
	list, isList := a.at(path).([]any)
	if !isList {
		a.t.Errorf("%s is no list in %s", path, a.raw)
	}
	values := []string{}
	for _, item := range list {
		values = append(values, fmt.Sprint(item.(fields)[key]))
	}
	return values
}

func (a answer) has(want fields) answer {
	a.t.Helper()
	for path, value := range want {
		if got := a.text(path); got != fmt.Sprint(value) {
			a.t.Errorf("%s is %s, want %v, in %.600s", path, got, value, a.raw)
		}
	}
	return a
}

func (a answer) ok() answer {
	a.t.Helper()
	if a.status >= 300 || a.at("ok") != true {
		a.t.Fatalf("got %d %.300s: %v", a.status, a.raw, a.at("error"))
	}
	return a
}

func (a answer) refused(status int, reason, says string) answer {
	a.t.Helper()
	if a.status != status || a.at("ok") != false || a.text("reason") != reason || !strings.Contains(a.text("error"), says) {
		a.t.Errorf("got %d %v %q, want %d %s %q", a.status, a.at("reason"), a.text("error"), status, reason, says)
	}
	return a
}

func (s *server) open(method, route, body string, header ...string) *http.Response {
	s.Helper()
	request, err := http.NewRequestWithContext(s.Context(), method, s.url+route, strings.NewReader(body))
	if err != nil {
		s.Fatal(err)
	}
	for i := 0; i < len(header); i += 2 {
		request.Header.Set(header[i], header[i+1])
	}
	response, err := s.client.Do(request)
	if err != nil {
		s.Fatal(err)
	}
	return response
}

func (s *server) read(response *http.Response) answer {
	defer func() { _ = response.Body.Close() }()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		s.Error(err)
	}
	return answer{s.TB, response.StatusCode, response.Header, string(data)}
}

func (s *server) send(method, route, body string, header ...string) answer {
	s.Helper()
	return s.read(s.open(method, route, body, header...))
}

func (s *server) get(route string) answer { return s.send(http.MethodGet, route, "") }

func (s *server) post(route string, body fields) answer {
	data, _ := json.Marshal(body)
	return s.send(http.MethodPost, route, string(data))
}

// player is a session, and the server that it is talking to.
type player struct {
	s                 *server
	session, pid, key string
}

func (s *server) enter(entry fields) player {
	s.Helper()
	a := s.post("start", entry).ok()
	return player{s, a.text("sessionId"), a.text("pid"), a.text("playerKey")}
}

func (s *server) join(name string) player {
	s.Helper()
	return s.enter(fields{"name": name})
}

func (p player) on(s *server) player {
	p.s = s
	return p
}

func (p player) get(route string, query ...string) answer {
	return p.s.get(route + "?sessionId=" + url.QueryEscape(p.session) + "&" + strings.Join(query, "&"))
}

func (p player) post(route string, body fields) answer {
	signed := fields{"sessionId": p.session}
	maps.Copy(signed, body)
	return p.s.post(route, signed)
}

func (p player) do(actions ...string) (last answer) {
	p.s.Helper()
	for _, action := range actions {
		last = p.post("command", fields{"action": action}).ok()
	}
	return last
}

func (p player) move(dir string) answer { return p.post("move", fields{"dir": dir}) }

func (p player) say(msg, scope string) answer {
	return p.post("say", fields{"msg": msg, "scope": scope})
}

// sees waits until the player's server has that many others in their cell.
func (p player) sees(others int) {
	p.s.Helper()
	eventually(p.s.TB, fmt.Sprintf("%d others in the cell", others), func() bool { return len(p.get("look").each("players", "pid")) == others })
}

func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(longEnough); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain for %s", what)
		}
	}
}

type sent struct{ kind, data string }

// feed is an open event stream.
type feed struct {
	t      testing.TB
	events chan sent
	close  func()
}

func (p player) listen() feed {
	p.s.Helper()
	response := p.s.open(http.MethodGet, "events?sessionId="+p.session, "")
	if kind := response.Header.Get("Content-Type"); kind != "text/event-stream" {
		p.s.Fatalf("the stream is %s: %s", kind, p.s.read(response).raw)
	}
	f := feed{p.s.TB, make(chan sent, 10_000), func() { _ = response.Body.Close() }}
	p.s.Cleanup(f.close)
	go func() {
		defer close(f.events)
		var event sent
		for lines := bufio.NewScanner(response.Body); lines.Scan(); {
			switch field, value, _ := bytes.Cut(lines.Bytes(), []byte(": ")); string(field) {
			case "event":
				event.kind = string(value)
			case "data":
				event.data = string(value)
				f.events <- event
			}
		}
	}()
	f.next("connected").has(fields{"pid": p.pid})
	return f
}

// next insists on the very next event, so a test proves that nothing was sent by waiting for something later.
func (f feed) next(kind string) answer {
	f.t.Helper()
	select {
	case event := <-f.events:
		if event.kind != kind {
			f.t.Fatalf("the next event is %q %s, want %q", event.kind, event.data, kind)
		}
		return answer{t: f.t, raw: event.data}
	case <-time.After(longEnough):
		f.t.Fatalf("no %s event came", kind)
		return answer{}
	}
}

// together runs the calls at once.
func together(calls ...func() answer) []answer {
	answers := make([]answer, len(calls))
	var all sync.WaitGroup
	for i, call := range calls {
		all.Go(func() { answers[i] = call() })
	}
	all.Wait()
	return answers
}

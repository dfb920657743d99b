package api_test

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/realm"
)

func TestABadRequestIsRefusedWithTheCause(t *testing.T) {
	s := serve(t, limited(realm.DefaultLimits()))
	for body, says := range map[string]string{"": "empty", `{"name": "A`: "cut short", "name=Ada": "not JSON", "[]": "not a JSON object", "{\"name\": \"\xff\"}": "UTF-8"} {
		s.send("POST", "start", body).refused(400, "invalid", says)
	}
	s.send("POST", "start", "\uFEFF{\"name\": \"Ada\"}\r\n").ok()
	s.get("nowhere").refused(404, "not_found", "no route")
	expect.Equal(t, "Allow", s.get("start").refused(405, "method", "POST").header.Get("Allow"), "POST")
	s.send("POST", "start", `{"name": "Ada"}`, "Sec-Fetch-Site", "cross-site").refused(403, "origin", "other sites")
}

// dial sends the start of a request, and leaves the connection open.
func (s *server) dial(format string, args ...any) net.Conn {
	s.Helper()
	address, _ := url.Parse(s.url)
	conn, err := net.Dial("tcp", address.Host)
	if err != nil {
		s.Fatal(err)
	}
	s.Cleanup(func() { _ = conn.Close() })
	fmt.Fprintf(conn, format, args...)
	return conn
}

func TestABodyOverTheLimitIsRefusedBeforeItEnds(t *testing.T) {
	s := serve(t, limited(realm.Limits{Body: 100}))
	s.send("POST", "start", fmt.Sprintf("%-100s", `{"name": "Ada"}`)).ok()
	for _, rest := range []string{"Content-Length: 101\r\n\r\n", "Transfer-Encoding: chunked\r\n\r\n70\r\n" + strings.Repeat(" ", 0x70) + "\r\n"} {
		response, err := http.ReadResponse(bufio.NewReader(s.dial("POST /api/session/start HTTP/1.1\r\nHost: realm\r\n%s", rest)), nil)
		if err != nil {
			t.Fatal(err)
		}
		s.read(response).refused(413, "too_large", "100 bytes")
	}
}

func TestEachRateRefusesAndThenRecovers(t *testing.T) {
	two := realm.Rate{Burst: 2, Every: time.Minute}
	for says, test := range map[string]struct {
		limits realm.Limits
		spent  int
		ask    func(ada, bo player) answer
	}{
		"requests from this address": {realm.Limits{Requests: two}, 2, func(ada, _ player) answer { return ada.s.get("who") }},
		"sessions started":           {realm.Limits{Starts: two}, 2, func(ada, _ player) answer { return ada.s.post("start", fields{"playerKey": ada.key}) }},
		"new heroes":                 {realm.Limits{NewHeroes: two}, 2, func(ada, _ player) answer { return ada.s.post("start", fields{"name": "Cy"}) }},
		"requests for this hero":     {realm.Limits{Commands: two}, 0, func(ada, _ player) answer { return ada.post("command", fields{"action": "camp"}) }},
		"lines of talk":              {realm.Limits{Talk: two}, 0, func(ada, _ player) answer { return ada.say("hi", "") }},
		"offers":                     {realm.Limits{Offers: two}, 0, player.challenge},
	} {
		t.Run("too many "+says, func(t *testing.T) {
			s := serve(t, limited(test.limits))
			ada, bo := s.join("Ada"), s.join("Bo")
			for range 2 - test.spent {
				test.ask(ada, bo).ok()
			}
			refused := test.ask(ada, bo).refused(429, "rate", "too many "+says).refused(429, "rate", "2 at once, then one every 1m0s")
			expect.Equal(t, "Retry-After", refused.header.Get("Retry-After"), "60")
			if test.spent == 0 {
				test.ask(bo, ada).ok()
			}
			s.skip(time.Minute)
			test.ask(ada, bo).ok()
			test.ask(ada, bo).refused(429, "rate", says)
		})
	}
}

func TestAStrangerCannotSpendAHerosAllowance(t *testing.T) {
	s := serve(t, limited(realm.Limits{Commands: realm.Rate{Burst: 1, Every: time.Hour}}))
	ada := s.join("Ada")
	player{s: s, session: ada.pid + "-guess"}.get("look").refused(401, "session", "")
	ada.do("camp")
}

func TestAnAddressIsTheProxysWordOnlyBehindOne(t *testing.T) {
	one := realm.Limits{NewHeroes: realm.Rate{Burst: 1, Every: time.Hour}}
	statuses := func(s *server, forwarded ...string) (got []int) {
		for _, hops := range forwarded {
			got = append(got, s.send("POST", "start", `{"name": "Ada"}`, "X-Forwarded-For", hops).status)
		}
		return got
	}
	expect.Equal(t, "with no proxy", statuses(serve(t, limited(one)), "192.0.2.1", "192.0.2.2"), []int{201, 429})
	expect.Equal(t, "with address limits lifted", statuses(serve(t, limited(one.WithoutAddressLimits())), "", ""), []int{201, 201})
	proxied := serve(t, limited(one), func(c *realm.Config) { c.BehindProxy = true })
	expect.Equal(t, "behind a proxy", statuses(proxied, "192.0.2.1", "192.0.2.2", "192.0.2.9, 192.0.2.1", "2001:db8::1", "2001:db8::2", "2001:db8:1::1"),
		[]int{201, 201, 429, 201, 429, 201})
}

func TestStreamsAreBounded(t *testing.T) {
	for whose, limits := range map[string]realm.Limits{"this hero": {StreamsPerHero: 2}, "this address": {StreamsPerAddress: 2}, "this server": {Streams: 2}} {
		t.Run("for "+whose, func(t *testing.T) {
			s := serve(t, limited(limits))
			ada := s.join("Ada")
			oldest, _ := ada.listen(), ada.listen()
			ada.get("events").refused(429, "limit", whose+" has reached its limit of 2")
			oldest.close()
			eventually(t, "the stream to be let go", func() bool { return s.Stats().Streams == 1 })
			ada.listen()
		})
	}
}

func TestASlowReaderIsDroppedAndStallsNobody(t *testing.T) {
	s := serve(t)
	ada, bo := s.join("Ada"), s.join("Bo")
	events := ada.listen()
	stuck := s.dial("GET /api/session/events?sessionId=%s HTTP/1.1\r\nHost: realm\r\n\r\n", bo.session)
	_ = stuck.(*net.TCPConn).SetReadBuffer(1) // the test only takes longer without it
	eventually(t, "both streams", func() bool { return s.Stats().Streams == 2 })
	lines := 0
	for ; s.Stats().Streams == 2; lines++ {
		if lines == 9000 {
			t.Fatal("the reader who takes nothing is never dropped")
		}
		ada.say(strings.Repeat("<", 500), "world").ok()
	}
	for range lines {
		events.next("chat")
	}
	bo.say("still here", "").ok()
	events.next("chat").has(fields{"msg": "still here"})
}

func TestAStoppingServerEndsItsStreamsAndFinishesItsRequests(t *testing.T) {
	s := serve(t)
	ada := s.join("Ada")
	events := ada.listen()
	s.Close()
	events.next("closed").has(fields{"reason": "unavailable"})
	ada.get("events").refused(503, "unavailable", "stopping")
	ada.do("camp")
}

package host_test

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"syscall"
	"testing"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/realm"
	"codexofconquest/internal/realm/api"
	"codexofconquest/internal/realm/store/storetest"
)

func TestServe(t *testing.T) {
	t.Parallel()
	const invite = "barley-water"
	dir := storetest.Dir(t)
	server := serve(t, "--data", dir, "--invite", invite, "--log-level", "debug")
	server.expectAnswer(t, realm.Uninvited, "start", object{"name": "Ada"})
	ada := server.expectAnswer(t, "", "start", object{"name": "Ada", "invite": invite})
	events := open(t, server.url+api.Prefix+"events?sessionId="+ada.SessionID)
	server.expectAnswer(t, "", "state?sessionId="+ada.SessionID, nil)
	server.expectAnswer(t, realm.NotFound, ada.SessionID, nil)
	open(t, server.url+"/"+ada.PlayerKey)

	t.Run("the page is served", func(t *testing.T) {
		expect.Equal(t, "it names the world", strings.Contains(bodyOf(t, open(t, server.url)), "The Market"), true)
	})
	t.Run("health is good, by any name", func(t *testing.T) {
		expect.Equal(t, "the answer", bodyOf(t, open(t, server.url+"/healthz", "Host", "game1.internal")), "{\"ok\":true}\n")
	})
	t.Run("metrics count play, under labels that no caller chose", func(t *testing.T) {
		got := figures(t, server)
		for name, want := range map[string]float64{
			"conquest_players": 1, "conquest_streams": 1, "conquest_heroes_cached": 1,
			`conquest_requests_total{route="/api/session/start",status="201"}`: 1,
			`conquest_requests_total{route="/api/session/",status="404"}`:      1,
			`conquest_request_seconds_count{route="/api/session/state"}`:       1,
			`conquest_store_seconds_count{op="put",outcome="ok"}`:              2, // the world's id, and Ada
		} {
			expect.Equal(t, name, got[name], want)
		}
	})
	t.Run("a second server is refused the folder", func(t *testing.T) {
		conquest(t, 1, "another process is using", "serve", "--addr", "127.0.0.1:0", "--world", "testdata/market", "--data", dir)
	})
	metrics := bodyOf(t, open(t, server.url+"/metrics"))
	t.Run("a stop ends the streams, and answers the command under way", func(t *testing.T) {
		finish := beginCommand(t, server, fmt.Sprintf(`{"sessionId": %q, "action": "shop:stall", "seq": 1}`, ada.SessionID))
		must(t, server.cmd.Process.Signal(syscall.SIGTERM))
		expect.Equal(t, "the stream says why", strings.Contains(bodyOf(t, events), "this server is stopping"), true)
		expect.Equal(t, "the command's status", finish(), http.StatusOK)
		<-server.ended
		expect.Equal(t, "the exit code", server.cmd.ProcessState.ExitCode(), 0)
		expect.Equal(t, "the seq after a restart", serve(t, "--data", dir).expectAnswer(t, "", "state?sessionId="+ada.SessionID, nil).Seq, 1)
	})
	t.Run("the log is JSON, and nothing shows a secret", func(t *testing.T) {
		log := server.log.String()
		for line := range strings.Lines(log) {
			expect.Equal(t, line+" is JSON", json.Valid([]byte(line)), true)
		}
		expect.Equal(t, "requests are logged", strings.Contains(log, `"route":"/api/session/state"`), true)
		for _, secret := range []string{invite, ada.SessionID, ada.PlayerKey} {
			expect.Equal(t, secret+" shows", strings.Contains(log+server.out.String()+metrics, secret), false)
		}
	})
}

// beginCommand returns once the server is waiting for the command's body. finish sends it, and gives the status.
func beginCommand(t *testing.T, server *child, body string) (finish func() int) {
	t.Helper()
	addr := strings.TrimPrefix(server.url, "http://")
	conn, err := net.Dial("tcp", addr)
	must(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	replies := bufio.NewReader(conn)
	send := func(text string) int {
		_, err := conn.Write([]byte(text))
		must(t, err)
		response, err := http.ReadResponse(replies, nil)
		must(t, err)
		must(t, response.Body.Close())
		return response.StatusCode
	}
	head := fmt.Sprintf("POST %scommand HTTP/1.1\r\nHost: %s\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n", api.Prefix, addr, len(body))
	expect.Equal(t, "the first status", send(head), http.StatusContinue)
	return func() int { return send(body) }
}

func TestBehindATLSProxy(t *testing.T) {
	t.Parallel()
	const public = "https://realm.example"
	server := serve(t, "--data", storetest.Dir(t), "--public-url", "https://Realm.example:443/")
	target, err := url.Parse(server.url)
	must(t, err)
	for name, keepHost := range map[string]bool{"one that keeps Host is served": true, "one that rewrites Host is served": false} {
		t.Run(name, func(t *testing.T) {
			proxy := httptest.NewTLSServer(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
				r.SetURL(target)
				// Go's server closes a request's body as the answer begins, which can cut off a proxy that is still passing it on.
				if r.Out.Body != nil {
					body, _ := io.ReadAll(r.Out.Body) // a short body fails the request
					r.Out.Body = io.NopCloser(bytes.NewReader(body))
				}
				if r.SetXForwarded(); keepHost {
					r.Out.Host = r.In.Host
				}
			}})
			defer proxy.Close()
			for _, test := range []struct {
				method, path, origin string
				status               int
			}{
				{http.MethodGet, "/", "", http.StatusOK},
				{http.MethodPost, api.Prefix + "start", public, http.StatusCreated},
				{http.MethodPost, "/api/page", public, http.StatusOK},
				{http.MethodPost, api.Prefix + "start", "https://elsewhere.example", http.StatusForbidden},
				{http.MethodPost, "/api/page", "http://realm.example", http.StatusForbidden},
				{http.MethodGet, "/healthz", "", http.StatusOK},
				{http.MethodGet, "/metrics", "", http.StatusForbidden},
			} {
				request, err := http.NewRequestWithContext(t.Context(), test.method, proxy.URL+test.path, strings.NewReader(`{"name": "Ada"}`))
				must(t, err)
				request.Host, request.Header = "realm.example", http.Header{"Origin": {test.origin}, "Content-Type": {"application/json"}}
				response, err := proxy.Client().Do(request)
				must(t, err)
				expect.Equal(t, fmt.Sprint("the status of ", test, bodyOf(t, response)[:5]), response.StatusCode, test.status)
				must(t, response.Body.Close())
			}
		})
	}
	t.Run("another name is refused", func(t *testing.T) {
		expect.Equal(t, "the status", open(t, server.url, "Host", "elsewhere.example").StatusCode, http.StatusForbidden)
	})
	t.Run("limits count each caller, and not the proxy", func(t *testing.T) {
		ada := server.expectAnswer(t, "", "start", object{"name": "Ada"})
		for i := range realm.DefaultLimits().StreamsPerAddress + 1 {
			if i%realm.DefaultLimits().StreamsPerHero == 0 {
				ada = server.expectAnswer(t, "", "start", object{"name": "Ada"})
			}
			stream := open(t, server.url+api.Prefix+"events?sessionId="+ada.SessionID, "X-Forwarded-For", fmt.Sprint("192.0.2.", i))
			expect.Equal(t, "a stream's status", stream.StatusCode, http.StatusOK)
		}
	})
}

func TestServeRefusesBadFlags(t *testing.T) {
	t.Parallel()
	notNATS, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer func() { _ = notNATS.Close() }()
	go func() {
		if conn, err := notNATS.Accept(); err == nil {
			_ = conn.Close()
		}
	}()
	for says, flags := range map[string][]string{
		"with no path":    {"--public-url", "https://realm.example/game"},
		"a scheme":        {"--public-url", "realm.example"},
		"debug, info":     {"--log-level", "loud"},
		"go with --nats":  {"--nats-creds", "realm.creds"},
		"from 1 to 5":     {"--nats", "nats://" + notNATS.Addr().String(), "--nats-replicas", "9"},
		"cannot connect":  {"--nats", "nats://" + notNATS.Addr().String()},
		"the data folder": {"--data", "testdata/market/world.yaml"},
		"another address": {"--addr", "nonsense"},
	} {
		conquest(t, 1, says, append([]string{"serve", "--addr", "127.0.0.1:0", "--world", "testdata/market", "--data", t.TempDir()}, flags...)...)
	}
}

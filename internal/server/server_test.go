package server_test

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/iotest"

	"codexofconquest/internal/page"
	"codexofconquest/internal/server"
)

type appFunc func(request []byte) []byte

func (f appFunc) Handle(request []byte) []byte { return f(request) }

var echo = appFunc(func(request []byte) []byte {
	if string(request) == `"panic"` {
		panic("a dragon")
	}
	return request
})

func newHandler(t *testing.T, app page.App, addr string) http.Handler {
	t.Helper()
	handler, err := server.Handler(shell, app, addr)
	if err != nil {
		t.Fatal(err)
	}
	return handler
}

func newPlay(body io.Reader) *http.Request {
	r := httptest.NewRequest(http.MethodPost, "http://localhost:8080/api/play", body)
	r.Header.Set("Content-Type", "application/json; charset=utf-8")
	return r
}

func wantAnswer(t *testing.T, handler http.Handler, r *http.Request, status int, text string) {
	t.Helper()
	w := httptest.NewRecorder()
	handler.ServeHTTP(w, r)
	if w.Code != status || !strings.Contains(w.Body.String(), text) {
		t.Errorf("got %d %.200q, want %d with %q", w.Code, w.Body, status, text)
	}
}

func TestPlay(t *testing.T) {
	handler := newHandler(t, echo, "127.0.0.1:8080")
	t.Run("a request at the limit is answered", func(t *testing.T) {
		wantAnswer(t, handler, newPlay(strings.NewReader(strings.Repeat("1", page.MaxRequestSize))), http.StatusOK, "111")
	})
	t.Run("a stated length over the limit is refused unread", func(t *testing.T) {
		r := newPlay(iotest.ErrReader(io.ErrUnexpectedEOF))
		r.ContentLength = page.MaxRequestSize + 1
		wantAnswer(t, handler, r, http.StatusRequestEntityTooLarge, "12 MB")
	})
	t.Run("an unstated length over the limit is refused", func(t *testing.T) {
		body := io.MultiReader(strings.NewReader(strings.Repeat("1", page.MaxRequestSize+1)))
		wantAnswer(t, handler, newPlay(body), http.StatusRequestEntityTooLarge, "12 MB")
	})
	t.Run("a request cut short is refused", func(t *testing.T) {
		wantAnswer(t, handler, newPlay(iotest.ErrReader(io.ErrUnexpectedEOF)), http.StatusBadRequest, "cut short")
	})
	t.Run("a form is refused", func(t *testing.T) {
		r := newPlay(strings.NewReader("{}"))
		r.Header.Set("Content-Type", "text/plain")
		wantAnswer(t, handler, r, http.StatusUnsupportedMediaType, "application/json")
	})
	t.Run("other methods and paths are refused", func(t *testing.T) {
		wantAnswer(t, handler, httptest.NewRequest(http.MethodGet, "http://localhost:8080/api/play", nil), http.StatusMethodNotAllowed, "")
		wantAnswer(t, handler, httptest.NewRequest(http.MethodGet, "http://localhost:8080/other", nil), http.StatusNotFound, "")
	})
	t.Run("a panic is reported and play goes on", func(t *testing.T) {
		wantAnswer(t, handler, newPlay(strings.NewReader(`"panic"`)), http.StatusInternalServerError, "a dragon")
		wantAnswer(t, handler, newPlay(strings.NewReader(`"next"`)), http.StatusOK, `"next"`)
	})
}

func TestTheAppHearsOneRequestAtATime(t *testing.T) {
	var inside atomic.Int32
	handler := newHandler(t, appFunc(func([]byte) []byte {
		defer inside.Add(-1)
		if inside.Add(1) > 1 {
			return []byte("crowded")
		}
		runtime.Gosched()
		return []byte("alone")
	}), "127.0.0.1:8080")
	var requests sync.WaitGroup
	for range 100 {
		requests.Go(func() { wantAnswer(t, handler, newPlay(strings.NewReader("{}")), http.StatusOK, "alone") })
	}
	requests.Wait()
}

func TestOwnRequestsOnly(t *testing.T) {
	const loopback, lan = "127.0.0.1:8080", "192.0.2.7:8080"
	for _, c := range []struct{ name, told, arrivedAt, host, origin, refusal string }{
		{"localhost is served", "127.0.0.1:0", loopback, "LocalHost:8080", "http://localhost:8080", ""},
		{"the loopback addresses are served", loopback, loopback, "[::1]:8080", "http://127.0.0.1:8080", ""},
		{"port 80 may go unsaid", ":80", "127.0.0.1:80", "localhost", "http://localhost", ""},
		{"the name it was told is served", "Study.test:8080", lan, "study.test:8080", "http://study.test:8080", ""},
		{"the machine's address is served on 0.0.0.0", "0.0.0.0:8080", lan, lan, "http://" + lan, ""},
		{"a rebound name is refused", "0.0.0.0:8080", lan, "other.test:8080", "http://other.test:8080", "Host"},
		{"a name that begins like ours is refused", loopback, loopback, "localhost.other.test:8080", "", "Host"},
		{"an empty name is refused", ":8080", loopback, ":8080", "", "Host"},
		{"another site's page is refused", loopback, loopback, loopback, "http://other.test:8080", "Origin"},
		{"another machine's page is refused", "0.0.0.0:8080", lan, lan, "http://192.0.2.8:8080", "Origin"},
		{"another port's page is refused", loopback, loopback, loopback, "http://localhost:3000", "Origin"},
		{"another scheme's page is refused", loopback, loopback, loopback, "https://localhost:8080", "Origin"},
		{"a file or a sandboxed frame is refused", loopback, loopback, loopback, "null", "Origin"},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := newPlay(strings.NewReader(`"served"`))
			r = r.WithContext(context.WithValue(r.Context(), http.LocalAddrContextKey, net.TCPAddrFromAddrPort(netip.MustParseAddrPort(c.arrivedAt))))
			r.Host = c.host
			r.Header.Set("Origin", c.origin)
			if handler := newHandler(t, echo, c.told); c.refusal == "" {
				wantAnswer(t, handler, r, http.StatusOK, "served")
			} else {
				wantAnswer(t, handler, r, http.StatusForbidden, c.refusal)
			}
		})
	}
}

// watchedListener tells when the server has begun to stop.
type watchedListener struct {
	net.Listener
	closed chan struct{}
}

func (l watchedListener) Close() error {
	defer close(l.closed)
	return l.Listener.Close()
}

func listen(t *testing.T) net.Listener {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	return listener
}

func TestServe(t *testing.T) {
	t.Run("a turn under way is finished before it stops", func(t *testing.T) {
		listener := watchedListener{listen(t), make(chan struct{})}
		ctx, stop := context.WithCancel(t.Context())
		var finished atomic.Bool
		handler := newHandler(t, appFunc(func(request []byte) []byte {
			stop()
			<-listener.closed
			finished.Store(true)
			return request
		}), "127.0.0.1:0")
		var serving sync.WaitGroup
		defer serving.Wait()
		serving.Go(func() {
			if err := server.Serve(ctx, listener, handler); err != nil || !finished.Load() {
				t.Errorf("Serve = %v, with the turn finished: %t", err, finished.Load())
			}
		})
		response, err := http.Post("http://"+listener.Addr().String()+"/api/play", "application/json", strings.NewReader(`"last"`))
		if err != nil {
			t.Fatal(err)
		}
		defer func() { _ = response.Body.Close() }()
		if body, err := io.ReadAll(response.Body); err != nil || string(body) != `"last"` {
			t.Errorf("the answer is %q, %v", body, err)
		}
	})
	t.Run("a broken listener is reported", func(t *testing.T) {
		listener := listen(t)
		_ = listener.Close()
		if err := server.Serve(t.Context(), listener, http.NotFoundHandler()); err == nil || !strings.Contains(err.Error(), "cannot serve") {
			t.Errorf("Serve = %v", err)
		}
	})
}

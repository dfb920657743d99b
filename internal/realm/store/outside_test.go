package store_test

import (
	"context"
	"errors"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/realm/store"
	"codexofconquest/internal/realm/store/storetest"
)

// loneNode starts an outside NATS server, and gives its address.
func loneNode(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	config := filepath.Join(dir, "nats.conf")
	text := "listen: \"127.0.0.1:-1\"\nauthorization { token: sesame }\njetstream { store_dir: '" + dir + "' }"
	must(t, os.WriteFile(config, []byte(text), 0o600))
	node, err := storetest.StartNode(config)
	must(t, err)
	t.Cleanup(func() { node.Shutdown(); node.WaitForShutdown() })
	return node.Addr().String()
}

func at(addr string) store.Options {
	return store.Options{Cluster: store.Cluster{URL: "nats://sesame@" + addr}}
}

// link carries connections to a node, and can lose one write or its answer by hanging up.
type link struct {
	addr                  string
	loseWrite, loseAnswer atomic.Bool
	down                  atomic.Bool // once it has lost something, until a test says otherwise
}

func newLink(t *testing.T, node string) *link {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	l := &link{addr: listener.Addr().String()}
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			far, err := net.Dial("tcp", node)
			if err != nil {
				return
			}
			go l.carry(far, near, "Realm-Write", &l.loseWrite)
			go l.carry(near, far, `"stream":"REALM",`, &l.loseAnswer)
		}
	}()
	return l
}

func (l *link) carry(to io.WriteCloser, from io.Reader, mark string, lose *atomic.Bool) {
	defer func() { _ = to.Close() }()
	for buffer := make([]byte, 1<<16); ; {
		n, err := from.Read(buffer)
		if strings.Contains(string(buffer[:n]), mark) && lose.Swap(false) {
			l.down.Store(true)
		}
		if err != nil || l.down.Load() {
			return
		}
		_, _ = to.Write(buffer[:n])
	}
}

func TestDroppedConnection(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		loseAnswer bool
		meanwhile  int // writes by another server
		err        error
		want       string
	}{
		"a lost write is sent again":                      {want: "ours"},
		"a write whose answer is lost is found":           {loseAnswer: true, want: "ours"},
		"a lost write that was overtaken is a conflict":   {meanwhile: 1, err: store.ErrConflict, want: "old+"},
		"a write hidden by a later one is left uncertain": {loseAnswer: true, meanwhile: 1, err: store.ErrUnavailable, want: "ours+"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			node := loneNode(t)
			link := newLink(t, node)
			s, other := storetest.OpenWith(t, at(link.addr)), storetest.OpenWith(t, at(node))
			ctx, cancel := context.WithTimeout(t.Context(), storetest.Patience)
			defer cancel()
			var talk heard
			s.OnTalk(func(line store.Line) { talk.add(string(line.Data)) })
			ada := hero("ada", "old")
			must(t, s.Put(ctx, ada))

			link.loseWrite.Store(!test.loseAnswer)
			link.loseAnswer.Store(test.loseAnswer)
			ada.Data = []byte("ours")
			outcome := make(chan error)
			go func() { outcome <- s.Put(ctx, ada) }()
			storetest.Until(t, "the link drops", link.down.Load)
			for range test.meanwhile {
				_, err := other.Update(ctx, "hero", "ada", func(r *store.Record) error { r.Data = append(r.Data, '+'); return nil })
				must(t, err)
			}
			must(t, other.Say(ctx, "world", []byte("missed")))
			other.Announce(store.Presence{ID: "bo"}, time.Hour)
			link.down.Store(false)

			if err := <-outcome; !errors.Is(err, test.err) {
				t.Errorf("the error is %v, want %v", err, test.err)
			} else if err == nil {
				expect.Equal(t, "the revision after two writes", ada.Rev, 2)
			}
			expect.Equal(t, "the hero", read(t, s, "ada"), test.want)
			talk.await(t, "missed")
			storetest.Until(t, "it learns who came on", func() bool { _, on := s.Present("bo"); return on })
		})
	}
}

func TestRefusedConnectionNamesNoSecret(t *testing.T) {
	t.Parallel()
	node := loneNode(t)
	for says, url := range map[string]string{
		"Authorization Violation": "nats://conquest:hunter2@" + node,
		"cannot be read":          "nats://conquest:hunter2%zz@" + node,
	} {
		_, err := store.Open(t.Context(), store.Options{Cluster: store.Cluster{URL: url}})
		refused(t, err, says)
		expect.Equal(t, "the password shows", strings.Contains(err.Error(), "hunter2"), false)
	}
}

func TestStreamThatIsNotAsWeLeftItIsRefused(t *testing.T) {
	t.Parallel()
	options := at(loneNode(t))
	storetest.OpenWith(t, options)
	conn := sure(nats.Connect(options.Cluster.URL))
	defer conn.Close()
	js := sure(jetstream.New(conn))
	for says, change := range map[string]func(*jetstream.StreamConfig){
		"allow_direct":  func(c *jetstream.StreamConfig) { c.AllowDirect, c.Metadata["conquest.layout"] = true, "1" },
		"later release": func(c *jetstream.StreamConfig) { c.Metadata["conquest.layout"] = "2" },
	} {
		config := sure(js.Stream(t.Context(), "REALM")).CachedInfo().Config
		change(&config)
		sure(js.UpdateStream(t.Context(), config))
		_, err := store.Open(t.Context(), options)
		refused(t, err, says)
	}
}

package store_test

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/realm/store"
	"codexofconquest/internal/realm/store/storetest"
)

// heard collects what a listener is told.
type heard struct {
	mu    sync.Mutex
	lines []string
}

func (h *heard) add(line string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.lines = append(h.lines, line)
}

func (h *heard) all() []string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Clone(h.lines)
}

func (h *heard) await(t *testing.T, want ...string) {
	t.Helper()
	storetest.Until(t, fmt.Sprint("it hears ", want), func() bool { return len(h.all()) >= len(want) })
	expect.Equal(t, "what was heard", h.all(), want)
}

func TestBroadcastReachesEachServerOnce(t *testing.T) {
	t.Parallel()
	s, other := storetest.Pair(t)
	var here, there heard
	stop := s.OnBroadcast(func(notice []byte) { here.add(string(notice)) })
	other.OnBroadcast(func(notice []byte) { there.add(string(notice)) })
	s.Broadcast([]byte("one"))
	stop()
	s.Broadcast([]byte("two"))
	there.await(t, "one", "two")
	here.await(t, "one")
}

func TestTalkKeepsTheRecentLinesOfEachRoom(t *testing.T) {
	t.Parallel()
	s, other := storetest.Pair(t)
	var there heard
	other.OnTalk(func(line store.Line) { there.add(string(line.Data)) })
	said := []string{"psst"}
	must(t, s.Say(t.Context(), "3,4", []byte(said[0])))
	for i := range store.RecentLines + 1 {
		said = append(said, strconv.Itoa(i))
		must(t, s.Say(t.Context(), "world", []byte(strconv.Itoa(i))))
	}
	there.await(t, said...)
	recent := other.Recent("world")
	expect.Equal(t, "the lines kept", len(recent), store.RecentLines)
	expect.Equal(t, "the oldest", string(recent[0].Data), "1")
	expect.Equal(t, "the lines in the cell", len(other.Recent("3,4")), 1)
}

func TestPresence(t *testing.T) {
	t.Parallel()
	options := store.Options{Dir: storetest.Dir(t), Guest: true}
	watcher, s := storetest.OpenWith(t, options), storetest.OpenWith(t, options)
	var moves heard
	watcher.OnPresence(func(before, after *store.Presence) {
		nowhere := &store.Presence{Cell: "off"}
		moves.add(cmp.Or(before, nowhere).Cell + ">" + cmp.Or(after, nowhere).Cell)
	})
	s.Announce(store.Presence{ID: "ada", Cell: "inn", Rev: 1}, time.Hour)
	s.Announce(store.Presence{ID: "ada", Cell: "inn", Rev: 2}, time.Hour)
	s.Announce(store.Presence{ID: "ada", Cell: "quay", Rev: 4}, time.Hour)
	s.Announce(store.Presence{ID: "ada", Cell: "inn", Rev: 3}, time.Hour)
	s.Announce(store.Presence{ID: "bo", Cell: "quay"}, time.Hour)
	moves.await(t, "off>inn", "inn>quay", "off>quay")
	some, total := watcher.InCell("quay", 1)
	expect.Equal(t, "the first of the cell", some, []store.Presence{{ID: "ada", Cell: "quay", Rev: 4}})
	expect.Equal(t, "the count", total, 2)

	late := storetest.OpenWith(t, options)
	storetest.Until(t, "a new server learns who is on", func() bool { return len(late.Everyone()) == 2 })

	s.Withdraw("bo")
	s.Announce(store.Presence{ID: "ada", Cell: "lake", Rev: 5}, 100*time.Millisecond)
	s.Close()
	storetest.Until(t, "a dead server's players lapse", func() bool { return len(watcher.Everyone()) == 0 })
	storetest.Until(t, "the lapse is reported", func() bool { return slices.Contains(moves.all(), "lake>off") })
}

func TestMirror(t *testing.T) {
	t.Parallel()
	s, other := storetest.Pair(t)
	ada := hero("ada", "one")
	must(t, s.Put(t.Context(), ada))
	mirror, err := s.Mirror(t.Context(), "hero")
	must(t, err)
	expect.Equal(t, "what it loaded", mirror.Get("ada"), *ada)

	var changes heard
	mirror.OnChange(func(r store.Record) { changes.add(r.ID + "=" + string(r.Data)) })
	ada.Data = nil
	must(t, s.Put(t.Context(), ada))
	expect.Equal(t, "a deleted record exists", mirror.Get("ada").Exists(), false)

	must(t, other.Put(t.Context(), hero("bo", "untold")))
	changes.await(t, "ada=", "bo=untold")

	brief := hero("cy", "brief")
	brief.TTL = time.Second
	must(t, s.Put(t.Context(), brief))
	storetest.Until(t, "a record lapses", func() bool { return !mirror.Get("cy").Exists() })
	expect.Equal(t, "a lasting record exists", mirror.Get("bo").Exists(), true)
}

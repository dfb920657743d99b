package store_test

import (
	"errors"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/realm/store"
	"codexofconquest/internal/realm/store/storetest"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func refused(t *testing.T, err error, says string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), says) {
		t.Errorf("the error is %v, want one that says %q", err, says)
	}
}

func hero(id, data string) *store.Record {
	return &store.Record{Kind: "hero", ID: id, Data: []byte(data)}
}

func read(t *testing.T, s *store.Store, id string) string {
	t.Helper()
	record, err := s.Get(t.Context(), "hero", id)
	must(t, err)
	return string(record.Data)
}

func TestRecords(t *testing.T) {
	t.Parallel()
	s, other := storetest.Pair(t)
	ctx := t.Context()

	t.Run("a stale write is refused", func(t *testing.T) {
		ada := hero("ada", "one")
		must(t, s.Put(ctx, ada))
		stale := *ada
		ada.Data, stale.Data = []byte("two"), []byte("fork")
		must(t, s.Put(ctx, ada))
		expect.Equal(t, "the error", other.Put(ctx, &stale), store.ErrConflict)
		expect.Equal(t, "a second creation's error", other.Put(ctx, hero("ada", "new")), store.ErrConflict)
		expect.Equal(t, "the hero", read(t, other, "ada"), "two")
	})
	t.Run("a batch with one stale record writes none", func(t *testing.T) {
		giver, taker := hero("giver", "potion"), hero("taker", "nothing")
		must(t, s.Put(ctx, giver, taker))
		giver.Data, taker.Data = taker.Data, giver.Data
		expect.Equal(t, "the error", s.Put(ctx, giver, hero("taker", "potion")), store.ErrConflict)
		expect.Equal(t, "the giver", read(t, s, "giver"), "potion")
		must(t, s.Put(ctx, giver, taker))
		expect.Equal(t, "the two", read(t, s, "giver")+" "+read(t, s, "taker"), "nothing potion")
	})
	t.Run("any text is an id of its own", func(t *testing.T) {
		ids := []string{"", " ", "*", ">", "Zoë 龍🐉", "a\r\nb", "a b", "a%2Eb", "a+b", "a.b"}
		for _, id := range ids {
			must(t, s.Put(ctx, &store.Record{Kind: "odd.kind", ID: id, Data: []byte("x")}))
		}
		listed, err := s.List(ctx, "odd.kind")
		must(t, err)
		var got []string
		for _, record := range listed {
			got = append(got, record.ID)
		}
		expect.Equal(t, "the ids", got, ids)
	})
	t.Run("a deleted record is missing and can be made again", func(t *testing.T) {
		for _, data := range []string{"first", "", "second"} {
			_, err := s.Update(ctx, "hero", "brief", func(r *store.Record) error { r.Data = []byte(data); return nil })
			must(t, err)
			expect.Equal(t, "the hero", read(t, s, "brief"), data)
		}
	})
	t.Run("a record with a TTL goes, unless it was written again without one", func(t *testing.T) {
		kept, gone := hero("kept", "x"), hero("gone", "x")
		must(t, s.Put(ctx, gone))
		kept.TTL, gone.TTL = 2*time.Second, 2*time.Second
		must(t, s.Put(ctx, kept, gone))
		kept.TTL = 0
		must(t, s.Put(ctx, kept))
		storetest.Until(t, "it expires", func() bool { return read(t, s, "gone") == "" })
		expect.Equal(t, "the other", read(t, s, "kept"), "x")
	})
	t.Run("racing updates all count", func(t *testing.T) {
		var racers sync.WaitGroup
		for i := range 20 {
			racers.Go(func() {
				_, err := []*store.Store{s, other}[i%2].Update(ctx, "hero", "count", func(r *store.Record) error {
					r.Data = append(r.Data, '+')
					return nil
				})
				expect.Equal(t, "the error", err, nil)
			})
		}
		racers.Wait()
		expect.Equal(t, "the count", len(read(t, s, "count")), 20)
	})
	t.Run("in a crowd of writes, only the stale ones are refused", func(t *testing.T) {
		var crowd sync.WaitGroup
		for i := range 200 {
			crowd.Go(func() {
				record, twin := hero("crowd"+strconv.Itoa(i), "x"), hero("twin"+strconv.Itoa(i), "x")
				if i%50 == 7 {
					record.Rev = 1
					expect.Equal(t, "a stale write's error", s.Put(ctx, record, twin), store.ErrConflict)
					return
				}
				expect.Equal(t, "the error", s.Put(ctx, record, twin), nil)
				stored, _ := s.Get(ctx, "hero", record.ID)
				expect.Equal(t, "the record", stored, *record)
			})
		}
		crowd.Wait()
	})
	t.Run("what is past a limit is refused, and the largest record fits", func(t *testing.T) {
		for _, record := range []*store.Record{hero(strings.Repeat("x", store.MaxID+1), "x"), hero("big", strings.Repeat("x", store.MaxData+1))} {
			expect.Equal(t, "too large", errors.Is(s.Put(ctx, record), store.ErrTooLarge), true)
		}
		refused(t, s.Put(ctx, hero("twin", "a"), hero("twin", "b")), "twice")
		must(t, s.Put(ctx, hero("big", strings.Repeat("x", store.MaxData))))
		expect.Equal(t, "its size", len(read(t, other, "big")), store.MaxData)
	})
}

func TestDataFolder(t *testing.T) {
	t.Parallel()
	options := store.Options{Dir: storetest.Dir(t)}
	first := storetest.OpenWith(t, options)
	must(t, first.Put(t.Context(), hero("ada", "one")))
	must(t, first.Say(t.Context(), "world", []byte("hello")))
	_, err := store.Open(t.Context(), options)
	refused(t, err, "another process is using")
	must(t, first.Healthy(t.Context()))
	first.Close()
	refused(t, first.Healthy(t.Context()), "not connected")

	again := storetest.OpenWith(t, options)
	expect.Equal(t, "the hero", read(t, again, "ada"), "one")
	expect.Equal(t, "the talk", string(again.Recent("world")[0].Data), "hello")
}

// BenchmarkPut times synced writes of a hero's size, from many writers at once.
func BenchmarkPut(b *testing.B) {
	s := storetest.Open(b)
	var writers sync.WaitGroup
	const count = 64
	b.ResetTimer()
	for w := range count {
		writers.Go(func() {
			record := hero(strconv.Itoa(w), strings.Repeat("x", 4000))
			for i := w; i < b.N; i += count {
				expect.Equal(b, "the error", s.Put(b.Context(), record), nil)
			}
		})
	}
	writers.Wait()
}

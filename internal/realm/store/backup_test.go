package store_test

import (
	"bytes"
	"context"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/realm/store"
	"codexofconquest/internal/realm/store/storetest"
)

func backup(t *testing.T, s *store.Store) string {
	t.Helper()
	var out bytes.Buffer
	_, err := s.Backup(t.Context(), &out)
	must(t, err)
	return out.String()
}

func TestBackupAndRestore(t *testing.T) {
	t.Parallel()
	s, ctx := storetest.Open(t), t.Context()
	expect.Equal(t, "an empty backup's lines", strings.Count(backup(t, s), "\n"), 1)
	timed := hero("timed", "for a while")
	timed.TTL = time.Hour
	must(t, s.Put(ctx, hero("ada", `Zoë "龍" <b>`), hero("bo", "\xff\x00"), hero("deleted", ""), timed))
	file := backup(t, s)
	lines := strings.SplitAfter(file, "\n")

	fresh := storetest.Open(t)
	for says, damaged := range map[string]string{
		"not a backup":     "{}",
		"later release":    strings.Replace(file, `"version":1`, `"version":2`, 1),
		"at record 3 of 3": file[:len(file)-9],
		"at record 2 of 3": lines[0] + lines[1],
		"there twice":      lines[0] + lines[1] + lines[1] + lines[2],
		"goes on":          file + lines[1],
	} {
		_, err := fresh.Restore(ctx, strings.NewReader(damaged), false)
		refused(t, err, says)
	}
	count, err := fresh.Restore(ctx, strings.NewReader("\uFEFF"+strings.ReplaceAll(file, "\n", "\r\n")), false)
	must(t, err)
	expect.Equal(t, "the count", count, 3)
	expect.Equal(t, "the heroes", read(t, fresh, "ada")+read(t, fresh, "bo"), `Zoë "龍" <b>`+"\xff\x00")
	expect.Equal(t, "records that expire", strings.Count(backup(t, fresh), `"expires"`), 1)
	_, err = fresh.Restore(ctx, strings.NewReader(file), false)
	refused(t, err, "not empty")

	must(t, fresh.Put(ctx, hero("later", "x")))
	_, err = fresh.Restore(ctx, strings.NewReader(file), true)
	must(t, err)
	expect.Equal(t, "the heroes once replaced", read(t, fresh, "later")+read(t, fresh, "timed"), "for a while")
}

func TestRestoreThatIsCutShortMustBeRunAgain(t *testing.T) {
	t.Parallel()
	source := storetest.Open(t)
	must(t, source.Put(t.Context(), hero("ada", "one")))
	file := backup(t, source)

	ctx, interrupt := context.WithCancel(t.Context())
	options := store.Options{Dir: storetest.Dir(t), Observe: func(op string, _ time.Duration, _ error) {
		if op == "put" {
			interrupt()
		}
	}}
	s := storetest.OpenWith(t, options)
	_, err := s.Restore(ctx, strings.NewReader(file), false)
	refused(t, err, "cut short")
	s.Close()
	_, err = store.Open(t.Context(), options)
	refused(t, err, "has not finished")

	options.Restoring = true
	s = storetest.OpenWith(t, options)
	_, err = s.Restore(t.Context(), strings.NewReader(file), false)
	must(t, err)
	s.Close()
	expect.Equal(t, "the hero", read(t, storetest.OpenWith(t, store.Options{Dir: options.Dir}), "ada"), "one")
}

func TestBackupDuringTradesHoldsEachCoinOnce(t *testing.T) {
	t.Parallel()
	s, operator := storetest.Pair(t)
	const pairs = 4
	var traders sync.WaitGroup
	var done atomic.Bool
	defer traders.Wait()
	defer done.Store(true)
	for i := range pairs {
		a, b := hero("a"+strconv.Itoa(i), "coin"), hero("b"+strconv.Itoa(i), "none")
		must(t, s.Put(t.Context(), a, b))
		traders.Go(func() {
			for !done.Load() {
				a.Data, b.Data = b.Data, a.Data
				expect.Equal(t, "a trade's error", s.Put(t.Context(), a, b), nil)
				expect.Equal(t, "a move's error", s.Put(t.Context(), b), nil)
			}
		})
	}
	for range 20 {
		file := backup(t, operator)
		expect.Equal(t, "coins and empty hands", [2]int{strings.Count(file, `"coin"`), strings.Count(file, `"none"`)}, [2]int{pairs, pairs})
	}
}

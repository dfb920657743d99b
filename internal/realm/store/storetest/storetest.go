// Package storetest opens real realms for tests.
package storetest

import (
	"os"
	"testing"

	"codexofconquest/internal/realm/store"
)

// Open gives a new, embedded realm that is closed when the test ends.
func Open(t testing.TB) *store.Store {
	t.Helper()
	return OpenWith(t, store.Options{Dir: t.TempDir()})
}

// Pair gives two connections to one new realm, as two servers would have.
func Pair(t testing.TB) (first, second *store.Store) {
	t.Helper()
	options := store.Options{Dir: Dir(t), Guest: true}
	return OpenWith(t, options), OpenWith(t, options)
}

// OpenWith opens a realm, and closes it when the test ends.
func OpenWith(t testing.TB, options store.Options) *store.Store {
	t.Helper()
	s, err := store.Open(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

// Dir is like t.TempDir, but leaves out the test's name, which can be too long for the path of a socket.
func Dir(t testing.TB) string {
	t.Helper()
	dir, err := os.MkdirTemp("", "realm")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	return dir
}

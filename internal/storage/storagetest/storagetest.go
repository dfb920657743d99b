// Package storagetest holds the tests that every storage.Store must pass.
//
//	storagetest.Run(t, func(t *testing.T) storage.Store { return storage.NewMemory() })
package storagetest

import (
	"errors"
	"slices"
	"testing"

	"codexofconquest/internal/storage"
)

// AwkwardKeys would collide, fail or leave the folder if they were used as paths.
var AwkwardKeys = []string{
	"", "/", "a", "a/b", "a/b/c", "a//b", "a/", "/a", "A/b", "a/B", ".", "..", "../up", "a/../../up",
	`..\up`, "C:/up", "con/nul.json", "com1", "dot./space ", "a%2fb", "%", "a.saves", "a.saves/b", ".lock", "Zoë 龍🐉/<b>", "nul\x00",
}

// Run checks the contract of storage.Store against empty stores made by open.
func Run(t *testing.T, open func(*testing.T) storage.Store) {
	t.Run("a value comes back as it was last put", func(t *testing.T) {
		store := open(t)
		put(t, store, "w/slot", "old")
		put(t, store, "w/slot", "Zoë 龍🐉 <b>\n")
		wantValue(t, store, "w/slot", "Zoë 龍🐉 <b>\n")
	})
	t.Run("a deleted key is not found and can be deleted again", func(t *testing.T) {
		store := open(t)
		put(t, store, "w/slot", "value")
		if err := errors.Join(store.Delete("w/slot"), store.Delete("w/slot")); err != nil {
			t.Fatal(err)
		}
		if _, err := store.Get("w/slot"); !errors.Is(err, storage.ErrNotFound) {
			t.Errorf("Get = %v, want ErrNotFound", err)
		}
		wantKeys(t, store, "", nil)
	})
	t.Run("keys are listed by prefix in order", func(t *testing.T) {
		store := open(t)
		for _, key := range []string{"w/b", "w2/a", "w/a", "x/a"} {
			put(t, store, key, "")
		}
		wantKeys(t, store, "w/", []string{"w/a", "w/b"})
		wantKeys(t, store, "w", []string{"w/a", "w/b", "w2/a"})
	})
	t.Run("awkward keys stay apart", func(t *testing.T) {
		store := open(t)
		for _, key := range AwkwardKeys {
			put(t, store, key, "value of "+key)
		}
		for _, key := range AwkwardKeys {
			wantValue(t, store, key, "value of "+key)
		}
		wantKeys(t, store, "", slices.Sorted(slices.Values(AwkwardKeys)))
	})
	t.Run("a refused value leaves the old one", func(t *testing.T) {
		store := open(t)
		put(t, store, "w/slot", "old")
		if err := store.Put("w/slot", make([]byte, storage.MaxValueSize+1)); !errors.Is(err, storage.ErrTooLarge) {
			t.Errorf("Put of a huge value = %v, want ErrTooLarge", err)
		}
		if err := store.Put("w/slot", []byte{0xff}); !errors.Is(err, storage.ErrNotText) {
			t.Errorf("Put of binary = %v, want ErrNotText", err)
		}
		wantValue(t, store, "w/slot", "old")
	})
}

func put(t *testing.T, store storage.Store, key, value string) {
	t.Helper()
	if err := store.Put(key, []byte(value)); err != nil {
		t.Fatalf("Put(%q): %v", key, err)
	}
}

func wantValue(t *testing.T, store storage.Store, key, want string) {
	t.Helper()
	if got, err := store.Get(key); err != nil || string(got) != want {
		t.Errorf("Get(%q) = %q, %v; want %q", key, got, err, want)
	}
}

func wantKeys(t *testing.T, store storage.Store, prefix string, want []string) {
	t.Helper()
	if got, err := store.Keys(prefix); err != nil || !slices.Equal(got, want) {
		t.Errorf("Keys(%q) = %q, %v; want %q", prefix, got, err, want)
	}
}

// Package storage is the small key-value store that saves live in.
//
// A key is a slash-separated name such as "my-world/slot-1.json", and a value is UTF-8 text.
// Any string is a safe key, so a world's id may be used in one as it stands.
//
//	store := storage.NewMemory() // or disk.Open(dir), or browser.Open()
//	err := store.Put("my-world/slot-1.json", data)
//	keys, err := store.Keys("my-world/")
package storage

import (
	"errors"
	"fmt"
	"unicode/utf8"
)

// MaxValueSize is the most bytes that any store keeps under one key.
const MaxValueSize = 32 << 20

var (
	// ErrNotFound means that nothing is stored under the key.
	ErrNotFound = errors.New("nothing is saved under that name")
	// ErrTooLarge means that a value is longer than MaxValueSize.
	ErrTooLarge = fmt.Errorf("it is over the limit of %d MB", MaxValueSize>>20)
	// ErrNotText means that a key or a value is not UTF-8.
	ErrNotText = errors.New("it is not UTF-8 text")
)

// Store keeps text under keys.
type Store interface {
	// Get returns the value under key, or an error that wraps ErrNotFound.
	Get(key string) ([]byte, error)
	// Put replaces the value under key. If it fails, the old value is intact.
	Put(key string, data []byte) error
	// Delete removes the value under key. A key that holds nothing is not an error.
	Delete(key string) error
	// Keys lists, sorted, the keys that begin with prefix.
	Keys(prefix string) ([]string, error)
}

// CheckPut refuses what some store could not hold, so that a save which fits one fits them all.
func CheckPut(key string, data []byte) error {
	switch {
	case len(data) > MaxValueSize:
		return fmt.Errorf("cannot save %q: %w", key, ErrTooLarge)
	case !utf8.ValidString(key) || !utf8.Valid(data):
		return fmt.Errorf("cannot save %q: %w", key, ErrNotText)
	}
	return nil
}

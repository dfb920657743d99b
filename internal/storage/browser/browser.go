//go:build js && wasm

// Package browser keeps a storage.Store in the page's localStorage.
//
// A browser may block that storage or fill it at any moment, so Open cannot fail and every
// method can, with an error fit to show a player:
//
//	err := browser.Open().Put("my-world/slot-1.json", data)
package browser

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"syscall/js"

	"codexofconquest/internal/storage"
)

// namespace sets our keys apart, since every file:// page shares one storage.
const namespace = "conquest/"

var (
	errFull    = errors.New("this browser's storage is full")
	errBlocked = errors.New("this browser is blocking storage for this page")
)

// Store is a storage.Store in localStorage.
type Store struct{}

// Open returns the page's store.
func Open() *Store { return &Store{} }

// Get implements storage.Store.
func (*Store) Get(key string) ([]byte, error) {
	var value js.Value
	if err := use(func(local js.Value) { value = local.Call("getItem", namespace+key) }); err != nil {
		return nil, err
	}
	if value.IsNull() {
		return nil, fmt.Errorf("cannot read %q: %w", key, storage.ErrNotFound)
	}
	return []byte(value.String()), nil
}

// Put implements storage.Store.
func (*Store) Put(key string, data []byte) error {
	if err := storage.CheckPut(key, data); err != nil {
		return err
	}
	return use(func(local js.Value) { local.Call("setItem", namespace+key, string(data)) })
}

// Delete implements storage.Store.
func (*Store) Delete(key string) error {
	return use(func(local js.Value) { local.Call("removeItem", namespace+key) })
}

// Keys implements storage.Store.
func (*Store) Keys(prefix string) ([]string, error) {
	var keys []string
	err := use(func(local js.Value) {
		names := js.Global().Get("Object").Call("keys", local)
		for i := range names.Length() {
			if key, ours := strings.CutPrefix(names.Index(i).String(), namespace); ours && strings.HasPrefix(key, prefix) {
				keys = append(keys, key)
			}
		}
	})
	slices.Sort(keys)
	return keys, err
}

// use runs work on localStorage and turns what JavaScript throws into an error.
func use(work func(local js.Value)) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = explain(thrown)
		}
	}()
	// The localStorage getter itself throws when storage is blocked. Go can recover from an
	// exception in Value.Call but not from one in Value.Get, hence Reflect.get.
	work(js.Global().Get("Reflect").Call("get", js.Global(), "localStorage"))
	return nil
}

func explain(thrown any) error {
	exception, ok := thrown.(js.Error)
	if ok && exception.Type() == js.TypeObject && exception.Get("name").String() == "QuotaExceededError" {
		return errFull
	}
	return errBlocked
}

//go:build js && wasm

// Command fakeapp stands in for the game. Its requests are words: a verb, a key and a value.
package main

import (
	"errors"
	"os"
	"strings"

	"codexofconquest/internal/export/wasmhost"
	"codexofconquest/internal/page"
	"codexofconquest/internal/storage"
	"codexofconquest/internal/storage/browser"
)

type app struct {
	world []byte
	store storage.Store
	// owed is the key that Settle writes.
	owed string
}

func (a *app) Settle() (stale bool) {
	if a.owed != "" {
		_ = a.store.Put(a.owed, []byte("settled"))
	}
	return false
}

func (a *app) Handle(request []byte) []byte {
	verb, rest, _ := strings.Cut(string(request), " ")
	key, value, _ := strings.Cut(rest, " ")
	answer, err := []byte("done"), error(nil)
	switch verb {
	case "world":
		answer = a.world
	case "get":
		answer, err = a.store.Get(key)
	case "put":
		err = a.store.Put(key, []byte(value))
	case "delete":
		err = a.store.Delete(key)
	case "keys":
		var keys []string
		keys, err = a.store.Keys(key)
		answer = []byte(strings.Join(keys, ","))
	case "owe":
		a.owed = key
	case "owe-and-panic":
		a.owed = key
		panic("a dragon")
	case "exit":
		os.Exit(0)
	default:
		panic("a dragon")
	}
	if err != nil {
		return []byte(err.Error())
	}
	return answer
}

func main() {
	wasmhost.Run(func(bundle []byte) (page.App, error) {
		switch string(bundle) {
		case "error":
			return nil, errors.New("the world is flat")
		case "panic":
			panic("the world is on fire")
		}
		return &app{world: bundle, store: browser.Open()}, nil
	})
}

//go:build js && wasm

// Command conquest-wasm is the program inside an exported file.
package main

import (
	"math/rand/v2"

	"codexofconquest/internal/bundle"
	"codexofconquest/internal/export/wasmhost"
	"codexofconquest/internal/game"
	"codexofconquest/internal/page"
	"codexofconquest/internal/record"
	"codexofconquest/internal/storage/browser"
	"codexofconquest/internal/webapp"
)

func main() {
	wasmhost.Run(func(data []byte) (page.App, error) {
		w, err := bundle.Decode(data)
		if err != nil {
			return nil, err
		}
		app := webapp.New(game.NewLand(w), record.OriginOf(w.Campaign.ID, data), browser.Open(), rand.Uint32)
		app.ShowsFirst = true
		return app, nil
	})
}

// Package export writes the game as one HTML file that plays offline.
//
// The file holds the engine as WebAssembly and the compiled world, both gzipped, and a thin script
// that starts one with the other (the Go side of which is package wasmhost):
//
//	engine, err := export.BuildEngine(ctx, export.Build{Sources: conquest.Sources})
//	file, err := export.HTML(shell, engine, bundle)
package export

import (
	"compress/gzip"
	"context"
	_ "embed"
	"encoding/base64"
	"errors"
	"io"

	g "maragu.dev/gomponents"
	"maragu.dev/gomponents/html"

	"codexofconquest/internal/bundle"
	"codexofconquest/internal/page"
	"codexofconquest/internal/ui"
	"codexofconquest/internal/world"
)

//go:embed host.js
var hostScript string

// Engine is the game compiled for the browser.
type Engine struct {
	Wasm    []byte // the WebAssembly program
	Runtime []byte // wasm_exec.js, from the toolchain that compiled it
}

// World returns the one file of a world, with the engine that BuildEngine gives.
func World(ctx context.Context, w *world.World, build Build) ([]byte, error) {
	data, err := bundle.Encode(w)
	if err != nil {
		return nil, err
	}
	engine, err := BuildEngine(ctx, build)
	if err != nil {
		return nil, err
	}
	return HTML(ui.Shell(w), engine, data)
}

// HTML returns the one file. The same inputs give the same bytes.
func HTML(shell page.Shell, engine Engine, compiled []byte) ([]byte, error) {
	if len(engine.Wasm) == 0 || len(engine.Runtime) == 0 {
		return nil, errors.New("cannot export without a compiled engine")
	}
	return page.Render(shell, page.Host{
		Script:      string(engine.Runtime) + "\n" + hostScript,
		Data:        g.Group{packed("conquest-engine", engine.Wasm), packed("conquest-world", compiled)},
		WebAssembly: true,
	})
}

// packed is a script element that the browser does not run, holding data as base64 of gzip.
func packed(id string, data []byte) g.Node {
	return html.Script(html.ID(id), html.Type("application/octet-stream"), g.NodeFunc(func(w io.Writer) error {
		text := base64.NewEncoder(base64.StdEncoding, w)
		zipped := gzip.NewWriter(text)
		_, err := zipped.Write(data)
		return errors.Join(err, zipped.Close(), text.Close())
	}))
}

// Package export writes the game as one HTML file that plays offline.
//
// The file holds the engine as WebAssembly and the compiled world, both packed, and a thin script
// that starts one with the other (the Go side of which is package wasmhost):
//
//	engine, err := export.BuildEngine(ctx, export.Build{Sources: conquest.Sources})
//	file, err := export.HTML(shell, engine, bundle)
package export

import (
	"context"
	_ "embed"
	"errors"
	"strconv"

	g "maragu.dev/gomponents"
	"maragu.dev/gomponents/html"

	"codexofconquest/internal/bundle"
	"codexofconquest/internal/page"
	"codexofconquest/internal/ui"
	"codexofconquest/internal/world"
)

var (
	//go:embed host.js
	hostScript string
	//go:embed unpack.js
	unpackScript string
)

// World returns the one file of a world, with the engine that BuildEngine gives.
func World(ctx context.Context, w *world.World, build Build) ([]byte, error) {
	engine, err := BuildEngine(ctx, build)
	if err != nil {
		return nil, err
	}
	return HTML(ui.TitledShell(w), engine, bundle.Encode(w))
}

// HTML returns the one file. The same inputs give the same bytes.
func HTML(shell page.Shell, engine Engine, compiled []byte) ([]byte, error) {
	if len(engine.Packed) == 0 || len(engine.Runtime) == 0 {
		return nil, errors.New("cannot export without a compiled engine")
	}
	return page.Render(shell, page.Host{
		Script:      string(engine.Runtime) + "\n" + unpackScript + hostScript,
		Data:        g.Group{block("conquest-engine", engine.Packed), block("conquest-world", pack(compiled))},
		WebAssembly: true,
	})
}

// block is a script element that the browser does not run, holding what pack has made.
func block(id string, packed []byte) g.Node {
	return html.Script(html.ID(id), html.Type("application/octet-stream"), html.Data("size", strconv.Itoa(len(packed))), g.Raw(string(spell(packed))))
}

// Package conquest carries the game's own sources, so that an installed binary can compile the
// engine for the browser far from any checkout:
//
//	engine, err := export.BuildEngine(ctx, export.Build{Sources: conquest.Sources})
//
// It is at the module's root because a package can embed only the files beneath it.
package conquest

import "embed"

// Sources is a Go module in which cmd/conquest-wasm builds. It takes whole folders, tests and all,
// so that a new package or asset cannot be forgotten.
//
//go:embed go.mod go.sum cmd/conquest-wasm internal
var Sources embed.FS

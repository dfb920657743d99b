//go:build release

package conquest

import _ "embed" // for the engine

// Engine is the engine for the browser, already compiled. The file exists only in the overlay that package dist builds with.
//
//go:embed engine.zip
var Engine []byte

// Package manual holds only tests, which keep README.md and docs/ true: their tables of figures, links and commands.
//
//	go test ./internal/manual -update
//
// rewrites each table that stands between <!-- figures: NAME --> and <!-- end --> from the game's data.
package manual

// Package release names this version of the program.
package release

// Version is the program's own. A record replays only under the version that made it.
const Version = "0.1.0"

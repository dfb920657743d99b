// Command conquest plays, exports and examines Codex of Conquest and any other world.
package main

import (
	"os"

	"codexofconquest/internal/cli"
)

func main() { os.Exit(cli.Main()) }

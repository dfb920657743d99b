// Command release builds the archives of a release, the single file and their checksums. Run it at the root of a clone.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"strings"

	"codexofconquest/internal/dist"
)

func main() {
	out := flag.String("o", "dist", "the folder to write to")
	targets := flag.String("targets", strings.Join(dist.Targets, ","), "the systems to build for")
	flag.Parse()
	if err := dist.Build(context.Background(), *out, strings.Split(*targets, ","), os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

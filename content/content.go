// Package content embeds the shipped world, The Shattered Codex.
package content

import "embed"

// Files holds the world's YAML files.
//
//go:embed *.yaml */*.yaml
var Files embed.FS

//go:build js && wasm

// Command conquest-wasm is the program inside an exported file.
package main

import (
	"codexofconquest/internal/export/wasmhost"
	"codexofconquest/internal/page"
)

type echo struct{}

func (echo) Handle(request []byte) []byte { return request }

func main() {
	wasmhost.Run(func([]byte) (page.App, error) { return echo{}, nil })
}

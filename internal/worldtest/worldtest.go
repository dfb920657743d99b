// Package worldtest gives tests their worlds.
//
//	w := worldtest.Load(t, worldtest.Base, "quests: [{id: nap, title: Nap, bits: [{kind: time, hours: 1}]}]")
//	shipped := worldtest.Shipped(t)
package worldtest

import (
	"fmt"
	"sync"
	"testing"
	"testing/fstest"

	"codexofconquest/content"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldfs"
)

// Base is the least world that loads: the place home, of the terrain town.
const Base = `
world: {id: test, title: Test, start: home}
terrains:
  - {id: town, label: Town, ground: city}
places:
  - {id: home, label: Home, terrain: town, r: 10, c: 197, text: A quiet street.}
`

// Load makes a world with each string as a file, in order. Any fault fails the test.
func Load(t testing.TB, yaml ...string) *world.World {
	t.Helper()
	files := fstest.MapFS{}
	for i, text := range yaml {
		files[fmt.Sprintf("%03d.yaml", i+1)] = &fstest.MapFile{Data: []byte(text)}
	}
	return sound(t, worldfs.Load(files))
}

var shipped = sync.OnceValue(func() *worldfs.Loaded { return worldfs.Load(content.Files) })

// Shipped is the shipped world. Tests share it, so they must not change it.
func Shipped(t testing.TB) *world.World {
	t.Helper()
	return sound(t, shipped())
}

func sound(t testing.TB, loaded *worldfs.Loaded) *world.World {
	t.Helper()
	if err := loaded.Err(); err != nil {
		t.Fatalf("the world does not load:\n%v", err)
	}
	return loaded.World
}

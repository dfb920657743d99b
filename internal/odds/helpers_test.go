package odds

import (
	"os"
	"testing"

	"codexofconquest/internal/world"
	"codexofconquest/internal/worldtest"
)

// figures loads the world that has the figures which the targets were set for, with any more files.
func figures(t testing.TB, more ...string) *world.World {
	t.Helper()
	var files []string
	for _, name := range []string{"world", "monsters", "lake"} {
		text, err := os.ReadFile("testdata/figures/" + name + ".yaml")
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, string(text))
	}
	return worldtest.Load(t, append(files, more...)...)
}

package conquest_test

import (
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// layers runs from the bottom up. A package may import its own layer and those beneath it.
// One that is not listed is in the layer of the folder above it.
var layers = []struct{ name, packages string }{
	{"the basics", "content dice jsonfile page phrase release storage"},
	{"the world", "world"},
	{"the rules", "atlas combat event fishing hero loot quest srd"},
	{"the game", "game record save session table words"},
	{"the screens", "table/app table/screen ui webapp"},
	{"the tools", "bot bundle check drops dump importer odds schema starter worldedit worldfs"},
	{"the hosts", ". apiclient builder editor export realm server storage/browser storage/disk terminal"},
	{"the commands", "cli cmd dist"},
	{forTests, "browsertest e2e editor/pagetest expect game/gametest manual realm/store/storetest storage/storagetest synthetic worldtest"},
}

const forTests = "the test helpers"

// layerOf takes a package's folder, and gives -1 if it has no layer.
func layerOf(dir string) int {
	dir = strings.TrimPrefix(dir, "internal/")
	for i, layer := range layers {
		if slices.Contains(strings.Fields(layer.packages), dir) {
			return i
		}
	}
	if !strings.Contains(dir, "/") {
		return -1
	}
	return layerOf(path.Dir(dir))
}

func TestImportsPointOneWay(t *testing.T) {
	files := parseProgram(t)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		own := layerOf(path.Dir(name))
		if own < 0 {
			t.Errorf("%s is in no layer: add its package to layers, and to docs/architecture.md", name)
			continue
		}
		for _, spec := range files[name].Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			if imported == "testing" && layers[own].name != forTests {
				t.Errorf("%s imports testing, but is not among %s", name, forTests)
			}
			if dir, ours := strings.CutPrefix(imported, module); ours {
				if other := layerOf(path.Join(".", dir)); other > own {
					t.Errorf("%s, of %s, imports %s, of %s", name, layers[own].name, imported, layers[other].name)
				}
			}
		}
	}
}

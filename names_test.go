package conquest_test

import (
	"encoding/json"
	"go/ast"
	"go/token"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"codexofconquest/internal/world"
	"codexofconquest/internal/worldtest"
)

var word = regexp.MustCompile(`[\pL\d_]+`)

// everyday are the world's names and ids that the engine uses only as plain English, or as the kinds of a loot row.
var everyday = append(world.LootType("").Values(), "Giver")

// ownNames gives what can only mean something in this world: the ids, and the names of its places, people and quests.
// A single word counts only if the world's prose never writes it in lower case.
func ownNames(t *testing.T, w *world.World) map[string]bool {
	t.Helper()
	ids, names := []string{w.Campaign.ID}, []string{w.Campaign.JournalTitle}
	for _, place := range w.Places {
		ids, names = append(ids, place.ID), append(names, place.Label, place.Town)
	}
	for _, person := range w.People {
		ids, names = append(ids, person.ID), append(names, person.Name)
	}
	for _, quest := range w.Quests {
		ids, names = append(ids, quest.ID), append(names, quest.Title)
	}
	for _, contract := range w.Contracts {
		ids, names = append(ids, contract.ID), append(names, contract.Title)
	}
	for _, id := range slices.Concat(w.IDs(world.Monsters), w.IDs(world.Items), w.IDs(world.Vendors)) {
		if strings.Contains(id, "_") { // one word, such as vampire, is any world's
			ids = append(ids, id)
		}
	}
	own, common := map[string]bool{}, commonWords(t, w)
	for _, name := range slices.Concat(ids, names) {
		parts := word.FindAllString(name, -1)
		if len(parts) > 1 {
			own[strings.Join(parts, " ")] = true
		}
		for _, part := range parts {
			isName := part == name || part != strings.ToLower(part)
			if isName && len(part) > 2 && !common[strings.ToLower(part)] {
				own[part] = true
			}
		}
	}
	return own
}

// mostWords is the longest name that is looked for whole.
const mostWords = 6

func namesIn(text string, own map[string]bool) (found []string) {
	parts := word.FindAllString(text, -1)
	for from := range parts {
		for to := from + 1; to <= min(from+mostWords, len(parts)); to++ {
			if name := strings.Join(parts[from:to], " "); own[name] && !slices.Contains(everyday, name) {
				found = append(found, name)
			}
		}
	}
	return found
}

// commonWords gives each word of the world's prose, in the case in which it is written.
func commonWords(t *testing.T, w *world.World) map[string]bool {
	t.Helper()
	data, err := json.Marshal(w.Content)
	if err != nil {
		t.Fatal(err)
	}
	common := map[string]bool{}
	// An id has no space before it, so only prose counts.
	for _, spaced := range strings.Split(string(data), " ")[1:] {
		common[word.FindString(spaced)] = true
	}
	return common
}

func TestTheEngineNamesNothingOfTheShippedWorld(t *testing.T) {
	own, files := ownNames(t, worldtest.Shipped(t)), parseProgram(t)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if layer := layerOf(path.Dir(name)); layer >= 0 && layers[layer].name == forTests {
			continue
		}
		for node := range ast.Preorder(files[name]) {
			if literal, ok := node.(*ast.BasicLit); ok && literal.Kind == token.STRING {
				text, _ := strconv.Unquote(literal.Value)
				if found := namesIn(text, own); found != nil {
					t.Errorf("%s names %q, in %.60q; move it into the world, or if it is plain English, add it to everyday", name, found, text)
				}
			}
		}
	}
}

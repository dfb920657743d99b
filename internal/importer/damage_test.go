package importer_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"codexofconquest/internal/importer"
	"codexofconquest/internal/worldtest"
)

var oddValues = strings.Split(`null|true|0|-3|2.55|1e30|""|" "|"a b:c"|"hero.x"|"\u0085\u007f"|[]|[null]|[[]]|["gone"]|{}|{"":1}|{"0":{}}|{"__fn":"f"}`, "|")

// damage puts an odd value in place of one value in so many.
func damage(t *testing.T, value any, random *rand.Rand, oneIn int) any {
	t.Helper()
	if random.IntN(oneIn) == 0 {
		return json.RawMessage(oddValues[random.IntN(len(oddValues))])
	}
	switch value := value.(type) {
	case []any:
		for i := range value {
			value[i] = damage(t, value[i], random, oneIn)
		}
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			value[name] = damage(t, value[name], random, oneIn)
		}
	}
	return value
}

func TestADamagedDumpAlwaysImportsAndLoads(t *testing.T) {
	t.Parallel()
	var db []string
	for i, c := range questCases {
		db = append(db, fmt.Sprintf(`"q%d":{%s%s}`, i, questHead, c.quest))
	}
	sound := `{"QUEST_DB":{` + strings.Join(db, ",") + `},` + smallDump[1:]
	for seed := range uint64(24) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			var dump map[string]any
			must(t, json.Unmarshal([]byte(sound), &dump))
			random := rand.New(rand.NewPCG(seed, 1))
			for _, name := range slices.Sorted(maps.Keys(dump)) {
				dump[name] = damage(t, dump[name], random, 8+int(seed%30))
			}
			bring(t, folder(t, worldtest.Base), asJSON(t, dump), importer.Options{Replace: seed%2 == 0})
		})
	}
}

package worldedit_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"codexofconquest/content"
	"codexofconquest/internal/synthetic"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldedit"
	"codexofconquest/internal/worldfs"
)

// everyRecord makes a change that gives each record its own value, passed through alter.
func everyRecord(s *worldedit.Snapshot, op worldedit.Op, alter func([]byte) []byte) (change worldedit.Change) {
	for _, section := range world.Fields(reflect.TypeFor[world.Content]()) {
		for _, id := range s.IDs(section.Name) {
			value, _, _, _ := s.Record(section.Name, id)
			change.Edits = append(change.Edits, worldedit.Edit{Op: op, Section: section.Name, ID: id, Value: alter(value)})
		}
	}
	return change
}

func expectContent(t *testing.T, ws *worldedit.Workspace, change worldedit.Change) {
	t.Helper()
	s := &worldedit.Snapshot{Loaded: worldfs.Load(os.DirFS(ws.Dir()))}
	for _, edit := range change.Edits {
		got, _, _, _ := s.Record(edit.Section, edit.ID)
		if !reflect.DeepEqual(decoded(got), decoded(edit.Value)) {
			t.Fatalf("%s %s is\n%s\nwant\n%s", edit.Section, edit.ID, got, edit.Value)
		}
	}
}

func decoded(data []byte) any {
	var v any
	must(0, json.Unmarshal(data, &v))
	return v
}

func same(value []byte) []byte { return value }

func TestTheShippedWorldIsUnchangedByItsOwnValues(t *testing.T) {
	t.Parallel()
	texts := textsOf(content.Files)
	ws := open(t, texts)
	for _, op := range []worldedit.Op{worldedit.Patch, worldedit.Replace} {
		change := everyRecord(ws.Snapshot(), op, same)
		if s := must(ws.Apply(change)); len(change.Edits) < 1000 || s.Version != 1 {
			t.Errorf("%d edits made version %d", len(change.Edits), s.Version)
		}
		expectFiles(t, ws, texts)
	}
}

func TestTheShippedWorldCanBeWrittenFromNothing(t *testing.T) {
	t.Parallel()
	change := everyRecord(&worldedit.Snapshot{Loaded: worldfs.Load(content.Files)}, worldedit.Create, same)
	ws := open(t, files{"world.yaml": ""})
	must(ws.Apply(change))
	expectContent(t, ws, change)
}

var awkward = []string{
	"No", "on", "y", "1.10", "~", "null", "007", " ", "  ", "\n", "\n\n", "\t", "\r", ": ", " #", "- ", "'", `"`, `\`, ",", "[", "}", "?",
	"*", "&", "!", "|", ">", "%", "@", "---", "<<", "é", "🐉", "\u00a0", "\u2028", "\u0085", "\ufeff", "\x00", "word", prose, prose,
}

// scramble rewrites the prose inside a value, and adds, drops and moves entries of the lists that allow it.
func scramble(random *rand.Rand, name string, v any) any {
	switch v := v.(type) {
	case string:
		if slices.Contains([]string{"text", "msg", "desc", "hint", "passText", "prompt", "impartial", "friendly"}, name) {
			parts := []string{"x"}
			for range random.IntN(4) {
				parts = slices.Insert(parts, random.IntN(len(parts)+1), awkward[random.IntN(len(awkward))])
			}
			return strings.Join(parts, "")
		}
	case []any:
		for i := range v {
			v[i] = scramble(random, name, v[i])
		}
		if len(v) > 0 && slices.Contains([]string{"flags", "notFlags", "set", "impartial", "friendly", "textVariants"}, name) {
			v = slices.Insert(v, random.IntN(len(v)+1), v[0])
			at := random.IntN(len(v))
			return slices.Delete(v, at, min(len(v), at+random.IntN(min(3, len(v)))))
		}
	case map[string]any:
		for _, field := range slices.Sorted(maps.Keys(v)) {
			if v[field] = scramble(random, field, v[field]); (field == "hint" || field == "desc") && v["title"] != nil && random.IntN(3) == 0 {
				delete(v, field)
			}
		}
		if v["activateNode"] != nil && v["hint"] == nil && random.IntN(2) == 0 {
			v["hint"] = scramble(random, "hint", "")
		}
	}
	return v
}

func TestAwkwardEditsToEveryShippedRecordReadBack(t *testing.T) {
	t.Parallel()
	ws, random := open(t, textsOf(content.Files)), rand.New(rand.NewPCG(1367, 1))
	change := everyRecord(ws.Snapshot(), worldedit.Replace, func(value []byte) []byte {
		if bytes.HasPrefix(value, []byte(`{"hero"`)) {
			return value
		}
		return must(json.Marshal(scramble(random, "", decoded(value))))
	})
	must(ws.Apply(change))
	expectContent(t, ws, change)
}

func BenchmarkAWriteAmong3000Quests(b *testing.B) {
	byArc, inOne := textsOf(synthetic.World(3000)), files{"quests.yaml": "quests:\n"}
	for name, text := range byArc {
		others, quests, _ := strings.Cut(text, "quests:\n")
		inOne[name], inOne["quests.yaml"] = others, inOne["quests.yaml"]+quests
	}
	for name, texts := range map[string]files{"a file for each arc": byArc, "all in one file": inOne} {
		b.Run(name, func(b *testing.B) {
			ws := open(b, texts)
			var times []time.Duration
			for i := 0; b.Loop(); i++ {
				start := time.Now()
				apply(b, ws, fmt.Sprintf(`patch quests quest_%d_7 {"title": "Take %d"}`, i%100, i))
				times = append(times, time.Since(start))
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)*95/100].Seconds()*1000, "p95-ms")
		})
	}
}

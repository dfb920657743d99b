package importer_test

import (
	"encoding/json"
	"os"
	"testing"

	"codexofconquest/content"
	"codexofconquest/internal/dump"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/importer"
	"codexofconquest/internal/starter"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldtest"
)

func sameText(t *testing.T, got, want string) {
	t.Helper()
	if got == want {
		return
	}
	at := 0
	for at < min(len(got), len(want)) && got[at] == want[at] {
		at++
	}
	t.Errorf("they differ:\n got %.300s\nwant %.300s", got[max(0, at-100):], want[max(0, at-100):])
}

func TestDumpThenImportGivesTheSameWorld(t *testing.T) {
	t.Parallel()
	shipped := worldtest.Shipped(t)
	dumped, replace := asJSON(t, dump.All(shipped)), importer.Options{Replace: true}

	t.Run("an empty folder becomes the world", func(t *testing.T) {
		t.Parallel()
		w, report := bring(t, folder(t, ""), dumped, replace)
		sameText(t, asJSON(t, dump.All(w)), dumped)
		sameText(t, asJSON(t, w.Places), asJSON(t, shipped.Places))
		expect.Equal(t, "notes", len(report.Todo)+len(report.Changes), 0)
	})
	t.Run("a copy needs no edit", func(t *testing.T) {
		t.Parallel()
		change, report, err := importer.Plan(shipped, "dump.json", []byte(dumped), replace)
		must(t, err)
		expect.Equal(t, "edits", len(change.Edits), 0)
		expect.Equal(t, "unchanged quests", report.Unchanged["quests"], shipped.IDs(world.Quests))
	})
	t.Run("an edited copy is put back", func(t *testing.T) {
		t.Parallel()
		dir := folder(t, "")
		must(t, os.CopyFS(dir, content.Files))
		id := shipped.Quests[3].ID
		edited, _ := bring(t, dir, `[{"id":"`+id+`","title":"Changed","completion":{"flags":["x"]}}]`, replace)
		expect.Equal(t, "title", edited.Quest(id).Title, "Changed")
		w, report := bring(t, dir, dumped, replace)
		expect.Equal(t, "replaced", report.Replaced, map[string][]string{"quests": {id}})
		sameText(t, asJSON(t, dump.All(w)), dumped)
	})
	t.Run("a starter gains every record and keeps its own", func(t *testing.T) {
		t.Parallel()
		dir := folder(t, "")
		_, err := starter.Write(dir, starter.Small())
		must(t, err)
		w, report := bring(t, dir, dumped, replace)
		expect.Equal(t, "notes", len(report.Todo), 0)
		expect.Equal(t, "the starter's first place is kept", w.Place("quay") != nil, true)
		_, again, err := importer.Plan(w, "dump.json", []byte(dumped), replace)
		must(t, err)
		expect.Equal(t, "records that differ", len(again.Added)+len(again.Replaced), 0)
		sameText(t, asJSON(t, w.Campaign), asJSON(t, shipped.Campaign))
	})
}

func TestDumpKeepsItsOrderAndRulesThroughAReaderThatSortsKeys(t *testing.T) {
	source := worldtest.Load(t, worldtest.Base, `
rules: {loot: {goldMost: 999}}
places: [{id: attic, label: Attic, terrain: town, r: 10, c: 197, text: Dust., loot: [{name: A · B, sell: 3}]}]`)
	var sorted any
	must(t, json.Unmarshal([]byte(asJSON(t, dump.All(source).Data)), &sorted))
	w, _ := bring(t, folder(t, ""), asJSON(t, sorted), importer.Options{})
	sameText(t, asJSON(t, w.Content), asJSON(t, source.Content))
}

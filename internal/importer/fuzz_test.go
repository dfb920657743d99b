package importer_test

import (
	"encoding/json"
	"testing"

	"codexofconquest/internal/importer"
	"codexofconquest/internal/worldedit"
	"codexofconquest/internal/worldtest"
)

// FuzzPlan holds the importer to its promise: a change that it plans applies, and leaves a world that loads.
func FuzzPlan(f *testing.F) {
	for _, seed := range []string{smallDump, book, "name,ac,hp\nRat,10,3\n", `{"WORLD":{"id":"x","title":"X","start":"gone"},"NODE_MAP":{"a":null}}`} {
		f.Add(seed, true)
	}
	for _, c := range questCases {
		f.Add(`{"QUEST_DB":{"q":{`+questHead+c.quest+`}}}`, false)
	}
	f.Add(`[{`+questHead+`"completion":{"flags":["\u007f\ud800"]},"":{"a.b":[1e999]}}]`, false)
	base := worldtest.Load(f, worldtest.Base)
	f.Fuzz(func(t *testing.T, data string, replace bool) {
		options := importer.Options{Replace: replace}
		if change, _, err := importer.Plan(base, "file", []byte(data), options); err == nil && len(change.Edits) > 0 {
			bring(t, folder(t, worldtest.Base), data, options)
		}
	})
}

func FuzzBook(f *testing.F) {
	f.Add(book)
	f.Add(`{"book":"b","nodes":[null],"cycles":[{"acts":{}}],"npcs":[{"key":"k","meta":3}]}`)
	base := worldtest.Load(f, worldtest.Base)
	f.Fuzz(func(t *testing.T, data string) {
		change, _, err := importer.Book(base, []byte(data))
		if err != nil || len(change.Edits) == 0 {
			return
		}
		workspace, err := worldedit.Open(folder(t, worldtest.Base))
		must(t, err)
		snapshot, err := workspace.Apply(change)
		must(t, err)
		must(t, snapshot.Err())
	})
}

func FuzzRecord(f *testing.F) {
	f.Add("places", `{"code":"a","name":"b","loot":"x · y","written":{"act":0,"battle":{},"loot":[1]}}`)
	f.Add("people", `{"key":"a","neutral":{"greeting":["x",null]},"quote":3}`)
	f.Fuzz(func(t *testing.T, section, data string) {
		if ours, err := importer.Record(section, []byte(data)); err == nil && !json.Valid(ours) {
			t.Errorf("not JSON: %s", ours)
		}
	})
}

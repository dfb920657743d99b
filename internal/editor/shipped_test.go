package editor_test

import (
	"net/url"
	"strings"
	"testing"

	"codexofconquest/content"
	"codexofconquest/internal/editor/draft"
	"codexofconquest/internal/editor/form"
	"codexofconquest/internal/editor/frame"
	"codexofconquest/internal/schema"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldedit"
)

const postedFields = `(forms) => forms.map((html) => {
	const form = document.createElement("form");
	form.innerHTML = html;
	return String(new URLSearchParams(new FormData(form)));
})`

// Visiting each of some two thousand pages would take minutes, so the browser is handed their controls in bulk.
func TestSavingAnyShippedRecordUnchangedChangesNoByte(t *testing.T) {
	a := sitDown(t, content.Files, "/edit/roads")
	before, catalog := a.ws.Snapshot(), form.NewCatalog(world.New(world.Content{}))
	var everything worldedit.Change
	for _, section := range schema.Sections() {
		var roots []*draft.Node
		var forms []string
		ids := before.IDs(section.Name)
		for _, id := range ids {
			record, _, _, _ := before.Record(section.Name, id)
			root, err := draft.Resume(section, draft.Read(section, record).String())
			must(t, err)
			var html strings.Builder
			must(t, form.Drawing{Root: root, Catalog: catalog}.Node().Render(&html))
			roots, forms = append(roots, root), append(forms, html.String())
		}
		for i, query := range a.Eval(postedFields, forms).Arr() {
			posted, err := url.ParseQuery(query.Str())
			must(t, err)
			if changed := roots[i].Type(posted); len(changed) > 0 || len(posted) == 0 {
				t.Errorf("%s %s: of %d controls, the browser changed %v", section.Name, ids[i], len(posted), changed)
			}
			everything.Edits = append(everything.Edits, worldedit.Edit{Op: worldedit.Replace, Section: section.Name, ID: ids[i], Value: roots[i].JSON()})
		}
	}
	_, err := a.ws.Apply(everything)
	must(t, err)
	a.visit(frame.RecordURL("quests", before.IDs("quests")[0]))
	a.save("Nothing has changed.")
	for _, file := range before.Files {
		if a.read(file.Path) != string(file.Raw) {
			t.Errorf("%s has changed", file.Path)
		}
	}
}

package editor_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"codexofconquest/internal/editor"
	"codexofconquest/internal/editor/pagetest"
	"codexofconquest/internal/synthetic"
	"codexofconquest/internal/worldedit"
)

func TestTablesSearchSortAndPage(t *testing.T) {
	a := sitDown(t, synthetic.World(60), "/edit/quests")
	a.Click("[rel=next]")
	a.WaitText("[aria-label=Pages]", "Page 2 of 2")
	if rows := a.Eval(`() => document.querySelectorAll("tbody tr").length`).Int(); rows != 10 {
		t.Errorf("the last page has %d rows, want 10", rows)
	}
	a.Fill("[name=q]", "HAT carter")
	a.WaitText("#tally", "2 of 60")
	a.Click("thead a")
	a.WaitText("[aria-sort=ascending]", "Quest")
	a.Click("thead a")
	a.WaitText("[aria-sort=descending]", "Quest")
	pagetest.Holds(t, a.Text("tbody tr"), "Road 1")
	pagetest.Judge(t, a.Tab, "table")
}

func TestFindingsAreLiveAndLeadToTheirField(t *testing.T) {
	a := inVale(t, "/")
	pagetest.Judge(t, a.Tab, "overview")
	a.visit("/findings")
	pagetest.Holds(t, a.Text("#main"), "!never_set")
	a.write("quests.yaml", strings.Replace(valeQuests, "flags: [wheel_free]", "flags: [never_set]", 1))
	a.WaitText(".findings", "never_set")
	pagetest.Holds(t, a.Text(".findings"), "set it with a step", "! bit")
	pagetest.Judge(t, a.Tab, "findings")
	a.Click(`.findings a[href="/edit/quests/flour"]`)
	a.WaitText("#own-findings", "never_set")
	a.Click(".savebar a")
	a.Wait(`() => document.activeElement.id === "own-findings"`)
	a.Click("#own-findings a")
	a.Wait(`() => document.activeElement.name.startsWith("gate.")`)
}

// BenchmarkPageAfterAnEdit takes in the write, the checker and the drawing, on 3,000 quests.
func BenchmarkPageAfterAnEdit(b *testing.B) {
	ws := workspace(b, synthetic.World(3000))
	handler, edits := editor.Handler(ws), 0
	for name, path := range map[string]string{"form": "/edit/quests/quest_50_0", "search": "/edit/quests?q=carter", "findings": "/findings"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				edits++
				_, err := ws.Apply(worldedit.Change{Edits: []worldedit.Edit{
					{Op: worldedit.Patch, Section: "quests", ID: "quest_50_0", Value: fmt.Appendf(nil, `{"title": "Take %d"}`, edits)},
				}})
				must(b, err)
				handler.ServeHTTP(httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, path, nil))
			}
		})
	}
}

package exportpage_test

import (
	"net/http"
	"strings"
	"testing"

	"codexofconquest/internal/browsertest"
	"codexofconquest/internal/editor/exportpage"
	"codexofconquest/internal/editor/pagetest"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/export"
	"codexofconquest/internal/worldtest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

// The export that succeeds is in package e2e, since it compiles the engine.

func TestErrorsRefuseTheExportWithLinks(t *testing.T) {
	site := pagetest.Serve(t, exportpage.Page(export.Build{}),
		worldtest.Base+"quests: [{id: stuck, title: Stuck, activateNode: home, completion: {flags: [never]}}]")
	pagetest.Holds(t, site.Get("/export"), "cannot be exported yet", `href="/edit/quests/stuck"`, "!Export the game")
	response, err := http.Post(site.URL+"/export", "", nil)
	if err != nil {
		t.Fatal(err)
	}
	_ = response.Body.Close()
	expect.Equal(t, "the status", response.StatusCode, http.StatusUnprocessableEntity)
}

func TestAFailedCompilationIsPutInWords(t *testing.T) {
	site := pagetest.Serve(t, exportpage.Page(export.Build{}), strings.Replace(worldtest.Base, "title: Test", "title: Zoë's Tale, credits: By Zoë", 1))
	tab := site.Open("/export", browsertest.Desktop)
	pagetest.Holds(t, tab.Text("main"), "By Zoë", "zoë_s_tale.html")
	pagetest.Judge(t, tab, "export")
	t.Setenv("PATH", "")
	tab.Click("#export")
	tab.WaitText("#exporting", "needs the go command")
	tab.Errors() // the browser logs the status
}

func TestProseThatIsNotWrittenYetIsNamed(t *testing.T) {
	site := pagetest.Serve(t, exportpage.Page(export.Build{}), worldtest.Base+"people: [{id: odo, name: Odo, node: home, impartial: [Not written yet.]}]")
	pagetest.Holds(t, site.Get("/export"), "Players will read", `href="/edit/people/odo"`, `!href="/edit/places/home"`, "Export the game")
}

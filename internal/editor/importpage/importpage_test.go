package importpage_test

import (
	"bytes"
	"io"
	"mime/multipart"
	"net/http"
	"strings"
	"testing"

	"codexofconquest/internal/browsertest"
	"codexofconquest/internal/editor/importpage"
	"codexofconquest/internal/editor/pagetest"
	"codexofconquest/internal/importer"
	"codexofconquest/internal/worldtest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

const (
	withRat = worldtest.Base + "monsters:\n  - {id: rat, name: Rat, tier: trivial, ac: 9, hp: 3, atk: 0, dmgCount: 1, dmgDie: 2}\n"
	sheet   = "name,ac,hp,atk,dmgCount,dmgDie\nRat,11,44,1,1,4\nStoat,12,9,2,1,4\n"
)

func TestAFileIsReportedAndThenImported(t *testing.T) {
	site := pagetest.Serve(t, importpage.Page(), withRat)
	tab := site.Open("/import", browsertest.Desktop)
	tab.Upload("[name=file]", "beasts.csv", []byte(sheet))
	tab.WaitText("#outcome", "What beasts.csv would do")
	pagetest.Holds(t, tab.Text("#outcome"), "To add", "stoat", "Skipped", "rat")
	pagetest.Judge(t, tab, "import")

	site.Write(strings.Replace(withRat, "id: rat", "id: mouse", 1))
	tab.Wait(`() => !document.getElementById("outcome").textContent.includes("Skipped")`)
	site.Write(withRat)
	tab.WaitText("#outcome", "Skipped")

	tab.Click("[name=replace]")
	tab.WaitText("#outcome", "To overwrite")
	pagetest.Holds(t, site.Read("world.yaml"), "!Stoat")
	tab.Click("[name=confirm]")
	tab.WaitText("#outcome", "Imported beasts.csv")
	tab.WaitText(`#outcome a[href="/edit/monsters/stoat"]`, "stoat")
	pagetest.Holds(t, site.Read("world.yaml"), "Stoat", "hp: 44")
}

func TestAnImportWaitsUntilEveryFileCanBeRead(t *testing.T) {
	site := pagetest.Serve(t, importpage.Page(), withRat)
	site.Write(withRat + "items: [")
	tab := site.Open("/import", browsertest.Desktop)
	tab.Upload("[name=file]", "beasts.csv", []byte(sheet))
	tab.WaitText("#outcome", "Cannot import until the world's own files can be read")
	site.Write(withRat)
	tab.WaitText("#outcome", "What beasts.csv would do")
}

func TestWhatCannotBeImportedChangesNothing(t *testing.T) {
	site := pagetest.Serve(t, importpage.Page(), withRat)
	for name, test := range map[string]struct{ file, text, confirm, want string }{
		"an unreadable file":    {"notes.json", "{", "", "Cannot import notes.json"},
		"a file over the limit": {"all.json", strings.Repeat(" ", importer.MaxBytes+1), "", "over the limit"},
		"no file":               {"", "", "", "No file arrived"},
		"nothing new":           {"rat.csv", strings.Split(sheet, "Stoat")[0], "", "There is nothing new in rat.csv"},
		"a stale confirmation":  {"beasts.csv", sheet, "-1", "The world changed meanwhile"},
	} {
		t.Run(name, func(t *testing.T) {
			var body bytes.Buffer // which never fails to write
			form := multipart.NewWriter(&body)
			_ = form.WriteField("confirm", test.confirm)
			part, _ := form.CreateFormFile("file", test.file)
			_, _ = io.WriteString(part, test.text)
			_ = form.Close()
			response, err := http.Post(site.URL+"/import", form.FormDataContentType(), &body)
			if err != nil {
				t.Fatal(err)
			}
			defer func() { _ = response.Body.Close() }()
			page, _ := io.ReadAll(response.Body)
			pagetest.Holds(t, string(page), test.want)
			pagetest.Holds(t, site.Read("world.yaml"), "!Stoat", "hp: 3")
		})
	}
}

package lootpage_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"codexofconquest/internal/browsertest"
	"codexofconquest/internal/editor/lootpage"
	"codexofconquest/internal/editor/pagetest"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/worldtest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

const small = worldtest.Base + `rules:
  loot:
    table: # mine
      - {weight: 60, _type: potion_minor}
      - {weight: 40, _type: gold}
`

const firstWeight = `[aria-label="Weight of row 1"]`

// waitForOdds waits for a line of the odds, written with a space between its cells.
func waitForOdds(tab *browsertest.Tab, want string) {
	tab.Wait(`(want) => [...document.querySelectorAll("#loot-odds tr")].some((row) => [...row.cells].map((cell) => cell.textContent).join(" ") === want)`, want)
}

func TestTableInABrowser(t *testing.T) {
	t.Run("the odds follow the typing, and a save changes only the table", func(t *testing.T) {
		site := pagetest.Serve(t, lootpage.Page(), small)
		tab := site.Open("/loot", browsertest.Desktop)
		waitForOdds(tab, "Minor Healing Potion 60 59 58 57 56 55")
		tab.Fill(firstWeight, "50")
		tab.WaitText("#loot-notes", "The other 10 are rolled again")
		tab.Click(`[data-do="add"]`)
		tab.WaitText("#loot-notes", "cover 100 of 100")
		pagetest.Choose(tab, `[aria-label="What row 3 gives"]`, "scroll")
		waitForOdds(tab, "Spell Scroll 10 11 12 13 14 15")
		tab.Reload()
		tab.Click(`[data-do="raise 2"]`)
		waitForOdds(tab, "Gold 40 41 42 43 44 45")
		expect.Equal(t, "the file before the save", site.Read("world.yaml"), small)
		tab.Click("#loot-save")
		tab.WaitText("#said", "The table is saved.")
		expect.Equal(t, "the file", site.Read("world.yaml"), strings.Replace(small, "60, _type: potion_minor}", "50, _type: potion_minor}\n      - {weight: 10, _type: scroll}", 1))
		expect.Equal(t, "the draft in the address", tab.Eval(`() => location.search`).Str(), "")
		tab.Click("#undo")
		waitForOdds(tab, "Minor Healing Potion 60 59 58 57 56 55")
		expect.Equal(t, "the second menu", tab.Eval(`() => document.querySelectorAll("[name=type]")[1].value`).Str(), "gold")
	})
	t.Run("an edit by hand meanwhile shows both tables, and loses neither", func(t *testing.T) {
		site := pagetest.Serve(t, lootpage.Page(), small)
		tab := site.Open("/loot", browsertest.Desktop)
		tab.Fill(firstWeight, "55")
		tab.WaitText("#loot-notes", "Not saved yet")
		byHand := strings.Replace(small, "40", "33", 1)
		site.Write(byHand)
		tab.WaitText(".loot-conflict", "33 Gold")
		tab.Press(input.Enter)
		tab.WaitText("#said", "not saved: it has changed in the files")
		expect.Equal(t, "the file", site.Read("world.yaml"), byHand)
		tab.Click(`[aria-label="Keep mine"]`)
		tab.Wait(`() => !document.querySelector(".loot-conflict")`)
		tab.Click("#loot-save")
		tab.WaitText("#said", "The table is saved.")
		expect.Equal(t, "the file", site.Read("world.yaml"), strings.Replace(small, "60", "55", 1))
	})
}

func TestSaving(t *testing.T) {
	site := pagetest.Serve(t, lootpage.Page(), worldtest.Base)
	base := "base=" + regexp.MustCompile(`name="base" value="(\w+)"`).FindStringSubmatch(site.Get("/loot"))[1]
	for want, rows := range map[string]string{
		"exceeds 100":                "&type=gold&weight=60&magic=0&type=scroll&weight=41&magic=0",
		"row 1 needs a whole weight": "&type=gold&weight=1.5&magic=0",
		"row 1 needs a whole plus":   "&type=dagger&weight=1&magic=-1",
		"unknown _type":              "&type=pony&weight=1&magic=0",
		"there are no +9 arms":       "&type=dagger&weight=1&magic=9",
	} {
		t.Run("refused: "+want, func(t *testing.T) { pagetest.Holds(t, site.Post("/loot", base+rows), `"saved":false`, want) })
	}
	t.Run("a row is removed", func(t *testing.T) {
		pagetest.Holds(t, site.Get("/loot?do=remove+0"), "cover 65 of 100")
	})
	t.Run("a world with the standard rules gains only a table", func(t *testing.T) {
		pagetest.Holds(t, site.Post("/loot", base+"&type=dagger&weight=100&magic=2"), `"saved":true`)
		pagetest.Holds(t, site.Read("rules.yaml"), "_magic: 2", "!weapons", "!tries")
	})
	t.Run("broken rules give no odds", func(t *testing.T) {
		broken := pagetest.Serve(t, lootpage.Page(), "rules: {loot: {levelsPerPlus: 0, weapons: []}}\nmonsters: [{id: eel, fishRank: 9}]")
		pagetest.Holds(t, broken.Get("/loot"), "The odds show once")
		pagetest.Holds(t, broken.Get("/loot/drops"), "1 fish")
	})
}

func TestShippedInABrowser(t *testing.T) {
	site := pagetest.ServeShipped(t, lootpage.Page())
	tab := site.Open("/loot", browsertest.Desktop)
	pagetest.Judge(t, tab, "loot")
	pagetest.Follow(tab, `a[href="/loot/drops"]`, "/loot/drops")
	tab.WaitText("#loot-count", "25 fish")
	pagetest.Choose(tab, "[name=bonus]", "4")
	tab.WaitText("#loot-count", "0 monsters, 5 fish")
	pagetest.Judge(t, tab, "drops")
	tab.Fill("[name=name]", "DREAD cat")
	tab.WaitText("#loot-count", "0 monsters, 1 fish and 0 pieces")
	pagetest.Holds(t, tab.Text(".loot-drops"), "Dread Catfish", "33.3%, up to +4", "50%")
	pagetest.Choose(tab, "[name=fishing]", "false")
	tab.WaitText("#loot-count", "0 monsters, 0 fish")
}

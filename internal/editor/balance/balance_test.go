package balance_test

import (
	"fmt"
	"strings"
	"testing"

	"codexofconquest/internal/browsertest"
	"codexofconquest/internal/dice"
	"codexofconquest/internal/editor/balance"
	"codexofconquest/internal/editor/pagetest"
	"codexofconquest/internal/odds"
	"codexofconquest/internal/worldtest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

const wilds = `world: {id: test, title: Test, start: home}
terrains: [{id: town, label: Town, ground: city, monsters: [rat, wolf]}]
places: [{id: home, label: Home, terrain: town, r: 10, c: 197, text: A quiet street.}]
monsters:
  - {id: rat, name: Rat, tier: trivial, ac: 5, hp: 1, atk: 0, dmgCount: 1, dmgDie: 2}
  - {id: wolf, name: Wolf, tier: medium, ac: 14, hp: 30, atk: 5, dmgCount: 2, dmgDie: 6}
  - {id: titan, name: <Titan>, tier: deadly, ac: 30, hp: 900, atk: 30, dmgCount: 40, dmgDie: 12}
`

func TestPages(t *testing.T) {
	site := pagetest.Serve(t, balance.Page(), wilds)
	t.Run("a point is what odds measures", func(t *testing.T) {
		match, err := odds.NewMatch(worldtest.Load(t, wilds), 1, "wolf")
		if err != nil {
			t.Fatal(err)
		}
		want := fmt.Sprintf("Wolf Level 1: %.0f%%", 100*match.Play(1000, new(dice.Stream(1367)), nil).Win+1e-9)
		pagetest.Holds(t, site.Get("/balance?monster=wolf"), want, "!Rat Level")
	})
	t.Run("each tier that has a monster is a line", func(t *testing.T) {
		pagetest.Holds(t, site.Get("/balance"), "Trivial (1 monster) Level 1: 100%", "Deadly (1 monster) Level 1: 0%", "!Hard (")
	})
	t.Run("a tier lists its monsters", func(t *testing.T) {
		pagetest.Holds(t, site.Get("/balance?of=tier:deadly"), "Plot &lt;Titan&gt;", "!Plot Rat")
	})
	t.Run("targets are met, missed or not measured", func(t *testing.T) {
		pagetest.Holds(t, site.Get("/balance/targets"), "Level 1 against medium: wins", " met</td>", " missed</td>", "no easy monster is on a roster")
	})
	t.Run("a world with no monsters invites one", func(t *testing.T) {
		site.Write(worldtest.Base)
		pagetest.Holds(t, site.Get("/balance"), "Make a monster")
	})
	t.Run("a broken world is not played", func(t *testing.T) {
		site.Write(strings.Replace(wilds, "dmgDie: 6", "dmgDie: 0", 1))
		pagetest.Holds(t, site.Get("/balance")+site.Get("/balance/targets"), "while the world has errors", "!Chance to win")
	})
}

func TestInABrowser(t *testing.T) {
	site := pagetest.Serve(t, balance.Page(), wilds)
	tab := site.Open("/balance", browsertest.Desktop)
	lines := func(want string) {
		tab.Wait(`(want) => [...document.querySelector(".plot-legend").children].map((line) => line.textContent).join() === want`, want)
	}
	pagetest.Choose(tab, "[name=of]", "terrain:town")
	lines("Town (2 monsters)")
	tab.Click(`[aria-label="Plot Wolf"]`)
	lines("Town (2 monsters),Wolf")
	pagetest.Choose(tab, "select[name=monster]", "titan")
	lines("Town (2 monsters),Wolf,<Titan>")
	pagetest.Judge(t, tab, "balance")
	tab.Click(`[aria-label="Plot <Titan>"]`)
	lines("Town (2 monsters),Wolf")
	site.Write(strings.Replace(wilds, "dmgCount: 2,", "dmgCount: 99,", 1))
	tab.WaitText(`[data-key="wolf"] [data-odds="0"]`, "%")
	pagetest.Follow(tab, `a[href="/balance/targets"]`, "/balance/targets")
	tab.WaitText("#balance-tally", "missed")
	pagetest.Judge(t, tab, "targets")
}

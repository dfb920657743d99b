package e2e

import (
	"fmt"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"

	"codexofconquest/internal/browsertest"
	"codexofconquest/internal/expect"
)

// fightFourAgainstSix runs Battle Mode from the title screen to the spoils, with the players' window open.
func fightFourAgainstSix(t *testing.T, file string) {
	t.Helper()
	tab := browsertest.Open(t, browsertest.Options{InitScript: steadySeed})
	tab.Visit(file)
	tab.Use("battle")
	tab.Click(`[data-key="form:typed"] summary`)
	for _, name := range []string{"Ada", "Bram", "Zoë 龍🐉 <b>", "Anselm"} {
		for field, text := range map[string]string{"name": name, "hp": "90", "ac": "18", "to-hit": "9", "damage": "2d6 + 9"} {
			tab.Fill("[name=new-"+field+"]", text)
		}
		tab.Use("add")
	}
	tab.Fill("[name=copies]", "6")
	tab.Fill("[name=seek]", "wolf")
	tab.Press(input.Enter)
	tab.Idle()
	count := func(selector string) int {
		return tab.Eval(`(selector) => document.querySelectorAll(selector).length`, selector).Int()
	}
	expect.Equal(t, "the sides", fmt.Sprint(count(".rank.party"), count(".rank.foes")), "4 6")
	tab.Use("next")

	opened := tab.Page.MustWaitOpen()
	tab.Press('p')
	players := opened()
	playersSee := func(dead int) {
		players.Timeout(time.Minute).MustWait(`(n) => document.querySelectorAll("li").length === 10 && document.querySelectorAll("[data-health=dead]").length === n`, dead)
	}

	// Each attacks the first of the other side who stands, until so many foes are dead.
	fightUntil := func(dead int) {
		for turn := 0; count(".foes.dead") < dead; turn++ {
			if turn > 200 {
				t.Fatalf("the fight goes on and on: %s", tab.Text("main"))
			}
			tab.Press('n')
			tab.Idle()
			tab.Click([]string{".rank.party:not(.dead)", ".rank.foes:not(.dead)"}[count(".party[aria-current]")])
			tab.Press('q')
			tab.Idle()
		}
	}
	fightUntil(3)
	playersSee(3)

	const table = `() => [...document.querySelectorAll("h1, .whose, .rank, .annals li")].map((e) => e.textContent).join("\n")`
	before := tab.Eval(table).Str()
	tab.Reload()
	tab.Idle()
	expect.Equal(t, "the table after a reload", tab.Eval(table).Str(), before)
	tab.Use("undo")
	expect.Equal(t, "the dead after the kill is undone", count(".foes.dead"), 2)
	playersSee(2)

	fightUntil(6)
	tab.Use("end")
	tab.WaitText(".spoils", "Beaten6")
	tab.WaitText(".rank", "Zoë 龍🐉 <b>")
	expect.Equal(t, "requests", len(tab.Requests()), 0)
}

package webapp_test

import (
	"slices"
	"testing"

	"codexofconquest/internal/browsertest"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/game"
	"codexofconquest/internal/storage"
	"codexofconquest/internal/worldtest"
)

// veteran has the shipped world's opening behind them, and every tale in hand.
func veteran(t *testing.T) *tour {
	t.Helper()
	o := &tour{site: serve(t, worldtest.Shipped(t), storage.NewMemory()), tab: browsertest.Open(t, browsertest.Desktop)}
	begun, err := o.library.New(game.Setup{Seed: 7})
	must(t, err)
	o.run = run{t, begun}
	o.until(game.Roaming)
	for _, tale := range o.Game.World.Tales()[1:] {
		o.Game.Quests().Activate(tale.Opening())
	}
	o.Game.Hero.Gold = 9000
	o.do("rest")
	o.until(game.Roaming)
	o.tab.Visit(o.url)
	o.tab.Use("continue")
	return o
}

func TestTheLogStaysShortWithEveryTaleInHand(t *testing.T) {
	o := veteran(t)
	tales := o.Game.World.Tales()
	o.panel("quests", "Further off")
	showing := o.tab.Eval(`() => [...document.querySelectorAll('[data-key^="errand:"]')].filter((e) => e.checkVisibility()).map((e) => e.dataset.key)`).Arr()
	thread := game.Thread(o.Game.Errands())
	if len(showing) > 8 || showing[0].Str() != "errand:"+thread.ID {
		t.Errorf("the log shows %v", showing)
	}

	o.tab.Click(`[data-key="further"] summary`)
	_, further := o.Game.InView()
	o.tab.Use("do:track:" + further[len(further)-1].ID)
	o.tab.WaitText(".thread", thread.Title)
	o.tab.Click(`[data-key="further"] summary`)
	o.tab.Click(`[data-key="tales"] summary`)
	o.tab.Eval(`() => document.querySelector('[data-key="tales"]').scrollIntoView()`)
	o.judge("tales", "Tales of the wide world")
	o.tab.Use("tale:" + tales[0].Opening().ID)
	o.tab.WaitText(`[data-key="trip"]`, "Set out")
	o.judge("tale-found", o.Game.Destination(game.Journey{To: o.Game.World.Place(tales[0].Opening().ActivateNode).Cell}))
}

func TestAFightsScreenKeepsItsPicturesAndGainsTheOddsOfConditions(t *testing.T) {
	o := veteran(t)
	o.tab.Use("do:enter:birka_crypt")
	o.tab.Use("do:guardian")
	o.tab.WaitText(`[data-key^="do:condition:"]`, "to win")
	pictures := o.tab.Eval(`() => [...document.querySelectorAll("[data-kept]")].map((part) => part.querySelector("svg") !== null)`).Arr()
	drawn := make([]bool, len(pictures))
	for i, picture := range pictures {
		drawn[i] = picture.Bool()
	}
	expect.Equal(t, "enough parts, and any that is empty", []bool{len(drawn) >= 3, slices.Contains(drawn, false)}, []bool{true, false})
}

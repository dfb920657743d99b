package webapp_test

import (
	"testing"

	"codexofconquest/internal/browsertest"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/game"
	"codexofconquest/internal/storage"
	"codexofconquest/internal/worldtest"
)

func TestAPhoneAlwaysShowsTheNextStep(t *testing.T) {
	s, tab := serve(t, worldtest.Shipped(t), storage.NewMemory()), browsertest.Open(t, browsertest.Phone)
	begun, err := s.library.New(game.Setup{Seed: 7})
	must(t, err)
	r := run{t, begun}
	r.until(game.Roaming)
	tab.Visit(s.url)
	tab.Use("continue")
	tab.WaitText(".action.leads", "Talk to Yael")

	r.do("talk:yael", "leave")
	r.goTo("yugurt_lake")
	r.Game.Hero.HP, r.Game.Clock.Pressure = 1, 1
	r.do("fish", "leave")
	tab.Use("panel:")
	tab.WaitText(`[data-key="hint"]`, "Cast a line")
	tab.WaitText(".choices .action", "Short rest")
	expect.Equal(t, "an omen at a place, with the Void at rest", tab.Offers("omen"), false)
}

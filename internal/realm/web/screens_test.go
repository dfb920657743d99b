package web_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"codexofconquest/internal/browsertest"
	"codexofconquest/internal/game"
	"codexofconquest/internal/realm"
	"codexofconquest/internal/worldtest"
)

// judge checks the screen on show: a phone by candlelight, and a desktop by day.
// With CONQUEST_SHOTS set to a folder, it checks both in both themes, and writes the screenshots there.
func (p *player) judge(name, text string) {
	t, shots := p.site.t, os.Getenv("CONQUEST_SHOTS")
	t.Helper()
	p.WaitText("body", text)
	for _, look := range []string{"phone-dark", "phone-light", "wide-dark", "wide-light"} {
		device := browsertest.Phone
		if look[0] == 'w' {
			device = browsertest.Desktop
		}
		if device.ReducedMotion, device.Dark = true, look[len(look)-1] == 'k'; shots == "" && device.Dark != device.Touch {
			continue
		}
		p.Emulate(device)
		if faults := p.Axe(); len(faults) > 0 {
			t.Errorf("%s, %s: %q", name, look, faults)
		}
		if p.Eval(`() => [...document.querySelectorAll("html, .scroll, .dock, .log, .calls")].some((e) => e.scrollWidth > e.clientWidth)`).Bool() {
			t.Errorf("%s, %s: it scrolls sideways", name, look)
		}
		if shots != "" {
			p.Screenshot(filepath.Join(shots, "realm-"+name+"-"+look+".png"))
		}
	}
}

func (s *site) settle(ticket realm.Ticket) { s.playUntil(ticket, game.Roaming) }

// playUntil takes the first open action until the hero's game is in a mode.
func (s *site) playUntil(ticket realm.Ticket, mode game.Mode) {
	s.t.Helper()
	for range 200 {
		next := ""
		must(s.t, s.See(s.t.Context(), ticket.SessionID, func(view realm.View) {
			if actions := view.Game.Actions(); view.Game.Mode() != mode {
				next = actions[slices.IndexFunc(actions, func(a game.Action) bool { return a.Enabled && !a.Aside })].ID
			}
		}))
		if next == "" {
			return
		}
		s.do(ticket, next)
	}
	s.t.Fatalf("the game never came to %s", mode)
}

func TestEveryScreenIsAccessibleAndFitsAPhone(t *testing.T) {
	s := serve(t, realm.Config{Land: game.NewLand(worldtest.Shipped(t)), Invite: "herring"})
	bo, long, far := s.extra("Bodil"), s.extra("Wolfhildegardis-of-the-Nine-Wolds"), s.extra("Sten")
	for _, other := range []realm.Ticket{bo, long, far} {
		s.settle(other)
	}
	for away := false; !away; { // he may die on the road, and wake in town
		s.do(far, "step:W")
		s.settle(far)
		must(t, s.See(t.Context(), far.SessionID, func(view realm.View) { away = len(s.Nearby(view)) == 0 }))
	}
	p := s.visit(browsertest.Desktop)
	p.judge("title", "3 players are on")
	p.use("have-key", "enter")
	p.judge("enter", "Type or paste your key first.")
	p.use("back", "new")
	p.Fill("[name=invite]", "herring")
	p.judge("creation", "Invitation code")
	p.Use("begin")
	p.judge("key", "This is your key")
	p.Use("onward")
	p.recall()
	s.playUntil(p.Ticket, game.Battle)
	p.Use("panel:")
	p.judge("battle", "Round 1")
	s.settle(p.Ticket)
	p.Use("panel:")

	s.say(far, realm.World, "Wolves on the west road. Does anyone have a potion to spare?")
	s.say(bo, realm.Local, "I have one. Shall we go out to him together?")
	p.say("Give me a moment at the stalls, and I am with you.")
	p.judge("scene", "+2 to hit, +20% XP and gold")
	p.Use("panel:talk")
	p.judge("talk", "Wolves on the west road")
	p.Use("panel:players")
	p.judge("players", "Elsewhere")
	p.Use("find:" + far.PID)
	p.judge("map", "Sten is here.")
	p.use("panel:players", "trade:"+bo.PID)
	p.judge("draft", "Confirm and offer")
	p.Use("panel:")

	wares, err := s.Wares(t.Context(), bo.SessionID, "")
	must(t, err)
	_, err = s.OfferTrade(t.Context(), bo.SessionID, p.PID, game.Goods{Items: wares.Goods().Items}, game.Goods{Gold: 1})
	must(t, err)
	_, err = s.Challenge(t.Context(), long.SessionID, p.PID)
	must(t, err)
	p.judge("calls", "challenges you to a duel")
	p.Use("weigh")
	p.judge("offer", "Bodil has confirmed")
	p.holdReplays()
	p.use("accept-trade", "accept-duel", "next-blow")
	p.judge("duel", "strikes first")
	p.Use("last-blow")
	p.judge("verdict", "Nothing was at stake")
	p.Use("panel:settings")
	p.Click("summary")
	p.judge("settings", "Copy the key")
	p.Use("ask-leave")
	p.judge("leave", "Leave this hero?")
}

func TestAFinishedStoryEntersTheBestRuns(t *testing.T) {
	s := serve(t, realm.Config{Land: smallLand(t)})
	slow := s.extra("Slow", "quest:wait", "quest:finish")
	p := s.join("Quick", browsertest.Desktop)
	challenge, err := s.Challenge(t.Context(), p.SessionID, slow.PID)
	must(t, err)
	_, err = s.Accept(t.Context(), slow.SessionID, challenge.ID)
	must(t, err)
	p.Use("do:quest:finish")
	p.WaitText("h1", "A Quiet Life")
	p.offersNothingOfSoloSaves()
	p.Use("to-records")
	p.WaitText(".runs tbody tr.own:first-child", "Quick")
	p.WaitText(".runs tbody tr:last-child", "Slow")
	p.judge("records", "Quick against Slow")
	p.Use("replay:" + challenge.ID)
	p.WaitText(".blows", "strikes first")
}

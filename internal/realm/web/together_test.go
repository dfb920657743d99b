package web_test

import (
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"codexofconquest/internal/browsertest"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/realm"
)

func (p *player) holdings() (held [2]int) {
	p.see(func(view realm.View) { held = [2]int{view.Game.Hero.Gold, view.Game.Hero.Count("tonic")} })
	return held
}

func TestTwoBrowsersMeetTalkFightTradeAndDuel(t *testing.T) {
	s := serve(t, realm.Config{Land: smallLand(t)})
	ada := s.join("Ada", browsertest.Desktop)
	ada.WaitText(".company", "No other player is here")
	bo := s.join("Bo", browsertest.Phone)
	ada.WaitText(".company", "With Bo")
	ada.WaitText("#news", "Bo arrives.")
	bo.WaitText(".company", "With Ada")

	ada.Press('t')
	ada.WaitText("h1", "Talk")
	expect.Equal(t, "the focus", ada.focused(), "field:talk")
	ada.say("Well met")
	bo.WaitText(".unread", "Ada: Well met")
	bo.Use("unread")
	bo.say("And you")
	ada.WaitText(".log", "Bo: And you")
	ada.Press(input.Escape, input.Escape)
	ada.WaitText("h1", "Home")

	ada.WaitText(".party", "+1 to hit, +10% XP and gold")
	ada.use("do:quest:spar", "do:fight")
	ada.WaitText(".footing", "party")
	for !ada.Offers("do:continue") {
		ada.Press('1')
		ada.Idle()
	}
	ada.WaitText(".gains", "+11 XP") // AC 10 × 1 HP, and a tenth more
	ada.use("do:continue", "do:quest:kit")

	trade(t, ada, bo)
	duel(t, ada, bo)

	for _, pair := range [][2]*player{{ada, bo}, {bo, ada}} {
		owner, other := pair[0], pair[1]
		addresses := strings.Join(owner.Requests(), " ")
		for _, secret := range []string{owner.PlayerKey, owner.SessionID} {
			expect.Equal(t, "a secret reaches its owner", owner.received(secret), true)
			expect.Equal(t, "a secret reaches "+other.Name, other.received(secret), false)
			expect.Equal(t, "a secret is in an address", strings.Contains(addresses, secret), false)
		}
		expect.Equal(t, "a stream or a seed reaches "+other.Name, other.received(`stream"`) || other.received(`seed"`), false)
	}
}

func trade(t *testing.T, ada, bo *player) {
	adaHad, boHad := ada.holdings(), bo.holdings()
	ada.use("company", "trade:"+bo.PID)
	ada.lacks(".sides", "Sealed Letter")
	ada.Fill("[name=takeGold]", "9,000")
	ada.use("give-more:tonic", "offer")
	ada.WaitText(".refusal", "Bo does not have 9,000 gp")
	ada.Fill("[name=takeGold]", "40")
	ada.use("panel:talk", "company", "trade:"+bo.PID, "offer")
	ada.WaitText(".panel", "You have confirmed")
	expect.Equal(t, "Ada can accept her own offer", ada.Offers("accept-trade"), false)

	bo.WaitText(".call", "Ada offers a trade.")
	bo.Use("weigh")
	bo.WaitText(".sides section:first-child", "40 gp")
	bo.Use("amend")
	bo.Fill("[name=giveGold]", "25")
	bo.Use("offer")

	ada.WaitText(".warning", "Bo has sent new terms")
	expect.Equal(t, "terms that have just changed can be accepted", ada.Offers("accept-trade"), false)
	expect.Equal(t, "what Bo holds before both confirm", bo.holdings(), boHad)
	ada.use("reread", "accept-trade")
	bo.WaitText(".call", "The trade with Ada is made.")
	expect.Equal(t, "what Ada holds", ada.holdings(), [2]int{adaHad[0] + 25, 0})
	expect.Equal(t, "what Bo holds", bo.holdings(), [2]int{boHad[0] - 25, 1})
}

func duel(t *testing.T, ada, bo *player) {
	bo.use("company", "duel:"+ada.PID)
	ada.WaitText(".call", "Bo challenges you to a duel.")
	ada.Use("cancel")
	bo.WaitText(".call", "The duel is off: Ada called it off.")
	bo.use("dismiss", "duel:"+ada.PID)
	ada.WaitText(".call", "Bo challenges you to a duel.")
	ada.Use("accept-duel")
	ada.Wait(`() => document.querySelectorAll(".blows .roll").length > 0`) // it plays by itself

	duels, err := ada.site.Duels(t.Context())
	must(t, err)
	expect.Equal(t, "the duels", len(duels), 1)
	winner := map[string]string{ada.PID: "Ada wins", bo.PID: "Bo wins"}[duels[0].Winner]
	bo.holdReplays()
	bo.use("watch", "next-blow")
	expect.Equal(t, "the blows after one step", bo.Eval(`() => document.querySelectorAll(".blows .roll").length`).Int(), 1)
	for _, p := range []*player{ada, bo} {
		// A short duel may have run to its end on a slow machine.
		p.Eval(`() => document.querySelector("[data-key=last-blow]")?.click()`)
		p.WaitText(".banner h2", winner)
		expect.Equal(t, "the blows shown", p.Eval(`() => document.querySelectorAll(".blows .roll").length`).Int(), len(duels[0].Replay().Attacks))
	}
}

func TestTalkCarriesByScopeAndCanBeMutedOrBlocked(t *testing.T) {
	s := serve(t, realm.Config{Land: smallLand(t)})
	near, far := s.extra("Near"), s.extra("Far", "step:E")
	p := s.join("Ada", browsertest.Desktop)
	expect.Equal(t, "the players on the map", p.Eval(`() => document.querySelector("conquest-chart").marks.players.map((cell) => cell.c).sort().join()`).Str(), "220,221")
	s.say(far, realm.Local, "a whisper")
	s.say(far, realm.World, "a shout")
	s.say(near, realm.Local, "a bore")
	p.WaitText(".log", "Near: a bore")
	p.WaitText(".log", "Far to the world: a shout")
	p.lacks(".log", "a whisper")

	p.use("company", "mute:"+near.PID)
	s.say(near, realm.Local, "a bore again")
	p.Use("scope:world")
	p.say("all quiet")
	p.WaitText(".log", "Ada to the world: all quiet")
	p.lacks(".log", "a bore")
	p.Use("mute:" + near.PID)
	p.WaitText(".log", "a bore again")

	p.Use("block:" + near.PID)
	p.lacks(".log", "a bore")
	_, err := s.Challenge(t.Context(), near.SessionID, p.PID)
	expect.Equal(t, "a blocked player's challenge", realm.RefusalOf(err).Reason, realm.Blocked)
	expect.Equal(t, "a trade with them is offered", p.Offers("trade:"+near.PID), false)

	long := strings.Repeat("é", realm.MaxTalk+1)
	p.Fill(talkField, long)
	p.Use("say")
	p.WaitText(".refusal", "500 characters at most")
	expect.Equal(t, "the refused line", p.typed(), long)
}

func TestNewsTakesNeitherTheFocusNorWhatIsTyped(t *testing.T) {
	s := serve(t, realm.Config{Land: smallLand(t)})
	p := s.join("Ada", browsertest.Desktop)
	p.Fill(talkField, "half a thought")
	p.Press(input.ArrowLeft, input.ArrowLeft)
	bo := s.extra("Bo")
	s.say(bo, realm.Local, "hello")
	_, err := s.Challenge(t.Context(), bo.SessionID, p.PID)
	must(t, err)
	p.WaitText(".call", "Bo challenges you")
	p.WaitText(".log", "hello")
	p.Press('1')
	expect.Equal(t, "the line, typed on from its caret", p.typed(), "half a thoug1ht")
	expect.Equal(t, "the commands", p.seq(), 0)

	p.use("panel:bag", "panel:")
	p.Eval(`() => { document.querySelector("[data-key='do:camp']").focus(); document.querySelector(".scroll").scrollTop = 20; }`)
	s.say(bo, realm.Local, "still there?")
	p.WaitText("#news", "Bo: still there?")
	expect.Equal(t, "the focus", p.focused(), "do:camp")
	expect.Equal(t, "the scroll", p.Eval(`() => document.querySelector(".scroll").scrollTop`).Int(), 20)
	expect.Equal(t, "the line", p.typed(), "half a thoug1ht")
}

func TestNamesAndTalkStayText(t *testing.T) {
	const name, line = `Zoë 龍🐉 <u>"{hero}`, `<img src=x onerror="alert(1)"> &amp; {hero} 'so'`
	s := serve(t, realm.Config{Land: smallLand(t)})
	twin := s.extra(name)
	p := s.join(name, browsertest.Desktop)
	p.say(line)
	s.say(twin, realm.World, strings.Repeat("w", realm.MaxTalk))
	p.WaitText(".log", name+" #"+p.PID[:4]+": "+line)
	p.WaitText(".company", "With "+name+" #"+twin.PID[:4])
	_, err := s.Challenge(t.Context(), twin.SessionID, p.PID)
	must(t, err)
	p.Use("accept-duel")
	p.WaitText(".blows", name+" strikes first")
	for _, panel := range []string{"players", "records", "talk"} {
		expect.Equal(t, "the elements made from text", p.Eval(`() => document.querySelectorAll("u, img").length`).Int(), 0)
		p.Use("panel:" + panel)
		p.WaitText(".scroll", name)
	}
	p.WaitText(".log", line)
	p.judge("long-talk", "wwww")
}

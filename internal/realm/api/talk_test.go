package api_test

import (
	"fmt"
	"strings"
	"testing"

	"codexofconquest/internal/expect"
)

func TestComingsAndGoingsReachTheCell(t *testing.T) {
	first, second := servePair(t)
	ada := first.join("Ada")
	events := ada.listen()
	bo := second.join("Bo")
	events.next("player_arrived").has(fields{"pid": bo.pid, "name": "Bo", "r": 20, "c": 220, "level": 1})
	bo.do("enter:inn", "step:E")
	events.next("player_left").has(fields{"pid": bo.pid})
	bo.do("step:E")
	// The stream is on one server while its hero walks on the other.
	ada.on(second).do("step:E")
	bo.do("step:W")
	events.next("player_arrived").has(fields{"pid": bo.pid, "c": 221})
	ada.get("look").has(fields{"players.0.pid": bo.pid, "players.0.c": 221})
}

func TestTalkCarriesAsFarAsItsScope(t *testing.T) {
	first, second := servePair(t)
	ada, bo, cy := first.join("Ada"), second.join("Bo"), second.join("Cy")
	cy.move("E").ok()
	eventually(t, "word of Cy's step", func() bool { return strings.Contains(first.get("who").raw, `"c":221`) })
	bo.sees(1)
	adas, bos, cys := ada.listen(), bo.listen(), cy.listen()
	const local = "<img src=x onerror=alert(1)> {hero} 龍\n\nevent: chat\ndata: {}"
	ada.post("say", fields{"msg": local}).ok()
	ada.say("to all", "world").ok()
	for _, near := range []feed{adas, bos} {
		near.next("chat").has(fields{"pid": ada.pid, "name": "Ada", "msg": local, "scope": "local", "r": 20, "c": 220})
		near.next("chat").has(fields{"msg": "to all"})
	}
	cys.next("chat").has(fields{"msg": "to all", "scope": "world"})
	expect.Equal(t, "what Cy has heard", cy.get("look").each("chat", "msg"), []string{"to all"})
	expect.Equal(t, "what a newcomer hears", second.join("Di").get("look").each("chat", "msg"), []string{local, "to all"})
}

func TestBadTalkIsRefused(t *testing.T) {
	ada := serve(t).join("Ada")
	ada.say(strings.Repeat("🐉", 501), "").refused(400, "invalid", "500 characters at most, and this has 501")
	ada.say(" \n\u200b", "").refused(400, "invalid", "nothing to say")
	ada.say("a\x1b[2Jb", "").refused(400, "invalid", "plain text")
	ada.say("a\u202eb", "").refused(400, "invalid", "plain text")
	ada.say("hi", "guild").refused(400, "invalid", "local or world")
	ada.say(strings.Repeat("🐉", 500), "").ok()
	expect.Equal(t, "the lines kept", len(ada.get("look").each("chat", "msg")), 1)
}

func TestOnlyRecentLinesAreKept(t *testing.T) {
	ada := serve(t).join("Ada")
	for i := range 52 {
		ada.say(fmt.Sprint(i), "").ok()
	}
	ada.get("look").has(fields{"chat.0.msg": 2, "chat.49.msg": 51, "chat.50": nil})
}

func TestAnIgnoredPlayerIsNotHeard(t *testing.T) {
	for route, list := range map[string]string{"mute": "muted", "block": "blocked"} {
		t.Run("when "+list, func(t *testing.T) {
			first, second := servePair(t)
			ada, bo, cy := first.join("Ada"), first.join("Bo"), first.join("Cy")
			ada.on(second).sees(2)
			events := ada.on(second).listen()
			ada.post(route, fields{"pid": bo.pid}).ok()
			ada.post(route, fields{"pid": bo.pid}).ok()
			later := ada.listen()
			bo.say("unheard", "world").ok()
			cy.say("heard", "local").ok()
			events.next("chat").has(fields{"msg": "heard"})
			later.next("chat").has(fields{"msg": "heard"})
			expect.Equal(t, "the recent lines", ada.get("look").each("chat", "msg"), []string{"heard"})
			expect.Equal(t, "the list", ada.on(second).get("state").each(list, "name"), []string{"Bo"})

			ada.post(route, fields{"pid": bo.pid, "on": false}).ok()
			bo.say("forgiven", "local").ok()
			events.next("chat").has(fields{"msg": "forgiven"})
			ada.post(route, fields{"pid": ada.pid}).refused(400, "invalid", "your own")
			ada.post(route, fields{"pid": "Bo"}).refused(404, "not_found", "no player")
			ada.post(route, fields{"pid": "000000000000"}).refused(404, "not_found", "no player")
		})
	}
}

func TestAListOfIgnoredPlayersIsBounded(t *testing.T) {
	s := serve(t)
	ada := s.join("Ada")
	for range 100 {
		ada.post("mute", fields{"pid": s.join("Bo").pid}).ok()
	}
	ada.post("mute", fields{"pid": s.join("Bo").pid}).refused(429, "limit", "100 players")
	expect.Equal(t, "the players in a look", len(ada.get("look").each("players", "pid")), 100)
}

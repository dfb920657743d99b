package api_test

import (
	"bytes"
	"encoding/json"
	"log/slog"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"codexofconquest/internal/expect"
	"codexofconquest/internal/game"
	"codexofconquest/internal/game/gametest"
	"codexofconquest/internal/realm"
	"codexofconquest/internal/realm/store"
	"codexofconquest/internal/realm/store/storetest"
	"codexofconquest/internal/worldtest"
)

func TestStartGivesATicketAndALook(t *testing.T) {
	s := serve(t)
	ada := s.join("Ada")
	const name = "Zoë 龍🐉 <b>"
	a := s.post("start", fields{"name": " " + name, "gold": 9999, "seed": 1}).has(fields{
		"ok": true, "name": name, "r": 20, "c": 220, "node": "home", "desc": "A quiet street.", "seq": 0, "chat": "[]",
		"exits.E.c": 221, "exits.N.r": 19, "players.0.pid": ada.pid, "players.0.name": "Ada", "players.1": nil,
	})
	expect.Equal(t, "the status", a.status, http.StatusCreated)
	player{s: s, session: a.text("sessionId")}.get("state").has(fields{"hero.name": name, "hero.gold": 150, "pid": a.text("pid")})
	who := s.get("who").has(fields{"count": 2})
	expect.Equal(t, "who is on", slices.Sorted(slices.Values(who.each("players", "name"))), []string{"Ada", name})
}

func TestABadHeroIsRefusedWithTheCause(t *testing.T) {
	s := serve(t)
	for says, entry := range map[string]fields{
		"needs a name":       {"name": " \u200b"},
		"40 characters":      {"name": strings.Repeat("a", 41)},
		"one line":           {"name": "a\nb"},
		"plain text":         {"name": "a\u202eb"},
		"name must be text":  {"name": 7},
		"must start between": {"name": "Ada", "scores": fields{"str": 30}},
	} {
		s.post("start", entry).refused(400, "invalid", says)
	}
	s.get("who").has(fields{"count": 0, "players": "[]"})
}

func TestAKeyResumesTheHeroAnywhere(t *testing.T) {
	first, second := servePair(t)
	ada := first.join("Ada")
	before := ada.do("quest:kit", "step:E")
	again := second.enter(fields{"name": "Another", "playerKey": " " + strings.ToLower(ada.key) + "\n"})
	again.get("state").has(fields{"pid": ada.pid, "hero.name": "Ada", "hash": before.text("hash"), "seq": 2, "text": before.text("text")})
	expect.Equal(t, "the key, and whether the session is new", []any{again.key, again.session != ada.session}, []any{ada.key, true})
	ada.get("look").ok()
	for _, wrong := range []string{ada.key[1:], ada.pid, ada.session} {
		second.post("start", fields{"name": "Ada", "playerKey": wrong}).refused(401, "key", "no hero")
	}
}

func TestAHeroOutlastsARestartAndAnEditOfTheWorld(t *testing.T) {
	options := store.Options{Dir: t.TempDir()}
	s := serveOn(t, storetest.OpenWith(t, options))
	ada := s.join("Ada")
	ada.do("quest:kit")
	s.Close()
	s.store.Close()

	reopened := storetest.OpenWith(t, options)
	elsewhere := serveOn(t, reopened, in(game.NewLand(worldtest.Shipped(t))))
	ada.on(elsewhere).get("state").refused(503, "unavailable", "left as it is")
	edited := serveOn(t, reopened, in(gametest.Land(t, "")))
	if text := ada.on(edited).get("state").has(fields{"seq": 1}).text("text"); !strings.Contains(text, "tonic") {
		t.Errorf("nothing is said of the item that has gone: %s", text)
	}
	ada.on(edited).do("step:E")
}

func TestEndClosesThatSessionEverywhere(t *testing.T) {
	first, second := servePair(t)
	ada, bo := first.join("Ada"), second.join("Bo")
	bo.sees(1)
	ada.on(second).do("camp")
	adas, bos := ada.on(second).listen(), bo.listen()
	ada.post("end", nil).ok()
	adas.next("closed").has(fields{"reason": "session"})
	bos.next("player_left").has(fields{"pid": ada.pid})
	second.get("who").has(fields{"count": 1})
	ada.on(second).post("command", fields{"action": "camp"}).refused(401, "session", "has ended")
	ada.post("end", nil).refused(401, "session", "has ended")
	first.enter(fields{"playerKey": ada.key}).get("state").has(fields{"seq": 1})
}

func TestANinthSessionEndsTheOldest(t *testing.T) {
	s := serve(t)
	oldest := s.join("Ada")
	events, next := oldest.listen(), s.enter(fields{"playerKey": oldest.key})
	for range 7 {
		oldest.get("look").ok()
		s.enter(fields{"playerKey": oldest.key})
	}
	events.next("closed")
	oldest.get("look").refused(401, "session", "")
	next.get("look").ok()
}

func TestNothingPublicWorksAsASession(t *testing.T) {
	s := serve(t)
	ada, bo := s.join("Ada"), s.join("Bo")
	_, secret, _ := strings.Cut(bo.session, "-")
	for _, session := range []string{ada.pid, ada.pid + "-", ada.pid + "-" + secret, ada.key, "000000000000-" + secret, "*.>"} {
		forged := player{s: s, session: session}
		for _, route := range []string{"look", "state", "events", "wares"} {
			forged.get(route).refused(401, "session", "unknown")
		}
		for route, body := range map[string]fields{
			"move": {"dir": "E"}, "say": {"msg": "hi"}, "end": {}, "command": {"action": "camp"}, "mute": {"pid": bo.pid}, "block": {"pid": "x"},
			"trade": {"pid": bo.pid, "give": fields{"gold": 1}}, "duel": {"pid": bo.pid}, "accept": {"offer": "x"}, "cancel": {"offer": "x"},
		} {
			forged.post(route, body).refused(401, "session", "unknown")
		}
	}
	s.get("look").refused(400, "invalid", "sessionId is missing")
	s.post("end", fields{}).refused(400, "invalid", "sessionId is missing")
	s.send("GET", "state", "", "Authorization", "Bearer "+ada.session).has(fields{"pid": ada.pid, "seq": 0})
	expect.Equal(t, "the heroes in memory", s.Stats().Cached, 2)
}

func TestSecretsAreNeverShownLoggedOrStored(t *testing.T) {
	var log bytes.Buffer
	s := serve(t, func(c *realm.Config) { c.Log = slog.New(slog.NewTextHandler(&log, nil)) })
	bo := s.join("Bo")
	events := bo.listen()
	ada := s.join("Ada")
	ada.say("hello", "").ok()
	bo.post("accept", fields{"offer": ada.post("duel", fields{"pid": bo.pid}).text("offer.id")}).ok()
	seen := []string{log.String(), bo.get("look").raw, bo.get("state").raw, ada.get("state").raw, s.get("who").raw, s.get("duels").raw}
	for _, kind := range []string{"player_arrived", "chat", "duel_challenged", "duel_completed"} {
		seen = append(seen, events.next(kind).raw)
	}
	record, err := s.store.Get(t.Context(), "hero", ada.pid)
	if err != nil || !bytes.Contains(record.Data, []byte(`"stream":0,`)) {
		t.Fatalf("the record keeps a stream, or is missing: %v %s", err, record.Data)
	}
	_, secret, _ := strings.Cut(ada.session, "-")
	for _, text := range append(seen, string(record.Data)) {
		if text == "" || strings.Contains(text, secret) || strings.Contains(text, ada.key) {
			t.Errorf("a secret, or nothing at all, is in %q", text)
		}
	}
}

func TestAnInvitationIsNeededOnlyForANewHero(t *testing.T) {
	s := serve(t, func(c *realm.Config) { c.Invite = "open sesame" })
	s.post("start", fields{"name": "Ada"}).refused(403, "invite", "invitation code")
	s.post("start", fields{"name": "Ada", "invite": "open"}).refused(403, "invite", "invitation code")
	ada := s.enter(fields{"name": "Ada", "invite": "open sesame "})
	s.enter(fields{"playerKey": ada.key})
}

func TestASilentPlayerLapsesAndAListenerStays(t *testing.T) {
	s := serve(t, func(c *realm.Config) { c.Idle = 400 * time.Millisecond })
	ada := s.join("Ada")
	events := ada.listen()
	bo := s.join("Bo")
	events.next("player_arrived")
	events.next("player_left").has(fields{"pid": bo.pid})
	eventually(t, "Ada alone, on and in memory", func() bool { return s.Stats() == realm.Stats{Online: 1, Cached: 1, Streams: 1} })
	bo.get("look").ok()
	events.next("player_arrived").has(fields{"pid": bo.pid})
}

func TestTheOperatorsPenaltiesHoldOnEveryServer(t *testing.T) {
	first, second := servePair(t)
	ada, bo := first.join("Ada"), first.join("Bo")
	impose := func(sanction realm.Sanction) {
		t.Helper()
		sanction.PID = ada.pid
		if imposed, err := realm.Impose(t.Context(), second.store, sanction); err != nil || imposed.Name != "Ada" {
			t.Fatal(imposed, err)
		}
	}
	impose(realm.Sanction{Penalty: realm.MutePenalty, Why: "shouting", Until: time.Now().Add(time.Hour)})
	eventually(t, "the mute", func() bool { return ada.say("hi", "world").status != 200 })
	ada.say("hi", "local").refused(403, "muted", "UTC: shouting")
	ada.do("camp")
	first.skip(2 * time.Hour)
	ada.say("sorry", "local").ok()
	ada.do("quest:finish")

	events := ada.listen()
	impose(realm.Sanction{Penalty: realm.BanPenalty})
	events.next("closed").has(fields{"reason": "banned"})
	ada.post("command", fields{"action": "continue"}).refused(403, "banned", "banned")
	second.post("start", fields{"playerKey": ada.key}).refused(403, "banned", "banned")
	bo.sees(0)
	bo.get("look").has(fields{"chat": "[]"})
	first.get("runs").has(fields{"runs": "[]"})
	sanctions, _ := realm.Sanctions(t.Context(), first.store)
	heroes, _ := realm.Heroes(t.Context(), first.store)
	expect.Equal(t, "the sanctions and heroes listed", [2]int{len(sanctions), len(heroes)}, [2]int{2, 2})

	expect.Equal(t, "the lifting", realm.Lift(t.Context(), second.store, realm.BanPenalty, ada.pid), nil)
	eventually(t, "the pardon", func() bool { return ada.get("look").status == 200 })
	_, unknown := realm.Impose(t.Context(), first.store, realm.Sanction{Who: realm.Who{PID: "nobody"}, Penalty: realm.BanPenalty})
	if unknown == nil || realm.Lift(t.Context(), first.store, realm.BanPenalty, bo.pid) == nil {
		t.Error("a pid with no hero was banned, or one with no ban pardoned")
	}
}

func TestStateHasTheKeysOfPlayJSON(t *testing.T) {
	var object fields
	if err := json.Unmarshal([]byte(serve(t, in(game.NewLand(worldtest.Shipped(t)))).join("Ada").get("state").raw), &object); err != nil {
		t.Fatal(err)
	}
	expect.Equal(t, "the keys", strings.Join(slices.Sorted(maps.Keys(object)), " "),
		"actions allies cell day duels hash hero mode offers ok pid place quests seq text time")
}

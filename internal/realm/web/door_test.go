package web_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"codexofconquest/internal/browsertest"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/realm"
)

func (p *player) offersNothingOfSoloSaves() {
	p.site.t.Helper()
	const solo = `() => [...document.querySelectorAll("[data-send]")].map((e) => JSON.parse(e.dataset.send).op)
		.filter((op) => ["import", "export", "record", "copy", "rewind", "continue", "ask-delete"].includes(op)).join()`
	expect.Equal(p.site.t, "the controls of solo saves", p.Eval(solo).Str(), "")
	p.lacks("#app", "slot")
	p.lacks("#app", "New Game+")
}

func TestANewHeroNeedsTheCodeAndKeepsTheirChoices(t *testing.T) {
	s := serve(t, realm.Config{Land: smallLand(t), Invite: "herring"})
	p := s.visit(browsertest.Desktop)
	p.offersNothingOfSoloSaves()
	p.Use("new")
	p.Fill("[name=name]", "Ada")
	p.Use("Lower:STR")
	p.Click("[name=deadline]")
	p.Fill("[name=invite]", "cod")
	p.Press(input.Enter)
	p.WaitText(".refusal", "invitation code")
	p.Fill("[name=invite]", "herring")
	p.use("begin", "onward")
	p.recall()
	p.see(func(view realm.View) {
		expect.Equal(t, "the name", view.Name, "Ada")
		expect.Equal(t, "STR", view.Game.Hero.Scores.STR, s.Land().World.Rules.Hero.Presets[0].Scores.STR-1)
		expect.Equal(t, "the deadline", view.Game.Deadline(), 3)
	})
	p.Use("do:quest:wait")
	p.WaitText("#app", "The run is lost")
	p.offersNothingOfSoloSaves()
	p.use("ask-leave", "leave", "new")
	p.WaitText("h1", "Who are you?")
}

func TestAHeroComesBackByReloadAndByKey(t *testing.T) {
	s := serve(t, realm.Config{Land: smallLand(t)})
	desk := s.join("Ada", browsertest.Options{InitScript: `navigator.clipboard.writeText = async (text) => { window.copied = text; }`})
	desk.see(func(view realm.View) { expect.Equal(t, "the deadline", view.Game.Deadline(), 0) })
	desk.use("do:quest:spar", "panel:settings", "Light:dark")
	desk.offersNothingOfSoloSaves()
	desk.Click("summary")
	desk.Use("copy-key")
	expect.Equal(t, "the clipboard", desk.Eval(`() => window.copied`).Str(), desk.PlayerKey)
	desk.Reload()
	desk.WaitText("html[data-theme=dark] h1", "Post")
	desk.WaitText(".recap", "Where you were")

	phone := s.visit(browsertest.Phone)
	phone.Use("have-key")
	phone.Fill("[name=playerKey]", desk.PlayerKey[1:])
	phone.Use("enter")
	phone.WaitText(".refusal", "No hero in this realm has that key")
	phone.Fill("[name=playerKey]", " "+strings.NewReplacer("o", "0", "i", "1", "b", "8").Replace(strings.ToLower(desk.PlayerKey[:4]+" "+desk.PlayerKey[4:])))
	phone.Press(input.Enter)
	phone.WaitText("h1", "Post")

	// A session that ends under a page is renewed with the key.
	must(t, s.End(t.Context(), desk.SessionID))
	desk.Use("panel:sheet")
	desk.WaitText(".status", "Ada")
	desk.recall()

	second := desk.NewTab()
	second.Visit(desk.server.URL + "/")
	second.WaitText("h1", "Post")
	desk.use("panel:settings", "ask-leave", "leave")
	second.WaitText("#app", "New hero")
	desk.Reload()
	desk.WaitText("#app", "New hero")
	desk.forgiveFailedLoads()
	second.Errors() // its stream may have asked once more with the session that ended
}

func TestPlayGoesOnWithNoClipboardAndNoStorage(t *testing.T) {
	s := serve(t, realm.Config{Land: smallLand(t)})
	p := s.visit(browsertest.Options{InitScript: `const refuse = () => { throw new DOMException("no", "SecurityError"); };
		navigator.clipboard.writeText = refuse;
		Object.defineProperty(window, "localStorage", { get: refuse });`})
	p.use("new", "begin", "copy-key")
	p.WaitText(".alert", "will not store the key")
	p.WaitText("[data-key=copy-key]", "copy it by hand")
	_, err := s.Start(t.Context(), realm.Entry{PlayerKey: p.Eval(`() => getSelection().toString()`).Str()})
	must(t, err)
	p.use("onward", "do:quest:spar")
	p.WaitText("h1", "Post")
	expect.Equal(t, "the players", len(s.Online()), 1)
}

func TestABadRequestIsRefusedWithItsCause(t *testing.T) {
	s := serve(t, realm.Config{Land: smallLand(t)})
	ada := s.extra("Ada")
	playing := `"kept": {"session": "` + ada.SessionID + `"}, "at": {"screen": "play", "seq": 1}}`
	for name, c := range map[string]struct {
		path, body string
		status     int
		want       string
	}{
		"cut short":             {"", `{"op": `, 400, "cannot be read"},
		"too large":             {"", `{"op": "` + strings.Repeat("x", 20_000) + `"}`, 413, "16 KB"},
		"an earlier morning":    {"", `{"op": "rewind", "day": 1, ` + playing, 200, "a realm does not offer"},
		"an import":             {"", `{"op": "import", ` + playing, 200, "a realm does not offer"},
		"off the map":           {"", `{"op": "pick", "cell": {"r": -1, "c": 0}, ` + playing, 200, "edge of the map"},
		"gold that is a word":   {"", `{"op": "offer", "fields": {"giveGold": "lots"}, ` + playing, 200, "must be a whole number"},
		"no such duel":          {"", `{"op": "watch", "replay": {"duel": "x"}, ` + playing, 200, "There is no duel"},
		"a pid for a session":   {"", `{"op": "look", "kept": {"session": "` + ada.PID + `"}, "at": {"screen": "play"}}`, 200, "session is unknown"},
		"a stranger's stream":   {"/events", `{"kept": {"session": "` + ada.PID + `"}}`, 403, "session is unknown"},
		"a command with no seq": {"", `{"op": "act", "command": {"action": "camp"}, "kept": {"session": "` + ada.SessionID + `"}}`, 200, "was not taken"},
	} {
		t.Run(name, func(t *testing.T) {
			request, answer := httptest.NewRequest(http.MethodPost, "/api/page"+c.path, strings.NewReader(c.body)), httptest.NewRecorder()
			request.Header.Set("Content-Type", "application/json")
			if s.handler.ServeHTTP(answer, request); answer.Code != c.status || !strings.Contains(answer.Body.String(), c.want) {
				t.Errorf("got %d %.300s, want %d and %q", answer.Code, answer.Body, c.status, c.want)
			}
		})
	}
}

func TestABannedPlayerIsToldAndComesBackWhenItIsLifted(t *testing.T) {
	s := serve(t, realm.Config{Land: smallLand(t)})
	p := s.join("Ada", browsertest.Desktop)
	_, err := realm.Impose(t.Context(), s.config.Store, realm.Sanction{Who: realm.Who{PID: p.PID}, Penalty: realm.BanPenalty})
	must(t, err)
	p.WaitText(".title .refusal", "banned")
	must(t, realm.Lift(t.Context(), s.config.Store, realm.BanPenalty, p.PID))
	p.Reload()
	p.WaitText(".status", "Ada")
	p.forgiveFailedLoads()
}

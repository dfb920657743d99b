package preview_test

import (
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/natefinch/atomic"

	"codexofconquest/internal/browsertest"
	"codexofconquest/internal/editor/frame"
	"codexofconquest/internal/editor/preview"
	"codexofconquest/internal/expect"
	"codexofconquest/internal/worldedit"
	"codexofconquest/internal/worldtest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

const toll = worldtest.Base + `
quests:
  - id: toll
    title: The Toll
    activateNode: home
    gate: {flags: [summoned]}
    bits:
      - kind: choice
        prompt: A chain bars the way.
        options:
          - {label: Duck under, bits: [{kind: narrative, msg: The keeper coughs.}]}
          - {label: Wait}
      - kind: choice
        prompt: He holds out a hand.
        options:
          - {label: Shake it, bits: [{kind: skill_check, stat: CHA, dc: 10, onPass: [{kind: heal, amount: 1}]}]}
          - {label: Pay}
`

// studio is an editor on a folder, with a tab on the preview of its quest.
type studio struct {
	*browsertest.Tab
	t             *testing.T
	file, address string
}

func open(t *testing.T, text string) studio {
	t.Helper()
	s := studio{Tab: browsertest.Open(t, browsertest.Options{Width: 420, Height: 760}), t: t, file: filepath.Join(t.TempDir(), "world.yaml")}
	s.write(text)
	ws, err := worldedit.Open(filepath.Dir(s.file))
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(frame.Handler(ws, preview.Pages()...))
	s.address = server.URL
	t.Cleanup(func() {
		s.Visit("about:blank") // so that no poll meets a closed server
		server.Close()
	})
	s.Visit(s.address + "/preview/?quest=toll")
	return s
}

func (s studio) write(text string) {
	s.t.Helper()
	if err := atomic.WriteFile(s.file, strings.NewReader(text)); err != nil {
		s.t.Fatal(err)
	}
}

func (s studio) edit(pairs ...string) { s.write(strings.NewReplacer(pairs...).Replace(toll)) }

func (s studio) duck() {
	s.Use("do:quest:toll")
	s.Use("do:choose:duck_under")
	s.WaitText("main", "The keeper coughs.")
}

func TestMovesArePlayedAgainAfterAnEdit(t *testing.T) {
	s := open(t, toll)
	s.duck()
	expect.Equal(t, "axe's findings", strings.Join(s.Axe(), "\n"), "")

	s.edit("coughs", "sneezes", "Duck under", "Crawl under")
	s.WaitText("main", "The keeper sneezes.")
	expect.Equal(t, "the notes after rewording an option", s.Text("#notes"), "")

	s.edit("- {label: Duck under,", "- {label: Sing}\n          - {label: Climb over,")
	s.WaitText("#notes", "“Duck under”, which is no longer open")
	expect.Equal(t, "it stops at the choice", s.Offers("do:choose:sing"), true)

	s.write(toll)
	s.WaitText("main", "The keeper coughs.")
	s.Reload()
	s.WaitText("main", "The keeper coughs.")

	s.edit("  - id: toll", "  - id: fare\n    formerIds: [toll]", "coughs", "yawns")
	s.WaitText("main", "The keeper yawns.")
}

func TestTheBarDirectsTheGame(t *testing.T) {
	s := open(t, toll)
	s.duck()
	s.Use("back")
	s.Use("do:choose:duck_under")
	s.Use("do:choose:shake_it")
	rolled := s.Text("main .page")

	s.edit("label: Home", "label: Gatehouse")
	s.WaitText("#app", "Gatehouse")
	expect.Equal(t, "the roll after an edit", s.Text("main .page"), rolled)

	for tries := 0; s.Text("main .page") == rolled; tries++ {
		if tries == 20 {
			t.Fatal("rerolling never changes the roll")
		}
		s.Use("reroll")
	}

	s.Use("restart")
	expect.Equal(t, "the quest waits to be started", s.Offers("do:quest:toll"), true)

	s.Eval(`() => { const menu = document.querySelector("#bar select"); menu.value = "level:5"; menu.dispatchEvent(new Event("change", {bubbles: true})) }`)
	s.Wait(`() => /level 5/i.test(document.querySelector("#app").textContent)`)
}

func TestFaultsAreToldAndTheLastGoodGameStays(t *testing.T) {
	s := open(t, "world: [")
	s.WaitText("main", "Nothing to play yet")
	s.WaitText("#notes", "world.yaml:")

	s.write(toll)
	s.duck()
	s.edit("kind: narrative", "kind: narative")
	s.WaitText("#notes", "This is the last game that worked.")
	s.Use("back")
	s.Use("do:choose:wait")

	s.write(worldtest.Base)
	s.WaitText("#notes", `no such quest as "toll"`)
	s.Use("back")
	expect.Equal(t, "the old quest still plays", s.Offers("do:choose:wait"), true)

	s.edit("flags: [summoned]", "shardsMin: 2")
	s.WaitText("#notes", "could not meet: “Shards held”")
}

func TestTheHeroStartsAtTheQuestsOwnLevel(t *testing.T) {
	s := open(t, strings.Replace(toll, "title: The Toll", "title: The Toll\n    level: 7", 1))
	s.Wait(`() => document.querySelector("#bar select")?.value === "level:7"`)
}

func TestThePlayPageNeverTakesTheKeyboard(t *testing.T) {
	s := open(t, toll)
	shows := func(text string) {
		s.Wait(`(text) => document.querySelector("iframe").contentDocument.querySelector("#app:not([aria-busy])")?.textContent.includes(text)`, text)
	}
	s.Visit(s.address + "/play")
	shows("A quiet street.")
	s.Eval(`() => { const menu = document.querySelector("select"); menu.focus(); menu.value = "toll"; menu.dispatchEvent(new Event("input", {bubbles: true})) }`)
	shows("The Toll")
	s.edit("The Toll", "The Chain")
	shows("The Chain")
	expect.Equal(t, "what has the focus", s.Eval(`() => document.activeElement.tagName`).Str(), "SELECT")
}

func TestBadRequestsAreRefused(t *testing.T) {
	ws, err := worldedit.Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	for _, body := range []string{"{", `{"op": ` + strconv.Quote(strings.Repeat("x", 1<<17)) + "}"} {
		answer := httptest.NewRecorder()
		frame.Handler(ws, preview.Pages()...).ServeHTTP(answer, httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/preview/play", strings.NewReader(body)))
		expect.Equal(t, "the status", answer.Code, http.StatusBadRequest)
	}
}

package app_test

import (
	"net/http/httptest"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"codexofconquest/internal/browsertest"
	"codexofconquest/internal/game"
	"codexofconquest/internal/record"
	"codexofconquest/internal/server"
	"codexofconquest/internal/storage"
	"codexofconquest/internal/ui"
	"codexofconquest/internal/webapp"
	"codexofconquest/internal/worldtest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

// master is a game master's tab on the served game.
type master struct {
	*browsertest.Tab
	t   *testing.T
	url string
}

// sitDown goes from the title screen to Battle Mode.
func sitDown(t *testing.T, store storage.Store) master {
	t.Helper()
	w := worldtest.Shipped(t)
	app := webapp.New(game.NewLand(w), record.OriginOf(w.Campaign.ID, nil), store, func() uint32 { return 7 })
	handler, err := server.Handler(ui.Shell(w), app, "127.0.0.1:0")
	must(t, err)
	site := httptest.NewServer(handler)
	t.Cleanup(site.Close)
	m := master{browsertest.Open(t, browsertest.Desktop), t, site.URL}
	m.Visit(m.url)
	m.Use("battle")
	return m
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (m master) secondTab(fragment string) master {
	m.Tab = m.NewTab()
	m.Visit(m.url + "/" + fragment)
	m.Idle()
	return m
}

// set gives fields their values, in pairs of the start of a name and a value.
func (m master) set(pairs ...string) {
	m.t.Helper()
	m.Eval(`(pairs) => { for (let i = 0; i < pairs.length; i += 2) {
		const field = document.querySelector("[name='" + pairs[i] + "'], [name^='" + pairs[i] + ":']");
		if (field.type === "checkbox") field.checked = pairs[i + 1] !== ""; else field.value = pairs[i + 1];
		field.dispatchEvent(new Event("input", { bubbles: true }));
	} }`, pairs)
	m.Idle()
}

// keys presses each key of the text in turn, with \n for Enter.
func (m master) keys(text string) {
	m.t.Helper()
	for _, key := range text {
		if key == '\n' {
			key = rune(input.Enter)
		}
		m.Press(input.Key(key))
		m.Idle()
	}
}

func (m master) enlist(name string, hp int, more ...string) {
	m.t.Helper()
	m.set(append([]string{"new-name", name, "new-hp", strconv.Itoa(hp), "new-ac", "14"}, more...)...)
	m.Use("add")
}

func (m master) upload(key string, data []byte) {
	m.t.Helper()
	m.Upload("[data-key="+key+"]", "file.json", data)
	m.Wait(`(key) => !document.querySelector("[data-key=" + key + "]")?.value`, key)
	m.Idle()
}

// muster seats Ada and Bram, then a dragon from a file, and starts with the dragon. Their keys are 2, 3 and 1.
func (m master) muster() {
	m.t.Helper()
	m.enlist("Ada", 40, "new-attack", "Rapier", "new-to-hit", "5", "new-damage", "1d8 + 3 [piercing]")
	m.enlist("Bram", 30)
	monsters, err := os.ReadFile("testdata/monsters.json")
	must(m.t, err)
	m.upload("srd", monsters)
	m.Press(input.Escape)
	m.keys("/cinder d\n")
	m.Use("panel:Turn")
	m.set("initiative:1", "15", "initiative:2", "10", "initiative:3", "20")
	m.Use("start")
}

// shows fails unless the text is in an element that matches.
func (m master) shows(selector, text string) {
	m.t.Helper()
	if got := m.read(selector); !strings.Contains(got, text) {
		m.t.Fatalf("%s reads %q, without %q; alerts: %q", selector, got, text, m.read(".alert"))
	}
}

func (m master) lacks(selector, text string) {
	m.t.Helper()
	if got := m.read(selector); strings.Contains(got, text) {
		m.t.Fatalf("%s reads %q, with %q", selector, got, text)
	}
}

func (m master) read(selector string) string {
	m.t.Helper()
	return m.Eval(`(selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent).join(" | ")`, selector).Str()
}

// The rows of those whom muster seats.
const (
	ada    = `[data-key="rank:1"]`
	bram   = `[data-key="rank:2"]`
	dragon = `[data-key="rank:3"]`
)

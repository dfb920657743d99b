package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"codexofconquest/internal/browsertest"
	"codexofconquest/internal/expect"
)

// steadySeed makes the exported file, which seeds itself from the browser, roll the same dice each time.
const steadySeed = `crypto.getRandomValues = (bytes) => bytes.fill(7);`

func TestAnInstalledCommand(t *testing.T) {
	in := install(t)
	file := in.export(t)

	t.Run("takes an author through the tutorial", func(t *testing.T) { followTheTutorial(t, in) })

	t.Run("imports an untidy dump, and exports a file that plays", func(t *testing.T) { playAnImport(t, in) })

	t.Run("opens the editor to a browser that gives the token", func(t *testing.T) { editWithAToken(t, in) })

	t.Run("serves a game that plays", func(t *testing.T) {
		tab := browsertest.Open(t, browsertest.Desktop)
		tab.Visit(in.serve(t))
		playTheFirstHour(t, tab)
	})

	t.Run("exports a file that plays with no network, as the native engine does", func(t *testing.T) {
		options := browsertest.Desktop
		options.InitScript = steadySeed
		tab := browsertest.Open(t, options)
		tab.Visit(file)
		playTheFirstHour(t, tab)
		expect.Equal(t, "requests", len(tab.Requests()), 0)
		in.agreesWith(t, tab)
	})

	t.Run("exports a file that runs a fight in Battle Mode", func(t *testing.T) { fightFourAgainstSix(t, file) })

	t.Run("exports a file that warns when the browser's storage is full", func(t *testing.T) {
		tab := browsertest.Open(t, browsertest.Desktop)
		begin(tab, file)
		tab.Use("do:choose:wound")
		const stored = `() => JSON.stringify(Object.entries(localStorage).filter(([key]) => key.endsWith("/save.json")))`
		tab.Wait(`async () => (await navigator.locks.query()).held.length === 0`)
		before := tab.Eval(stored).Str()
		tab.Eval(`() => { for (let size = 1 << 22, n = 0; size >= 1; ) try { localStorage["filler" + n++] = "x".repeat(size) } catch { size >>= 1 } }`)
		tab.Use("do:stealth")
		tab.WaitText(".unsaved", "storage is full")
		expect.Equal(t, "the old save", tab.Eval(stored).Str(), before)
	})

	t.Run("exports a file that keeps a command when the page is left before its next frame", func(t *testing.T) {
		tab := browsertest.Open(t, browsertest.Desktop)
		begin(tab, file)
		tab.Wait(`async () => (await navigator.locks.query()).held.length === 0`)
		tab.Eval(`() => { requestAnimationFrame = setTimeout = () => 0; document.querySelector('[data-key="do:choose:wound"]').click() }`)
		tab.Wait(`() => document.querySelector('[data-mode="pre-battle"]') !== null`)
		tab.Reload()
		tab.Use("continue")
		expect.Equal(t, "the fight is on offer", tab.Offers("do:fight"), true)
	})

	t.Run("exports a file whose title takes a click before the engine has started", func(t *testing.T) {
		const held = `const instantiate = WebAssembly.instantiate, gate = new Promise((open) => { window.openGate = open });
			WebAssembly.instantiate = (...args) => gate.then(() => instantiate(...args));`
		tab := browsertest.Open(t, browsertest.Options{InitScript: held})
		tab.Visit(file)
		tab.Click(`[data-key="new"]`)
		tab.Eval(`() => openGate()`)
		tab.Idle()
		expect.Equal(t, "a hero is being made", tab.Offers("begin"), true)
	})

	t.Run("exports a file that plays when the browser's storage is blocked", func(t *testing.T) {
		tab := browsertest.Open(t, browsertest.Options{InitScript: `Object.defineProperty(window, "localStorage", { get() { throw new Error("no") } })`})
		begin(tab, file)
		tab.Use("do:choose:wound")
		tab.Use("do:fight")
		tab.WaitText(".unsaved", "blocking storage")
	})

	t.Run("exports two worlds whose saves stay apart", func(t *testing.T) {
		dir := t.TempDir()
		must(t, os.WriteFile(filepath.Join(dir, "world.yaml"), []byte(`
world: {id: other, title: Other, start: home}
terrains: [{id: town, label: Town, ground: city}]
places: [{id: home, label: Home, terrain: town, r: 10, c: 197, text: A quiet street.}]`), 0o600))
		tab := browsertest.Open(t, browsertest.Desktop)
		begin(tab, file)
		tab.Visit(in.export(t, "--world", dir))
		tab.Idle()
		expect.Equal(t, "a save is offered in the other world", tab.Offers("continue"), false)
		tab.Use("new")
		tab.Use("begin")
		tab.Visit(file)
		tab.Use("continue")
		tab.WaitText("h1", "The Courier")
	})
}

func begin(tab *browsertest.Tab, address string) {
	tab.Visit(address)
	tab.Use("new")
	tab.Use("begin")
}

// playTheFirstHour goes from the title through a quest, a fight, a journey, a catch and a level, then reloads and goes on.
func playTheFirstHour(t *testing.T, tab *browsertest.Tab) {
	t.Helper()
	tab.Use("new")
	tab.Use("begin")
	unseen := []string{"Quest complete: The Courier", "Gleaner is beaten", "Yugurt Lake", "Yugurt's Eye", "more HP"}
	briefed := false
	for turn := 0; ; turn++ {
		page := tab.Eval(`() => ({ mode: document.querySelector(".game").dataset.mode, news: document.querySelector("#news").textContent })`)
		mode, news := page.Get("mode").Str(), page.Get("news").Str()
		unseen = slices.DeleteFunc(unseen, func(text string) bool { return strings.Contains(news, text) })
		switch {
		case len(unseen) == 0 && mode == "roaming":
			reloadAndGoOn(t, tab)
			return
		case turn > 250:
			t.Fatalf("never saw %q; the page reads:\n%s", unseen, tab.Text("main"))
		case mode == "talk", mode == "fishing" && !slices.Contains(unseen, "Yugurt's Eye"):
			tab.Use("do:leave")
		case mode == "roaming" && !briefed:
			tab.Use("do:talk:yael")
			briefed = true
		case mode == "roaming" && tab.Offers("do:fish"):
			tab.Use("do:fish")
		case mode == "pre-battle" && tab.Eval(`() => parseInt(document.querySelector(".chances .bad b").textContent) > 5`).Bool():
			tab.Use("do:retreat")
		case mode != "battle":
			tab.Click(`.scene [data-keys~="1"]`)
			tab.Idle()
		default:
			tab.Press('1')
			tab.Idle()
		}
	}
}

func reloadAndGoOn(t *testing.T, tab *browsertest.Tab) {
	t.Helper()
	before := tab.Text(".status")
	tab.Reload()
	tab.Use("continue")
	tab.WaitText(".recap", "Yugurt Lake")
	expect.Equal(t, "the hero and the clock", tab.Text(".status"), before)
	tab.Use("do:camp")
	tab.WaitText(".page", "You sleep in your coat.")
}

// agreesWith replays natively the game that the tab played in WebAssembly, and opens its save on the terminal.
func (in installed) agreesWith(t *testing.T, tab *browsertest.Tab) {
	t.Helper()
	hashOf := func(data []byte) string {
		var found struct{ Hash string }
		must(t, json.Unmarshal(data, &found))
		expect.Equal(t, "the length of a hash", len(found.Hash), 32)
		return found.Hash
	}
	tab.Use("panel:settings")
	name, record := tab.Download(func() { tab.Use("record") })
	must(t, os.WriteFile(filepath.Join(in.dir, name), record, 0o600))
	expect.Equal(t, "the replayed hash", hashOf(in.run(t, "replay", name, "--json")), hashOf(record))

	name, save := tab.Download(func() { tab.Use("export") })
	must(t, os.WriteFile(filepath.Join(in.dir, name), save, 0o600))
	expect.Equal(t, "the save's hash", hashOf(in.run(t, "play", "--json", "--save", name)), hashOf(record))
}

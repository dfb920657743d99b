package app_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"codexofconquest/internal/browsertest"
	"codexofconquest/internal/storage"
)

// judge checks the screen at both sizes, in opposite themes. With CONQUEST_SHOTS set to a folder, it takes all four, and screenshots.
func (m master) judge(name string) {
	m.t.Helper()
	dir := os.Getenv("CONQUEST_SHOTS")
	for i, device := range []browsertest.Options{browsertest.Phone, browsertest.Phone, browsertest.Desktop, browsertest.Desktop} {
		device.Dark = i%2 == 1
		checked := device.Dark == (device.Touch == (len(name)%2 == 0))
		if !checked && dir == "" {
			continue
		}
		m.Emulate(device)
		if dir != "" {
			m.Screenshot(filepath.Join(dir, fmt.Sprintf("table-%s-%d-%s.png", name, device.Width, []string{"light", "dark"}[i%2])))
		}
		if !checked {
			continue
		}
		if faults := m.Axe(); len(faults) > 0 {
			m.t.Errorf("%s at %d px: %q", name, device.Width, faults)
		}
		const sideways = `() => [...document.querySelectorAll("html, main, .masthead, .sheet, .side, .tray, .order > ul")].some((e) => e.scrollWidth > e.clientWidth)`
		if m.Eval(sideways).Bool() {
			m.t.Errorf("%s scrolls sideways at %d px", name, device.Width)
		}
	}
	m.Emulate(browsertest.Desktop)
}

// pane presses a button that only a narrow screen shows.
func (m master) pane(name string) {
	m.Eval(`(name) => document.querySelector("[data-key='pane:" + name + "']").click()`, name)
	m.Idle()
}

func TestEveryScreenIsAccessibleAndFitsAPhone(t *testing.T) {
	m := sitDown(t, storage.NewMemory())
	m.judge("add")
	m.muster()
	m.keys("a")
	m.enlist("Ysolde of Visby", 27)
	m.enlist("Brother Anselm", 33)
	m.set("seek", "wolf", "copies", "3")
	m.Click("[data-key^='summon:']")
	m.Idle()
	m.Use("target:2")
	m.keys("c")
	m.set("spell", "Bless", "rounds", "2")
	m.Use("concentrate")
	m.Use("condition:prone")
	m.judge("effects")
	m.keys("tqr4d6kh3\n")
	m.set("meet", "15")
	m.judge("turn")
	m.Use("next")
	m.Use("next")
	m.Use("target:3")
	m.Use("use:Rapier")
	m.judge("hero")
	m.pane("Order")
	m.judge("order")
	m.pane("Dice and log")
	m.judge("dice")
	m.Use("panel:Save")
	m.Use("all:foes")
	m.judge("save")
	for _, panel := range []string{"Edit", "Odds", "Files", "Keys"} {
		m.Use("panel:" + panel)
		m.judge(panel)
	}
	m.Use("panel:Turn")
	m.Use("end-all")
	m.shows(".spoils", "XP")
	m.judge("spoils")
	m.Use("undo")
	m.Visit("about:blank")
	m.Visit(m.url + "/#players")
	m.WaitText("main", "bloodied")
	m.judge("players")
	m.Visit("about:blank") // so that it stops asking before the server goes
}

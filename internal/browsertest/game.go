package browsertest

import "strconv"

// Idle waits until the game's page has shown the answer to everything that it was asked.
func (tab *Tab) Idle() {
	tab.t.Helper()
	tab.Wait(`() => document.querySelector("#app:not([aria-busy]) [data-key]") !== null`)
}

// Use clicks the first control of the game's page that has that data-key, and waits for the answer.
func (tab *Tab) Use(key string) {
	tab.t.Helper()
	tab.Click("button[data-key=" + strconv.Quote(key) + "]")
	tab.Idle()
}

// Offers reports whether the game's page shows an open control with that data-key.
func (tab *Tab) Offers(key string) bool {
	tab.t.Helper()
	return tab.Eval(`(key) => [...document.querySelectorAll("[data-send]")].some((e) => e.dataset.key === key && e.checkVisibility())`, key).Bool()
}

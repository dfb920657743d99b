package browsertest

import "strconv"

// Idle waits until the game's page has shown the answer to everything that it was asked.
func (tab *Tab) Idle() {
	tab.t.Helper()
	tab.Wait(`() => document.querySelector("#app:not([aria-busy]) [data-key]") !== null`)
}

const aim = `(selector) => {
	window.aimedAt = selector;
	addEventListener("click", function judge(event) {
		if (!event.target.closest(selector)) return event.stopPropagation(), event.preventDefault();
		delete window.aimedAt;
		removeEventListener("click", judge, true);
	}, true);
}`

// Use clicks the first control of the game's page that has that data-key, and waits for the answer.
func (tab *Tab) Use(key string) {
	tab.t.Helper()
	selector := "button[data-key=" + strconv.Quote(key) + "]"
	// News from a realm can move a control between the aim and the click. A miss is swallowed, and aimed again.
	tab.Eval(aim, selector)
	for range 3 {
		if tab.Click(selector); tab.Eval(`() => window.aimedAt === undefined`).Bool() {
			tab.Idle()
			return
		}
	}
	tab.t.Fatalf("three clicks missed %s", selector)
}

// Offers reports whether the game's page shows an open control with that data-key.
func (tab *Tab) Offers(key string) bool {
	tab.t.Helper()
	return tab.Eval(`(key) => [...document.querySelectorAll("[data-send]")].some((e) => e.dataset.key === key && e.checkVisibility())`, key).Bool()
}

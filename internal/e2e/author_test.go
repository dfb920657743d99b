package e2e

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"codexofconquest/internal/browsertest"
)

// author works the editor by the words on its controls, and only as docs/tutorial.md says to.
type author struct {
	*browsertest.Tab
	t        *testing.T
	tutorial string
}

func newAuthor(t *testing.T) author {
	t.Helper()
	text, err := os.ReadFile("../../docs/tutorial.md")
	must(t, err)
	return author{browsertest.Open(t, browsertest.Desktop), t, strings.Join(strings.Fields(string(text)), " ")}
}

func (a author) isTold(text string) {
	a.t.Helper()
	if !strings.Contains(a.tutorial, text) {
		a.t.Errorf("the tutorial does not say %q", text)
	}
}

// press clicks the control that the selector finds and whose words begin with the label.
func (a author) press(selector, label string) {
	a.t.Helper()
	a.isTold("**" + label + "**")
	a.Wait(`(selector, label) => {
		document.querySelector("[data-pressing]")?.removeAttribute("data-pressing");
		const found = [...document.querySelectorAll(selector)].find((e) => e.textContent.replace(/^\W+/, "").startsWith(label));
		return found?.toggleAttribute("data-pressing", true) ?? false;
	}`, selector, label)
	a.Click("[data-pressing]")
}

// follow presses a link, and waits for its page.
func (a author) follow(selector, label string) {
	a.t.Helper()
	arrived := a.Page.WaitNavigation("load")
	a.press(selector, label)
	arrived()
}

func (a author) settle() { a.Wait(`() => !document.querySelector("#record[aria-busy=true]")`) }

// write fills in the control at a path of the record, which must bear the label that the tutorial gives it.
func (a author) write(path, label, text string) {
	a.t.Helper()
	a.isTold("| " + label + " | " + text + " |")
	control := "#record [name=" + strconv.Quote(path) + "]"
	a.Fill(control, text)
	if around := a.Eval(`(control) => {
		const e = document.querySelector(control);
		return [e.labels[0]?.textContent, e.ariaLabel, e.closest(".group")?.textContent.slice(0, 80)].join();
	}`, control).Str(); !strings.Contains(around, label) {
		a.t.Errorf("%s is labelled %q, not %q", path, around, label)
	}
}

func (a author) addStep(list, kind string) {
	a.t.Helper()
	a.press(`[data-do="menu `+list+`"]`, "Add a step")
	a.settle()
	a.press(".menu button", kind)
	a.settle()
}

func (a author) save() {
	a.t.Helper()
	a.press("#save", "Save")
	a.settle()
	a.WaitText("#state", "Saved in")
}

// inPreview presses a control of the game beside the form.
func (a author) inPreview(label string) {
	a.t.Helper()
	a.isTold("**" + label + "**")
	a.Wait(`(label) => {
		const game = document.querySelector("iframe").contentDocument;
		if (!game.querySelector("#app:not([aria-busy])")) return false;
		const control = [...game.querySelectorAll("#bar button, .scene button")].find((e) => e.textContent.includes(label));
		control?.click();
		return Boolean(control);
	}`, label)
}

func (a author) previewShows(text string) {
	a.t.Helper()
	a.Wait(`(text) => document.querySelector("iframe").contentDocument.querySelector("#app:not([aria-busy]) main")?.textContent.includes(text) ?? false`, text)
}

func (a author) shoot(name string) {
	if dir := os.Getenv("CONQUEST_SHOTS"); dir != "" {
		a.Screenshot(filepath.Join(dir, name+".png"))
	}
}

// pickBetweenTheTowns clicks one cell east of the start, on which the map opens.
func (a author) pickBetweenTheTowns() {
	a.t.Helper()
	const cellWidth = 26
	a.Wait(`() => Boolean(document.querySelector("conquest-chart").base)`)
	middle := a.Eval(`async () => {
		await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
		const box = document.querySelector(".chart-face").getBoundingClientRect();
		return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
	}`)
	a.Page.Mouse.MustMoveTo(middle.Get("x").Num()+cellWidth, middle.Get("y").Num()).MustClick("left")
}

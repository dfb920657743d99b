package server_test

import (
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	g "maragu.dev/gomponents"
	"maragu.dev/gomponents/html"

	"codexofconquest/internal/browsertest"
	"codexofconquest/internal/page"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

var shell = page.Shell{
	Title:  "Echo",
	Style:  "main { color: rgb(1, 2, 3) }",
	Script: `conquestSend('"Zoë 龍🐉 <b>"').then((text) => { document.querySelector("main").textContent = text });`,
	Body:   html.Main(g.Text("Loading")),
}

func TestInABrowser(t *testing.T) {
	site := httptest.NewServer(newHandler(t, echo, "127.0.0.1:0"))
	defer site.Close()
	open := func(t *testing.T) *browsertest.Tab {
		tab := browsertest.Open(t, browsertest.Desktop)
		tab.Visit(site.URL + "/")
		tab.WaitText("main", "Zoë 龍🐉 <b>")
		return tab
	}

	t.Run("the page is styled and asks only for its answer", func(t *testing.T) {
		tab := open(t)
		if got := tab.Eval(`() => getComputedStyle(document.querySelector("main")).color`).Str(); got != "rgb(1, 2, 3)" {
			t.Errorf("the text is %s", got)
		}
		if got := tab.Requests(); !slices.Equal(got, []string{site.URL + "/api/play"}) {
			t.Errorf("Requests = %q", got)
		}
		if got := tab.Axe(); len(got) > 0 {
			t.Errorf("Axe = %q", got)
		}
	})
	t.Run("markup that slips in cannot run", func(t *testing.T) {
		tab := open(t)
		tab.Eval(`() => { document.body.innerHTML = '<button onclick="window.ran = true">Go</button>' }`)
		tab.Click("button")
		if tab.Eval(`() => "ran" in window`).Bool() || !strings.Contains(strings.Join(tab.Errors(), ""), "Content Security Policy") {
			t.Error("the handler was not blocked")
		}
	})
	t.Run("a huge request is explained and play goes on", func(t *testing.T) {
		tab := open(t)
		if got := tab.Eval(`(n) => conquestSend("1".repeat(n)).catch((error) => error.message)`, page.MaxRequestSize+1).Str(); got != page.TooLargeMessage {
			t.Errorf("the refusal is %.200q", got)
		}
		if answer, refusal := tab.Send("1"); answer != "1" {
			t.Errorf("Send = %q, %q", answer, refusal)
		}
		tab.Errors()
	})
	t.Run("a stopped server is explained", func(t *testing.T) {
		tab := open(t)
		site.Close()
		if _, refusal := tab.Send("1"); !strings.Contains(refusal, "Run conquest again") {
			t.Errorf("the refusal is %q", refusal)
		}
		tab.Errors()
	})
}

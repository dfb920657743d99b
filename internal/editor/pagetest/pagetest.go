// Package pagetest serves one page of the editor to a test, on real files.
package pagetest

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"codexofconquest/content"
	"codexofconquest/internal/browsertest"
	"codexofconquest/internal/editor"
	"codexofconquest/internal/editor/frame"
	"codexofconquest/internal/worldedit"
)

// Site is a running page and the folder behind it.
type Site struct {
	URL, Dir string
	t        *testing.T
}

// Serve opens a world that is the one file world.yaml.
func Serve(t *testing.T, page frame.Page, yaml string) *Site {
	t.Helper()
	site := &Site{Dir: t.TempDir(), t: t}
	site.Write(yaml)
	return site.start(page)
}

// ServeShipped opens a copy of the shipped world.
func ServeShipped(t *testing.T, page frame.Page) *Site {
	t.Helper()
	site := &Site{Dir: t.TempDir(), t: t}
	site.must(os.CopyFS(site.Dir, content.Files))
	return site.start(page)
}

func (s *Site) start(page frame.Page) *Site {
	ws, err := worldedit.Open(s.Dir)
	s.must(err)
	server := httptest.NewServer(editor.Handler(ws, page))
	s.t.Cleanup(server.Close)
	s.URL = server.URL
	return s
}

func (s *Site) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// Write replaces world.yaml, as an author's text editor would.
func (s *Site) Write(yaml string) {
	s.t.Helper()
	draft := filepath.Join(s.Dir, ".draft")
	s.must(os.WriteFile(draft, []byte(yaml), 0o644))
	s.must(os.Rename(draft, filepath.Join(s.Dir, "world.yaml")))
}

// Read gives a file of the world.
func (s *Site) Read(name string) string {
	s.t.Helper()
	data, err := os.ReadFile(filepath.Join(s.Dir, name))
	s.must(err)
	return string(data)
}

// Get gives the body of a page.
func (s *Site) Get(path string) string {
	s.t.Helper()
	return s.body(http.Get(s.URL + path))
}

// Post sends a form, written as a query, and gives the answer's body.
func (s *Site) Post(path, form string) string {
	s.t.Helper()
	fields, err := url.ParseQuery(form)
	s.must(err)
	return s.body(http.PostForm(s.URL+path, fields))
}

func (s *Site) body(response *http.Response, err error) string {
	s.t.Helper()
	s.must(err)
	data, err := io.ReadAll(response.Body)
	s.must(err)
	s.must(response.Body.Close())
	if response.StatusCode != http.StatusOK {
		s.t.Fatalf("%s: %s", response.Status, data)
	}
	return string(data)
}

// Open visits a path in a new tab.
func (s *Site) Open(path string, device browsertest.Options) *browsertest.Tab {
	s.t.Helper()
	tab := browsertest.Open(s.t, device)
	tab.Visit(s.URL + path)
	return tab
}

// Follow clicks a link, and waits until the page at that path has run its scripts.
func Follow(tab *browsertest.Tab, link, path string) {
	tab.Click(link)
	tab.Wait(`(path) => location.pathname === path && document.readyState === "complete"`, path)
}

// Choose picks an option of a menu by its value.
func Choose(tab *browsertest.Tab, menu, value string) {
	tab.Eval(`(menu, value) => {
		const select = document.querySelector(menu);
		select.value = value;
		select.dispatchEvent(new Event("input", { bubbles: true }));
	}`, menu, value)
}

// Judge tests the page for axe's findings and for sideways scroll, on a desktop by day and on a phone by night.
// With CONQUEST_SHOTS set, it leaves screenshots in that folder.
func Judge(t *testing.T, tab *browsertest.Tab, name string) {
	t.Helper()
	night := browsertest.Phone
	night.Dark = true
	for _, device := range []browsertest.Options{night, browsertest.Desktop} {
		tab.Emulate(device)
		if found := tab.Axe(); len(found) > 0 {
			t.Errorf("%s at %d pixels: %q", name, device.Width, found)
		}
		if tab.Eval(`() => [document.documentElement, document.getElementById("main")].some((e) => e.scrollWidth > e.clientWidth)`).Bool() {
			t.Errorf("%s scrolls sideways at %d pixels", name, device.Width)
		}
		if dir := os.Getenv("CONQUEST_SHOTS"); dir != "" {
			tab.Screenshot(filepath.Join(dir, fmt.Sprintf("editor-%s-%d.png", name, device.Width)))
		}
	}
}

// Holds fails the test unless the text has every part. One that starts with "!" it must not have.
func Holds(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if words, barred := strings.CutPrefix(part, "!"); strings.Contains(text, words) == barred {
			t.Errorf("want %s in\n%.6000s", part, text[max(0, strings.Index(text, `data-key="content"`)):])
		}
	}
}

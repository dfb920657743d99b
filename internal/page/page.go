// Package page renders the one HTML document in which the game is played, on any host.
//
// The game brings a Shell and an App. The host brings a script that defines window.conquestSend
// (see host.d.ts), which carries a request from the shell's script to the App and its answer back:
//
//	document, err := page.Render(shell, page.Host{Script: hostScript, Connects: true})
//
// The document's policy allows its own scripts and stylesheet by their hashes and no others, so
// style attributes and inline event handlers do not work in it.
package page

import (
	"bytes"
	"encoding/base64"
	"fmt"

	g "maragu.dev/gomponents"
	"maragu.dev/gomponents/html"
)

// MaxRequestSize is the most bytes that a host passes to an App in one request.
const MaxRequestSize = 12 << 20

// What every host tells the player in the same plight.
const (
	// TooLargeMessage answers a request longer than MaxRequestSize.
	TooLargeMessage = "That is over the limit of 12 MB, so nothing was changed. If it was a save, check that you chose the right file."
	// FaultMessage, followed by the cause, answers a request on which the App panicked.
	FaultMessage = "The game hit a fault. Reload the page to go on from your last save. The fault was: "
)

// App answers the page's requests, JSON text in and out. A host makes one call at a time.
type App interface {
	Handle(request []byte) []byte
}

// Settler is an App that leaves work until its answer has been shown. The host calls Settle before another tab has a turn.
type Settler interface {
	// Settle does that work, and reports whether the screen must be drawn again because of it.
	Settle() (stale bool)
}

// Shell is the game's part of the document.
type Shell struct {
	Title  string
	Style  string // CSS
	Script string // a classic script, run after Body is parsed and window.conquestSend is defined
	Body   g.Node // the children of <body>
}

// Host is the host's part of the document.
type Host struct {
	Script      string // defines window.conquestSend
	Data        g.Node // inert elements for Script to read once the document is parsed
	Connects    bool   // whether the page may make requests to its own origin
	WebAssembly bool   // whether the page may compile WebAssembly
}

// icon is an open book with a violet shard above it.
const icon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">` +
	`<rect width="32" height="32" rx="6" fill="#2b2118"/>` +
	`<path d="M4 14q6-2 11 2v12q-5-4-11-2zm24 0q-6-2-11 2v12q5-4 11-2z" fill="#f0e2c0"/>` +
	`<path d="m17 2 3 6-4 7-4-6z" fill="#a678f0"/></svg>`

// Render returns the whole document. It fails if a script or the stylesheet cannot stand inline.
func Render(shell Shell, host Host) ([]byte, error) {
	style, hostScript, shellScript := newInline("style", shell.Style), newInline("script", host.Script), newInline("script", shell.Script)
	document := html.Doctype(html.HTML(html.Lang("en"),
		html.Head(
			html.Meta(html.Charset("utf-8")),
			html.Meta(g.Attr("http-equiv", "Content-Security-Policy"), html.Content(policy(host, style, hostScript, shellScript))),
			html.Meta(html.Name("viewport"), html.Content("width=device-width, initial-scale=1")),
			html.Meta(html.Name("color-scheme"), html.Content("light dark")),
			html.TitleEl(g.Text(shell.Title)),
			html.Link(html.Rel("icon"), html.Href("data:image/svg+xml;base64,"+base64.StdEncoding.EncodeToString([]byte(icon)))),
			style,
		),
		html.Body(
			html.NoScript(html.P(g.Text("This game needs JavaScript. Turn it on for this page, then reload."))),
			shell.Body,
			hostScript,
			shellScript,
			host.Data,
		),
	))
	var out bytes.Buffer
	if err := document.Render(&out); err != nil {
		return nil, fmt.Errorf("cannot render the page: %w", err)
	}
	return out.Bytes(), nil
}

package frame

import (
	"net/http"

	g "maragu.dev/gomponents"
	"maragu.dev/gomponents/html"
)

// Tab is one view of a page.
type Tab struct{ Path, Label string }

// Tabs links to each view of a page, and marks the one that was asked for.
func Tabs(r *http.Request, tabs []Tab) g.Node {
	return html.Nav(html.Class("row views"), html.Aria("label", "Views"), g.Map(tabs, func(tab Tab) g.Node {
		return html.A(html.Class("plain"), html.Href(tab.Path), g.If(tab.Path == r.URL.Path, html.Aria("current", "page")), g.Text(tab.Label))
	}))
}

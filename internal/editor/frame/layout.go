package frame

import (
	"cmp"
	"net/http"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/ui/art"
	"codexofconquest/internal/worldedit"
	"codexofconquest/internal/worldfs"
)

const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; font-src data:; " +
	"connect-src 'self'; frame-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// View is what one page puts in the frame.
type View struct {
	// Title names the tab, and is the page's heading unless the view is Bare.
	Title string
	// About is a line under the heading, and Tools stand beside it.
	About string
	Tools g.Node
	Body  g.Node
	// Bare gives Body all the room beside the navigation, with no heading and no padding.
	Bare bool
	// Under is the path of the navigation's current entry. The default is the request's.
	Under  string
	Status int
}

// Render answers with a whole page. The snapshot is the one that the view was drawn from.
func (f *Frame) Render(w http.ResponseWriter, r *http.Request, s *worldedit.Snapshot, view View) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Content-Security-Policy", policy)
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(cmp.Or(view.Status, http.StatusOK))
	assets := g.Group{Link(Rel("stylesheet"), Href("/assets/frame.css")), Script(Src("/assets/frame.js"), Defer())}
	for i, page := range f.pages {
		if strings.HasPrefix(r.URL.Path, page.Path) {
			assets = append(assets,
				g.If(page.Style != "", Link(Rel("stylesheet"), Href(assetPath(i, "css")))),
				g.If(page.Script != "", Script(Src(assetPath(i, "js")), Defer())))
		}
	}
	title := cmp.Or(s.World.Campaign.Title, "An untitled world")
	_ = Doctype(HTML(Lang("en"), // an error means that the browser has gone
		Head(
			Meta(Charset("utf-8")),
			Meta(Name("viewport"), Content("width=device-width, initial-scale=1")),
			TitleEl(g.Text(view.Title+" · "+title)),
			Link(Rel("icon"), Href("data:,")),
			assets,
		),
		Body(
			Div(ID("editor"), Data("version", strconv.Itoa(s.Version)),
				f.navigation(s, title, cmp.Or(view.Under, r.URL.Path)),
				Main(ID("main"), TabIndex("-1"), brokenFiles(s), view.content()),
			),
			P(ID("said"), Role("status")),
		),
	)).Render(w)
}

func (view View) content() g.Node {
	if view.Bare {
		return Div(Class("bare"), Data("key", "content"), view.Body)
	}
	return Div(Class("sheet"), Data("key", "content"),
		Header(Class("sheet-head"),
			Div(Class("grow"), H1(g.Text(view.Title)), g.If(view.About != "", P(Class("aside"), g.Text(view.About)))),
			view.Tools),
		view.Body)
}

func (f *Frame) navigation(s *worldedit.Snapshot, title, current string) g.Node {
	entry := func(path, label string, icon art.IconName, count g.Node) g.Node {
		here := path == current || path != "/" && strings.HasPrefix(current, strings.TrimSuffix(path, "/")+"/")
		return Li(A(Href(path), g.If(here, Aria("current", "page")), art.Icon(icon), Span(Class("grow"), g.Text(label)), count))
	}
	report := f.Findings(s)
	tally := Span(Class("count good"), g.Text("0"))
	if n := len(report.Errors) + len(report.Warnings); n > 0 {
		tally = Span(Class("count flagged"), g.Text(strconv.Itoa(n)))
	}
	return Nav(ID("nav"), Aria("label", "The world"),
		A(Class("skip"), Href("#main"), g.Text("Skip to the page")),
		A(Class("brand"), Href("/"), Span(Class("rubric"), g.Text("World builder")), B(g.Text(title))),
		Button(Type("button"), ID("undo"), Class("plain"), g.Text("Undo last save")),
		Div(Class("routes"),
			Ul(entry("/findings", "Findings", "flag", tally), g.Map(f.pages, func(page Page) g.Node {
				return g.If(page.Label != "", entry(page.Path, page.Label, page.Icon, nil))
			})),
			Ul(g.Map(Sections(), func(section Shelf) g.Node {
				count := Span(Class("count"), g.Text(strconv.Itoa(len(s.IDs(section.Name)))))
				return entry(SectionURL(section.Name), section.Label, section.Icon, g.If(!section.Single, count))
			})),
		),
	)
}

// brokenFiles names the files whose records are missing from every page.
func brokenFiles(s *worldedit.Snapshot) g.Node {
	var alerts g.Group
	told := map[string]bool{}
	for _, finding := range s.Findings {
		file := s.File(finding.File)
		if finding.Severity == worldfs.Error && !told[finding.File] && (file != nil && file.Broken() || len(s.Files) == 0) {
			told[finding.File] = true
			alerts = append(alerts, P(Class("alert"),
				B(g.Text("A file cannot be read, and will be left alone until you mend it. ")), g.Text(finding.String())))
		}
	}
	return Div(ID("broken"), Data("key", "broken"), Role("alert"), alerts)
}

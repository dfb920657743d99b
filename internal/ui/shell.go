// Package ui draws the game's screens as HTML. It knows no host, and holds no state.
//
// The page is a Shell, whose script sends a Request for each thing that the player does and shows the Response:
//
//	screen := ui.Play{Run: g, Page: lines}.Screen()
//
// Every control carries the request that it sends, so the script knows nothing of the game.
package ui

import (
	"embed"
	"io/fs"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/page"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/ui/art"
	"codexofconquest/internal/ui/chart"
	"codexofconquest/internal/ui/plot"
	"codexofconquest/internal/world"
)

//go:embed assets/*.css assets/*.js
var assets embed.FS

// Shell is the page before its first request.
func Shell(w *world.World) page.Shell {
	return shell(w, Main(Class("waiting"), H1(g.Text(w.Campaign.Title)), P(g.Text("Opening the book…"))))
}

// TitledShell is for a host that takes a moment to start. It shows the title screen at once, and a click there waits its turn.
func TitledShell(w *world.World) page.Shell { return shell(w, TitlePage{World: w}.Screen()) }

func shell(w *world.World, first g.Node) page.Shell {
	return page.Shell{
		Title:  phrase.Join(": ", w.Campaign.Title, w.Campaign.Subtitle),
		Style:  art.Style() + chart.Style() + plot.Style() + joined("assets/*.css"),
		Script: chart.Script() + joined("assets/*.js"),
		Body: g.Group{
			Div(ID("app"), first),
			P(ID("fault"), Class("alert"), Role("alert")),
			Div(ID("news"), Class("unseen"), Aria("live", "polite")),
			glossary(w),
		},
	}
}

// joined is the assets that match, in the order of their names.
func joined(pattern string) string {
	var text strings.Builder
	names, _ := fs.Glob(assets, pattern) // the patterns and the files are fixed at compile time
	for _, name := range names {
		data, _ := assets.ReadFile(name)
		text.Write(data)
	}
	return text.String()
}

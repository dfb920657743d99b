// Package importpage is the editor's page that shows what importing a file would do, and then does it.
package importpage

import (
	_ "embed" // for the stylesheet and the script
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/editor/frame"
	"codexofconquest/internal/importer"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/ui/art"
	"codexofconquest/internal/worldedit"
)

var (
	//go:embed importpage.css
	style string
	//go:embed importpage.js
	script string
)

// formBytes is room for all of the form but the file.
const formBytes = 64 << 10

// Page keeps nothing between requests: the browser sends the file again to confirm.
func Page() frame.Page {
	return frame.Page{Path: "/import", Label: "Import", Icon: art.Book, Style: style, Script: script, Routes: func(mux *http.ServeMux, f *frame.Frame) {
		render := func(w http.ResponseWriter, r *http.Request, s *worldedit.Snapshot, outcome g.Node) {
			f.Render(w, r, s, frame.View{
				Title: "Import", About: "Bring in monsters from a spreadsheet's CSV or 5e SRD JSON, a list of quests, a book, or a whole dump.",
				Body: Form(ID("import"), chooser(), Div(ID("outcome"), Aria("live", "polite"), outcome)),
			})
		}
		mux.HandleFunc("GET /import", func(w http.ResponseWriter, r *http.Request) { render(w, r, f.Workspace.Snapshot(), nil) })
		mux.HandleFunc("POST /import", func(w http.ResponseWriter, r *http.Request) {
			r.Body = http.MaxBytesReader(w, r.Body, importer.MaxBytes+formBytes)
			s, outcome, err := run(f.Workspace, r)
			if err != nil {
				s, outcome = f.Workspace.Snapshot(), P(Class("alert"), B(g.Text("Nothing was imported. ")), g.Text(phrase.Capital(err.Error())))
			}
			render(w, r, s, outcome)
		})
	}}
}

func chooser() g.Node {
	return Div(Class("card"),
		Label(B(g.Text("File ")),
			Input(Type("file"), Name("file"), Accept(".json,.csv,.tsv,.txt"), Data("most", strconv.Itoa(importer.MaxBytes)))),
		Label(Input(Type("checkbox"), Name("replace")), g.Text(" Overwrite records whose id exists already")),
		P(Class("aside"), g.Textf("Up to %d MiB. You will see what it holds before anything changes.", importer.MaxBytes>>20)))
}

// run imports only if the author has confirmed a report on the world as it still stands.
func run(ws *worldedit.Workspace, r *http.Request) (*worldedit.Snapshot, g.Node, error) {
	name, data, err := upload(r)
	if err != nil {
		return nil, nil, err
	}
	s := ws.Snapshot()
	if err := importer.Ready(s); err != nil {
		return nil, nil, err
	}
	change, report, err := importer.Plan(s.World, name, data, importer.Options{Replace: r.FormValue("replace") != ""})
	version, confirmed := strconv.Itoa(s.Version), r.FormValue("confirm")
	switch {
	case err != nil:
		return nil, nil, err
	case len(change.Edits) == 0:
		return s, g.Group{H2(g.Text("There is nothing new in " + name)), summary(&report, s, false)}, nil
	case confirmed == version:
		if s, err = importer.Apply(ws, change); err != nil {
			return nil, nil, err
		}
		return s, g.Group{H2(ID("imported"), TabIndex("-1"), g.Text("Imported "+name)), summary(&report, s, true)}, nil
	}
	return s, g.Group{
		g.If(confirmed != "", P(Class("alert notice"), g.Text("The world changed meanwhile, so nothing was imported. Here is the report again."))),
		Div(Class("row"), H2(Class("grow"), g.Text("What "+name+" would do")),
			Button(Class("primary"), Name("confirm"), Value(version), g.Text("Import it"))),
		summary(&report, s, false),
	}, nil
}

func upload(r *http.Request) (name string, data []byte, err error) {
	file, header, err := r.FormFile("file")
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return "", nil, fmt.Errorf("cannot import the file: %w", importer.ErrTooLarge)
	} else if err != nil {
		return "", nil, fmt.Errorf("no file arrived; choose it again: %w", err)
	}
	defer func() { _ = file.Close() }() // it is only read
	data, err = io.ReadAll(file)
	return header.Filename, data, err
}

package exportpage

import (
	"bytes"
	"cmp"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/editor/draft"
	"codexofconquest/internal/editor/form"
	"codexofconquest/internal/editor/frame"
	"codexofconquest/internal/worldedit"
)

// unwritten lists the records that still have the editor's stand-in for their prose, which is no fault to the checker.
func unwritten(s *worldedit.Snapshot) g.Node {
	var links g.Group
	catalog := form.NewCatalog(s.World)
	for _, shelf := range frame.Sections() {
		for _, id := range s.IDs(shelf.Name) {
			if record, _, _, _ := s.Record(shelf.Name, id); bytes.Contains(record, []byte(`"`+draft.Unwritten+`"`)) {
				links = append(links, Li(A(Href(frame.RecordURL(shelf.Name, id)), g.Text(cmp.Or(catalog.Name(shelf.Name, id), shelf.Label)))))
			}
		}
	}
	return g.If(len(links) > 0, Div(Class("alert notice"), Data("key", "unwritten"),
		P(g.Text("Players will read “"+draft.Unwritten+"” in these:")), Ul(links)))
}

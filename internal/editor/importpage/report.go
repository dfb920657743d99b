package importpage

import (
	"cmp"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/editor/frame"
	"codexofconquest/internal/importer"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/worldedit"
)

// mostListed bounds the ids or notes under one heading.
const mostListed = 200

func summary(report *importer.Report, s *worldedit.Snapshot, done bool) g.Node {
	added, replaced := "To add", "To overwrite"
	if done {
		added, replaced = "Added", "Overwritten"
	}
	return g.Group{
		records(added, report.Added, s), records(replaced, report.Replaced, s),
		records("Already the same", report.Unchanged, s), records("Skipped, since the id exists", report.Skipped, s),
		records("Left out", report.Dropped, s),
		notes("For your attention", report.Todo, s), notes("Translated", report.Changes, s),
	}
}

func records(title string, ids map[string][]string, s *worldedit.Snapshot) g.Node {
	var folds g.Group
	for _, section := range frame.Sections() {
		if listed := ids[section.Name]; len(listed) > 0 {
			folds = append(folds, fold(section.Label, "ids", listed, func(id string) g.Node { return link(s, section.Name, id) }))
		}
	}
	return g.If(folds != nil, Section(H3(g.Text(title)), folds))
}

func notes(title string, groups importer.Groups, s *worldedit.Snapshot) g.Node {
	return g.If(len(groups) > 0, Section(H3(g.Text(title)), g.Map(groups, func(group importer.Group) g.Node {
		return fold(phrase.Capital(group.Cause), "notes", group.Notes, func(note importer.Note) g.Node {
			return g.Group{link(s, note.Section, note.Key), g.Text(": " + note.Msg)}
		})
	})))
}

// fold starts open if it is short.
func fold[T any](title, class string, entries []T, draw func(T) g.Node) g.Node {
	return Details(Data("key", title), g.If(len(entries) <= 10, g.Attr("open")),
		Summary(g.Textf("%s (%s)", title, phrase.Number(len(entries)))),
		Ul(Class(class), g.Map(entries[:min(mostListed, len(entries))], func(entry T) g.Node { return Li(draw(entry)) }),
			g.If(len(entries) > mostListed, Li(g.Textf("and %s more", phrase.Number(len(entries)-mostListed))))))
}

// link leads to a record's form, if the world has the record.
func link(s *worldedit.Snapshot, section, id string) g.Node {
	name := Code(g.Text(cmp.Or(id, section, "the file")))
	if _, _, _, held := s.Record(section, id); !held {
		return name
	}
	return A(Href(frame.RecordURL(section, id)), name)
}

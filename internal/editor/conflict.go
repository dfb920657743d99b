package editor

import (
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/editor/draft"
	"codexofconquest/internal/editor/form"
)

func (s *sitting) differences() []draft.Difference {
	record, _, _ := s.current()
	return draft.Differences(s.original(), s.root, draft.Read(s.section, record))
}

func pickName(d draft.Difference) string { return "_pick." + d.Node().Path }

// picksTheirs follows the author's pick, if it was made of this version, and else whoever changed the value.
func (s *sitting) picksTheirs(d draft.Difference) bool {
	if _, etag, _ := s.current(); s.posted.Get("_seen") == etag && s.posted.Has(pickName(d)) {
		return s.posted.Get(pickName(d)) == "theirs"
	}
	return !d.IChanged
}

// conflict shows both versions of a record that has changed in the form and in its file.
func (s *sitting) conflict() g.Node {
	panel := func(heading string, children ...g.Node) g.Node {
		return Div(ID("conflict"), Data("key", "conflict"), Class("alert"), TabIndex("-1"), H2(g.Text(heading)), g.Group(children))
	}
	switch _, etag, exists := s.current(); {
	case etag == s.etag:
		return nil
	case !exists:
		return panel("This is no longer in the files",
			P(g.Text("It has been deleted or renamed, or its file cannot be read just now. Your version is still here, and Save puts it back.")))
	default:
		return panel("The file changed while you were editing",
			P(g.Text("Nothing is lost. Pick a version of each difference.")),
			Input(Type("hidden"), Name("_seen"), Value(etag)),
			g.Map(s.differences(), s.difference),
			Div(Class("row"), action("primary", "merge", "Save what is picked"),
				action("plain", "keep", "Save mine"), action("plain", "revert", "Take the file's")))
	}
}

func (s *sitting) difference(d draft.Difference) g.Node {
	side := func(value, label string, changed bool, own, other *draft.Node) g.Node {
		return Label(
			Input(Type("radio"), Name(pickName(d)), Value(value), g.If(s.picksTheirs(d) == (value == "theirs"), Checked())),
			B(g.Text(" "+label)), g.If(changed, Span(Class("mark"), g.Text("changed"))), apart(own, other))
	}
	return FieldSet(Class("versions"), Data("key", pickName(d)), Legend(g.Text(form.Trail(d.Node()))),
		side("mine", "Yours", d.IChanged, d.Mine, d.Theirs), side("theirs", "The file's", d.TheyChanged, d.Theirs, d.Mine))
}

// apart shows the values in one version that the other does not have in the same spot.
func apart(own, other *draft.Node) g.Node {
	if draft.Same(own, nil) {
		return Span(Class("value aside"), g.Text("Nothing"))
	}
	var lines g.Group
	own.Walk(func(n *draft.Node) {
		if n.IsPlain() && n.Text != "" && (other == nil || !draft.Same(n, other.At(n.Path))) {
			lines = append(lines, Span(Class("value"), g.If(n != own, Small(g.Text(strings.TrimPrefix(form.Trail(n), form.Trail(own)+" › ")))), g.Text(n.Text)))
		}
	})
	if len(lines) == 0 {
		return Span(Class("value aside"), g.Text("Without what the other adds"))
	}
	return lines
}

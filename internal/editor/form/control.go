package form

import (
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/editor/draft"
	"codexofconquest/internal/editor/frame"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/schema"
)

// longLine is the most characters that a one-line control shows well.
const longLine = 34

// width is the class that gives a control its share of a row.
func width(n *draft.Node) string {
	switch kind := n.Shape().Kind; {
	case isLong(n):
		return "wide"
	case kind == schema.Whole || kind == schema.Decimal || kind == schema.Scalar:
		return "narrow"
	case kind == schema.Bool && !n.Field.KeepsZero:
		return "tick"
	case n.Name == "hint" || n.Name == "why" || n.Name == "label" && n.Parent.Field.Type == "Option" || kind == schema.Text && len(n.Text) > longLine:
		return "wide"
	}
	return "medium"
}

func isLong(n *draft.Node) bool {
	return n.Shape().Kind == schema.Prose || n.Shape().Kind == schema.Raw || strings.ContainsAny(n.Text, "\r\n")
}

func (f Drawing) control(n *draft.Node, label g.Node) g.Node {
	field := n.Shape()
	common := g.Group{
		ID(ControlID(n.Path)), Name(n.Path), Data("key", "control"), label,
		g.If(n.Field.Required && f.Suggested[n.Path] == "", Aria("required", "true")),
		g.If(f.Faults[n.Path] != "", g.Group{Aria("invalid", "true"), Aria("describedby", "fault-"+n.Path)}),
		g.If(f.Faults[n.Path] == "" && n.Parent.Parent == nil, Aria("describedby", "help-"+n.Path)),
	}
	suggestion := g.If(f.Suggested[n.Path] != "", Placeholder(f.Suggested[n.Path]))
	switch {
	case isLong(n):
		// A parser drops the first line break of a text area.
		return Textarea(common, Rows("2"), suggestion, g.Text("\n"+n.Text))
	case field.Kind == schema.Bool && field.KeepsZero:
		return choices(n, common, []string{"true", "false"}, func(value string) string { return phrase.Either(value == "true", "Yes", "No") })
	case field.Kind == schema.Bool:
		return g.Group{Input(Type("hidden"), Name(n.Path)), Input(common, Type("checkbox"), Value("true"), g.If(n.Text == "true", Checked()))}
	case field.Kind == schema.Enum:
		return choices(n, common, field.Values, field.ValueLabel)
	case field.Kind == schema.Reference:
		f.targets[field.Target] = true
		return g.Group{Input(common, Value(n.Text), List("ids-"+field.Target), g.Attr("spellcheck", "false")), f.named(field, n.Text)}
	case field.Range != nil:
		// A number control would throw away what is not yet a number, such as a lone minus.
		return Input(common, Value(n.Text), Title(fmt.Sprintf("From %d to %d", field.Range.Min, field.Range.Max)),
			g.If(field.Range.Min >= 0 && field.Kind == schema.Whole, g.Attr("inputmode", "numeric")))
	}
	return Input(common, Value(n.Text), suggestion)
}

func choices(n *draft.Node, common g.Node, values []string, label func(string) string) g.Node {
	if n.Text != "" && !slices.Contains(values, n.Text) {
		values = slices.Concat(values, []string{n.Text})
	}
	return Select(common,
		g.If(!n.Field.Required || n.Text == "", Option(Data("key", "none"), Value(""), g.If(n.Text == "", Selected()), g.Text("—"))),
		g.Map(values, func(value string) g.Node {
			return Option(Value(value), g.If(value == n.Text, Selected()), g.Text(label(value)))
		}))
}

// named says what an id stands for, with a link to it.
func (f Drawing) named(field *schema.Field, id string) g.Node {
	id = strings.TrimSpace(f.Catalog.Resolve(field, id))
	switch entry, known := f.Catalog.find(field.Target, id); {
	case known && entry.section != "":
		return A(Class("named"), Href(frame.RecordURL(entry.section, id)), g.Text(entry.name))
	case known && entry.name != "":
		return Span(Class("named muted"), g.Text(entry.name))
	case !known && id != "" && !field.Loose:
		return Span(Class("named even"), g.Text("Not among the "+field.Target))
	}
	return Span(Class("named")) // holds the room, so that nothing jumps
}

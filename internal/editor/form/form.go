// Package form draws a draft as controls. Each is named for its path, as "bits.0.msg" is, and each button that
// changes the draft's structure says how in data-do: "VERB PATH CHOICE".
package form

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/editor/draft"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/schema"
)

// Drawing is a draft, and how it is to be shown.
type Drawing struct {
	Root    *draft.Node
	Catalog *Catalog
	// Faults are by path.
	Faults map[string]string
	// Suggested has, by path, what a blank control will be saved as.
	Suggested map[string]string
	// Menu is the node whose menu is open, Held the bit that is being moved, and Focus what was last worked on.
	Menu, Held, Focus *draft.Node
	// FixedID leaves out the record's id, which only a rename may change.
	FixedID bool

	targets map[string]bool
}

// Node draws the controls, and the lists that complete their ids.
func (f Drawing) Node() g.Node {
	f.targets = map[string]bool{}
	fields := f.fields(f.Root)
	return g.Group{fields, g.Map(slices.Sorted(maps.Keys(f.targets)), f.Catalog.datalist)}
}

// ControlID is the id of the element that edits a path.
func ControlID(path string) string { return "f-" + path }

// Trail says where a node is, in the form's own words: "Scene › Choice 2 › Prompt".
func Trail(n *draft.Node) string {
	if n.Parent == nil {
		return ""
	}
	return strings.TrimPrefix(Trail(n.Parent)+" › "+numbered(n), " › ")
}

func does(verb string, n *draft.Node, choice string) g.Node {
	return g.Group{Type("button"), Data("do", strings.TrimSpace(verb+" "+cmp.Or(n.Path, ".")+" "+choice))}
}

func tool(verb string, n *draft.Node, sign, label string) g.Node {
	return Button(Class("tool"), does(verb, n, ""), Data("key", verb), Title(label), Aria("label", label), g.Text(sign))
}

// fields draws an object, a condition or a bit.
func (f Drawing) fields(n *draft.Node) g.Node {
	kids := slices.Clone(n.Kids)
	if n.Parent == nil {
		kids = slices.DeleteFunc(kids, func(kid *draft.Node) bool { return kid.Name == "id" && f.FixedID })
		if n.Field.Type == "quests" {
			late := func(kid *draft.Node) string { return phrase.Either(slices.Contains(leading, kid.Name), "", "late") }
			slices.SortStableFunc(kids, func(a, b *draft.Node) int { return strings.Compare(late(a), late(b)) })
		}
		// The id comes of the name, so it follows it.
		if len(kids) > 1 && kids[0].Name == "id" {
			kids[0], kids[1] = kids[1], kids[0]
		}
	}
	inCard := n.Parent != nil && n.Parent.Field.Kind == schema.List && n.Field.Kind != schema.Condition
	return Div(Class("fields"), g.Map(kids, f.field), g.If(!inCard || f.Menu == n, f.adder(n)))
}

func (f Drawing) field(n *draft.Node) g.Node {
	var remove g.Node
	if !n.Parent.IsUsual(n.Field) && !f.isRule(n) {
		remove = tool("remove", n, "×", "Remove "+n.Field.Label)
	}
	help := g.If(n.Parent.Parent == nil || f.isRule(n) || f.Focus == n, Small(ID("help-"+n.Path), g.Text(n.Field.Help)))
	if n.IsPlain() {
		return Div(Class("field "+width(n)), Data("key", n.Name), f.marks(n),
			Div(Class(caption(n)), Label(For(ControlID(n.Path)), Title(n.Field.Help), g.Text(n.Field.Label)), remove),
			f.control(n, nil), f.fault(n), help)
	}
	if f.isRule(n) && n.Parent.Parent == nil {
		return Details(Class("part"), Data("key", n.Name), ID(ControlID(n.Path)), f.marks(n),
			Summary(B(g.Text(n.Field.Label)), Span(Class("muted"), g.Text(" "+n.Field.Help))), f.fault(n), f.inside(n))
	}
	return Div(Class("group"), Data("key", n.Name), ID(ControlID(n.Path)), Role("group"), Aria("label", n.Field.Label), f.marks(n),
		Div(Class(caption(n)), Span(Title(n.Field.Help), g.Text(n.Field.Label)), remove,
			g.If(n.Parent.Parent == nil && n.HoldsBits() && len(n.Kids) > 0, Button(Type("button"), Class("tool more outline"), g.Text("Fold or unfold")))),
		help, f.fault(n), f.inside(n))
}

// caption hides the labels that the heading of their card has already said.
func caption(n *draft.Node) string {
	said := n.Name == "options" || n.Name == "msg" && n.Parent.Text == "narrative" ||
		n.Parent.Field.Type == "Option" && (n.Name == "label" || n.Name == "bits")
	return phrase.Either(said, "unseen", "caption")
}

// leading are the fields of a quest that come before its scene, which may run for pages.
var leading = []string{"id", "title", "type", "arc", "source", "level", "activateNode", "waypointNode", "npc", "desc", "hint"}

// isRule is true of the figures that always have a value, since the standard one stands in.
func (f Drawing) isRule(n *draft.Node) bool {
	if f.Root.Field.Type != "rules" || n.Parent.IsList() || n.Field.Kind == schema.Raw {
		return false
	}
	return n.Parent.Parent == nil || f.isRule(n.Parent)
}

func (f Drawing) inside(n *draft.Node) g.Node {
	switch {
	case n.IsList():
		return f.list(n)
	case n.Form == draft.Silent:
		return P(Class("row"), g.Text("It begins in silence."), Button(Class("add"), does("silence", n, ""), g.Text("Give it a message")))
	case n.Field.KeepsNull:
		return g.Group{f.fields(n), Button(Class("add"), does("silence", n, ""), g.Text("Begin in silence instead"))}
	}
	return f.fields(n)
}

func (f Drawing) marks(n *draft.Node) g.Node { return g.If(f.Focus == n, Data("focus", "")) }

func (f Drawing) fault(n *draft.Node) g.Node {
	return g.If(f.Faults[n.Path] != "", P(Class("fault"), Data("key", "fault"), ID("fault-"+n.Path), g.Text(f.Faults[n.Path])))
}

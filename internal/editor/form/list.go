package form

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/editor/draft"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/schema"
)

// mostUnfolded is the longest list whose entries start open. A scene's always do.
const mostUnfolded = 3

func (f Drawing) list(n *draft.Node) g.Node {
	chips := n.Field.Kind == schema.List && n.Field.Item.Kind != schema.Prose && len(n.Kids) > 0
	for _, kid := range n.Kids {
		chips = chips && kid.IsPlain()
	}
	return Div(Class(phrase.Either(chips, "list chips", "list")), g.Map(n.Kids, f.entry), f.adder(n))
}

func noun(n *draft.Node) string {
	if variant := schema.BitOf(n.Text); n.Field.Kind == schema.Bit && variant != nil {
		return variant.Label
	}
	return cmp.Or(n.Field.Label, "Entry")
}

func numbered(n *draft.Node) string {
	if !n.Parent.IsList() {
		return n.Field.Label
	}
	return fmt.Sprintf("%s %d", noun(n), n.Index()+1)
}

func (f Drawing) entry(n *draft.Node) g.Node {
	name, key := numbered(n), Data("key", strconv.Itoa(n.Index()))
	remove := tool("remove", n, "×", "Remove "+name)
	order := g.Group{
		g.If(n.Index() > 0, tool("up", n, "↑", "Move "+name+" up")),
		g.If(n.Index()+1 < len(n.Parent.Kids), tool("down", n, "↓", "Move "+name+" down")),
	}
	switch {
	case n.IsPlain():
		return Div(Class("line "+width(n)), key, f.marks(n),
			Div(Class("grow"), f.control(n, Aria("label", name)), f.fault(n)), g.If(isLong(n), order), remove)
	case n.Parent.Field.Kind == schema.Map:
		return Div(Class("line pair"), key, ID(ControlID(n.Path)), f.marks(n),
			Div(Class("grow"), Div(Class("fields"), g.Map(n.Kids, f.field)), f.fault(n)), remove)
	}
	isBit := n.Field.Kind == schema.Bit
	open := isBit || n.Field.Type == "Option" || len(n.Parent.Kids) <= mostUnfolded || n.Holds(f.Focus)
	return Div(Class("entry"), key, ID(ControlID(n.Path)), f.marks(n), g.If(isBit, Data("kind", n.Text)), g.If(f.Held == n, Data("held", "")),
		Div(Class("tools"),
			g.If(n.Field.Kind != schema.Condition && len(offered(n)) > 0,
				Button(Class("tool more"), does("menu", n, ""), Data("key", "menu"), Aria("label", "More for "+name), f.expanded(n), g.Text("More"))),
			order, g.If(isBit, tool("hold", n, "⇄", "Move "+name+" somewhere else")), remove),
		Details(g.If(open, g.Attr("open")),
			Summary(Span(Class("rubric"), g.Text(phrase.Either(isBit, noun(n), name))), Span(Class("gist"), g.Text(gist(n)))),
			g.If(decidesQuest(n), Small(Class("aside"), Data("key", "decides"),
				g.Text("Failing this check fails the quest. One inside a choice or an If decides nothing."))),
			f.fault(n), f.fields(n)),
	)
}

// decidesQuest is true of the first check at the top of a quest's scene.
func decidesQuest(n *draft.Node) bool {
	return n.Parent.Path == "bits" && slices.IndexFunc(n.Parent.Kids, func(bit *draft.Node) bool { return bit.Text == "skill_check" }) == n.Index()
}

// gist is the first few values of a node, to know it by while it is folded.
func gist(n *draft.Node) string {
	var words []string
	n.Walk(func(part *draft.Node) {
		if part.IsPlain() && part.Text != "" && part.Name != "id" && len(words) < 3 {
			words = append(words, Shortened(part.Text))
		}
	})
	return strings.Join(words, " · ")
}

// Shortened cuts a text to fit a line.
func Shortened(text string) string {
	const most = 70
	if runes := []rune(text); len(runes) > most {
		return strings.TrimSpace(string(runes[:most])) + "…"
	}
	return text
}

package form

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"codexofconquest/internal/editor/draft"
	"codexofconquest/internal/phrase"
	"codexofconquest/internal/schema"
)

// offer is something that can be added to a node.
type offer struct{ choice, label, help string }

func offered(n *draft.Node) (offers []offer) {
	if n.HoldsBits() {
		for _, variant := range schema.Bits() {
			if !variant.Rare {
				offers = append(offers, offer{variant.Kind, variant.Label, variant.Help})
			}
		}
		return offers
	}
	var joiners []offer
	for _, field := range n.Offers() {
		switch next := (offer{field.Name, field.Label, field.Help}); {
		case field.Rare || n.Kid(field.Name) != nil:
		case n.Field.Kind == schema.Condition && draft.IsJoiner(field.Name):
			joiners = append(joiners, next)
		default:
			offers = append(offers, next)
		}
	}
	return append(offers, joiners...)
}

func (f Drawing) expanded(n *draft.Node) g.Node {
	return Aria("expanded", strconv.FormatBool(f.Menu == n))
}

// adder is the row of buttons that add to a node, with its menu if that is open.
func (f Drawing) adder(n *draft.Node) g.Node {
	row := func(children ...g.Node) g.Node {
		return Div(Class("adder"), Data("key", "adder"), g.Group(children))
	}
	if n.IsList() && !n.HoldsBits() {
		entry := n.Field.Item
		if n.Field.Kind == schema.Map {
			entry = n.Field.Key
		}
		return row(Button(Class("add"), does("add", n, ""), g.Text("+ Add "+strings.ToLower(entry.Label))),
			g.If(entry.Short != nil && !entry.Short.Loose, Button(Class("add"), does("add", n, "whole"), g.Text("+ Write one out here"))))
	}
	offers, label := offered(n), "+ More fields"
	switch {
	case len(offers) == 0:
		return nil
	case n.Field.Kind == schema.Condition && (n.Kid("all") != nil || n.Kid("not") != nil && n.Parent.IsList()):
		return nil // a list close by has its own button
	case n.HoldsBits():
		label = "+ Add a step"
	case n.Field.Kind == schema.Condition:
		label = phrase.Either(len(n.Kids) == 0, "+ Add a condition", "+ And also")
	}
	return row(
		Button(Class("add"), does("menu", n, ""), f.expanded(n), g.Text(label)),
		g.Iff(n.Takes(f.Held), func() g.Node {
			return Button(Class("add landing"), does("move", n, f.Held.Path), g.Text("Put it here"))
		}),
		g.If(f.Menu == n, Div(Class("menu"), Role("group"), Aria("label", "What to add"), g.Map(offers, func(o offer) g.Node {
			return Button(does("add", n, o.choice), B(g.Text(o.label)), Small(g.Text(o.help)))
		}))),
	)
}

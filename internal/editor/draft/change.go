package draft

import (
	"slices"

	"codexofconquest/internal/schema"
)

// Do changes the draft's structure at a path, and gives the node that the author will want next. It gives nil, and
// changes nothing, for what cannot be done there.
//
//	add      a field by its name, or an entry: see append
//	remove, up, down
//	move     the entry whose path is the choice, to the end of this list
//	silence  turns null on or off
func (n *Node) Do(verb, path, choice string) *Node {
	at := n.At(path)
	if at == nil {
		return nil
	}
	defer n.bind()
	switch {
	case verb == "add":
		return at.add(choice)
	case at.Parent == nil:
	case verb == "remove":
		return at.remove()
	case verb == "move" && at.Takes(n.At(choice)):
		moved := n.At(choice)
		moved.remove()
		at.Kids = append(at.Kids, moved)
		return moved
	case verb == "silence" && at.Field.KeepsNull:
		if at.Form, at.Kids = map[Form]Form{"": Silent}[at.Form], nil; at.Form == "" {
			at.start()
		}
		return at
	case at.Parent.IsList():
		return at.rearrange(verb)
	}
	return nil
}

// Takes reports whether a bit can be moved into this list.
func (n *Node) Takes(bit *Node) bool {
	return bit != nil && bit.Field.Kind == schema.Bit && n.HoldsBits() && !bit.Holds(n)
}

// HoldsBits reports whether the node is a list of bits.
func (n *Node) HoldsBits() bool {
	return n.Shape().Kind == schema.List && n.Field.Item.Kind == schema.Bit
}

func (n *Node) add(choice string) *Node {
	if n.IsList() {
		if n.HoldsBits() && schema.BitOf(choice) == nil {
			return nil
		}
		return n.append(choice)
	}
	field := n.Offers().Named(choice)
	switch {
	case field == nil || n.IsPlain():
		return nil
	case n.Field.Kind == schema.Condition && len(n.Kids) > 0 && (IsJoiner(choice) || IsJoiner(n.Kids[0].Name)):
		return n.join(field)
	case n.Kid(choice) != nil:
		return n.Kid(choice)
	}
	kid := n.insert(field, true)
	if field.Kind == schema.Bool {
		kid.Text = "true"
	}
	// That a final battle is there is all that it need say.
	kid.Kept = choice == "finalBattle" || choice == "road"
	return kid
}

// IsJoiner is true of all, any and not, each of which must stand alone in its condition.
func IsJoiner(term string) bool { return term == "all" || term == "any" || term == "not" }

// join adds a term that cannot stand beside those that a condition has, by making them one part of it.
func (n *Node) join(term *schema.Field) *Node {
	joiner := "all"
	if term.Name == "any" {
		joiner = "any"
	}
	parts := &Node{Name: joiner, Field: schema.Terms().Named(joiner), Kids: []*Node{{Kids: n.Kids}}}
	n.Kids = []*Node{parts}
	next := parts.append("")
	if term.Name == joiner {
		return next
	}
	return next.add(term.Name)
}

func (n *Node) remove() *Node {
	parent, i := n.Parent, n.Index()
	parent.Kids = slices.Delete(parent.Kids, i, i+1)
	if len(parent.Kids) == 0 && parent.Field.Kind != schema.Object {
		parent.Kept = false
	}
	return parent
}

func (n *Node) rearrange(verb string) *Node {
	kids, i := n.Parent.Kids, n.Index()
	switch {
	case verb == "up" && i > 0:
		kids[i-1], kids[i] = n, kids[i-1]
	case verb == "down" && i+1 < len(kids):
		kids[i+1], kids[i] = n, kids[i+1]
	default:
		return nil
	}
	return n
}

// Set gives a plain field a text, as if it were typed. A list takes it as its first entry.
func (n *Node) Set(name, text string) {
	kid := n.Kid(name)
	if kid == nil {
		kid = n.add(name)
	}
	if kid != nil && kid.IsList() && len(kid.Kids) > 0 {
		kid = kid.Kids[0]
	}
	if kid != nil && kid.IsPlain() {
		kid.Text, kid.Typed = text, true
	}
	n.bind()
}

// Prune drops the entries of lists that have no value, so that each index is the one that the file will have.
func (n *Node) Prune() {
	n.Walk(func(list *Node) {
		if list.IsList() {
			list.Kids = slices.DeleteFunc(list.Kids, func(kid *Node) bool { return kid.JSON() == nil })
		}
	})
	n.bind()
}

// Blanks lists the controls that must be filled in and are not.
func (n *Node) Blanks() (blanks []*Node) {
	for _, kid := range n.Kids {
		needed, empty := kid.Field.Required || kid.Name == "msg" && n.Text == "narrative" && n.Word("template") == "", kid.JSON() == nil
		switch {
		case needed && empty && (kid.IsPlain() || len(kid.Blanks()) == 0):
			blanks = append(blanks, kid)
		case needed || !empty || n.Field.Required && !kid.IsPlain() && n.IsList():
			blanks = append(blanks, kid.Blanks()...)
		}
	}
	return blanks
}

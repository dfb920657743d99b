// Package draft holds a record as an author has it in a form: half typed, and not yet sound.
//
//	root := draft.Read(section, record)
//	root.Type(request.PostForm)
//	root.Do("add", "bits", "choice")
//	changed := root.Fields()
//
// A draft travels with the page as JSON, so the server keeps nothing between requests.
package draft

import (
	"encoding/json"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"codexofconquest/internal/schema"
)

// Form is a way of holding a value other than the usual one for its field.
type Form string

// The forms.
const (
	Short  Form = "short"  // an item's id, in place of the item
	Raw    Form = "raw"    // JSON text, for what does not fit its field
	Silent Form = "silent" // null, where that differs from nothing
)

// Node is one value. A map is a list of pairs, so that its keys can be typed like any text.
type Node struct {
	// Name is the field's name, or "" for an entry of a list.
	Name string `json:"n,omitempty"`
	// Text is a plain value as it was typed, or a bit's kind.
	Text string  `json:"t,omitempty"`
	Kids []*Node `json:"k,omitempty"`
	Form Form    `json:"f,omitempty"`
	// Kept means that the value is written even if it is empty, since {} and [] can have a meaning.
	Kept bool `json:"e,omitempty"`
	// Typed means that the author has changed Text. Only then are spaces around it dropped.
	Typed bool `json:"y,omitempty"`

	Field  *schema.Field `json:"-"`
	Parent *Node         `json:"-"`
	// Path reads like "bits.0.msg". It names the node's control.
	Path string `json:"-"`
}

func rootField(section *schema.Section) *schema.Field {
	return &schema.Field{Kind: schema.Object, Type: section.Name, Fields: section.Fields}
}

// Resume reads what String wrote.
func Resume(section *schema.Section, text string) (*Node, error) {
	root := &Node{Field: rootField(section)}
	if err := json.Unmarshal([]byte(text), root); err != nil {
		return nil, err
	}
	root.bind()
	return root, nil
}

func (n *Node) String() string {
	data, _ := json.Marshal(n) // text and lists cannot fail
	return string(data)
}

// bind gives each node under this one its field, parent and path.
func (n *Node) bind() {
	n.Kids = slices.DeleteFunc(n.Kids, func(kid *Node) bool { return kid == nil })
	for i, kid := range n.Kids {
		step := kid.Name
		if n.IsList() {
			step = strconv.Itoa(i)
		}
		kid.Parent, kid.Field, kid.Path = n, n.fieldOf(kid.Name), strings.TrimPrefix(n.Path+"."+step, ".")
		kid.bind()
	}
}

func (n *Node) fieldOf(name string) *schema.Field {
	switch n.Field.Kind {
	case schema.List:
		return n.Field.Item
	case schema.Map:
		key, value := *n.Field.Key, *n.Field.Item
		key.Name, key.Required, value.Name, value.Required = "key", true, "value", true
		return &schema.Field{Kind: schema.Object, Label: key.Label, Fields: schema.Fields{&key, &value}}
	default:
	}
	if field := n.Offers().Named(name); field != nil {
		return field
	}
	return &schema.Field{Name: name, Label: name, Kind: schema.Raw, Help: "The game does not know this field."}
}

// Offers lists the fields that an object, a condition or a bit can have.
func (n *Node) Offers() schema.Fields {
	if n.Field.Kind == schema.Condition {
		return schema.Terms()
	}
	if variant := schema.BitOf(n.Text); n.Field.Kind == schema.Bit && variant != nil {
		return variant.Fields
	}
	return n.Field.Fields
}

// Shape is the field whose control edits the node.
func (n *Node) Shape() *schema.Field {
	switch {
	case n.Form == Short && n.Field.Short != nil:
		return n.Field.Short
	case n.Form == Raw:
		return &schema.Field{Kind: schema.Raw, Label: n.Field.Label}
	}
	return n.Field
}

// IsList is true of a map too.
func (n *Node) IsList() bool { return n.Shape().Kind == schema.List || n.Shape().Kind == schema.Map }

// IsPlain reports whether one control edits the whole value.
func (n *Node) IsPlain() bool {
	kind := n.Shape().Kind
	return !n.IsList() && kind != schema.Object && kind != schema.Condition && kind != schema.Bit
}

// Kid is the field with that name, or nil.
func (n *Node) Kid(name string) *Node {
	if i := slices.IndexFunc(n.Kids, func(kid *Node) bool { return kid.Name == name }); i >= 0 {
		return n.Kids[i]
	}
	return nil
}

// Word is the text of a field, or "".
func (n *Node) Word(name string) string {
	if kid := n.Kid(name); kid != nil {
		return strings.TrimSpace(kid.Text)
	}
	return ""
}

// Index is the node's place among its parent's.
func (n *Node) Index() int { return slices.Index(n.Parent.Kids, n) }

// Walk visits a node and then all under it.
func (n *Node) Walk(visit func(*Node)) {
	visit(n)
	for _, kid := range n.Kids {
		kid.Walk(visit)
	}
}

// At is the node with that path, or nil.
func (n *Node) At(path string) (found *Node) {
	n.Walk(func(node *Node) {
		if node.Path == path {
			found = node
		}
	})
	return found
}

// Holds reports whether the other node is this one, or lies inside it.
func (n *Node) Holds(other *Node) bool { return other != nil && (other == n || n.Holds(other.Parent)) }

// Nearest is the node that a finding's field, such as "bits[0].msg", lies in.
func (n *Node) Nearest(field string) *Node {
	for _, step := range strings.FieldsFunc(field, func(char rune) bool { return strings.ContainsRune(".[]", char) }) {
		i := slices.IndexFunc(n.Kids, func(kid *Node) bool {
			if n.Field.Kind == schema.Map {
				return kid.Word("key") == step
			}
			return kid.Path == strings.TrimPrefix(n.Path+"."+step, ".")
		})
		if i < 0 {
			break
		}
		n = n.Kids[i]
	}
	return n
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Type takes in the controls of a posted form, and gives the paths of those that have changed.
func (n *Node) Type(posted url.Values) (changed []string) {
	n.Walk(func(node *Node) {
		values := posted[node.Path]
		if len(values) == 0 || !node.IsPlain() {
			return
		}
		// A tick box comes after a hidden field that stands for it when it is clear.
		if text := lineEnds.Replace(values[len(values)-1]); text != lineEnds.Replace(node.Text) {
			node.Text, node.Typed = text, true
			changed = append(changed, node.Path)
		}
	})
	return changed
}

package draft

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"codexofconquest/internal/schema"
)

// Read makes a draft of a record. What does not fit its field is kept as raw text, so nothing is lost.
func Read(section *schema.Section, record json.RawMessage) *Node {
	root := &Node{Field: rootField(section)}
	if !root.read(record) {
		root.Kids = nil
	}
	root.showUsual()
	root.bind()
	return root
}

func (n *Node) readKid(name string, data json.RawMessage) {
	kid := &Node{Name: name, Field: n.fieldOf(name), Kept: true}
	switch isNull := string(data) == "null"; {
	case isNull && kid.Field.KeepsNull:
		kid.Form = Silent
	case isNull && name != "" && kid.Field.Kind != schema.Raw:
		return
	case !kid.read(data):
		kid.Form, kid.Text, kid.Kids = Raw, string(data), nil
	}
	n.Kids = append(n.Kids, kid)
}

func (n *Node) read(data json.RawMessage) bool {
	if len(data) == 0 {
		return false
	}
	switch kind := n.Field.Kind; {
	case kind == schema.Object && n.Field.Short != nil && data[0] == '"':
		n.Form = Short
	case kind == schema.List && n.Field.Short != nil && data[0] == '{':
		n.readKid("", data)
		return true
	case kind == schema.List:
		var entries []json.RawMessage
		if json.Unmarshal(data, &entries) != nil {
			return false
		}
		for _, entry := range entries {
			n.readKid("", entry)
		}
		return true
	case !n.IsPlain():
		return n.readFields(data)
	}
	return n.readPlain(data)
}

func (n *Node) readFields(data json.RawMessage) bool {
	var fields map[string]json.RawMessage
	if json.Unmarshal(data, &fields) != nil {
		return false
	}
	if n.Field.Kind == schema.Bit {
		if json.Unmarshal(fields["kind"], &n.Text) != nil || schema.BitOf(n.Text) == nil {
			return false
		}
		delete(fields, "kind")
	}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if n.Field.Kind == schema.Map {
			n.readKid("", object([][]byte{pair("key", quoted(name)), pair("value", fields[name])}))
		} else {
			n.readKid(name, fields[name])
		}
	}
	n.order()
	return true
}

func (n *Node) readPlain(data json.RawMessage) bool {
	kind := n.Shape().Kind
	if kind == schema.Raw || data[0] == '{' || data[0] == '[' {
		n.Text = string(data)
		return kind == schema.Raw
	}
	if json.Unmarshal(data, &n.Text) != nil {
		n.Text = string(data)
	} else if kind == schema.Scalar && (n.Text == "" || isLiteral(n.Text)) {
		n.Text = string(data) // the quotes tell the text "5" from the number
	}
	if kind == schema.Bool && n.Text == "false" && !n.Field.KeepsZero {
		n.Text = ""
	}
	return kind != schema.Bool || slices.Contains([]string{"", "true", "false"}, n.Text)
}

// isLiteral reports whether a flag's value stands for itself in JSON.
func isLiteral(text string) bool {
	number, err := strconv.Atoi(text)
	return text == "true" || text == "false" || err == nil && strconv.Itoa(number) == text ||
		strings.HasPrefix(text, `"`) && json.Valid([]byte(text))
}

// order puts fields as the schema has them, with the unknown ones last.
func (n *Node) order() {
	offers := n.Offers()
	rank := func(kid *Node) uint {
		return uint(slices.IndexFunc(offers, func(field *schema.Field) bool { return field.Name == kid.Name }))
	}
	slices.SortStableFunc(n.Kids, func(a, b *Node) int { return cmp.Compare(rank(a), rank(b)) })
}

// Fields gives the value of each field that has one.
func (n *Node) Fields() map[string]json.RawMessage {
	fields := map[string]json.RawMessage{}
	for _, kid := range n.Kids {
		if value := kid.JSON(); value != nil {
			fields[kid.Name] = value
		}
	}
	return fields
}

// JSON is the value, or nil if it is to be left out.
func (n *Node) JSON() json.RawMessage {
	switch {
	case n.Form == Silent:
		return []byte("null")
	case n.IsPlain():
		return n.plainJSON()
	}
	var parts [][]byte
	if n.Field.Kind == schema.Bit {
		parts = append(parts, pair("kind", quoted(n.Text)))
	}
	for _, kid := range n.Kids {
		name, value := kid.Name, kid.JSON()
		if n.Field.Kind == schema.Map {
			if name, value = kid.Word("key"), kid.Fields()["value"]; name == "" {
				continue
			}
		}
		if value != nil && n.Field.Kind == schema.List {
			parts = append(parts, value)
		} else if value != nil {
			parts = append(parts, pair(name, value))
		}
	}
	switch {
	case len(parts) == 0 && !n.Kept:
		return nil
	case n.Field.Kind == schema.List:
		return slices.Concat([]byte("["), bytes.Join(parts, []byte(",")), []byte("]"))
	}
	return object(parts)
}

func (n *Node) plainJSON() json.RawMessage {
	text, field := n.Text, n.Shape()
	if n.Typed {
		text = strings.TrimSpace(text)
	}
	switch kind := field.Kind; {
	case text == "" && (n.Typed || !n.Kept || kind == schema.Bool):
		return nil
	case kind == schema.Whole || kind == schema.Decimal:
		number, err := strconv.ParseFloat(strings.Replace(text, "−", "-", 1), 64)
		if err != nil || math.IsNaN(number) || math.IsInf(number, 0) || kind == schema.Whole && number != math.Trunc(number) {
			break // the loader says what is wrong with it
		}
		if number == 0 && !field.KeepsZero && !field.Required {
			return nil
		}
		return strconv.AppendFloat(nil, number, 'f', -1, 64)
	case (kind == schema.Bool || kind == schema.Scalar) && isLiteral(text), kind == schema.Raw && json.Valid([]byte(text)):
		return []byte(text)
	}
	return quoted(text)
}

func quoted(text string) []byte {
	data, _ := json.Marshal(text) // a string cannot fail
	return data
}

func pair(name string, value []byte) []byte { return slices.Concat(quoted(name), []byte(":"), value) }

func object(pairs [][]byte) []byte {
	return slices.Concat([]byte("{"), bytes.Join(pairs, []byte(",")), []byte("}"))
}

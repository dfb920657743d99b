package worldedit

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"go.yaml.in/yaml/v4"
)

// value is JSON with its keys in order. A value is never changed once it is made.
type value struct {
	kind yaml.Kind
	// text is a scalar's string or, if literal, its number, true, false or null.
	text    string
	literal bool
	// items are the entries of a list, or the values of the keys.
	keys  []string
	items []*value
}

func textValue(text string) *value { return &value{kind: yaml.ScalarNode, text: text} }

func listValue(items ...*value) *value { return &value{kind: yaml.SequenceNode, items: items} }

func noFields() *value { return &value{kind: yaml.MappingNode} }

func parseValue(data []byte) (*value, error) {
	if err := json.Unmarshal(data, new(json.RawMessage)); err != nil {
		return nil, err
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	return readValue(decoder, 0)
}

// deepestValue is past what a file may hold, and only bounds the work of finding that out.
const deepestValue = 200

func readValue(decoder *json.Decoder, depth int) (*value, error) {
	token, err := decoder.Token()
	if err != nil {
		return nil, err
	} else if depth > deepestValue {
		return nil, errors.New("its lists and maps are nested too deeply")
	}
	v := listValue()
	switch token := token.(type) {
	case string:
		return textValue(token), nil
	case nil:
		return &value{kind: yaml.ScalarNode, text: "null", literal: true}, nil
	case json.Delim:
		if token == '{' {
			v = noFields()
		}
	default:
		return &value{kind: yaml.ScalarNode, text: fmt.Sprint(token), literal: true}, nil
	}
	seen := map[string]bool{}
	for decoder.More() {
		if v.kind == yaml.MappingNode {
			token, err := decoder.Token()
			name, _ := token.(string)
			if err != nil || seen[name] {
				return nil, errors.Join(err, fmt.Errorf("%q is given twice", name))
			}
			seen[name], v.keys = true, append(v.keys, name)
		}
		item, err := readValue(decoder, depth+1)
		if err != nil {
			return nil, err
		}
		v.items = append(v.items, item)
	}
	_, err = decoder.Token()
	return v, err
}

func (v *value) isFields() bool { return v != nil && v.kind == yaml.MappingNode }

func (v *value) isNull() bool { return v != nil && v.literal && v.text == "null" }

// get gives a field, or nil.
func (v *value) get(name string) *value {
	if v != nil {
		if i := slices.Index(v.keys, name); i >= 0 {
			return v.items[i]
		}
	}
	return nil
}

// word gives the text of a field, or "".
func (v *value) word(name string) string {
	if field := v.get(name); field != nil && !field.isNull() {
		return field.text
	}
	return ""
}

func (v *value) clone() *value {
	return &value{kind: v.kind, keys: slices.Clone(v.keys), items: slices.Clone(v.items)}
}

// with gives a copy that has the field, or lacks it if the field is nil.
func (v *value) with(name string, field *value) *value {
	v = v.clone()
	switch i := slices.Index(v.keys, name); {
	case i >= 0 && field == nil:
		v.keys, v.items = slices.Delete(v.keys, i, i+1), slices.Delete(v.items, i, i+1)
	case i >= 0:
		v.items[i] = field
	case field != nil:
		v.keys, v.items = append(v.keys, name), append(v.items, field)
	}
	return v
}

// ordered gives a copy whose keys start with those of the names that it has.
func (v *value) ordered(names ...string) *value {
	sorted := noFields()
	for _, name := range names {
		if field := v.get(name); field != nil {
			sorted.keys, sorted.items = append(sorted.keys, name), append(sorted.items, field)
		}
	}
	for i, name := range v.keys {
		if !slices.Contains(names, name) {
			sorted.keys, sorted.items = append(sorted.keys, name), append(sorted.items, v.items[i])
		}
	}
	return sorted
}

// equal ignores the order of keys.
func equal(a, b *value) bool {
	switch {
	case a == nil || b == nil || a == b:
		return a == b
	case a.kind != b.kind || a.text != b.text || a.literal != b.literal || len(a.items) != len(b.items):
		return false
	case a.kind == yaml.SequenceNode:
		return slices.EqualFunc(a.items, b.items, equal)
	}
	for i, name := range a.keys {
		if !equal(a.items[i], b.get(name)) {
			return false
		}
	}
	return true
}

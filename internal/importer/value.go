package importer

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// object is a JSON object that keeps its order. Its values are nil, bool, string, json.Number, []any or *object.
// A nil object reads as an empty one.
type object struct {
	keys   []string
	values map[string]any
}

// newObject takes keys and values in turn.
func newObject(pairs ...any) *object {
	o := &object{values: map[string]any{}}
	for pair := range slices.Chunk(pairs, 2) {
		o.set(textOf(pair[0]), pair[1])
	}
	return o
}

func (o *object) names() []string {
	if o == nil {
		return nil
	}
	return slices.Clone(o.keys)
}

func (o *object) has(key string) bool {
	if o == nil {
		return false
	}
	_, found := o.values[key]
	return found
}

func (o *object) get(key string) any {
	if o == nil {
		return nil
	}
	return o.values[key]
}

func (o *object) text(key string) string   { return textOf(o.get(key)) }
func (o *object) child(key string) *object { return objectOf(o.get(key)) }

func (o *object) list(key string) []any {
	list, _ := o.get(key).([]any)
	return list
}

func (o *object) set(key string, value any) {
	if !o.has(key) {
		o.keys = append(o.keys, key)
	}
	o.values[key] = value
}

// take removes a key, and gives its value.
func (o *object) take(key string) any {
	value := o.get(key)
	if o.has(key) {
		delete(o.values, key)
		o.keys = slices.DeleteFunc(o.keys, func(name string) bool { return name == key })
	}
	return value
}

// rename keeps the value in its place. It does nothing if the new key is taken.
func (o *object) rename(from, to string) {
	if o.has(from) && !o.has(to) {
		o.keys[slices.Index(o.keys, from)], o.values[to] = to, o.values[from]
		delete(o.values, from)
	}
}

// copyFrom takes those of the keys that the other object has a value for.
func (o *object) copyFrom(other *object, keys ...string) {
	for _, key := range keys {
		if !isEmpty(other.get(key)) {
			o.set(key, other.get(key))
		}
	}
}

func objectOf(value any) *object {
	o, _ := value.(*object)
	return o
}

// textOf is a string or a number as text, and "" for anything else.
func textOf(value any) string {
	if number, ok := value.(json.Number); ok {
		return string(number)
	}
	text, _ := value.(string)
	return text
}

func isEmpty(value any) bool {
	switch value := value.(type) {
	case string:
		return strings.TrimSpace(value) == ""
	case []any:
		return len(value) == 0
	case *object:
		return value == nil || len(value.keys) == 0
	}
	return value == nil
}

// isFunction tells {"__fn": source}, which is how an export writes a function that it does not leave null.
func isFunction(value any) bool { return objectOf(value).has("__fn") }

// parse reads valid JSON. Of a key that is given twice the last counts, as in JavaScript.
func parse(data []byte) any {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	return nextValue(decoder)
}

func nextValue(decoder *json.Decoder) any {
	token, _ := decoder.Token() // valid JSON cannot fail
	switch token {
	case json.Delim('{'):
		o := newObject()
		for decoder.More() {
			o.set(textOf(nextValue(decoder)), nextValue(decoder))
		}
		token = o
	case json.Delim('['):
		list := []any{}
		for decoder.More() {
			list = append(list, nextValue(decoder))
		}
		token = list
	default:
		// Python and spreadsheets write 15 as 15.0.
		if number, ok := token.(json.Number); ok {
			if whole, fraction, _ := strings.Cut(string(number), "."); strings.Trim(fraction, "0") == "" {
				return json.Number(whole)
			}
		}
		return token
	}
	_, _ = decoder.Token() // the closing bracket
	return token
}

// valueOf turns one of the world's own records into a JSON value.
func valueOf(record any) any {
	data, _ := json.Marshal(record) // a record that was loaded cannot fail
	return parse(data)
}

// encode writes one line that is both JSON and YAML.
func encode(out []byte, value any) []byte {
	switch value := value.(type) {
	case nil:
		return append(out, "null"...)
	case string:
		return encodeText(out, value)
	case []any:
		out = append(out, '[')
		for _, entry := range value {
			out = append(encode(out, entry), ',')
		}
		return append(bytes.TrimSuffix(out, []byte(",")), ']')
	case *object:
		out = append(out, '{')
		for _, key := range value.names() {
			out = append(encode(append(encodeText(out, key), ':'), value.get(key)), ',')
		}
		return append(bytes.TrimSuffix(out, []byte(",")), '}')
	}
	return fmt.Append(out, value)
}

func encodeText(out []byte, text string) []byte {
	out = append(out, '"')
	for _, char := range text {
		switch {
		case char == '"' || char == '\\':
			out = append(out, '\\', byte(char))
		case char <= 0xFFFF && !unicode.IsPrint(char):
			out = fmt.Appendf(out, `\u%04x`, char)
		default:
			out = append(out, string(char)...)
		}
	}
	return append(out, '"')
}

// fitsYAML is false for a value that is nested too deep for a world's file, or has a key that YAML cannot hold.
func fitsYAML(value any, levels int) bool {
	const longestKey = 150
	switch value := value.(type) {
	case []any:
		return levels > 0 && !slices.ContainsFunc(value, func(entry any) bool { return !fitsYAML(entry, levels-1) })
	case *object:
		return levels > 0 && !slices.ContainsFunc(value.names(), func(key string) bool {
			return len(key) > longestKey || !fitsYAML(value.get(key), levels-1)
		})
	}
	return true
}

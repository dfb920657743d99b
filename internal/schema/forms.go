package schema

import (
	"encoding/json"
	"reflect"
	"strings"
	"unicode"

	"codexofconquest/internal/world"
)

// text takes numbers and switches too, since the loader reads 1.10 and true as they are written.
func text() node { return typed("string", "number", "boolean") }

// form describes the values that can be written in more than one way. It is nil for the rest.
func (defs definitions) form(t reflect.Type) node {
	switch t {
	case reflect.TypeFor[world.Bit]():
		return defs.define("Bit", defs.bit)
	case reflect.TypeFor[world.ItemRef]():
		return defs.record(reflect.TypeFor[world.Item](), "object", "string", "number")
	case reflect.TypeFor[world.ItemNeed]():
		return defs.record(t, "object", "string", "number")
	case reflect.TypeFor[world.Trophies]():
		return defs.record(t.Elem(), "object", "array").with("items", defs.value(t.Elem()))
	case reflect.TypeFor[world.Tenths]():
		// multipleOf 0.1 would refuse 0.3 in an editor that divides floats.
		return typed("number")
	case reflect.TypeFor[world.Scalar]():
		return text()
	case reflect.TypeFor[world.Ability]():
		return typed("string").with("anyOf", []node{{"enum": closedSet(t)}, {"pattern": anyCase(world.STR.Values()...)}})
	case reflect.TypeFor[json.RawMessage]():
		return node{}
	}
	return nil
}

// bit picks the fields by kind with if and then, so that a fault is reported against that kind alone.
func (defs definitions) bit() node {
	var kinds []string
	var cases []node
	for _, bit := range world.BitKinds() {
		fields := defs.fields(reflect.TypeOf(bit).Elem())
		fields["properties"].(node)["kind"] = node{}
		kinds = append(kinds, bit.Kind())
		cases = append(cases, node{"if": kindIs(node{"const": bit.Kind()}), "then": fields})
	}
	return kindIs(node{"enum": kinds}).with("allOf", cases)
}

func kindIs(kind node) node {
	return typed("object").with("required", []string{"kind"}).with("properties", node{"kind": kind})
}

// anyCase matches one of the words in any letter case, for which a schema's patterns have no flag.
func anyCase(words ...string) string {
	var pattern strings.Builder
	for _, char := range strings.Join(words, "|") {
		if char == '|' {
			pattern.WriteRune(char)
		} else {
			pattern.WriteString(string([]rune{'[', unicode.ToUpper(char), unicode.ToLower(char), ']'}))
		}
	}
	return "^(" + pattern.String() + ")$"
}

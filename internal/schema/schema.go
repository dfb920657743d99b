// Package schema describes world files as a JSON Schema, so that text editors complete and check them.
//
// It is made from the types of package world, and tests the shape of one file. Ranges, and whatever
// needs the other files, are left to the loader.
package schema

import (
	"encoding/json"
	"reflect"

	"codexofconquest/internal/world"
)

// FileName is what the schema is called in a world's folder.
const FileName = "world.schema.json"

// node is one schema, by keyword.
type node map[string]any

// definitions holds the schema of each record, by the name of its Go type.
type definitions map[string]node

// JSON is the schema of a world file. It is draft 7, the latest that every editor reads.
func JSON() []byte {
	defs := definitions{}
	root := defs.fields(reflect.TypeFor[world.Content]())
	root["$schema"] = "http://json-schema.org/draft-07/schema#"
	root["title"] = "A world file of Codex of Conquest"
	root["type"] = []string{"object", "null"}
	root["definitions"] = defs
	data, _ := json.MarshalIndent(root, "", "  ") // maps, lists and text cannot fail
	return append(data, '\n')
}

func typed(types ...string) node { return node{"type": types} }

func (n node) with(keyword string, value any) node {
	n[keyword] = value
	return n
}

func (defs definitions) value(t reflect.Type) node {
	if form := defs.form(t); form != nil {
		return form
	}
	switch t.Kind() {
	case reflect.Pointer:
		return defs.value(t.Elem())
	case reflect.Struct:
		return defs.record(t, "object")
	case reflect.Slice:
		return typed("array").with("items", defs.value(t.Elem()))
	case reflect.Map:
		return defs.table(t)
	case reflect.Int:
		return typed("integer")
	case reflect.Bool:
		return typed("boolean", "string").with("pattern", anyCase("true", "false", "yes", "no", "on", "off")).
			with("patternErrorMessage", "Write true or false.")
	default:
		if values := closedSet(t); values != nil {
			return node{"enum": values}
		}
		return text()
	}
}

// record refers to a struct's definition. The types stand outside it, since they differ from one use to the next.
func (defs definitions) record(t reflect.Type, types ...string) node {
	return typed(types...).with("allOf", []node{defs.define(t.Name(), func() node { return defs.fields(t) })})
}

func (defs definitions) define(name string, build func() node) node {
	if _, begun := defs[name]; !begun {
		defs[name] = nil // a condition holds conditions, and a bit holds bits
		defs[name] = build()
	}
	return node{"$ref": "#/definitions/" + name}
}

func (defs definitions) fields(t reflect.Type) node {
	properties, required := node{}, []string{}
	for _, field := range world.Fields(t) {
		fieldType := t.FieldByIndex(field.Index).Type
		property := defs.value(fieldType)
		if field.Need {
			required = append(required, field.Name)
			property.refuseEmpty(fieldType)
		} else {
			property.allowNull()
		}
		if field.Ref != "" {
			property["description"] = "Takes ids from " + string(field.Ref) + "."
		}
		properties[field.Name] = property
	}
	return node{"properties": properties, "required": required, "additionalProperties": false}
}

func (defs definitions) table(t reflect.Type) node {
	keys := closedSet(t.Key())
	if keys == nil {
		return typed("object").with("additionalProperties", defs.value(t.Elem()))
	}
	properties := node{}
	for _, key := range keys {
		properties[key.(string)] = defs.value(t.Elem())
	}
	return typed("object").with("properties", properties).with("additionalProperties", false)
}

func (n node) refuseEmpty(t reflect.Type) {
	if t.Kind() == reflect.Slice {
		n["minItems"] = 1
	} else if t == reflect.TypeFor[string]() {
		n["pattern"], n["patternErrorMessage"] = `\S`, "Fill this in."
	}
}

// allowNull lets a field stand with no value, which the loader reads as left out.
func (n node) allowNull() {
	if types, ok := n["type"].([]string); ok {
		n["type"] = append(types, "null")
	}
	if values, ok := n["enum"].([]any); ok {
		n["enum"] = append(values, nil)
	}
}

// closedSet is nil for a type that takes any text.
func closedSet(t reflect.Type) (values []any) {
	if set, closed := reflect.Zero(t).Interface().(world.ClosedSet); closed {
		for _, value := range set.Values() {
			values = append(values, value)
		}
	}
	return values
}

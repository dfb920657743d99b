// Package schema describes every field of a world's files, for the editor's forms, the API and text editors.
//
//	for _, field := range schema.Of("places").Fields {
//		fmt.Println(field.Label, field.Kind, field.Help)
//	}
//
// Shapes come from the types of package world, ranges from the loader, and the words from this package.
// The description holds no cycle, so it can be written as JSON: a Condition and a Bit stand for Terms and Bits.
package schema

import (
	"encoding/json"
	"slices"
	"strings"
	"unicode"

	"codexofconquest/internal/world"
)

// FileName is what the JSON Schema is called in a world's folder.
const FileName = "world.schema.json"

// node is one schema, by keyword.
type node map[string]any

// definitions holds the schemas that are used in several places.
type definitions map[string]node

// JSON is the JSON Schema of one world file. It is draft 7, the latest that every editor reads.
// Whatever needs the other files is left to the loader.
func JSON() []byte {
	defs, sections := definitions{}, node{}
	for _, section := range Sections() {
		value := defs.fields(section.Fields).with("type", []string{"object"})
		if !section.Single {
			value = typed("array").with("items", value)
		}
		sections[section.Name] = value.orNull().titled(section.Label, section.Help)
	}
	defs[string(Condition)], defs[string(Bit)] = defs.fields(Terms()), defs.bit()
	data, _ := json.MarshalIndent(node{ // maps, lists and text cannot fail
		"$schema": "http://json-schema.org/draft-07/schema#", "title": "A world file of Codex of Conquest",
		"type": []string{"object", "null"}, "properties": sections, "additionalProperties": false, "definitions": defs,
	}, "", "  ")
	return append(data, '\n')
}

func (defs definitions) fields(fields Fields) node {
	properties, required := node{}, []string{}
	for _, field := range fields {
		property := defs.value(field).titled(field.Label, field.Help)
		if field.Required {
			required = append(required, field.Name)
			property.refuseEmpty(field.Kind)
		} else {
			property.orNull()
		}
		properties[field.Name] = property
	}
	return node{"properties": properties, "required": required, "additionalProperties": false}
}

// value uses the fact that a keyword tests only values of its own type, so a short form's keywords can stand beside it.
func (defs definitions) value(field *Field) node {
	value := defs.longForm(field)
	if field.Short != nil {
		short := defs.value(field.Short)
		value["type"] = slices.Concat(value["type"].([]string), short["type"].([]string))
		if shape, found := short["allOf"]; found {
			value["allOf"] = shape
		}
	}
	return value
}

func (defs definitions) longForm(field *Field) node {
	switch field.Kind {
	case Object:
		if defs[field.Type] == nil {
			defs[field.Type] = defs.fields(field.Fields)
		}
		return shaped(field.Type)
	case Condition, Bit:
		return shaped(string(field.Kind))
	case List:
		return typed("array").with("items", defs.value(field.Item))
	case Map:
		return defs.table(field)
	case Whole:
		return number("integer", field)
	case Decimal:
		return number("number", field) // multipleOf 0.1 would refuse 0.3 in an editor that divides floats
	case Bool:
		return typed("boolean", "string").with("pattern", anyCase("true", "false", "yes", "no", "on", "off")).
			with("patternErrorMessage", "Write true or false.")
	case Enum:
		return oneOf(field.Values)
	case Raw:
		return node{}
	default:
		return typed("string", "number", "boolean") // the loader reads 1.10 and true as they are written
	}
}

// bit picks the fields by kind with if and then, so that a fault is reported against that kind alone.
func (defs definitions) bit() node {
	var kinds, helps []string
	var cases []node
	for _, variant := range Bits() {
		fields := defs.fields(variant.Fields)
		fields["properties"].(node)["kind"] = node{}
		kinds, helps = append(kinds, variant.Kind), append(helps, variant.Help)
		cases = append(cases, node{"if": kindIs(node{"const": variant.Kind}), "then": fields})
	}
	return kindIs(node{"enum": kinds, "enumDescriptions": helps}).with("allOf", cases)
}

func kindIs(kind node) node {
	return node{"required": []string{"kind"}, "properties": node{"kind": kind}}
}

func (defs definitions) table(field *Field) node {
	if field.Key.Kind != Enum {
		return typed("object").with("additionalProperties", defs.value(field.Item))
	}
	properties := node{}
	for _, key := range field.Key.Values {
		properties[key] = defs.value(field.Item)
	}
	return typed("object").with("properties", properties).with("additionalProperties", false)
}

func number(kind string, field *Field) node {
	least := field.Range.Min
	if !field.KeepsZero {
		least = min(least, 0) // the loader reads 0 as left out
	}
	return typed(kind).with("minimum", least).with("maximum", field.Range.Max)
}

func oneOf(values []string) node {
	if slices.Equal(values, world.STR.Values()) {
		return typed("string").with("anyOf", []node{{"enum": values}, {"pattern": anyCase(values...)}})
	}
	var listed []any
	for _, value := range values {
		listed = append(listed, value)
	}
	return node{"enum": listed}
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

func typed(types ...string) node { return node{"type": types} }

// shaped refers to a definition. The type stands outside it, since that differs from one use to the next.
func shaped(name string) node {
	return typed("object").with("allOf", []node{{"$ref": "#/definitions/" + name}})
}

func (n node) with(keyword string, value any) node {
	n[keyword] = value
	return n
}

func (n node) titled(label, help string) node {
	return n.with("title", label).with("description", help)
}

func (n node) refuseEmpty(kind Kind) {
	switch kind {
	case List:
		n["minItems"] = 1
	case Text, Prose, Reference:
		n["pattern"], n["patternErrorMessage"] = `\S`, "Fill this in."
	default:
	}
}

// orNull lets a field stand with no value, which the loader reads as left out.
func (n node) orNull() node {
	if types, ok := n["type"].([]string); ok {
		n["type"] = append(types, "null")
	}
	if values, ok := n["enum"].([]any); ok {
		n["enum"] = append(values, nil)
	}
	return n
}

package worldfs

import (
	"fmt"
	"iter"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"codexofconquest/internal/world"
)

// decoder fills records from a file's nodes. It goes on past a fault, and leaves an entry in every list for each
// one written, so that a location in the content is also a location in the file.
type decoder struct {
	file *File
	at   world.Location
}

func (d *decoder) fault(node *yaml.Node, msg, fix string, steps ...string) {
	d.file.faults = append(d.file.faults, fault{
		Position: Position{d.file.Path, node.Line, node.Column}, at: d.at.Then(steps...), msg: msg, fix: fix,
	})
}

func (d *decoder) lastFault() *fault { return &d.file.faults[len(d.file.faults)-1] }

// inside decodes the value one step further in.
func (d *decoder) inside(step string, node *yaml.Node, into reflect.Value) {
	d.at = append(d.at, step)
	d.value(node, into)
	d.at = d.at[:len(d.at)-1]
}

func (d *decoder) value(node *yaml.Node, into reflect.Value) {
	if d.form(node, into) {
		return
	}
	switch into.Kind() {
	case reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		d.value(node, into.Elem())
	case reflect.Struct:
		d.fields(node, into)
	case reflect.Slice:
		d.list(node, into)
	case reflect.Map:
		d.table(node, into)
	default:
		d.scalar(node, into)
	}
}

// expect reports whether a node is of the kind that its field takes.
func (d *decoder) expect(node *yaml.Node, kind yaml.Kind, want, fix string) bool {
	if node.Kind == kind {
		return true
	}
	got := quote(node.Value)
	switch node.Kind {
	case yaml.SequenceNode:
		got = "a list"
	case yaml.MappingNode:
		got = "a set of fields"
	default:
	}
	d.fault(node, fmt.Sprintf("%s must be %s, and is %s", nameOf(d.at), want, got), fix)
	return false
}

func (d *decoder) list(node *yaml.Node, into reflect.Value) {
	if !d.expect(node, yaml.SequenceNode, "a list", `start each entry with "- ", or write [first, second]`) {
		d.lastFault().keyed = node.Kind == yaml.MappingNode
		return
	}
	if len(node.Content) > MaxRuleEntries && d.at[0] == "rules" {
		d.fault(node, fmt.Sprintf("%s is over the limit of %d entries", nameOf(d.at), MaxRuleEntries), "shorten the list")
		return
	}
	into.Set(reflect.MakeSlice(into.Type(), len(node.Content), len(node.Content)))
	for i, child := range node.Content {
		step := strconv.Itoa(i)
		if !isBlank(child) {
			d.inside(step, child, into.Index(i))
			continue
		}
		d.fault(child, nameOf(d.at)+" has an empty entry", "fill it in or remove it", step)
		if bit, ok := into.Index(i).Addr().Interface().(*world.Bit); ok {
			*bit = unreadBit()
		}
	}
}

func isBlank(node *yaml.Node) bool {
	return isNull(node) || node.Kind == yaml.ScalarNode && strings.TrimSpace(node.Value) == ""
}

// entries gives the keys and values of a mapping, each key once.
func (d *decoder) entries(node *yaml.Node) iter.Seq2[*yaml.Node, *yaml.Node] {
	return func(yield func(key, value *yaml.Node) bool) {
		lines := map[string]int{}
		for pair := range slices.Chunk(node.Content, 2) {
			key := pair[0]
			switch first, repeated := lines[key.Value]; {
			case key.Kind != yaml.ScalarNode || key.Value == "":
				d.fault(key, "a field's name must be a word", "if this is text, "+quoteFix)
			case repeated:
				d.fault(key, fmt.Sprintf("%s is given twice, first on line %d", quote(key.Value), first),
					`keep one, or start a new entry with "- "`, key.Value)
				d.file.unreadable = true
			default:
				lines[key.Value] = key.Line
				if !yield(key, pair[1]) {
					return
				}
			}
		}
	}
}

// table adds to a map, so that a world's rules need give only the keys that they change.
func (d *decoder) table(node *yaml.Node, into reflect.Value) {
	if !d.expect(node, yaml.MappingNode, "a set of names and values", "write {name: value}") {
		return
	}
	if into.IsNil() {
		into.Set(reflect.MakeMap(into.Type()))
	}
	for keyNode, valueNode := range d.entries(node) {
		key, value := reflect.New(into.Type().Key()).Elem(), reflect.New(into.Type().Elem()).Elem()
		d.value(keyNode, key)
		if isNull(valueNode) {
			d.fault(keyNode, quote(keyNode.Value)+" has no value", "give it one, or remove it", keyNode.Value)
		} else if key.String() != "" {
			d.inside(keyNode.Value, valueNode, value)
			into.SetMapIndex(key, value)
		}
	}
}

func findField(fields []world.Field, name string) (world.Field, bool) {
	for i := range fields {
		if fields[i].Name == name {
			return fields[i], true
		}
	}
	return world.Field{}, false
}

func (d *decoder) fields(node *yaml.Node, into reflect.Value) {
	fields := world.Fields(into.Type())
	if node.Kind != yaml.MappingNode {
		d.expect(node, yaml.MappingNode, "a set of fields", `write "field: value" for any of `+strings.Join(fieldNames(fields), ", "))
		return
	}
	bit, isBit := into.Addr().Interface().(world.Bit)
	what := func() string {
		if isBit {
			return "this " + bit.Kind() + " bit"
		}
		return nounOf(into.Type())
	}
	given := make([]string, 0, 16)
	for key, value := range d.entries(node) {
		field, known := findField(fields, key.Value)
		switch {
		case isBit && key.Value == "kind":
		case !known:
			given = append(given, d.unknownField(node, key, value, what(), into.Type()))
		case isNull(value) && field.Name != "onActivate":
		default:
			given = append(given, field.Name)
			d.field(value, field, into.FieldByIndex(field.Index))
		}
	}
	for _, field := range fields {
		if field.Need && !slices.Contains(given, field.Name) {
			d.fault(node, fmt.Sprintf("%s has no %s", what(), field.Name), "add "+quote(field.Name+":")+" with a value", field.Name)
		}
	}
}

func (d *decoder) field(node *yaml.Node, field world.Field, into reflect.Value) {
	kind := into.Kind()
	if field.Need && (kind == reflect.String && isBlank(node) || node.Kind == yaml.SequenceNode && len(node.Content) == 0) {
		d.fault(node, field.Name+" is empty", "fill it in", field.Name)
		return
	}
	d.inside(field.Name, node, into)
	// An empty list reads the same as none, but for those whose emptiness has a meaning.
	if field.OmitEmpty && (kind == reflect.Slice || kind == reflect.Map) && into.Len() == 0 {
		into.SetZero()
	}
}

// unknownField reports a key that the record does not have, and gives the field that it probably stands for.
func (d *decoder) unknownField(mapping, key, value *yaml.Node, what string, owner reflect.Type) string {
	names := fieldNames(world.Fields(owner))
	meant, fix := Nearest(key.Value, names), choose(key.Value, names)
	for _, other := range otherNames[key.Value] {
		if slices.Contains(names, other) {
			meant, fix = other, "write "+quote(other)
			break
		}
	}
	if mapping.Style&yaml.FlowStyle != 0 && value.Value == "" && isNull(value) {
		meant, fix = "", "inside {…}, put text that holds a comma in quotes, and a space after each colon"
	}
	if strings.Contains(key.Value, "\u00a0") {
		fix = "replace the no-break spaces with ordinary ones"
	}
	d.fault(key, fmt.Sprintf("%s is not a field of %s", quote(key.Value), what), fix, key.Value)
	if meant != "" {
		if _, present := entry(mapping, meant); present == nil {
			d.lastFault().meant = meant
		}
	}
	if meant == "id" {
		d.file.strayIDs = append(d.file.strayIDs, value.Value)
	}
	// An unknown section may hold records that others refer to.
	d.file.unreadable = d.file.unreadable || len(d.at) == 0
	return meant
}

// otherNames maps names from dumps, and from records of other kinds, to the fields that they may stand for.
var otherNames = map[string][]string{
	"code": {"id"}, "key": {"id"}, "name": {"terrain", "title", "label"}, "text": {"msg", "prompt"}, "msg": {"text"},
	"npcs": {"people"}, "nodes": {"places"}, "campaign": {"world"}, "place": {"node", "activateNode"},
}

func fieldNames(fields []world.Field) []string {
	names := make([]string, len(fields))
	for i, field := range fields {
		names[i] = field.Name
	}
	return names
}

// nounOf is what a message calls a record of the type.
func nounOf(t reflect.Type) string {
	switch t.Name() {
	case "Content":
		return "a world file"
	case "Campaign":
		return "the world"
	case "Rules":
		return "the rules"
	case "Cond":
		return "a condition"
	case "Condition":
		return "this bought condition"
	}
	noun := []rune("this")
	for _, char := range t.Name() {
		if char < 'a' {
			noun, char = append(noun, ' '), char+'a'-'A'
		}
		noun = append(noun, char)
	}
	return strings.Replace(string(noun), " rules", " section", 1)
}

package worldfs

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v4"

	"codexofconquest/internal/world"
)

// form decodes the values that can be written in more than one way. It is false for the rest.
func (d *decoder) form(node *yaml.Node, into reflect.Value) bool {
	isScalar := node.Kind == yaml.ScalarNode
	switch target := into.Addr().Interface().(type) {
	case *world.Bit:
		*target = d.bit(node)
	case *world.ItemRef:
		if isScalar {
			target.ID = node.Value
		} else {
			d.value(node, reflect.ValueOf(&target.Inline).Elem())
		}
	case *world.ItemNeed:
		target.Name = node.Value
		return isScalar
	case *world.Announcement:
		target.Silent = isNull(node)
		return target.Silent
	case *world.Trophies:
		if node.Kind == yaml.SequenceNode {
			return false
		}
		*target = make(world.Trophies, 1)
		d.inside("0", node, into.Index(0))
	case *world.Tenths:
		if target.UnmarshalJSON([]byte(withMinus(node.Value))) != nil || strings.EqualFold(node.Value, "nan") {
			*target = 0
			d.fault(node, nameOf(d.at)+" must be a number with at most one decimal", "write one such as 0.5")
		}
	case *world.Scalar:
		if d.expect(node, yaml.ScalarNode, "true, false, a whole number or text", "give a single value") {
			target.Value = scalarOf(node)
		}
	case *json.RawMessage:
		*target = d.raw(node)
	default:
		return false
	}
	return true
}

// unreadBit does nothing. It holds the place of a bit that could not be read.
func unreadBit() world.Bit { return &world.Narrative{} }

func (d *decoder) bit(node *yaml.Node) world.Bit {
	if !d.expect(node, yaml.MappingNode, "a bit", "write {kind: narrative, msg: …} or another kind") {
		return unreadBit()
	}
	_, kind := entry(node, "kind")
	if kind == nil {
		d.fault(node, "this bit has no kind", `add "kind:", and `+choose("", bitKinds()))
		return unreadBit()
	}
	bit := world.NewBit(kind.Value)
	if bit == nil {
		d.fault(kind, quote(kind.Value)+" is not a kind of bit", choose(kind.Value, bitKinds()))
		return unreadBit()
	}
	d.fields(node, reflect.ValueOf(bit).Elem())
	return bit
}

func bitKinds() []string {
	var kinds []string
	for _, bit := range world.BitKinds() {
		kinds = append(kinds, bit.Kind())
	}
	return kinds
}

// scalarOf keeps as text whatever would not be written back the same: No, 007, 1.10.
func scalarOf(node *yaml.Node) any {
	if node.Style != 0 {
		return node.Value
	}
	if n, err := strconv.Atoi(node.Value); err == nil && strconv.Itoa(n) == node.Value {
		return n
	}
	if word := strings.ToLower(node.Value); word == "true" || word == "false" {
		return word == "true"
	}
	return node.Value
}

// raw gives a node as JSON, with its keys in their order.
func (d *decoder) raw(node *yaml.Node) []byte {
	var parts [][]byte
	switch {
	case node.Kind == yaml.MappingNode:
		for key, value := range d.entries(node) {
			parts = append(parts, fmt.Appendf(nil, "%s:%s", scalarJSON(key.Value), d.raw(value)))
		}
		return fmt.Appendf(nil, "{%s}", bytes.Join(parts, []byte(",")))
	case node.Kind == yaml.SequenceNode:
		for _, child := range node.Content {
			parts = append(parts, d.raw(child))
		}
		return fmt.Appendf(nil, "[%s]", bytes.Join(parts, []byte(",")))
	case isNull(node):
		return []byte("null")
	case node.Style == 0 && json.Valid([]byte(node.Value)):
		return []byte(node.Value)
	}
	return scalarJSON(scalarOf(node))
}

func scalarJSON(value any) []byte {
	data, _ := json.Marshal(value) // a bool, an int or a string cannot fail
	return data
}

func withMinus(number string) string { return strings.Replace(number, "−", "-", 1) }

func (d *decoder) scalar(node *yaml.Node, into reflect.Value) {
	switch into.Kind() {
	case reflect.Int:
		if !d.expect(node, yaml.ScalarNode, "a whole number", "write one such as 12") {
			return
		}
		n, err := strconv.ParseInt(withMinus(node.Value), 10, 32)
		if err != nil {
			d.fault(node, fmt.Sprintf("%s must be a whole number, and is %s", nameOf(d.at), quote(node.Value)),
				"write at most nine digits, with no unit, decimals or separators")
			return
		}
		into.SetInt(n)
	case reflect.Bool:
		switch strings.ToLower(node.Value) {
		case "true", "yes", "on":
			into.SetBool(true)
		case "false", "no", "off":
			into.SetBool(false)
		default:
			d.fault(node, nameOf(d.at)+" must be true or false", "write true or false")
		}
	default:
		if d.expect(node, yaml.ScalarNode, "text", "give a single value; if it is text with brackets or a colon, "+quoteFix) {
			d.text(node, into)
		}
	}
}

func (d *decoder) text(node *yaml.Node, into reflect.Value) {
	set, closed := into.Addr().Interface().(world.ClosedSet)
	if !closed {
		into.SetString(node.Value)
		d.cutAtHash(node)
		return
	}
	_, anyCase := set.(*world.Ability)
	for _, known := range set.Values() {
		if known == node.Value || anyCase && strings.EqualFold(known, node.Value) {
			into.SetString(known)
			return
		}
	}
	d.fault(node, fmt.Sprintf("%s is not a known value for %s", quote(node.Value), nameOf(d.at)), choose(node.Value, set.Values()))
}

// cutAtHash warns of text such as Pit #2, of which YAML takes the end for a comment.
func (d *decoder) cutAtHash(node *yaml.Node) {
	if comment := node.LineComment; node.Style == 0 && len(comment) > 1 && unicode.IsDigit(rune(comment[1])) {
		d.fault(node, quote(comment)+" is read as a comment, and is not part of "+nameOf(d.at), quoteFix+"; if it is a comment, put a space after the #")
		d.lastFault().warning, d.lastFault().intact = true, true
	}
}

package dump

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"

	"codexofconquest/internal/world"
)

// Object is a JSON object that keeps the order of its members.
type Object []Member

// Member is one key of an Object, with its value.
type Member struct {
	Key   string
	Value any
}

// MarshalJSON writes the members in order.
func (o Object) MarshalJSON() ([]byte, error) {
	out := []byte{'{'}
	for i, member := range o {
		key, _ := json.Marshal(member.Key) // a string cannot fail
		value, err := json.Marshal(member.Value)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", member.Key, err)
		}
		if i > 0 {
			out = append(out, ',')
		}
		out = append(append(append(out, key...), ':'), value...)
	}
	return append(out, '}'), nil
}

func (o Object) has(key string) bool {
	return slices.ContainsFunc(o, func(member Member) bool { return member.Key == key })
}

// withRest adds those fields of a record that are set, but for the ones that the object has or that stand elsewhere.
func (o Object) withRest(record any, elsewhere ...string) Object {
	value := reflect.ValueOf(record).Elem()
	for _, field := range world.Fields(value.Type()) {
		member := value.FieldByIndex(field.Index)
		if !member.IsZero() && !o.has(field.Name) && !slices.Contains(elsewhere, field.Name) {
			o = append(o, Member{field.Name, member.Interface()})
		}
	}
	return o
}

// keyed gives each record's shape under its id, and leaves out those whose shape is nil.
func keyed[T interface{ Identity() world.Record }](records []T, shape func(*T) any) Object {
	object := Object{}
	for i := range records {
		if value := shape(&records[i]); value != nil {
			object = append(object, Member{records[i].Identity().ID, value})
		}
	}
	return object
}

func textOrNull(text string) any {
	if text == "" {
		return nil
	}
	return text
}

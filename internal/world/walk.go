package world

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Location leads from Content to a value, by field names, list indexes and map keys: {"quests", "3", "title"}.
type Location []string

// Then is the location further in. It shares no memory with the receiver.
func (at Location) Then(steps ...string) Location { return slices.Concat(at, steps) }

// Index is the location of a list's entry.
func (at Location) Index(i int) Location { return at.Then(strconv.Itoa(i)) }

// String reads like "bits[0].options[1].label".
func (at Location) String() string {
	var text strings.Builder
	for i, step := range at {
		switch _, err := strconv.Atoi(step); {
		case err == nil:
			text.WriteString("[" + step + "]")
		case i > 0:
			text.WriteString("." + step)
		default:
			text.WriteString(step)
		}
	}
	return text.String()
}

// Field is a field of a record, as world files name it.
type Field struct {
	Name string
	// Owner names the Go type that declares the field, and Index is for reflect.Value.FieldByIndex.
	Owner     string
	Index     []int
	Need      bool
	OmitEmpty bool
	Ref       Collection
}

var fieldsByType sync.Map

// Fields lists the fields of a struct type in order, with those of embedded structs in their place.
func Fields(t reflect.Type) []Field {
	if cached, ok := fieldsByType.Load(t); ok {
		return cached.([]Field)
	}
	var fields []Field
	for i := range t.NumField() {
		declared := t.Field(i)
		name, options, _ := strings.Cut(declared.Tag.Get("json"), ",")
		switch {
		case declared.Anonymous:
			for _, field := range Fields(declared.Type) {
				field.Index = slices.Concat(declared.Index, field.Index)
				// Whether a step needs a name depends on its action.
				field.Need = field.Need && t != reflect.TypeFor[Step]()
				fields = append(fields, field)
			}
		case name != "" && name != "-":
			fields = append(fields, Field{
				Name: name, Owner: t.Name(), Index: declared.Index, Need: declared.Tag.Get("need") == "true",
				OmitEmpty: options == "omitempty", Ref: Collection(declared.Tag.Get("ref")),
			})
		}
	}
	fieldsByType.Store(t, fields)
	return fields
}

// Walk visits a pointer to every struct in the content, each before those inside it. An embedded struct is
// visited only as part of its owner. The location is reused between calls: keep at.Then(), never at.
func (c *Content) Walk(visit func(at Location, part any)) {
	walk(reflect.ValueOf(c), make(Location, 0, 32), visit)
}

func walk(value reflect.Value, at Location, visit func(Location, any)) {
	switch value.Kind() {
	case reflect.Pointer, reflect.Interface:
		if !value.IsNil() {
			walk(value.Elem(), at, visit)
		}
	case reflect.Slice:
		if kind := value.Type().Elem().Kind(); kind == reflect.Struct || kind == reflect.Interface {
			for i := range value.Len() {
				walk(value.Index(i), append(at, strconv.Itoa(i)), visit)
			}
		}
	case reflect.Struct:
		part := value.Addr().Interface()
		visit(at, part)
		if ref, ok := part.(*ItemRef); ok {
			walk(reflect.ValueOf(ref.Inline), at, visit)
		}
		for _, field := range nesting(value.Type()) {
			walk(value.FieldByIndex(field.Index), append(at, field.Name), visit)
		}
	default:
	}
}

var nestingByType sync.Map

// nesting lists the fields of a struct type that can hold other structs. Most fields cannot.
func nesting(t reflect.Type) []Field {
	if cached, ok := nestingByType.Load(t); ok {
		return cached.([]Field)
	}
	fields := slices.DeleteFunc(slices.Clone(Fields(t)), func(field Field) bool {
		held := t.FieldByIndex(field.Index).Type
		for held.Kind() == reflect.Pointer || held.Kind() == reflect.Slice {
			held = held.Elem()
		}
		return held.Kind() != reflect.Struct && held.Kind() != reflect.Interface
	})
	nestingByType.Store(t, fields)
	return fields
}

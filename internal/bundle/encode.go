package bundle

import (
	"encoding/binary"
	"reflect"
	"slices"
	"strings"

	"codexofconquest/internal/world"
)

// Encode writes a world. The same world always gives the same bytes.
func Encode(w *world.World) []byte {
	var e encoder
	e.value(reflect.ValueOf(&w.Content).Elem())
	return slices.Concat(binary.AppendUvarint(nil, uint64(len(e.text))), e.text, e.shape)
}

type encoder struct{ text, shape []byte }

func (e *encoder) number(n int) { e.shape = binary.AppendUvarint(e.shape, uint64(n)) }

// value panics at a kind that no world holds, which a test rules out.
func (e *encoder) value(v reflect.Value) {
	switch v.Kind() {
	case reflect.String:
		e.number(v.Len())
		e.text = append(e.text, v.String()...)
	case reflect.Int:
		e.shape = binary.AppendVarint(e.shape, v.Int())
	case reflect.Uint8:
		e.number(int(v.Uint()))
	case reflect.Bool:
		e.choice(v.Bool(), 1)
	case reflect.Struct:
		e.fields(v)
	case reflect.Pointer:
		if e.choice(!v.IsNil(), 1) {
			e.value(v.Elem())
		}
	case reflect.Interface:
		if v.IsNil() {
			e.number(0)
			return
		}
		e.number(1 + slices.Index(held, v.Elem().Type()))
		e.value(v.Elem())
	case reflect.Slice:
		e.choice(!v.IsNil(), 1+v.Len())
		for i := range v.Len() {
			e.value(v.Index(i))
		}
	case reflect.Map:
		e.choice(!v.IsNil(), 1+v.Len())
		for _, key := range slices.SortedFunc(v.Seq(), func(a, b reflect.Value) int { return strings.Compare(a.String(), b.String()) }) {
			e.value(key)
			e.value(v.MapIndex(key))
		}
	default:
		panic("a bundle cannot hold a " + v.Type().String())
	}
}

// choice writes n for what is there, and 0 for what is not.
func (e *encoder) choice(there bool, n int) bool {
	if !there {
		n = 0
	}
	e.number(n)
	return there
}

// fields writes a mask of the fields that are not zero, and then those alone.
func (e *encoder) fields(v reflect.Value) {
	var mask uint64
	for i := range v.NumField() {
		if !v.Field(i).IsZero() {
			mask |= 1 << i
		}
	}
	e.shape = binary.AppendUvarint(e.shape, mask)
	for i := range v.NumField() {
		if mask>>i&1 == 1 {
			e.value(v.Field(i))
		}
	}
}

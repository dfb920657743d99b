// Package bundle is the compiled form of a world that the single file carries.
//
//	data := bundle.Encode(w)      // where the world was loaded
//	w, err := bundle.Decode(data) // in the browser
//
// A bundle is made from a world that has loaded, by the same build that reads it. So it names no field and is not
// validated again, and a browser reads it many times faster than JSON. It is the length of its text, the text of every
// string end to end, and then the shape: a varint for each number, length and choice, in the order of the Go types.
package bundle

import (
	"reflect"

	"codexofconquest/internal/world"
)

// held lists the types that an interface in a world can hold. The shape gives one by its place here, from 1.
var held = func() []reflect.Type {
	types := []reflect.Type{reflect.TypeFor[bool](), reflect.TypeFor[int](), reflect.TypeFor[string]()}
	for _, bit := range world.BitKinds() {
		types = append(types, reflect.TypeOf(bit))
	}
	return types
}()

package bundle_test

import (
	"bytes"
	"errors"
	"reflect"
	"testing"

	"codexofconquest/internal/bundle"
	"codexofconquest/internal/world"
	"codexofconquest/internal/worldtest"
)

// oddForms holds each value that has more than one form, or whose emptiness has a meaning.
const oddForms = `
rules: {conditions: [], hero: {gold: 0}}
items: [{id: ring, name: "Zoë 龍🐉 <b>", effects: [{effect: stealth, base: 0, levelScale: 0.1, luckScale: -0.3}]}]
quests:
  - id: silent
    title: Silent
    onActivate: null
    gate: {any: []}
    completion: {all: [{}, {all: []}, {night: false, curseMax: 0, flags: [], itemsAll: [ring, {name: Rope, min: 2}]}]}
    itemChain: [{action: grant, name: Rope, once: false}]
    activateCond: {__fn: "() => a < b"}
    legacy: {z: [1.10, "2", null, No], a: {}}
  - id: loud
    title: Loud
    onActivate: {msg: Hark}
    road: {}
    gate: {flagEquals: {a: "1", b: 1, c: false, d: ""}}
    bits:
      - {kind: _legacy_fn}
      - {kind: counter, name: n, add: 0, min: 0}
      - {kind: if, when: {}, then: [], else: [{kind: set_value, name: v, value: 0}]}
      - {kind: reward, items: [ring, {name: Pebble}]}
`

func TestAWorldComesBackExactly(t *testing.T) {
	for name, load := range map[string]func(testing.TB) *world.World{
		"the shipped world": worldtest.Shipped,
		"every odd form":    func(t testing.TB) *world.World { return worldtest.Load(t, worldtest.Base, oddForms) },
	} {
		t.Run(name, func(t *testing.T) {
			want := load(t)
			data := bundle.Encode(want)
			got, err := bundle.Decode(data)
			if err != nil {
				t.Fatal(err)
			}
			if !reflect.DeepEqual(got, want) {
				t.Error("the world changed")
			}
			if !bytes.Equal(bundle.Encode(got), data) {
				t.Error("the same world gave other bytes")
			}
		})
	}
}

func TestEveryFieldOfAWorldIsOfAKindThatABundleHolds(t *testing.T) {
	seen := map[reflect.Type]bool{}
	var visit func(reflect.Type)
	visit = func(typ reflect.Type) {
		if seen[typ] {
			return
		}
		seen[typ] = true
		switch typ.Kind() {
		case reflect.String, reflect.Int, reflect.Uint8, reflect.Bool, reflect.Interface:
		case reflect.Pointer, reflect.Slice, reflect.Map:
			if typ.Kind() == reflect.Map && typ.Key().Kind() != reflect.String {
				t.Errorf("the keys of %v are not text", typ)
			}
			visit(typ.Elem())
		case reflect.Struct:
			for field := range typ.Fields() {
				if !field.IsExported() || field.Index[0] >= 62 {
					t.Errorf("%v.%s is hidden, or is past what a mask can hold", typ, field.Name)
				}
				visit(field.Type)
			}
		default:
			t.Errorf("a bundle cannot hold a %v", typ)
		}
	}
	visit(reflect.TypeFor[world.Content]())
	for _, bit := range world.BitKinds() {
		visit(reflect.TypeOf(bit))
	}
}

func TestADamagedBundleIsRefused(t *testing.T) {
	whole := bundle.Encode(worldtest.Load(t, worldtest.Base, oddForms))
	for name, data := range map[string][]byte{
		"empty":        nil,
		"cut in half":  whole[:len(whole)/2],
		"a byte short": whole[:len(whole)-1],
		"a byte over":  append(bytes.Clone(whole), 0),
		"no world":     {0, 0},
		"not a bundle": []byte(`{"world": {}}`),
	} {
		if w, err := bundle.Decode(data); w != nil || !errors.Is(err, bundle.ErrDamaged) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func BenchmarkDecode(b *testing.B) {
	data := bundle.Encode(worldtest.Shipped(b))
	b.SetBytes(int64(len(data)))
	for b.Loop() {
		if _, err := bundle.Decode(data); err != nil {
			b.Fatal(err)
		}
	}
}

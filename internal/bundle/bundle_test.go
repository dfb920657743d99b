package bundle_test

import (
	"bytes"
	"reflect"
	"strings"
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

func encode(t testing.TB, w *world.World) []byte {
	t.Helper()
	data, err := bundle.Encode(w)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestAWorldComesBackExactly(t *testing.T) {
	for name, load := range map[string]func(testing.TB) *world.World{
		"the shipped world": worldtest.Shipped,
		"every odd form":    func(t testing.TB) *world.World { return worldtest.Load(t, worldtest.Base, oddForms) },
	} {
		t.Run(name, func(t *testing.T) {
			want := load(t)
			data := encode(t, want)
			got, err := bundle.Decode(data)
			if err != nil {
				t.Fatal(err)
			}
			if !reflect.DeepEqual(got, want) {
				t.Error("the world changed")
			}
			if !bytes.Equal(encode(t, got), data) {
				t.Error("the same world gave other bytes")
			}
		})
	}
}

func TestADamagedBundleIsRefused(t *testing.T) {
	whole := string(encode(t, worldtest.Load(t, worldtest.Base, oddForms)))
	for name, data := range map[string]string{
		"empty":           "",
		"cut short":       whole[:len(whole)/2],
		"no world":        "{}",
		"an unknown kind": strings.Replace(whole, `"kind":"counter"`, `"kind":"abacus"`, 1),
	} {
		t.Run(name, func(t *testing.T) {
			if w, err := bundle.Decode([]byte(data)); w != nil || err == nil || !strings.Contains(err.Error(), "export the game again") {
				t.Errorf("got %v", err)
			}
		})
	}
}

func BenchmarkDecode(b *testing.B) {
	data := encode(b, worldtest.Shipped(b))
	b.SetBytes(int64(len(data)))
	for b.Loop() {
		if _, err := bundle.Decode(data); err != nil {
			b.Fatal(err)
		}
	}
}

package schema_test

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v4"

	"codexofconquest/content"
	"codexofconquest/internal/schema"
	"codexofconquest/internal/starter"
	"codexofconquest/internal/worldfs"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// validator checks YAML as an editor does: by its own types, with no help from the loader.
func validator(t *testing.T) func(text []byte) error {
	t.Helper()
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource(schema.FileName, must(jsonschema.UnmarshalJSON(bytes.NewReader(schema.JSON())))); err != nil {
		t.Fatal(err)
	}
	compiled := must(compiler.Compile(schema.FileName))
	return func(text []byte) error {
		var value any
		if err := yaml.Unmarshal(text, &value); err != nil {
			t.Fatal(err)
		}
		return compiled.Validate(must(jsonschema.UnmarshalJSON(bytes.NewReader(must(json.Marshal(value))))))
	}
}

func TestEveryShippedFilePasses(t *testing.T) {
	validate := validator(t)
	for name, source := range map[string]fs.FS{"the campaign": content.Files, "the starter": starter.Small()} {
		files := worldfs.Load(source).Files
		if len(files) == 0 {
			t.Errorf("%s has no files", name)
		}
		for _, file := range files {
			if err := validate(file.Text); err != nil {
				t.Errorf("%s, %s: %v", name, file.Path, err)
			}
		}
	}
	if err := validate(must(os.ReadFile("../worldfs/standard.yaml"))); err != nil {
		t.Errorf("the standard rules: %v", err)
	}
}

func quest(fields string) string {
	return "quests: [{id: q, title: Q, completion: {}, " + fields + "}]"
}
func bit(bit string) string { return quest("bits: [" + bit + "]") }
func place(fields string) string {
	return "places: [{id: p, label: P, terrain: town, r: 1, c: 1, text: T, " + fields + "}]"
}

func monster(fields string) string {
	return "monsters: [{id: m, name: M, tier: easy, ac: 9, hp: 9, atk: 1, dmgCount: 1, dmgDie: 4, " + fields + "}]"
}

func load(text string) error {
	const base = `{world: {id: w, title: W, start: home}, terrains: [{id: town, label: Town, ground: village}],
  places: [{id: home, label: Home, terrain: town, r: 18, c: 190, text: Home.}]}`
	return worldfs.Load(fstest.MapFS{"base.yaml": {Data: []byte(base)}, "case.yaml": {Data: []byte(text)}}).Err()
}

func TestWhatTheLoaderTakesPasses(t *testing.T) {
	validate := validator(t)
	for name, text := range map[string]string{
		"an empty file":              "# nothing yet",
		"an empty section":           "quests:",
		"fields with no value":       quest("gate: , type: , desc: , bits: "),
		"a number as text":           "rumors: [{id: 7, text: 1.10}]",
		"a switch as a word":         place("sleep: Yes"),
		"an ability in small type":   bit("{kind: ability, stat: dex, add: 1}"),
		"items by id and in place":   place("loot: [potion_minor, {name: Key}]"),
		"needs by name and by count": quest("gate: {itemsAll: [potion_minor, {name: potion, min: 2}]}"),
		"one trophy":                 monster("trophy: {name: Tail}"),
		"a list of trophies":         monster("trophy: [{name: Tail, weight: 1}, {name: Ear, weight: 2}]"),
		"0 for a number left out":    monster("fishRank: 0"),
		"a silent start":             quest("onActivate: null"),
		"an announced start":         quest("onActivate: {msg: M}"),
		"values of each type":        quest("gate: {flagEquals: {a: 1, b: true, c: red}}"),
		"tenths":                     "items: [{id: i, name: I, type: keepsake, effects: [{effect: stealth, base: 1, luckScale: 0.3}]}]",
		"a step with no name":        quest("itemChain: [{action: grantBit, flag: f}]"),
		"whatever an import kept":    quest("legacy: {any: [thing]}"),
		"a part of the rules":        "rules: {travel: {encounters: {plains: 5}}}",
	} {
		t.Run(name, func(t *testing.T) {
			if byLoader, bySchema := load(text), validate([]byte(text)); byLoader != nil || bySchema != nil {
				t.Errorf("the loader says %v; the schema says %v", byLoader, bySchema)
			}
		})
	}
}

func TestPlantedFaultsFailWhereTheyAre(t *testing.T) {
	validate := validator(t)
	for name, fault := range map[string]struct{ text, want string }{
		"an unknown section":      {"qests: []", "'qests' not allowed"},
		"a file that is a list":   {"- id: q", "got array"},
		"a missing field":         {"rumors: [{id: r}]", "missing property 'text'"},
		"a needed field left out": {"rumors: [{id: r, text: }]", "/rumors/0/text"},
		"blank text":              {`rumors: [{id: r, text: " "}]`, "/rumors/0/text"},
		"an empty needed list":    {bit("{kind: choice, prompt: P, options: []}"), "/bits/0/options"},
		"an empty entry":          {bit("~"), "/bits/0"},
		"a value outside its set": {monster("shape: wolff"), "/monsters/0/shape"},
		"a key outside its set":   {"rules: {travel: {encounters: {forrest: 5}}}", "'forrest' not allowed"},
		"a word in a table":       {quest("gate: {restedAtMin: {home: often}}"), "/restedAtMin/home"},
		"an unknown kind":         {bit("{kind: narative, msg: M}"), "/bits/0/kind"},
		"no kind":                 {bit("{msg: M}"), "missing property 'kind'"},
		"another kind's field":    {bit("{kind: heal, amount: 1, gold: 5}"), "'gold' not allowed"},
		"a fault in a nested bit": {bit("{kind: if, when: {night: true}, then: [{kind: heal}]}"), "/then/0': missing property 'amount'"},
		"a nested term":           {quest("gate: {not: {any: [{flag: [a]}]}}"), "'flag' not allowed"},
		"a unit on a number":      {bit("{kind: reward, gold: 5gp}"), "/bits/0/gold"},
		"a number over its range": {monster("fishRank: 21"), "/monsters/0/fishRank"},
		"a needed number at 0":    {bit("{kind: heal, amount: 0}"), "/bits/0/amount"},
		"an item with no id":      {"items: [{name: Key}]", "missing property 'id'"},
		"a fraction":              {bit("{kind: reward, gold: 1.5}"), "/bits/0/gold"},
		"a word for a switch":     {place("sleep: maybe"), "/places/0/sleep"},
		"an unknown ability":      {bit("{kind: ability, stat: luck, add: 1}"), "/bits/0/stat"},
		"text for a list":         {quest("gate: {flags: a}"), "/gate/flags"},
		"a list for a value":      {bit("{kind: set_value, name: n, value: [1]}"), "/bits/0/value"},
		"a nameless item":         {place("loot: [{sell: 1}]"), "missing property 'name'"},
		"a nameless need":         {quest("gate: {itemsAll: [{min: 1}]}"), "missing property 'name'"},
		"a nameless trophy":       {monster("trophy: {sell: 1}"), "/trophy': missing property 'name'"},
		"a nameless listed one":   {monster("trophy: [{sell: 1}]"), "/trophy/0': missing property 'name'"},
	} {
		t.Run(name, func(t *testing.T) {
			if err := validate([]byte(fault.text)); err == nil || !strings.Contains(err.Error(), fault.want) {
				t.Errorf("the schema says %v; want %s", err, fault.want)
			}
			if load(fault.text) == nil {
				t.Error("the loader takes it")
			}
		})
	}
}

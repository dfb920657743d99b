package worldfs_test

import (
	"testing"

	"codexofconquest/internal/world"
	"codexofconquest/internal/worldfs"
	"codexofconquest/internal/worldtest"
)

func TestBrokenYAMLIsRefusedWithItsCause(t *testing.T) {
	expectEach(t, worldfs.Error, map[string]faulty{
		"an anchor":              {"rumors:\n- &a {id: r, text: T} # <-", "anchors (&)", "write the value out"},
		"an alias":               {"rumors:\n- {id: r, text: *bold} # <-", "aliases (*)", "put it in quotes"},
		"a merge key":            {"rumors:\n- id: r\n  <<: {text: T} # <-", "merge keys (<<)", "write the value out"},
		"a tag":                  {"rumors:\n- {id: r, text: !shout T} # <-", `tag "!shout"`, "remove it"},
		"a second document":      {"rumors: []\n--- # <-\nitems: []", "second YAML document", "remove the ---"},
		"a tab":                  {"rumors:\n\t- id: r # <-", "tab", "indent with spaces"},
		"a no-break indent":      {"rumors:\n- id: r\n\u00a0\u00a0text # <-\n- id: s", "no-break", "ordinary spaces"},
		"a no-break after colon": {"rumors:\n- id:\u00a0r # <-\n  text: T", "no-break", "ordinary space"},
		"a Markdown fence":       {"```yaml\nrumors: []\n```", "Markdown", "delete the ```"},
		"a merge conflict":       {"rumors: []\n<<<<<<< HEAD # <-\nitems: []\n=======\n>>>>>>> b\n", "merge conflict", "keep one version"},
		"a colon in text":        {"rumors:\n- id: r\n  text: He said: go # <-", "not valid YAML", "in quotes"},
		"an open quote":          {"rumors:\n- id: r\n  text: \"Go # <-\n  on\n", "not valid YAML", "close the quote"},
		"an open bracket":        {"rumors:\n- {id: r, text: T # <-\n- {id: s}\n", "not valid YAML", "close the bracket"},
		"a line with no field":   {"rumors:\n- id: r\n  just words # <-\n  text: T\n", "not valid YAML", "field: value"},
		"words after a quote":    {"rumors:\n- id: r\n  text: \"Go,\" he said # <-\n", "not valid YAML", "starts with a quote mark"},
		"a control character":    {"rumors: []\n\x1b # <-", "U+001B", "delete the character"},
	})
}

func TestUnknownWordsSuggestTheNearest(t *testing.T) {
	expectEach(t, worldfs.Error, map[string]faulty{
		"a section":            {"qests: []", `"qests" is not a field of a world file`, `write "quests"`},
		"a needed field":       {"rumors:\n- id: r\n  txet: T # <-", `"txet" is not a field of this rumor`, `write "text"`},
		"a field's case":       {quest("completion: {}, PassText: T"), `"PassText"`, `write "passText"`},
		"a name from a dump":   {"rumors: [{key: r, text: T}]", `"key"`, `write "id"`},
		"a field like none":    {"rumors: [{id: r, text: T, weather: wet}]", `"weather"`, "use one of id, formerIds, when, text"},
		"a bit's field":        {bit("{kind: reward, gld: 5}"), "this reward bit", `write "gold"`},
		"a condition's term":   {gate("{flag: [a]}"), "a condition", `write "flags"`},
		"a rule":               {rules("hero: {hitDice: 8}"), "this hero section", `write "hitDie"`},
		"a kind":               {"quests:\n- id: q\n  title: Q\n  bits:\n  - msg: M\n    kind: narative # <-", "not a kind of bit", `write "narrative"`},
		"a value":              {monster("shape: wolff"), `"wolff" is not a known value for shape`, `write "wolf"`},
		"a key of a table":     {rules("travel: {encounters: {forrest: 5}}"), `"forrest"`, `write "forest"`},
		"a game path":          {gate("{countMin: [{path: hero.gld, min: 1}]}"), "not a path", `write "hero.gold"`},
		"an id":                {quest("completion: {}, activateNode: hom"), `activateNode names "hom", which is not in places`, `write "home"`},
		"an id used as a key":  {gate("{restedAtMin: {hom: 1}}"), `restedAtMin names "hom"`, `write "home"`},
		"an id inside a path":  {gate("{flagsPath: [visited.hom]}"), `"hom"`, `write "home"`},
		"an id like none":      {place("loot: [quuxquux]"), "not in items", "add it to items"},
		"a former id":          {place("battle: {key: vermin}") + monster("formerIds: [vermin]"), `"vermin"`, `write "rat", its id today`},
		"a comma in flow text": {"rumors: [{id: r, text: Well, now}]", `"now"`, "holds a comma in quotes"},
	})
}

func TestValuesOfTheWrongShapeAreRefused(t *testing.T) {
	expectEach(t, worldfs.Error, map[string]faulty{
		"a file that is a list":  {"- id: q", "the file must be a set of fields", "any of world, rules"},
		"text for a list":        {gate("{flags: a}"), `flags must be a list, and is "a"`, "[first, second]"},
		"a list for text":        {"rumors: [{id: r, text: [a]}]", "text must be text, and is a list", "single value"},
		"a list for a table":     {gate("{favorMin: [a]}"), "names and values", "{name: value}"},
		"a list for a value":     {bit("{kind: set_value, name: n, value: [1]}"), "value must be", "single value"},
		"text for a bit":         {bit("hello"), "must be a bit", "kind: narrative"},
		"a bit with no kind":     {bit("{msg: M}"), "no kind", "use one of narrative"},
		"a unit on a number":     {bit("{kind: reward, gold: 5gp}"), `gold must be a whole number, and is "5gp"`, "no unit"},
		"a list for a number":    {bit("{kind: reward, gold: [5]}"), "and is a list", "such as 12"},
		"a word for a switch":    {place("sleep: maybe"), "true or false", "write true"},
		"hundredths":             {"items: [{id: i, name: I, effects: [{effect: stealth, base: 1, levelScale: 0.25}]}]", "one decimal", "0.5"},
		"not a number":           {"items: [{id: i, name: I, effects: [{effect: stealth, base: 1, luckScale: NaN}]}]", "one decimal", "0.5"},
		"a missing field":        {"rumors:\n- id: r # <-", "this rumor has no text", `add "text:"`},
		"blank text":             {`rumors: [{id: r, text: " "}]`, "text is empty", "fill it in"},
		"an empty entry":         {"quests:\n- id: q\n  title: Q\n  bits:\n  - ~ # <-", "bits has an empty entry", "remove it"},
		"a key with no value":    {gate("{flagEquals: {a: }}"), `"a" has no value`, "give it one"},
		"a list for a key":       {"rumors: [{id: r, text: T, [a]: b}]", "must be a word", "in quotes"},
		"a field given twice":    {"rumors:\n- id: r\n  text: T\n  text: U # <-", "first on line 3", "keep one"},
		"a second world section": {"\nworld: {id: b, title: B, start: home} # <-", "already at 1.yaml:2", "move these fields"},
	})
}

func TestTextStaysText(t *testing.T) {
	w := worldtest.Load(t, worldtest.Base, `
quests:
  - id: on
    title: 1.10
    gate: {flags: [y, 007], flagEquals: {a: No, b: 1.10, c: 007, d: "12", e: 12, f: true, g: 2026-01-02}}
    bits:
      - kind: choice
        prompt: true
        options: [{label: No}, {label: "Zoë 龍🐉 <b>"}]
`)
	q := w.Quest("on")
	if q == nil || q.Title != "1.10" || q.Gate.Flags[0] != "y" || q.Gate.Flags[1] != "007" {
		t.Fatalf("got %+v", w.Quests)
	}
	choice := q.Bits[0].(*world.Choice)
	if choice.Prompt != "true" || choice.Options[0].Label != "No" || choice.Options[1].Label != "Zoë 龍🐉 <b>" {
		t.Errorf("got %+v", choice)
	}
	for name, want := range map[string]any{"a": "No", "b": "1.10", "c": "007", "d": "12", "e": 12, "f": true, "g": "2026-01-02"} {
		if got := q.Gate.FlagEquals[name].Value; got != want {
			t.Errorf("flagEquals.%s = %#v, want %#v", name, got, want)
		}
	}
}

func TestLooseSpellingsAreUnderstood(t *testing.T) {
	w := worldtest.Load(t, worldtest.Base, place("sleep: Yes"), monster("dmgFlat: −2, trophy: {name: Tail, sell: 3}"),
		bit("{kind: skill_check, stat: dex, dc: 010, onPass: [{kind: heal, amount: 1}]}"))
	check, rat := w.Quest("q").Bits[0].(*world.SkillCheck), w.Monster("rat")
	if !w.Place("p").Sleep || rat.DmgFlat != -2 || len(rat.Trophy) != 1 || check.Stat != world.DEX || check.DC != 10 {
		t.Errorf("got %+v, %+v and %+v", w.Place("p"), rat, check)
	}
}
